//! Plays any game through its [`OpenGame`], so that one test can cover all four.

use bullpen::records::{Address, Id, Kind, Library, OpenGame};
use bullpen::rules::blocks::versus::{self, Contest};
use bullpen::rules::numbers::duel::{self, Duel, Side};
use bullpen::rules::numbers::puzzle::Puzzle;
use bullpen::rules::numbers::{self};
use bullpen::rules::realtime::{Move, Run};
use bullpen::rules::{Dice, Rules, blocks, eggs, tanks};

pub trait Bot: Rules {
    /// Moves that take the game a little further. It lasts through several lots of them.
    fn few_moves(&self) -> Vec<Self::Move>;

    /// Moves that bring the end nearer: a win, in a puzzle.
    fn decisive_moves(&self) -> Vec<Self::Move>;
}

impl Bot for numbers::Round {
    fn few_moves(&self) -> Vec<numbers::Move> {
        let mut misses = self.variant().codes().filter(|&code| code != self.secret());
        vec![numbers::Move::Guess(misses.nth(self.clues().len()).unwrap())]
    }

    fn decisive_moves(&self) -> Vec<numbers::Move> {
        vec![numbers::Move::Guess(self.secret())]
    }
}

impl Bot for Duel {
    /// The computer's guesses are typed in for it. Its first move comes with the player's secret.
    fn few_moves(&self) -> Vec<duel::Move> {
        let secret = self.secret_of(Side::First).or(duel::CODES.codes().last()).unwrap();
        let mut misses =
            duel::CODES.codes().filter(|&code| code != secret && Some(code) != self.secret_of(Side::Second));
        let miss = misses.nth(self.clues_of(Side::First).len()).unwrap();
        let first = (!self.has_both_secrets()).then_some(secret);
        first.into_iter().chain([miss, miss]).map(duel::Move::Enter).collect()
    }

    fn decisive_moves(&self) -> Vec<duel::Move> {
        let mut moves = self.few_moves();
        if self.has_both_secrets() && self.turn() == Side::First {
            moves[0] = duel::Move::Enter(self.secret_of(Side::Second).unwrap());
        }
        moves
    }
}

impl Bot for Puzzle {
    fn few_moves(&self) -> Vec<numbers::Move> {
        vec![numbers::Move::Guess(self.codes().codes().find(|&code| code != self.start.secret).unwrap())]
    }

    fn decisive_moves(&self) -> Vec<numbers::Move> {
        vec![numbers::Move::Guess(self.start.secret)]
    }
}

impl Bot for eggs::Round {
    fn few_moves(&self) -> Vec<eggs::Move> {
        let crack = |cell| {
            eggs::Move::Click(eggs::Click { action: eggs::Action::Crack, cell, millis: self.millis() + 700 })
        };
        let Some(field) = self.field() else {
            return vec![
                self.deal_around(0, &mut Dice::new((crate::support::HOST.random)()), &|| true).unwrap(),
                crack(0),
            ];
        };
        let is_safe_egg = |&cell: &usize| self.cells()[cell] == eggs::Cell::Egg && !field.is_bone(cell);
        self.marked_start().or((0..self.cells().len()).find(is_safe_egg)).map(crack).into_iter().collect()
    }

    fn decisive_moves(&self) -> Vec<eggs::Move> {
        self.few_moves()
    }
}

impl Bot for Run<blocks::Blocks> {
    fn few_moves(&self) -> Vec<Self::Move> {
        vec![Move::Tick; 30]
    }

    fn decisive_moves(&self) -> Vec<Self::Move> {
        vec![Move::Input(blocks::Input::Press(blocks::Control::HardDrop)), Move::Tick]
    }
}

impl Bot for Run<Contest> {
    /// A piece is down, after the countdown.
    fn few_moves(&self) -> Vec<Self::Move> {
        [vec![Move::Tick; 91], self.decisive_moves()].concat()
    }

    fn decisive_moves(&self) -> Vec<Self::Move> {
        let drop = blocks::Input::Press(blocks::Control::HardDrop);
        vec![Move::Input(versus::Input(versus::Seat::First, drop)), Move::Tick]
    }
}

impl Bot for Run<tanks::Battle> {
    fn few_moves(&self) -> Vec<Self::Move> {
        vec![Move::Tick; 30]
    }

    /// An undefended base falls, but that takes minutes.
    fn decisive_moves(&self) -> Vec<Self::Move> {
        vec![Move::Tick, Move::Quit]
    }
}

/// A game is left as a screen leaves it: saved.
fn make_moves<R: Rules>(game: &mut OpenGame<R>, library: &mut Library, choose: fn(&R) -> Vec<R::Move>) {
    game.catch_up(library);
    if !game.is_over() {
        for next in choose(game.state()) {
            let _ = game.play(library, next);
        }
    }
    game.save(library);
}

pub fn play_a_little<R: Bot>(game: &mut OpenGame<R>, library: &mut Library) {
    make_moves(game, library, R::few_moves);
}

pub fn play_out<R: Bot>(game: &mut OpenGame<R>, library: &mut Library) {
    while !game.is_over() {
        make_moves(game, library, R::decisive_moves);
    }
}

pub fn open<R: Rules>(library: &mut Library, player: Id, address: &Address) -> OpenGame<R> {
    OpenGame::open(library, player, address.clone()).unwrap()
}

/// A challenge from someone on another device.
pub fn foreign_link<R: Rules>(seed: u64) -> Address {
    let dealt = R::begin(R::Variant::default(), R::deal_daily(&mut Dice::new(seed)));
    Address::link(R::GAME, &dealt.transcript())
}

/// What a link to one of its starts opens as.
pub fn linked_kind<R: Rules>() -> Kind {
    if R::GAME.numbered_starts() > 0 { Kind::Numbered } else { Kind::Challenge }
}

pub fn as_practice(link: &Address) -> Address {
    let Address::Link(token) = link else { panic!("{link:?} is no link") };
    Address::Practice(token.clone())
}
