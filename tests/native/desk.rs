//! A device, its one tab, and who is playing there.

use crate::bots::*;
use crate::support::*;
use bullpen::records::stats::Endings;
use bullpen::records::{Address, Failure, Id, Imported, Library, OpenError, OpenGame, Signing, Spoiler};
use bullpen::rules::{Game, Rules};

pub struct Desk {
    pub device: Device,
    pub library: Library,
    pub player: Id,
}

impl Desk {
    pub fn on(device: Device, name: &str) -> Desk {
        let mut library = device.tab();
        Desk { player: sit(&mut library, name), device, library }
    }

    pub fn of(name: &str) -> Desk {
        Desk::on(Device::new(), name)
    }

    pub fn switch_to(&mut self, name: &str) -> Id {
        self.player = sit(&mut self.library, name);
        self.player
    }

    /// The page has then been open for a moment.
    pub fn reload(&mut self) {
        let visit = self.library.visit().to_string();
        self.library = self.device.settled_tab();
        self.library.visits().resume(Some(&visit));
    }

    /// After a reload, with the replays in the archive.
    pub fn try_open<R: Rules>(&mut self, address: &Address) -> Result<OpenGame<R>, OpenError> {
        self.reload();
        self.device.open(&mut self.library, self.player, address)
    }

    pub fn open<R: Rules>(&mut self, address: &Address) -> OpenGame<R> {
        self.try_open(address).unwrap()
    }

    /// The question that an address must ask first.
    pub fn spoiler<R: Rules>(&mut self, address: &Address) -> Spoiler {
        match self.try_open::<R>(address) {
            Err(OpenError::Spoiler(spoiler)) => *spoiler,
            _ => panic!("{address:?} asks nothing"),
        }
    }

    pub fn begin<R: Bot>(&mut self, address: &Address) -> OpenGame<R> {
        let mut game = self.open::<R>(address);
        play_a_little(&mut game, &mut self.library);
        game
    }

    /// Plays well, or gives up early.
    pub fn play<R: Bot>(&mut self, address: &Address, is_good: bool) -> OpenGame<R> {
        let mut game = self.begin::<R>(address);
        if !is_good {
            game.give_up(&mut self.library);
        }
        play_out(&mut game, &mut self.library);
        game
    }

    pub fn sign<R: Rules>(&mut self, game: &OpenGame<R>) -> Address {
        game.make_challenge_link(&mut self.library, Signing::Signed)
    }

    pub fn rivals(&self) -> Vec<(String, Endings)> {
        self.device.tab().rivals().of(self.player)
    }

    pub fn played(&self, game: Game) -> u32 {
        self.device.settled_tab().standings().career(self.player, game).played()
    }

    pub fn unfinished(&self, game: Game) -> Vec<Id> {
        self.library.attempts().unfinished(self.player, game).iter().map(|record| record.id).collect()
    }

    pub fn export(&mut self) -> String {
        self.device.export(&mut self.library)
    }

    pub fn import(&mut self, file: &str) -> Result<Imported, Failure> {
        self.device.import(&mut self.library, file)
    }

    pub fn take_from(&mut self, other: &mut Desk) -> Imported {
        self.import(&other.export()).unwrap()
    }
}
