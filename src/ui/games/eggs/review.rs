//! A finished game on its timeline. At each position stands the field just before that click.

use super::looks::Marks;
use crate::coach::eggs::{OddsQuestion, Review, ReviewQuestion, Verdict};
use crate::records::Library;
use crate::rules::Rules;
use crate::rules::eggs::{Action, Round};
use crate::ui::play::{Consultation, Moment, Playback, ReplayAction, Reply, Severity};
use std::rc::Rc;

/// A replay does not sit through a long think.
const LONGEST_PAUSE_MILLIS: u32 = 2000;

pub enum ReviewAction {
    Replay(ReplayAction),
    /// The next click is due.
    Step,
    ToggleOdds,
    NextReason,
    Judged(Reply<ReviewQuestion>),
    Counted(Reply<OddsQuestion>),
    AskAgain,
}

pub struct Reviewing {
    pub playback: Playback,
    pub verdicts: Consultation<ReviewQuestion>,
    pub shows_odds: bool,
    /// For a further step of this click's reasons.
    pub presses: usize,
    /// Those of this position, while it stands still.
    pub odds: Option<Consultation<OddsQuestion>>,
    /// Until the player chooses a position, it goes to the click that mattered once that is known.
    awaits_turning_point: bool,
}

impl Reviewing {
    pub fn new(game: &Round, plays_from_start: bool, library: &Library) -> Reviewing {
        let mut playback = Playback::new(game.clicks().len() as u32, library);
        if !plays_from_start {
            (playback.position, playback.is_playing) = (playback.length, false);
        }
        Reviewing {
            playback,
            verdicts: Consultation::new(ReviewQuestion(game.transcript())),
            shows_odds: false,
            presses: 0,
            odds: None,
            awaits_turning_point: !plays_from_start,
        }
    }

    pub fn reduce(&mut self, action: ReviewAction, game: &Round, library: &mut Library) {
        let before = (self.playback, self.shows_odds);
        match action {
            ReviewAction::Replay(action) => {
                self.awaits_turning_point = false;
                self.playback.reduce(action, library);
            }
            ReviewAction::Step => self.playback.advance(self.playback.is_playing.into()),
            ReviewAction::ToggleOdds => {
                self.shows_odds = !self.shows_odds;
                self.playback.is_playing = false;
            }
            ReviewAction::Judged(reply) => {
                if let Some(review) = self.verdicts.receive(reply)
                    && self.awaits_turning_point
                {
                    self.playback.position = review.turning_point as u32;
                }
            }
            ReviewAction::Counted(reply) => _ = self.odds.as_mut().map(|odds| odds.receive(reply)),
            ReviewAction::NextReason => self.presses += 1,
            ReviewAction::AskAgain => self.verdicts.ask_again(),
        }
        if before.0.position != self.playback.position {
            self.presses = 0;
        }
        if before != (self.playback, self.shows_odds) {
            let wants_odds =
                self.shows_odds && !self.playback.is_playing && self.click() < game.clicks().len();
            self.odds =
                wants_odds.then(|| Consultation::new(OddsQuestion(game.rewound(self.click()).visible())));
        }
    }

    /// The one that comes next.
    pub fn click(&self) -> usize {
        self.playback.position as usize
    }

    pub fn verdict(&self) -> Option<&Verdict> {
        self.verdicts.answer()?.verdicts.get(self.click())
    }

    pub fn marks(&self, game: &Round) -> Marks<'_> {
        let click = game.clicks().get(self.click()).filter(|click| click.action != Action::GiveUp);
        Marks {
            hint: self.verdict().and_then(Verdict::instead).map(|hint| (hint, self.presses)),
            target: match self.verdict() {
                Some(&Verdict::Forced { safest, .. }) => Some((safest, "target")),
                Some(&Verdict::WrongFlag { flag }) => Some((flag, "target wrong")),
                _ => None,
            },
            clicked: click.map(|click| click.cell),
            odds: self.odds.as_ref().and_then(Consultation::answer).map(Vec::as_slice),
            ..Marks::default()
        }
    }

    pub fn moments(&self) -> Rc<[Moment]> {
        let mark = |review: &Review, click: usize| match review.verdicts.get(click)? {
            Verdict::Needless { .. } | Verdict::WrongFlag { .. } => Some(Severity::Grave),
            Verdict::Forced { .. } | Verdict::Wasted | Verdict::Flag { is_proven: false } => {
                Some(Severity::Slight)
            }
            _ => review.pauses.iter().any(|&(paused, _)| paused == click).then_some(Severity::Slight),
        };
        let moment = |position: u32| Moment {
            position,
            mark: self.verdicts.answer().and_then(|review| mark(review, position as usize)),
        };
        (0..self.playback.length).map(moment).collect()
    }

    /// While it is playing.
    pub fn millis_to_next_click(&self, game: &Round) -> Option<u32> {
        if !self.playback.is_playing {
            return None;
        }
        let (shown, to_come) = game.clicks().split_at_checked(self.click())?;
        let [last, next] = [shown.last(), to_come.first()].map(|click| click.map_or(0, |click| click.millis));
        Some(next.saturating_sub(last).min(LONGEST_PAUSE_MILLIS) * 100 / self.playback.percent_speed())
    }
}
