//! The days on which a player finished a game's daily. They may be added in any order.

use super::mode_stats::StreakStep;
use crate::records::record::Record;
use crate::rules::Date;
use serde::{Deserialize, Serialize};

/// How a day's daily went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Day {
    Won,
    WonWithHints,
    Lost,
    /// A real-time daily needs only to be played to keep a streak going.
    LostButKept,
    /// Begun after its day, however it ended.
    Late,
}

const LETTERS: [(Day, char); 5] =
    [(Day::Won, '+'), (Day::WonWithHints, '='), (Day::Lost, '-'), (Day::LostButKept, 'p'), (Day::Late, 'l')];

impl Day {
    pub(super) fn of(result: &Record) -> Day {
        match StreakStep::of(result) {
            _ if result.late => Day::Late,
            StreakStep::Adds if result.outcome().is_some_and(|outcome| outcome.won) => Day::Won,
            StreakStep::Adds => Day::LostButKept,
            StreakStep::Keeps => Day::WonWithHints,
            StreakStep::Breaks => Day::Lost,
        }
    }

    fn of_letter(letter: char) -> Option<Day> {
        LETTERS.iter().find(|&&(_, known)| known == letter).map(|&(day, _)| day)
    }

    fn step(self) -> StreakStep {
        match self {
            Day::Won | Day::LostButKept => StreakStep::Adds,
            Day::WonWithHints => StreakStep::Keeps,
            Day::Lost | Day::Late => StreakStep::Breaks,
        }
    }
}

/// Runs of days without a gap, earliest first: the first day's number, and a letter for each day.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Days(Vec<(u32, String)>);

fn day_after((first, letters): &(u32, String)) -> u32 {
    first + letters.len() as u32
}

/// The streak after each day of a run.
fn streaks(letters: &str) -> impl Iterator<Item = u32> {
    letters.chars().filter_map(Day::of_letter).scan(0, |streak, day| {
        *streak = day.step().after(*streak);
        Some(*streak)
    })
}

impl Days {
    /// The last run that begins on or before a day.
    fn run_up_to(&self, day: u32) -> Option<&(u32, String)> {
        self.0[..self.0.partition_point(|&(first, _)| first <= day)].last()
    }

    /// `None` for a day that is still open.
    pub fn day(&self, date: Date) -> Option<Day> {
        let (first, letters) = self.run_up_to(date.number())?;
        Day::of_letter(char::from(*letters.as_bytes().get((date.number() - first) as usize)?))
    }

    pub fn contains(&self, date: Date) -> bool {
        self.day(date).is_some()
    }

    /// Whether its daily was begun in time and finished, however it went.
    pub fn was_played(&self, date: Date) -> bool {
        self.day(date).is_some_and(|day| day != Day::Late)
    }

    /// The date must be a new one.
    pub(super) fn add(&mut self, date: Date, day: Day) {
        let letter = LETTERS.iter().filter(|&&(known, _)| known == day).map(|&(_, letter)| letter);
        let place = self.0.partition_point(|&(first, _)| first < date.number());
        self.0.insert(place, (date.number(), letter.collect()));
        for later in [place + 1, place] {
            if (1..self.0.len()).contains(&later) && day_after(&self.0[later - 1]) == self.0[later].0 {
                let (_, letters) = self.0.remove(later);
                self.0[later - 1].1 += &letters;
            }
        }
    }

    /// Of the run that reaches today or yesterday. A day far ahead, from a wrong clock, is not in it.
    pub fn streak(&self, today: Date) -> u32 {
        let reaches_today = |run: &&(u32, String)| day_after(run) >= today.number();
        // Tomorrow's may have come by a link, while today's is still open.
        let [run, early] = [0, 1].map(|ahead| self.run_up_to(today.number() + ahead).filter(reaches_today));
        run.or(early).and_then(|(_, letters)| streaks(letters).last()).unwrap_or(0)
    }

    pub fn best_streak(&self) -> u32 {
        self.0.iter().flat_map(|(_, letters)| streaks(letters)).max().unwrap_or(0)
    }
}
