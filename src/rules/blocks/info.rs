use super::Variant;
use crate::rules::{Game, GameInfo, Moves, Pace, Rank, Rated, Scoring, Seats, Starts, StoredOutcome};
use std::cmp::{Ordering, Reverse};

pub const GAME: Game = &GameInfo {
    name: "blocks",
    home: "blocks",
    daily_series: 2,
    scoring: Scoring::Figure,
    seats: Seats::One,
    pace: Pace::RealTime,
    moves: Moves::InReplay,
    starts: Starts::Dealt,
    rated: Rated::Never,
    default_variant: "marathon-1",
    is_training: |variant| variant.parse().is_ok_and(Variant::is_training),
    can_be_won: |variant| variant.parse().is_ok_and(Variant::is_timed),
    rank,
    add_to_totals: |_, _, _| Vec::new(),
    compare_totals: |_, _| Ordering::Equal,
};

fn rank(variant: &str, outcome: &StoredOutcome) -> Option<Rank> {
    match variant.parse().ok()? {
        Variant::Sprint(_) | Variant::Dig(_) => outcome.won.then_some(Rank::Millis(outcome.millis)),
        Variant::Marathon(_) | Variant::Attack => Some(Rank::Points(Reverse(outcome.score))),
        Variant::Practice | Variant::Drill | Variant::Versus => None,
    }
}
