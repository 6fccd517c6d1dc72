//! A game on the menu.

use crate::records::{Address, Id, Kind, Library, Mode, Record};
use crate::ui::games::GAMES;
use crate::ui::play::{Destination, GameView, Tier, count_learned, lessons_hash, use_records};
use crate::ui::prelude::*;
use std::rc::Rc;

#[autoprops]
#[component]
pub fn GameCard(game: GameView, player: Id, shortcut: &Html) -> Html {
    let records = use_records();
    let library = records.read();
    let waiting = waiting_game(&library, player, game);
    let (hash, label) = match &waiting {
        Some((_, hash)) => (hash.clone(), common::go_on()),
        None => (game.hash(&Address::Current), common::play()),
    };
    let pictured = waiting.as_ref().filter(|(record, _)| record.game == game.info);
    let picture = (game.main.picture)(pictured.map(|(record, _)| &record.transcript));

    let variant = library.games().last_variant(player, game.info).unwrap_or(game.info.default_variant.into());
    let mut offers = (game.main.modes)(&variant);
    offers.retain(|offer| offer.tier == Tier::Menu);
    let earned = |way: &Destination| progress(&library, player, game, way);
    let best = earned(&Destination::Variant(variant));
    html! {
        <section
            class={classes!("game", (game == GAMES[0]).then_some("headline"))}
            data-game={game.info.home}
            aria-label={game.title()}
        >
            <div class="picture" aria-hidden="true">{picture}</div>
            <div class="words">
                <h2><a href={hash.clone()}>{game.title()}</a>{shortcut.clone()}</h2>
                <p>{(game.main.tagline)()}</p>
                <p class="soft">{best.unwrap_or((game.main.known_as)().into())}</p>
            </div>
            <a class="button primary" href={hash}>{label}</a>
            <ul>
                if !game.main.lessons.is_empty() {
                    <li>{learn_link(&library, player, game)}</li>
                }
                for offer in &offers {
                    <li>
                        <a class="button" href={offer.leads_to.hash(game.info)}>
                            <span><Icon name={offer.icon} />{&offer.name}</span>
                            if let Some(progress) = earned(&offer.leads_to) {
                                <small>{progress}</small>
                            }
                        </a>
                    </li>
                }
            </ul>
        </section>
    }
}

fn learn_link(library: &Library, player: Id, game: GameView) -> Html {
    let learned = count_learned(game.main.lessons, library, player);
    html! {
        <a class="button" href={lessons_hash(game.info)}>
            <span><Icon name="learn" />{common::learn()}</span>
            if learned > 0 {
                <small>{common::part_of(learned, game.main.lessons.len())}</small>
            }
        </a>
    }
}

/// What the player has earned in a way to play.
fn progress(library: &Library, player: Id, view: GameView, way: &Destination) -> Option<String> {
    let game = view.info;
    match way {
        Destination::Variant(variant) => {
            let mode = Mode { game, kind: Kind::Regular, variant: variant.clone() };
            let best = library.standings().in_mode(player, &mode).best_rank(game)?;
            (best.figure() > 0).then(|| common::best(format::rank_with_unit(best)))
        }
        Destination::SideGame(side) => {
            let won: u32 = library.standings().career(player, side).modes.iter().map(|stats| stats.won).sum();
            (won > 0).then(|| {
                if side.numbered_starts() > 0 { common::solved_count(won) } else { common::wins_count(won) }
            })
        }
        Destination::Page(page) => (view.main.progress_on)(page, library, player),
        Destination::Daily => None,
    }
}

/// The latest game that has begun, dailies and practice aside, and the address at which it goes on.
pub fn waiting_game(library: &Library, player: Id, game: GameView) -> Option<(Rc<Record>, String)> {
    let mut unfinished = library.attempts().unfinished_in_family(player, game.info).into_iter();
    let record = unfinished
        .rfind(|record| !matches!(record.kind, Kind::Daily | Kind::Practice) && record.has_work())?;
    let is_current =
        library.games().current(player, record.game).is_some_and(|current| current.id == record.id);
    let address = if is_current { Address::Current } else { Address::of_game(record.id) };
    let hash = address.hash(record.game);
    Some((record, hash))
}
