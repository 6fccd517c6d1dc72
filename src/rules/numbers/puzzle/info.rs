use super::{COUNT, Progress};
use crate::rules::{Game, GameInfo, Moves, Pace, Rank, Rated, Scoring, Seats, Starts, Totals};

pub const GAME: Game = &GameInfo {
    name: "puzzle",
    home: "numbers",
    daily_series: 5,
    scoring: Scoring::WinOrLose,
    seats: Seats::One,
    pace: Pace::Turns,
    moves: Moves::InResult,
    starts: Starts::Numbered(COUNT),
    rated: Rated::Never,
    default_variant: "all",
    is_training: |_| false,
    can_be_won: |_| true,
    rank: |_, outcome| outcome.won.then_some(Rank::Turns(outcome.score)),
    add_to_totals: Progress::add_stored,
    compare_totals: Progress::compare_stored,
};
