use super::MAX_PLACES;
use std::convert::Infallible;
use std::fmt;
use std::str::FromStr;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mark {
    #[default]
    None,
    RuledOut,
    Certain,
}

/// The player's own marks on the ten digits: in the secret as a whole, and then in each place.
/// They change nothing in the game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Notes([[Mark; 10]; 1 + MAX_PLACES]);

fn row(place: Option<usize>) -> usize {
    place.map_or(0, |place| place + 1)
}

impl Notes {
    /// As the player has made it.
    pub fn mark(self, digit: u8, place: Option<usize>) -> Mark {
        self.0[row(place)][usize::from(digit)]
    }

    /// With what follows at once: a digit that is ruled out is in no place, and one that is certain
    /// in a place is in the secret.
    pub fn shown_mark(self, digit: u8, place: Option<usize>) -> Mark {
        let has_a_place = || (0..MAX_PLACES).any(|place| self.mark(digit, Some(place)) == Mark::Certain);
        match (self.mark(digit, place), place) {
            (Mark::None, Some(_)) if self.mark(digit, None) == Mark::RuledOut => Mark::RuledOut,
            (Mark::None, None) if has_a_place() => Mark::Certain,
            (mark, _) => mark,
        }
    }

    /// These notes, and those of `under` wherever these say nothing.
    pub fn over(self, under: Notes) -> Notes {
        let mut notes = self;
        for digit in 0..10 {
            for place in (0..MAX_PLACES).map(Some).chain([None]) {
                if self.shown_mark(digit, place) == Mark::None {
                    notes.set(digit, place, under.mark(digit, place));
                }
            }
        }
        notes
    }

    pub fn certain_digit(self, place: usize) -> Option<u8> {
        (0..10).find(|&digit| self.mark(digit, Some(place)) == Mark::Certain)
    }

    pub fn cycle(&mut self, digit: u8, place: Option<usize>) {
        let next = match self.mark(digit, place) {
            Mark::None => Mark::RuledOut,
            Mark::RuledOut => Mark::Certain,
            Mark::Certain => Mark::None,
        };
        self.set(digit, place, next);
    }

    pub fn set(&mut self, digit: u8, place: Option<usize>, mark: Mark) {
        self.0[row(place)][usize::from(digit)] = mark;
    }
}

/// A character a mark. Any but the two marks' is no mark, so that notes never cost a game.
impl FromStr for Notes {
    type Err = Infallible;

    fn from_str(text: &str) -> Result<Notes, Infallible> {
        let mut notes = Notes::default();
        for (mark, letter) in notes.0.as_flattened_mut().iter_mut().zip(text.bytes()) {
            *mark = match letter {
                b'x' => Mark::RuledOut,
                b'o' => Mark::Certain,
                _ => Mark::None,
            };
        }
        Ok(notes)
    }
}

/// Up to the last place that has a mark.
impl fmt::Display for Notes {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let last = self.0.iter().rposition(|row| *row != [Mark::None; 10]).unwrap_or(0);
        self.0[..=last]
            .as_flattened()
            .iter()
            .try_for_each(|&mark| f.write_str([".", "x", "o"][mark as usize]))
    }
}

/// In a duel, two friends each have their own notes.
#[derive(Clone, Copy, Debug, Default)]
pub struct NotesBySide(pub [Notes; 2]);

impl FromStr for NotesBySide {
    type Err = Infallible;

    fn from_str(text: &str) -> Result<NotesBySide, Infallible> {
        let (first, second) = text.split_once(' ').unwrap_or((text, ""));
        Ok(NotesBySide([first.parse()?, second.parse()?]))
    }
}

impl fmt::Display for NotesBySide {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.0[0], self.0[1])
    }
}
