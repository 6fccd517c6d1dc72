use super::Wins;
use super::round::GIVE_UP;
use crate::rules::{Game, GameInfo, Moves, Pace, Rank, Rated, Scoring, Seats, Starts, Totals};

pub const GAME: Game = &GameInfo {
    name: "numbers",
    home: "numbers",
    daily_series: 0,
    scoring: Scoring::WinOrLose,
    seats: Seats::One,
    pace: Pace::Turns,
    moves: Moves::InResult,
    starts: Starts::Few,
    rated: Rated::ByCoach { is_given_up: |transcript| transcript.moves.ends_with(GIVE_UP) },
    default_variant: "4x10-8",
    is_training: |_| false,
    can_be_won: |_| true,
    rank: |_, outcome| outcome.won.then_some(Rank::Turns(outcome.score)),
    add_to_totals: Wins::add_stored,
    compare_totals: Wins::compare_stored,
};
