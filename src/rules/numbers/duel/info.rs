use super::Outcome;
use crate::rules::{
    Game, GameInfo, GameOutcome, Lead, Moves, Pace, Rank, Rated, Scoring, Seats, Starts, Totals,
};

pub const GAME: Game = &GameInfo {
    name: "duel",
    home: "numbers",
    daily_series: 4,
    scoring: Scoring::WinOrLose,
    seats: Seats::Rivals,
    pace: Pace::Turns,
    moves: Moves::InResult,
    starts: Starts::Dealt,
    rated: Rated::Never,
    default_variant: "easy",
    is_training: |_| false,
    can_be_won: |_| true,
    rank: |_, outcome| Outcome::from_stored(outcome).has_found.then_some(Rank::Turns(outcome.score)),
    add_to_totals: Lead::add_stored,
    compare_totals: Lead::compare_stored,
};
