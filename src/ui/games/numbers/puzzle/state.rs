use crate::{
    coach::numbers::{StepsQuestion, puzzle::Step},
    records::{Change, Library, OpenGame},
    rules::numbers::{Move, puzzle::Puzzle},
    ui::{
        games::numbers::{
            entry::{Entry, EntryAction, WithEntry},
            ways::Way,
        },
        play::{Consultation, Play, PlayAction, Reply, Screen, Surroundings},
    },
};

/// The personal setting that keeps the last game's id, and the step that its hints have reached.
const STEP: &str = "puzzle-step";

pub enum Action {
    Play(PlayAction),
    Way(Way),
    Entry(EntryAction),
    Hint,
    HintBack,
    Coached(Reply<StepsQuestion>),
    CloseCoach,
}

pub struct PuzzleState {
    pub play: Play<Puzzle>,
    pub entry: Entry,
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
            Action::Way(way) => way.take(&mut self.play, around),
            Action::Entry(action) => {
                let codes = self.puzzle().codes();
                if let Some(answer) =
                    self.entry.reduce(action, codes, &mut self.play, |notes| notes, around.library)
                {
                    self.entry.follow_move(self.play.game.play(around.library, Move::Guess(answer)), around);
                }
            }
            Action::Hint if self.play.game.is_over() => {}
            Action::Hint => {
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
            self.entry.follow(change);
            self.shows_hint = false;
            if change == Change::Replaced {
                (self.steps, self.steps_told) = (None, 0);
            }
        }
        true
    }
}

impl WithEntry for PuzzleState {
    fn entry(&self) -> &Entry {
        &self.entry
    }

    fn action(action: EntryAction) -> Action {
        Action::Entry(action)
    }
}

impl PuzzleState {
    pub fn new(game: OpenGame<Puzzle>, library: &Library) -> PuzzleState {
        let play = Play::new(game);
        let step = library
            .personal(play.game.viewer(), STEP)
            .and_then(|step| step.strip_prefix(&format!("{} ", play.game.record().id)));
        // The next hint tells that step again.
        let steps_told =
            step.and_then(|step| step.parse::<usize>().ok()).map_or(0, |step| step.saturating_sub(1));
        PuzzleState { entry: Entry::new(&play, library), play, steps: None, steps_told, shows_hint: false }
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.play.game.state()
    }

    pub fn all_steps(&self) -> &[Step] {
        self.steps.as_ref().and_then(Consultation::answer).map_or(&[], Vec::as_slice)
    }

    /// The one that the hint shows.
    pub fn step(&self) -> Option<&Step> {
        self.all_steps().get(self.steps_told.checked_sub(1)?).filter(|_| self.shows_hint)
    }

    /// Passes over what the player's notes say already.
    fn tell_next_step(&mut self, library: &mut Library) {
        let (steps, notes, places) =
            (self.all_steps(), self.play.game.side_state(), self.puzzle().codes().places());
        let next = (self.steps_told..steps.len()).find(|&next| !steps[next].conclusion.is_in(notes, places));
        self.steps_told = next.map_or(steps.len().max(self.steps_told), |next| next + 1);
        if self.step().is_some() {
            self.play.game.note_hint(library);
            library.set_personal(
                self.play.game.viewer(),
                STEP,
                &format!("{} {}", self.play.game.record().id, self.steps_told),
            );
        }
    }
}
