use super::details::Details;
use super::place::{Place, PlaceAction};
use super::ranking::Ranking;
use crate::records::{Address, Id, Library, Mode};
use crate::ui::games::GAMES;
use crate::ui::play::{Destination, GameView, proud_figures, use_records};
use crate::ui::prelude::*;

#[derive(Clone, PartialEq, Properties)]
pub struct ScoreboardProps {
    pub viewer: Id,
    pub place: Place,
    pub on_action: Callback<PlaceAction>,
    /// The element that scrolls the screen.
    pub scroller: NodeRef,
}

/// Ranks the players in one mode of one game, and details one of them.
#[component]
pub fn Scoreboard(ScoreboardProps { viewer, place, on_action, scroller }: &ScoreboardProps) -> Html {
    let records = use_records();
    let library = records.read();
    let first_played = GAMES.iter().find(|game| library.standings().played(*viewer, game.info) > 0);
    let modes = library.standings().modes(place.game.unwrap_or(first_played.unwrap_or(&GAMES[0]).info));
    let chosen = place.player.filter(|&player| library.players().get(player).is_some()).unwrap_or(*viewer);
    let has_won = |mode: &&Mode| library.standings().in_mode(*viewer, mode).won > 0;
    let mode = modes
        .iter()
        .find(|&mode| Some(mode) == place.mode.as_ref())
        .or(modes.iter().find(has_won))
        .unwrap_or(&modes[0]);
    let game =
        GAMES.iter().flat_map(|game| game.family()).find(|game| game.info == mode.game).unwrap_or(GAMES[0]);
    let choose = |mode: Mode| on_action.reform(move |()| PlaceAction::ChooseMode(mode.clone()));
    let game_tab = |tab: GameView| {
        html! {
            <button
                type="button"
                data-game={tab.info.home}
                aria-pressed={(tab == game.home()).to_string()}
                onclick={on_action.reform(move |_| PlaceAction::ChooseGame(tab.info))}
            >
                <Art name={tab.main.art} />{tab.title()}
            </button>
        }
    };
    html! {
        <div class="screen scores" data-game={game.info.home}>
            <ScreenHeader title={common::scoreboard()} />
            <div class="tabs" role="group" aria-label={common::game()}>{for GAMES.iter().copied().map(game_tab)}</div>
            if modes.len() > 1 {
                <div class="pills" role="group" aria-label={common::mode()}>
                    for other in &modes {
                        <Toggle
                            label={game.with_rules(other.game).mode_name(other)}
                            is_on={other == mode}
                            on_press={choose(other.clone())}
                        />
                    }
                </div>
            }
            if chosen == *viewer {
                {earnings(&library, game, chosen)}
            }
            {highlights(&library, game, mode, chosen, *viewer)}
            <Ranking {game} mode={mode.clone()} {chosen} on_choose={on_action.reform(PlaceAction::ChoosePlayer)} />
            <Details
                {game}
                mode={mode.clone()}
                player={chosen}
                is_viewer={chosen == *viewer}
                place={place.clone()}
                {on_action}
                {scroller}
            />
        </div>
    }
}

/// Those on the game's own pages, such as stars, which come before any game is finished.
fn earnings(library: &Library, game: GameView, player: Id) -> Html {
    let mut links = Vec::new();
    for offer in (game.main.modes)(game.home().info.default_variant) {
        if let Destination::Page(page) = offer.leads_to
            && let Some(progress) = (game.main.progress_on)(page, library, player)
        {
            let hash = offer.leads_to.hash(game.home().info);
            links.push(html! { <a class="button earnings" href={hash}><Icon name={offer.icon} />{progress}<Icon name="next" /></a> });
        }
    }
    Html::from_iter(links)
}

/// What the player has to be proud of, or else the way to a first game.
fn highlights(library: &Library, game: GameView, mode: &Mode, player: Id, viewer: Id) -> Html {
    let stats = library.standings().in_mode(player, mode);
    let title = format!("{} · {}", set_apart(library.players().name_of(player)), game.mode_name(mode));
    let mut figures = proud_figures(game.info, &stats);
    if let days @ 2.. = library.standings().days_running(player) {
        figures.insert(0, Figure::count(common::days_running_label(), days));
    }
    html! {
        if stats.played > 0 {
            <section class="highlights">
                <h2>{title}</h2>
                <Figures {figures} />
            </section>
        } else if player == viewer && library.standings().played(player, game.info) == 0 {
            <section class="highlights crossroads">
                <Bull />
                <p>{common::no_games()}</p>
                <a class="button primary" href={game.hash(&Address::Current)}>{common::play()}</a>
            </section>
        }
    }
}
