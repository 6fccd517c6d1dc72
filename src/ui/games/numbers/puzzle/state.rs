use crate::coach::numbers::StepsQuestion;
use crate::coach::numbers::puzzle::{Step, next_news};
use crate::records::{Change, Id, Library, Merge, OpenGame, PlayerSetting};
use crate::rules::numbers::puzzle::Puzzle;
use crate::rules::numbers::{Move, Notes};

use crate::ui::games::numbers::typing::{Typing, TypingAction, WithTyping};
use crate::ui::play::{Consultation, Play, PlayAction, Reply, Screen, Surroundings};

/// The last game with hints, and the step that they have reached.
const STEP: PlayerSetting<Option<(Id, usize)>> = PlayerSetting::new("puzzle-step", None, Merge::FillsGap);

pub enum Action {
    Play(PlayAction),

    Typing(TypingAction),
    Hint,
    HintBack,
    Coached(Reply<StepsQuestion>),
    CloseCoach,
}

pub struct PuzzleState {
    pub play: Play<Puzzle>,
    pub typing: Typing,
    pub steps: Option<Consultation<StepsQuestion>>,
    /// How many steps have been shown or passed over.
    pub steps_told: usize,
    pub shows_hint: bool,
}

impl Screen for PuzzleState {
    type Action = Action;
    const CATCH_UP: Action = Action::Play(PlayAction::CatchUp);

    fn reduce(&mut self, action: Action, around: &mut Surroundings) -> bool {
        match action {
            Action::Play(action) => self.play.reduce(action, around),

            Action::Typing(action) => {
                let (codes, shown) = (self.puzzle().codes(), self.shown_notes());
                if let Some(answer) =
                    self.typing.reduce_in_game(action, codes, shown, &mut self.play, |notes| notes, around)
                {
                    self.typing.follow_move(
                        answer,
                        self.play.game.play(around.library, Move::Guess(answer)),
                        around,
                    );
                }
            }
            Action::Hint if self.play.game.is_over() => {}
            Action::Hint => {
                self.typing.refusal = None;
                self.shows_hint = true;
                let question =
                    StepsQuestion { codes: self.puzzle().codes(), clues: self.puzzle().start.clues.clone() };
                self.steps.take_if(|steps| steps.has_failed());
                self.steps.get_or_insert_with(|| Consultation::new(question));
                self.tell_next_step(around.library);
            }
            Action::HintBack => self.steps_told = self.steps_told.saturating_sub(1).max(1),
            Action::Coached(reply) => {
                if self.steps.as_mut().is_some_and(|steps| steps.receive(reply).is_some()) && self.shows_hint
                {
                    self.tell_next_step(around.library);
                }
            }
            Action::CloseCoach => self.shows_hint = false,
        }
        if let Some(change) = self.play.take_change(around) {
            self.typing.follow(change);
            self.shows_hint = false;
            if change == Change::Replaced {
                (self.steps, self.steps_told) = (None, 0);
            }
        }
        true
    }
}

impl WithTyping for PuzzleState {
    fn typing(&self) -> &Typing {
        &self.typing
    }

    /// A hint shows what is known by then.
    fn shown_notes(&self) -> Notes {
        self.step().map_or(self.play.game.side_state(), |step| step.known.to_notes())
    }

    fn action(action: TypingAction) -> Action {
        Action::Typing(action)
    }
}

impl PuzzleState {
    pub fn new(game: OpenGame<Puzzle>, library: &Library) -> PuzzleState {
        let play = Play::new(game);
        let steps_told = match library.settings().get(STEP.of(play.game.viewer())) {
            // The next hint tells that step again.
            Some((game, step)) if game == play.game.record().id => step.saturating_sub(1),
            _ => 0,
        };
        PuzzleState { typing: Typing::new(&play, library), play, steps: None, steps_told, shows_hint: false }
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.play.game.state()
    }

    pub fn all_steps(&self) -> &[Step] {
        self.steps.as_ref().and_then(Consultation::answer).map_or(&[], Vec::as_slice)
    }

    /// The one that the hint shows.
    pub fn step(&self) -> Option<&Step> {
        if self.shows_hint { self.all_steps().get(self.steps_told.checked_sub(1)?) } else { None }
    }

    /// Passes over what the player's notes say already.
    fn tell_next_step(&mut self, library: &mut Library) {
        let (steps, notes, places) =
            (self.all_steps(), self.play.game.side_state(), self.puzzle().codes().places());
        let next = next_news(steps, self.steps_told, notes, places);
        self.steps_told = next.map_or(steps.len().max(self.steps_told), |next| next + 1);
        if self.step().is_some() {
            self.play.game.note_hint(library);
            let reached = (self.play.game.record().id, self.steps_told);
            library.settings_mut().set(STEP.of(self.play.game.viewer()), Some(reached));
        }
    }
}
