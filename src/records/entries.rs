//! The entries in memory, and what follows from the results among them.

use super::entry::{Entry, Key};
use super::id::Id;
use super::record::{Attempt, Kind, Record};
use super::stats::Statistics;
use crate::rules::{Calendar, GAMES, Game};
use std::cell::OnceCell;
use std::collections::{BTreeMap, HashSet};
use std::rc::Rc;

#[derive(Default)]
pub struct Entries {
    by_key: BTreeMap<Key, Entry>,
    /// Of the archive, which holds some of these results and all the older ones.
    archived: Statistics,
    calendar: Calendar,
    /// These two are made when first needed, since a screen reads them many times over. The results
    /// are in the order of [`GAMES`], each under its game's home.
    counted: OnceCell<Vec<Vec<Rc<Record>>>>,
    statistics: OnceCell<Statistics>,
}

/// Oldest first.
pub fn sort_games(games: &mut [Rc<Record>]) {
    games.sort_unstable_by_key(|record| record.sort_key());
}

/// Says of each result, taken oldest first, whether it counts: of several goes at one daily or
/// challenge, only the first does.
pub fn first_goes() -> impl FnMut(&Record) -> bool {
    let mut attempts = HashSet::new();
    move |result| {
        Attempt::of(result).is_none_or(|attempt| attempts.insert((result.player, result.game.name, attempt)))
    }
}

fn place_of(game: Game) -> usize {
    GAMES.iter().position(|listed| listed.name == game.home).expect("a stored game is listed")
}

impl Entries {
    pub fn new(calendar: Calendar) -> Entries {
        Entries { calendar, ..Entries::default() }
    }

    pub fn extend(&mut self, entries: impl Iterator<Item = (Key, Entry)>) {
        for (key, entry) in entries {
            self.insert(key, entry);
        }
    }

    pub fn take_all(&mut self) -> BTreeMap<Key, Entry> {
        self.counted.take();
        self.statistics.take();
        std::mem::take(&mut self.by_key)
    }

    pub fn get(&self, key: &Key) -> Option<&Entry> {
        self.by_key.get(key)
    }

    pub fn iter(&self) -> impl Iterator<Item = (&Key, &Entry)> {
        self.by_key.iter()
    }

    /// The entries under one kind of key, such as `Key::Player`.
    pub fn family(&self, key: fn(Id) -> Key) -> impl Iterator<Item = &Entry> {
        self.by_key.range(key(Id::MIN)..=key(Id::MAX)).map(|(_, entry)| entry)
    }

    /// A player's settings whose names begin so, each with the rest of its name.
    pub fn personal<'a>(
        &'a self,
        player: Id,
        beginning: &'a str,
    ) -> impl Iterator<Item = (&'a str, &'a Entry)> {
        self.by_key.range(Key::Personal(player, beginning.into())..).map_while(
            move |(key, entry)| match key {
                Key::Personal(owner, name) if *owner == player => {
                    Some((name.strip_prefix(beginning)?, entry))
                }
                _ => None,
            },
        )
    }

    /// The wanted games under `Key::Open` or `Key::Result`, oldest first.
    pub fn games(&self, family: fn(Id) -> Key, wanted: &dyn Fn(&Record) -> bool) -> Vec<Rc<Record>> {
        let games = self.family(family).filter_map(Entry::game).filter(|record| wanted(record));
        let mut games: Vec<_> = games.map(|record| self.with_start(record)).collect();
        sort_games(&mut games);
        games
    }

    /// A challenge is known by its start, which the first release kept only in the replay.
    pub fn with_start(&self, record: &Rc<Record>) -> Rc<Record> {
        let mut record = record.clone();
        if record.kind == Kind::Challenge
            && record.transcript.start.is_empty()
            && let Some((start, _)) = self.get(&Key::Replay(record.id)).and_then(Entry::replay)
        {
            Rc::make_mut(&mut record).transcript.start = start.into();
        }
        record
    }

    /// Every player's counted results in a game and its side games, oldest first.
    pub fn results(&self, game: Game) -> &[Rc<Record>] {
        &self.counted()[place_of(game)]
    }

    /// Those of all games.
    pub fn all_results(&self) -> impl Iterator<Item = &Rc<Record>> {
        self.counted().iter().flatten()
    }

    fn counted(&self) -> &[Vec<Rc<Record>>] {
        self.counted.get_or_init(|| {
            let (mut by_game, mut counts) = (vec![Vec::new(); GAMES.len()], first_goes());
            for result in self.games(Key::Result, &|_| true).into_iter().filter(|result| counts(result)) {
                by_game[place_of(result.game)].push(result);
            }
            by_game
        })
    }

    /// Of all results, here or in the archive.
    pub fn statistics(&self) -> &Statistics {
        self.statistics.get_or_init(|| {
            let mut statistics = self.archived.clone();
            for result in self.all_results() {
                let career = statistics.career_mut(result.player, result.game);
                career.add(result, self.calendar);
                if career.unrated.contains(&result.id)
                    && let Some(rating) = self.get(&Key::Rating(result.id)).and_then(Entry::rating)
                {
                    career.rate(result, self.calendar, rating, None);
                }
            }
            statistics
        })
    }

    pub fn archived(&self) -> &Statistics {
        &self.archived
    }

    pub fn set_archived(&mut self, statistics: Statistics) {
        self.archived = statistics;
        self.statistics.take();
    }

    pub fn insert(&mut self, key: Key, entry: Entry) -> Option<Entry> {
        self.note_change(&key);
        self.by_key.insert(key, entry)
    }

    pub fn remove(&mut self, key: &Key) -> Option<Entry> {
        self.by_key.remove(key).inspect(|_| self.note_change(key))
    }

    fn note_change(&mut self, key: &Key) {
        if let Key::Result(_) | Key::Replay(_) = key {
            self.counted.take();
        }
        if let Key::Result(_) | Key::Replay(_) | Key::Rating(_) = key {
            self.statistics.take();
        }
    }
}
