use super::typed_guess::TypedGuess;
use crate::records::{Change, Library, Merge, MoveError};
use crate::rules::Rules;
use crate::rules::numbers::{Code, Notes, Refusal, Variant};
use crate::rules::realtime::Cue;
use crate::ui::play::{Effect, Play, Screen, Surroundings, Switch};

const NOTING: Switch = Switch::new("noting", None, Merge::FillsGap);

#[derive(Clone, Debug, PartialEq)]
pub enum TypingAction {
    /// The browser has changed the field's text or selection.
    Edited(TypedGuess),
    Digit(u8),
    Erase,
    Submit,
    ChooseBox(usize),
    ToggleNotes,
    NextNotePlace,
    /// A digit of the board has been tapped: its place, and the digit.
    NoteOnBoard(usize, u8),
}

/// What an action asks of whoever has the position.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Typed {
    Code(Code),
    /// The next mark for a digit, in a place or in the whole secret.
    Note(u8, Option<usize>),
    Noting(bool),
}

/// A screen whose state holds an [`Typing`].
pub trait WithTyping: Screen {
    fn typing(&self) -> &Typing;
    /// The marks on the keys and the boxes: the player's own, over any that the bull has made.
    fn shown_notes(&self) -> Notes;
    fn action(action: TypingAction) -> Self::Action;
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Typing {
    pub typed: TypedGuess,
    pub refusal: Option<Refusal>,
    pub is_noting: bool,
    /// Where the keypad's notes go. Without one they are about the whole secret.
    pub note_place: Option<usize>,
    /// Erasing then empties that box, rather than the one before the caret.
    has_chosen_box: bool,
    /// The code that was last taken, which a double tap must not follow with a refusal.
    last_taken: Option<Code>,
}

impl Typing {
    pub fn new<R: Rules>(play: &Play<R>, library: &Library) -> Typing {
        Typing { is_noting: play.is_switched_on(library, NOTING), ..Typing::default() }
    }

    pub fn reduce(&mut self, action: TypingAction, codes: Variant, shown: Notes) -> Option<Typed> {
        let (places, text_before) = (codes.places(), self.typed.text().to_owned());
        match action {
            TypingAction::Edited(typed) => self.typed = typed,
            TypingAction::Submit => return self.submit(codes, shown).map(Typed::Code),
            TypingAction::Digit(digit) if self.is_noting => return Some(Typed::Note(digit, self.note_place)),
            TypingAction::Digit(digit) => self.typed.insert(digit, places),
            TypingAction::Erase if self.has_chosen_box => self.typed.empty_box(places),
            TypingAction::Erase => self.typed.erase(places),
            TypingAction::ChooseBox(place) if place >= places => {}
            TypingAction::ChooseBox(place) if self.is_noting => {
                self.note_place = (self.note_place != Some(place)).then_some(place)
            }
            TypingAction::ChooseBox(place) => {
                self.typed.choose_box(place, places);
                self.has_chosen_box = true;
                return None;
            }
            TypingAction::ToggleNotes => {
                (self.is_noting, self.note_place, self.refusal) = (!self.is_noting, None, None);
                return Some(Typed::Noting(self.is_noting));
            }
            TypingAction::NextNotePlace => {
                let next = self.note_place.map_or(0, |place| place + 1);
                self.note_place = (next < places).then_some(next);
            }
            TypingAction::NoteOnBoard(place, digit) => {
                return self.is_noting.then_some(Typed::Note(digit, Some(place)));
            }
        }
        if self.typed.text() != text_before {
            (self.refusal, self.has_chosen_box) = (None, false);
        }
        None
    }

    /// An empty box that shows a grey digit counts as that digit.
    fn submit(&mut self, codes: Variant, shown: Notes) -> Option<Code> {
        let read = codes.read(&self.typed.filled(codes.places(), |place| shown.certain_digit(place)));
        let is_second_tap = self.typed.text().is_empty()
            && self.last_taken.is_some_and(|last| read.is_err() || read == Ok(last));
        if is_second_tap {
            return None;
        }
        self.refusal = read.err();
        read.ok()
    }

    /// Empties the boxes.
    pub fn take(&mut self, code: Code) {
        self.typed = TypedGuess::default();
        self.has_chosen_box = false;
        self.last_taken = Some(code);
    }

    /// Keeps the notes, and returns a code that has been submitted. `notes_in` finds those of whoever is
    /// typing.
    pub fn reduce_in_game<R: Rules>(
        &mut self,
        action: TypingAction,
        codes: Variant,
        shown: Notes,
        play: &mut Play<R>,
        notes_in: impl FnOnce(&mut R::SideState) -> &mut Notes,
        around: &mut Surroundings,
    ) -> Option<Code> {
        if play.game.is_over() {
            return None;
        }
        if matches!(action, TypingAction::Digit(_) | TypingAction::Erase | TypingAction::NoteOnBoard(..)) {
            around.effects.push(Effect::Sound(Cue::Tap));
        }
        match self.reduce(action, codes, shown)? {
            Typed::Code(code) => return Some(code),
            Typed::Note(digit, place) => {
                play.game.change_side_state(around.library, |saved| notes_in(saved).cycle(digit, place))
            }
            Typed::Noting(is_on) => play.switch(around.library, NOTING, is_on),
        }
        None
    }

    /// Takes what the game made of the submitted code.
    pub fn follow_move(
        &mut self,
        code: Code,
        result: Result<(), MoveError<Refusal>>,
        around: &mut Surroundings,
    ) {
        match result {
            Ok(()) => {
                self.take(code);
                around.effects.push(Effect::Sound(Cue::Turn));
            }
            Err(MoveError::Refused(refusal)) => self.refusal = Some(refusal),
            Err(MoveError::GameOver) => {}
        }
    }

    /// Drops what belonged to the position, or the game, before.
    pub fn follow(&mut self, change: Change) {
        self.refusal = None;
        if change == Change::Replaced {
            *self = Typing::default();
        }
    }
}
