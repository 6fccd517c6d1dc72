use crate::rules::Ending;
use crate::rules::numbers::duel::{Level, Opponent, Outcome};
use crate::text::numbers;

pub fn level(level: Level) -> &'static str {
    match level {
        Level::Easy => numbers::level_easy(),
        Level::Careful => numbers::level_careful(),
        Level::Perfect => numbers::level_perfect(),
    }
}

pub fn computer(opponent: Opponent) -> Option<String> {
    let Opponent::Computer(computer) = opponent else { return None };
    Some(numbers::computer(level(computer)))
}

pub fn mode(opponent: Opponent) -> String {
    match opponent {
        Opponent::Computer(computer) => format!("{} · {}", numbers::duel(), level(computer)),
        Opponent::Friend => numbers::duel_for_two().into(),
    }
}

pub fn outcome(Outcome { ending, guesses, has_found }: Outcome) -> String {
    match ending {
        Ending::Won if has_found => numbers::won_in(guesses),
        Ending::Won => numbers::rival_gave_up().into(),
        Ending::Drawn => numbers::drawn_in(guesses),
        Ending::Lost => numbers::lost_after(guesses),
    }
}
