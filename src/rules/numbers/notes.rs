use std::{convert::Infallible, fmt, str::FromStr};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mark {
    #[default]
    None,
    RuledOut,
    Certain,
}

/// The player's own marks on the ten digits. They change nothing in the game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Notes([Mark; 10]);

impl Notes {
    pub fn mark(self, digit: u8) -> Mark {
        self.0[usize::from(digit)]
    }

    pub fn cycle(&mut self, digit: u8) {
        self.0[usize::from(digit)] = match self.mark(digit) {
            Mark::None => Mark::RuledOut,
            Mark::RuledOut => Mark::Certain,
            Mark::Certain => Mark::None,
        };
    }
}

/// A character a digit. Any but the two marks' is no mark, so that notes never cost a game.
impl FromStr for Notes {
    type Err = Infallible;

    fn from_str(text: &str) -> Result<Notes, Infallible> {
        let mut notes = Notes::default();
        for (mark, letter) in notes.0.iter_mut().zip(text.bytes()) {
            *mark = match letter {
                b'x' => Mark::RuledOut,
                b'o' => Mark::Certain,
                _ => Mark::None,
            };
        }
        Ok(notes)
    }
}

impl fmt::Display for Notes {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|&mark| f.write_str([".", "x", "o"][mark as usize]))
    }
}
