//! A seeded model test: friends in two time zones send each other links and replays, look at each
//! other's games, sit in second seats and move to new devices. No known start counts, no practice
//! reaches a tally, and both friends' tallies agree.

use crate::bots::*;
use crate::database::ALL;
use crate::desk::Desk;
use crate::support::*;
use bullpen::records::stats::Endings;
use bullpen::records::*;
use bullpen::rules::{Dice, Pace, Seats, Starts};
use std::collections::HashSet;

/// Each with their device. The first device is 23 hours behind the second.
const PEOPLE: [(&str, usize); 3] = [("Ann", 0), ("Bo", 0), ("Cy", 1)];
const AHEAD: u64 = 23 * HOUR;

struct World {
    desks: [Desk; 2],
    now: u64,
    /// All that have been sent, and those that each person has opened.
    links: Vec<Address>,
    opened: Vec<(usize, Address)>,
    /// The starts that each person knows, and the results that have been checked against that.
    known: [HashSet<String>; 3],
    checked: HashSet<Id>,
    questions: usize,
}

/// What tells a start from another.
fn name_of(record: &Record) -> String {
    match record.date {
        Some(date) if record.game.starts == Starts::Few => date.to_string(),
        _ => format!("{} {}", record.transcript.variant, record.transcript.start),
    }
}

impl World {
    fn desk(&mut self, person: usize) -> &mut Desk {
        let (name, device) = PEOPLE[person];
        set_time(self.now + AHEAD * device as u64);
        self.desks[device].switch_to(name);
        &mut self.desks[device]
    }

    fn open<R: Bot>(&mut self, person: usize, address: &Address, agrees: bool) -> Option<OpenGame<R>> {
        if let Err(OpenError::Spoiler(spoiler)) = self.desk(person).try_open::<R>(address) {
            self.questions += 1;
            agrees.then(|| spoiler.accept(&mut self.desk(person).library))?;
        }
        let game = self.desk(person).try_open::<R>(address).ok()?;
        if game.owner() != Owner::Viewer {
            self.known[person].insert(name_of(game.record()));
        }
        Some(game)
    }

    fn act<R: Bot>(&mut self, dice: &mut Dice) {
        let person = dice.below(3);
        let address = match dice.below(12) {
            0 => Address::Current,
            1 | 2 => Address::Daily,
            3 => Address::daily_of(day(1)),
            4 | 5 => match self.checked_in_order().get(dice.below(self.checked.len() + 1)) {
                Some(&id) => Address::of_game(id),
                None => return self.move_house(person),
            },
            6 => return self.now += dice.below(14) as u64 * HOUR,
            _ => self.links[self.links.len() - 1 - dice.below(self.links.len().min(8))].clone(),
        };
        let Some(mut game) = self.open::<R>(person, &address, dice.below(2) == 0) else { return };
        if matches!(address, Address::Link(_)) {
            self.opened.push((person, address));
        }
        let desk = self.desk(person);
        if game.is_over() && dice.below(4) == 0 {
            let again = game.practise_from(&mut desk.library, game.state().afresh());
            game = again.map_or(game, |address| desk.open(&address));
        }
        if game.record().transcript.variant.ends_with("-2") && person < 2 {
            let other = desk.library.players_mut().enrol(PEOPLE[1 - person].0).unwrap();
            game.seat(&mut desk.library, Some(other));
        }
        let tallies = desk.rivals();
        play_a_little(&mut game, &mut desk.library);
        match dice.below(4) {
            0 => {}
            1 => game.give_up(&mut desk.library),
            _ => play_out(&mut game, &mut desk.library),
        }
        assert!(game.counts() || desk.rivals() == tallies, "practice has reached a tally");
        self.check_results::<R>(PEOPLE[person].1);
        if game.is_over() && dice.below(3) > 0 {
            self.share(person, &game, dice);
        }
    }

    fn checked_in_order(&self) -> Vec<Id> {
        let mut ids = Vec::from_iter(self.checked.iter().copied());
        ids.sort();
        ids
    }

    fn share<R: Bot>(&mut self, person: usize, game: &OpenGame<R>, dice: &mut Dice) {
        let (library, signing) =
            (&mut self.desk(person).library, [Signing::Unsigned, Signing::Signed][dice.below(4).min(1)]);
        let link = match R::GAME.pace {
            Pace::RealTime if dice.below(3) == 0 => game.make_replay_link(library, signing),
            _ => game.make_challenge_link(library, signing),
        };
        let Address::Link(token) = &link else { panic!("{link:?} is no link") };
        assert!(game.counts() || link::decode(R::GAME, token).unwrap().sender.is_none());
        self.known[person].insert(name_of(game.record()));
        self.links.push(link);
    }

    fn move_house(&mut self, person: usize) {
        let desk = self.desk(person);
        let (file, mut new) = (desk.export(), Desk::on(Device::new(), PEOPLE[person].0));
        new.import(&file).unwrap();
        *desk = new;
    }

    fn check_results<R: Bot>(&mut self, device: usize) {
        for person in (0..3).filter(|&person| PEOPLE[person].1 == device) {
            let Desk { device, library, player } = self.desk(person);
            let results = device.history(library, *player, R::GAME, ALL);
            let whole =
                Vec::from_iter(results.iter().map(|result| device.whole_game(library, result).unwrap()));
            for result in whole.iter().filter(|result| self.checked.insert(result.id)) {
                let is_new = !result.kind.has_one_attempt() || self.known[person].insert(name_of(result));
                assert!(is_new, "{} knew {result:?}", PEOPLE[person].0);
            }
        }
    }

    /// Everyone answers each link that they have played against.
    fn send_back<R: Bot>(&mut self) {
        for (person, link) in self.opened.clone() {
            let Some(game) = self.open::<R>(person, &link, false).filter(OpenGame::is_over) else { continue };
            if let Some(rival) = game.rival() {
                let answer = self.desk(person).sign(&game);
                self.open::<R>(
                    PEOPLE.iter().position(|(name, _)| *name == rival.name).unwrap(),
                    &answer,
                    false,
                );
            }
        }
    }

    fn tally(&mut self, person: usize, rival: usize) -> Endings {
        let desk = self.desk(person);
        desk.library.rivals().against(desk.player, PEOPLE[rival].0)
    }
}

fn nothing_known_counts_and_tallies_agree<R: Bot>() {
    let (mut meetings, mut questions) = (0, 0);
    for seed in 0..8 {
        go_to_day(1);
        let mut dice = Dice::new(seed);
        let variant =
            if R::GAME.seats == Seats::Team { "easy-2".parse().unwrap() } else { R::Variant::default() };
        let link = |_| Address::link(R::GAME, &R::begin(variant, R::deal_daily(&mut dice)).transcript());
        let mut world = World {
            desks: ["Ann", "Cy"].map(Desk::of),
            now: (HOST.now)(),
            links: (0..4).map(link).collect(),
            opened: Vec::new(),
            known: Default::default(),
            checked: HashSet::new(),
            questions: 0,
        };
        for _ in 0..50 {
            world.act::<R>(&mut dice);
        }
        world.send_back::<R>();
        for (one, other) in [(0, 1), (0, 2), (1, 2)] {
            let (Endings { won, drawn, lost }, theirs) = (world.tally(one, other), world.tally(other, one));
            assert_eq!(Endings { won: lost, drawn, lost: won }, theirs, "seed {seed}: {one} and {other}");
            meetings += theirs.played();
        }
        questions += world.questions;
    }
    assert!(meetings > 5 && questions > 3, "{meetings} meetings and {questions} questions");
}

for_main_games!(nothing_known_counts_and_tallies_agree);
