use super::{Progress, Setup};
use crate::rules::{Game, GameInfo, Moves, Pace, Rank, Rated, Scoring, Seats, Starts, Totals};
use std::cmp::Reverse;

pub const GAME: Game = &GameInfo {
    name: "tanks",
    home: "tanks",
    daily_series: 3,
    scoring: Scoring::Figure,
    seats: Seats::Team,
    pace: Pace::RealTime,
    moves: Moves::InReplay,
    starts: Starts::Dealt,
    rated: Rated::Never,
    default_variant: "easy-1",
    is_training: |_| false,
    can_be_won: |variant| variant.parse().is_ok_and(|setup: Setup| !setup.is_endless),
    rank: |_, outcome| Some(Rank::Points(Reverse(outcome.score))),
    add_to_totals: Progress::add_stored,
    compare_totals: Progress::compare_stored,
};
