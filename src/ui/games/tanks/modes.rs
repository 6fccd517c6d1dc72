//! The game's ways to play.

use super::{editor, stages, words};
use crate::rules::tanks::{Crew, Setup};
use crate::text::{common, tanks};
use crate::ui::play::{Destination, ModeOffer, Tier};

pub fn variant_name(Setup { difficulty, crew, is_endless }: Setup) -> String {
    let mut parts = vec![words::difficulty(difficulty)];
    if is_endless {
        parts.insert(0, tanks::endless());
    }
    match crew {
        Crew::One => {}
        Crew::Two => parts.push(common::two_players()),
        // His name alone, since a phone's header has little room.
        Crew::Ally => parts.push(tanks::ally()),
    }
    parts.join(" · ")
}

pub fn offers(last: &str) -> Vec<ModeOffer> {
    let last: Setup = last.parse().unwrap_or_default();
    let campaign = |tier, icon, crew, about| {
        let setup = Setup { crew, is_endless: false, ..last };
        ModeOffer::new(tier, icon, words::crew(crew), about, Destination::variant(setup))
    };
    let endless = Destination::variant(Setup { is_endless: true, ..last });
    vec![
        ModeOffer::new(
            Tier::Menu,
            "star",
            tanks::stages(),
            tanks::about_stages(),
            Destination::Page(stages::state::PAGE),
        ),
        campaign(Tier::First, "player", Crew::One, tanks::about_one()),
        campaign(Tier::Menu, "two-players", Crew::Two, common::about_two()),
        campaign(Tier::More, "heart", Crew::Ally, tanks::about_ally()),
        ModeOffer::new(Tier::First, "endless", tanks::endless(), tanks::about_endless(), endless),
        ModeOffer::daily(),
        ModeOffer::new(
            Tier::Menu,
            "pencil",
            tanks::editor(),
            tanks::about_editor(),
            Destination::Page(editor::state::PAGE),
        ),
    ]
}
