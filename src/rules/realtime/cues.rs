/// Something to be heard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Tap,
    Turn,
    Knock,
    Shot,
    Reward,
    Fanfare,
    Triumph,
    Blast,
    Alarm,
}

/// A set of cues: several of one kind within a frame are heard as one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cues(u16);

impl Cues {
    pub fn add(&mut self, cue: Cue) {
        self.0 |= 1 << cue as u8;
    }

    pub fn join(&mut self, more: Cues) {
        self.0 |= more.0;
    }

    pub fn iter(self) -> impl Iterator<Item = Cue> {
        use Cue::*;
        let all = [Tap, Turn, Knock, Shot, Reward, Fanfare, Triumph, Blast, Alarm];
        all.into_iter().filter(move |&cue| self.0 >> cue as u8 & 1 == 1)
    }
}
