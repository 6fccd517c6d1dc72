use crate::rules::{Game, GameInfo, Lead, Moves, Pace, Rated, Scoring, Seats, Starts, Totals};

pub const GAME: Game = &GameInfo {
    name: "versus",
    home: "blocks",
    daily_series: 6,
    scoring: Scoring::WinOrLose,
    seats: Seats::Rivals,
    pace: Pace::RealTime,
    moves: Moves::InReplay,
    starts: Starts::Dealt,
    rated: Rated::Never,
    default_variant: "bull-1",
    is_training: |_| false,
    can_be_won: |_| true,
    rank: |_, _| None,
    add_to_totals: Lead::add_stored,
    compare_totals: Lead::compare_stored,
};
