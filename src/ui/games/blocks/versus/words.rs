use crate::rules::Ending;
use crate::rules::blocks::versus::{Level, Opponent, Outcome, ROUNDS_TO_WIN};
use crate::text::{blocks, common};

pub fn level(level: Level) -> String {
    format!("{} · {}", blocks::level_up(level.number()), blocks::level_names()[level as usize])
}

pub fn rival(opponent: Opponent) -> String {
    opponent.level().map_or(common::two_players().into(), level)
}

pub fn about(opponent: Opponent) -> &'static str {
    opponent.level().map_or(common::about_two(), |level| &blocks::about_levels()[level as usize])
}

pub fn mode(opponent: Opponent) -> String {
    match opponent {
        Opponent::Bull(level) => format!("{} · {}", blocks::versus(), blocks::level_up(level.number())),
        Opponent::Friend => blocks::versus_for_two().into(),
    }
}

pub fn rounds(outcome: Outcome) -> String {
    format!("{}–{}", outcome.rounds_won, outcome.rounds_lost)
}

pub fn outcome(opponent: Opponent, outcome: Outcome) -> String {
    let is_given_up = opponent != Opponent::Friend && outcome.rounds_lost < ROUNDS_TO_WIN;
    match outcome.ending {
        Ending::Won => blocks::match_won(rounds(outcome)),
        Ending::Drawn => blocks::match_drawn(rounds(outcome)),
        Ending::Lost if is_given_up => blocks::match_given_up(rounds(outcome)),
        Ending::Lost => blocks::match_lost(rounds(outcome)),
    }
}
