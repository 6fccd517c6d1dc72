use super::place::{Place, PlaceAction};
use super::progress::Progress;
use super::rivals::Rivals;
use super::spreadsheet::CsvExport;
use crate::records::{Id, Mode};
use crate::ui::games::GAMES;
use crate::ui::play::{DailyCalendar, GameLinks, GameView, History, mode_figures, use_history, use_records};
use crate::ui::prelude::*;
use web_sys::Element;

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
    let modes = library.standings().modes(place.mode.game);
    let mode = modes.iter().find(|&mode| *mode == place.mode).unwrap_or(&modes[0]);
    let place = Place { mode: mode.clone(), ..place.clone() };
    let chosen = place.player.filter(|&player| library.players().get(player).is_some()).unwrap_or(*viewer);
    let game =
        GAMES.iter().flat_map(|game| game.family()).find(|game| game.info == mode.game).unwrap_or(GAMES[0]);
    let tab = |label: String, is_on: bool, mode: Mode| {
        html! {
            <Toggle
                {label}
                {is_on}
                on_press={on_action.reform(move |()| PlaceAction::ChooseMode(mode.clone()))}
            />
        }
    };
    html! {
        <div class="screen scores">
            <ScreenHeader title={common::scoreboard()} />
            <div class="choice tabs" role="group" aria-label={common::game()}>
                for &other in GAMES {
                    {tab(other.title().into(), other == game.home(), Mode::first(other.info))}
                }
            </div>
            <div class="pills" role="group" aria-label={common::mode()}>
                for other in modes.clone() {
                    {tab(game.with_rules(other.game).mode_name(&other), other == *mode, other)}
                }
            </div>
            <Ranking
                {game}
                mode={mode.clone()}
                {chosen}
                on_choose={on_action.reform(PlaceAction::ChoosePlayer)}
            />
            <Details {game} player={chosen} is_viewer={chosen == *viewer} {place} {on_action} {scroller} />
        </div>
    }
}

#[autoprops]
#[component]
fn Ranking(game: GameView, mode: &Mode, chosen: Id, on_choose: &Callback<Id>) -> Html {
    let records = use_records();
    let library = records.read();
    html! {
        <div class="card standings">
            <table class="ranking" aria-label={game.title()}>
                <thead>
                    <tr>
                        <th scope="col">{common::player()}</th>
                        for figure in mode_figures(game, &library.standings().in_mode(chosen, mode)) {
                            <th scope="col">{figure.label}</th>
                        }
                    </tr>
                </thead>
                <tbody>
                    for (player, stats) in library.standings().ranking(mode) {
                        <tr>
                            <th scope="row">
                                <Toggle
                                    label={set_apart(library.players().name_of(player))}
                                    is_on={player == chosen}
                                    on_press={on_choose.reform(move |()| player)}
                                />
                            </th>
                            for figure in mode_figures(game, &stats) {
                                <td>{figure.value}</td>
                            }
                        </tr>
                    }
                </tbody>
            </table>
        </div>
    }
}

#[autoprops]
#[component]
fn Details(
    game: GameView,
    player: Id,
    is_viewer: bool,
    place: &Place,
    on_action: &Callback<PlaceAction>,
    scroller: &NodeRef,
) -> Html {
    let records = use_records();
    let (games, has_failed) = use_history(player, game.info, place.games_shown);
    let on_arrival = *use_memo((), |_| place.opened);
    let left_by = if on_arrival == place.opened { on_arrival } else { None };
    let link = use_node_ref();
    let played = records.read().standings().played(player, game.info) as usize;
    // Returns to the game that was opened, once the list is as long as it was.
    let is_complete = games.len() >= place.games_shown.min(played) || has_failed;
    let return_to = if is_complete { left_by } else { None };
    use_effect_with((return_to, link.clone(), scroller.clone()), |(return_to, link, scroller)| {
        if let (Some((_, scrolled)), Some(scroller)) = (return_to, scroller.cast::<Element>()) {
            focus(link);
            scroller.set_scroll_top(*scrolled);
        }
    });
    let on_open = {
        let scroller = scroller.clone();
        on_action.reform(move |id| PlaceAction::OpenGame {
            id,
            scrolled: scroller.cast::<Element>().map_or(0, |scroller| scroller.scroll_top()),
        })
    };
    let links = GameLinks { on_open, marked: left_by.map(|(id, _)| (id, link)) };
    html! {
        <>
            <Progress {game} {player} mode={place.mode.clone()} links={links.clone()} />
            <div class="columns">
                <div class="stack">
                    <section class="card dailies">
                        <h2>{common::dailies()}</h2>
                        <DailyCalendar game={game.home()} {player} on_open={is_viewer.then(Callback::noop)} />
                    </section>
                    <Rivals {player} />
                </div>
                <section class="card details">
                    <h2>{common::history_of_all_modes()}</h2>
                    if played == 0 || !games.is_empty() {
                        <History {game} {games} {links} />
                    }
                    if has_failed {
                        <Alert message={common::no_archive()} />
                    } else if played > place.games_shown {
                        <Button
                            label={common::show_more()}
                            on_press={on_action.reform(|()| PlaceAction::ShowMore)}
                        />
                    }
                    <CsvExport {player} />
                </section>
            </div>
        </>
    }
}
