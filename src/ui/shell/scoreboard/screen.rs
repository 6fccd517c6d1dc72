use super::{
    place::{Place, PlaceAction},
    progress::Progress,
    rivals::Rivals,
    spreadsheet::CsvExport,
};
use crate::{
    records::{Id, Mode},
    text::common,
    ui::{
        games::GAMES,
        play::{DailyCalendar, GameLinks, GameView, History, use_history, use_records},
        widgets::{Alert, Button, ScreenHeader, Toggle, focus},
    },
};
use web_sys::Element;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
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
    let modes = library.modes(place.mode.game);
    let mode = modes.iter().find(|&mode| *mode == place.mode).unwrap_or(&modes[0]);
    let place = Place { mode: mode.clone(), ..place.clone() };
    let chosen = place.player.filter(|&player| library.player(player).is_some()).unwrap_or(*viewer);
    let game = GAMES
        .iter()
        .flat_map(|game| game.family())
        .find(|game| game.rules() == mode.game)
        .unwrap_or(GAMES[0]);
    let tab = |label: String, is_on: bool, mode: Mode| {
        html! { <Toggle {label} {is_on} on_press={on_action.reform(move |()| PlaceAction::ChooseMode(mode.clone()))} /> }
    };
    html! {
        <div class="screen scores">
            <ScreenHeader title={common::scoreboard()} />
            <div class="choice tabs" role="group" aria-label={common::game()}>
                for &other in GAMES {
                    {tab(other.title().into(), other == game.home(), Mode::first(other.rules()))}
                }
            </div>
            <div class="pills" role="group" aria-label={common::mode()}>
                for other in modes.clone() {
                    {tab(game.with_rules(other.game).mode_name(&other), other == *mode, other)}
                }
            </div>
            <Ranking {game} mode={mode.clone()} {chosen} on_choose={on_action.reform(PlaceAction::ChoosePlayer)} />
            <Details {game} player={chosen} is_viewer={chosen == *viewer} {place} {on_action} {scroller} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct RankingProps {
    game: GameView,
    mode: Mode,
    chosen: Id,
    on_choose: Callback<Id>,
}

#[component]
fn Ranking(RankingProps { game, mode, chosen, on_choose }: &RankingProps) -> Html {
    let records = use_records();
    let library = records.read();
    html! {
        <div class="card standings">
            <table class="ranking" aria-label={game.title()}>
                <thead>
                    <tr>
                        <th scope="col">{common::player()}</th>
                        for figure in game.summary(&library, *chosen, mode).figures(mode.kind) {
                            <th scope="col">{figure.label}</th>
                        }
                    </tr>
                </thead>
                <tbody>
                    for (player, summary) in game.ranking(&library, mode) {
                        <tr>
                            <th scope="row">
                                <Toggle
                                    label={library.name_of(player).to_owned()}
                                    is_on={player == *chosen}
                                    on_press={on_choose.reform(move |()| player)}
                                />
                            </th>
                            for figure in summary.figures(mode.kind) {
                                <td>{figure.value}</td>
                            }
                        </tr>
                    }
                </tbody>
            </table>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct DetailsProps {
    game: GameView,
    player: Id,
    is_viewer: bool,
    place: Place,
    on_action: Callback<PlaceAction>,
    scroller: NodeRef,
}

#[component]
fn Details(
    &DetailsProps { game, player, is_viewer, ref place, ref on_action, ref scroller }: &DetailsProps,
) -> Html {
    let records = use_records();
    let (games, has_failed) = use_history(player, game.rules(), place.games_shown);
    let on_arrival = *use_memo((), |_| place.opened);
    let left_by = on_arrival.filter(|_| on_arrival == place.opened);
    let link = use_node_ref();
    let played = records.read().played(player, game.rules()) as usize;
    // Returns to the game that was opened, once the list is as long as it was.
    let return_to = left_by.filter(|_| games.len() >= place.games_shown.min(played) || has_failed);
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
                        <Button label={common::show_more()} on_press={on_action.reform(|()| PlaceAction::ShowMore)} />
                    }
                    <CsvExport {player} />
                </section>
            </div>
        </>
    }
}
