use super::typed_guess::TypedGuess;
use crate::{
    records::{Change, Library, MoveError},
    rules::{
        Rules,
        numbers::{Code, Notes, Refusal, Variant},
        realtime::Cue,
    },
    ui::play::{Effect, Play, Screen, Surroundings},
};

/// The switch that keeps Notes on.
const NOTING: &str = "noting";

#[derive(Clone, Debug, PartialEq)]
pub enum EntryAction {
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

/// A screen whose state holds an [`Entry`].
pub trait WithEntry: Screen {
    fn entry(&self) -> &Entry;
    fn action(action: EntryAction) -> Self::Action;
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Entry {
    pub typed: TypedGuess,
    pub refusal: Option<Refusal>,
    pub is_noting: bool,
    /// Where the keypad's notes go. Without one they are about the whole secret.
    pub note_place: Option<usize>,
    /// Erasing then empties that box, rather than the one before the caret.
    has_chosen_box: bool,
}

impl Entry {
    pub fn new<R: Rules>(play: &Play<R>, library: &Library) -> Entry {
        Entry { is_noting: play.is_switched_on(library, NOTING), ..Entry::default() }
    }

    /// Returns a code that has been submitted. `notes_in` finds the notes of whoever is typing.
    pub fn reduce<R: Rules>(
        &mut self,
        action: EntryAction,
        codes: Variant,
        play: &mut Play<R>,
        notes_in: impl FnOnce(&mut R::SideState) -> &mut Notes,
        library: &mut Library,
    ) -> Option<Code> {
        let (places, text_before) = (codes.places(), self.typed.text().to_owned());
        let mut noted = None;
        match action {
            _ if play.game.is_over() => {}
            EntryAction::Edited(typed) => self.typed = typed,
            EntryAction::Submit => {
                return codes.read(self.typed.text()).map_err(|refusal| self.refusal = Some(refusal)).ok();
            }
            EntryAction::Digit(digit) if self.is_noting => noted = Some((digit, self.note_place)),
            EntryAction::Digit(digit) => self.typed.insert(digit, places),
            EntryAction::Erase if self.has_chosen_box => self.typed.empty_box(places),
            EntryAction::Erase => self.typed.erase(places),
            EntryAction::ChooseBox(place) if self.is_noting => {
                self.note_place = Some(place).filter(|_| self.note_place != Some(place))
            }
            EntryAction::ChooseBox(place) => {
                self.typed.choose_box(place, places);
                self.has_chosen_box = true;
                return None;
            }
            EntryAction::ToggleNotes => {
                (self.is_noting, self.note_place, self.refusal) = (!self.is_noting, None, None);
                play.switch(library, NOTING, self.is_noting);
            }
            EntryAction::NextNotePlace => {
                self.note_place =
                    Some(self.note_place.map_or(0, |place| place + 1)).filter(|&place| place < places)
            }
            EntryAction::NoteOnBoard(place, digit) => {
                noted = Some((digit, Some(place))).filter(|_| self.is_noting)
            }
        }
        if let Some((digit, place)) = noted {
            play.game.change_side_state(library, |side_state| notes_in(side_state).cycle(digit, place));
        }
        if self.typed.text() != text_before {
            (self.refusal, self.has_chosen_box) = (None, false);
        }
        None
    }

    /// Takes what the game made of the submitted code.
    pub fn follow_move(&mut self, result: Result<(), MoveError<Refusal>>, around: &mut Surroundings) {
        match result {
            Ok(()) => {
                (self.typed, self.has_chosen_box) = (TypedGuess::default(), false);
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
            *self = Entry::default();
        }
    }
}
