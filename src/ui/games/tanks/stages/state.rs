use crate::records::{Address, Id, Library, OpenGame};
use crate::rules::Rules;
use crate::rules::realtime::Run;
use crate::rules::tanks::{Battle, Course, GAME, Setup};
use crate::ui::games::tanks::stars::{self, Campaigns};
use crate::ui::play::{Effect, Screen, Surroundings};

/// Its parameter in the game's address.
pub const PAGE: &str = "stages";

pub enum Action {
    CatchUp,
    ChooseSetup(Setup),
    ChooseStage(u32),
    Play,
}

pub struct StagesState {
    player: Id,
    pub setup: Setup,
    /// Until the player picks one, the next stage is chosen.
    picked: Option<u32>,
}

impl StagesState {
    pub fn open(library: &mut Library, player: Id) -> StagesState {
        stars::migrate(library, player);
        StagesState { player, setup: Campaigns::of(library, player).usual_setup(), picked: None }
    }

    /// Whether a campaign in the chosen setup is under way, and the player has not asked for another stage.
    pub fn can_continue(&self, library: &Library) -> bool {
        let Some(current) = library.games().current(self.player, GAME) else { return false };
        self.picked.is_none() && current.has_moves() && current.transcript.variant.parse() == Ok(self.setup)
    }

    pub fn chosen(&self, campaigns: &Campaigns) -> u32 {
        self.picked.or(campaigns.next(self.setup)).unwrap_or(1)
    }
}

impl Screen for StagesState {
    type Action = Action;
    const CATCH_UP: Action = Action::CatchUp;

    fn reduce(&mut self, action: Action, around: &mut Surroundings) -> bool {
        let library = &mut *around.library;
        match action {
            Action::CatchUp => {}
            Action::ChooseSetup(setup) => self.setup = setup,
            Action::ChooseStage(stage) => {
                if stage <= Campaigns::of(library, self.player).unlocked() {
                    self.picked = Some(stage);
                }
            }
            Action::Play => {
                let course = Course::Campaign(self.chosen(&Campaigns::of(library, self.player)));
                let start = Run::<Battle>::deal_on(course, &mut library.host.dice());
                OpenGame::begin(library, self.player, Run::<Battle>::begin(self.setup, start));
                around.effects.push(Effect::Go(Address::Current.hash(GAME)));
            }
        }
        true
    }
}
