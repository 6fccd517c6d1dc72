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
        let last = library.games().last_variant(player, GAME).unwrap_or_default();
        StagesState { player, setup: Setup::campaign_like(&last), picked: None }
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
