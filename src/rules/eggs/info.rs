use super::Bests;
use crate::rules::{Game, GameInfo, Moves, Pace, Rank, Rated, Scoring, Seats, Starts, Totals};

pub const GAME: Game = &GameInfo {
    name: "eggs",
    home: "eggs",
    daily_series: 1,
    scoring: Scoring::WinOrLose,
    seats: Seats::One,
    pace: Pace::Turns,
    moves: Moves::InReplay,
    starts: Starts::Dealt,
    rated: Rated::Never,
    default_variant: "16x10x25",
    is_training: |_| false,
    can_be_won: |_| true,
    rank: |_, outcome| outcome.won.then_some(Rank::Millis(outcome.millis)),
    add_to_totals: Bests::add_stored,
    compare_totals: Bests::compare_stored,
};
