use super::words;
use crate::records::{Address, Choice, Kind, Library, OpenGame, Owner};
use crate::rules::blocks::versus::{Contest, Opponent, Outcome};
use crate::rules::blocks::{GAME as ALONE, Variant};
use crate::rules::realtime::Run;
use crate::rules::{Ending, Rules};
use crate::text::{blocks, messages};
use crate::ui::play::realtime::{Command, Names};
use crate::ui::play::{NextStep, Offer, PlayView, Summary};
use crate::ui::prelude::*;

pub struct Finished<'a> {
    pub game: &'a OpenGame<Run<Contest>>,
    pub outcome: Outcome,
    pub names: Names,
    pub play: &'a PlayView,
}

impl Finished<'_> {
    pub fn summary(
        &self,
        library: &Library,
        on_command: &Callback<Command>,
        on_choose: &Callback<Choice<Run<Contest>>>,
    ) -> Summary {
        let mut summary = Summary::new(self.play, self.headline());
        summary.remark = self.tally(library);
        summary.details = html! { <Figures figures={figures(self.outcome)} /> };
        if let Some(level) = self.game.state().variant().level() {
            if self.outcome.ending == Ending::Lost {
                summary.next_step = self.easier(level.easier().map(Opponent::Bull));
            } else if let Some(harder) = level.harder()
                && self.game.owner() == Owner::Viewer
            {
                let climb = on_choose.reform(move |()| Choice::Variant(Opponent::Bull(harder)));
                let again = std::mem::replace(&mut summary.next, Offer::new(blocks::next_level(), climb));
                summary.offers.push(again);
            }
        }
        if self.game.record().has_moves() {
            summary.offers.push(Offer::new(common::review(), on_command.reform(|()| Command::Review)));
        }
        summary
    }

    fn headline(&self) -> String {
        let (contest, outcome) = (self.game.state().world(), self.outcome);
        let won_by = |seat| {
            let rounds = words::rounds(contest.outcome_for(seat));
            blocks::match_won_by(self.names.get(seat as usize), rounds)
        };
        match (contest.opponent, outcome.ending) {
            (_, Ending::Drawn) => words::outcome(contest.opponent, outcome),
            (Opponent::Bull(_), Ending::Won) => {
                common::youre_great(words::outcome(contest.opponent, outcome))
            }
            (Opponent::Bull(_), Ending::Lost) => common::good_try(words::outcome(contest.opponent, outcome)),
            (Opponent::Friend, Ending::Won) => won_by(contest.own_seat),
            (Opponent::Friend, Ending::Lost) => won_by(contest.own_seat.other()),
        }
    }

    /// Against this level, or this friend.
    fn tally(&self, library: &Library) -> Option<String> {
        let (record, contest) = (self.game.record(), self.game.state().world());
        if self.game.owner() != Owner::Viewer || record.kind != Kind::Regular {
            return None;
        }
        if contest.opponent != Opponent::Friend {
            return Some(messages::endings(
                library.standings().in_mode(record.player, &record.mode()).endings(),
            ));
        }
        let friend = library.players().name_of_other(record.other_player.as_ref()?);
        let endings = library.rivals().against(record.player, friend);
        Some(messages::endings_between(
            &self.names.get(contest.own_seat as usize),
            &set_apart(friend),
            endings,
        ))
    }

    fn easier(&self, opponent: Option<Opponent>) -> Option<NextStep> {
        match opponent {
            Some(opponent) => Some(NextStep::trying(self.play, &words::rival(opponent), opponent)),
            None if self.game.record().kind == Kind::Practice => None,
            None => {
                let hash = Address::mode(Variant::Practice).hash(ALONE);
                Some(NextStep { label: common::try_mode(common::practice()), hash })
            }
        }
    }
}

fn figures(outcome: Outcome) -> Vec<Figure> {
    let seconds = f64::from(outcome.millis.max(1000)) / 1000.0;
    vec![
        Figure::count(blocks::rows_sent(), outcome.rows_sent),
        Figure::new(
            blocks::rows_a_minute(),
            format::decimal(f64::from(outcome.rows_sent) * 60.0 / seconds, 1),
        ),
        Figure::new(blocks::pieces_a_second(), format::decimal(f64::from(outcome.pieces) / seconds, 2)),
        Figure::new(common::time(), format::clock(outcome.millis)),
    ]
}
