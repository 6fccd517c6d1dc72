//! One player's progress, dailies, rivals and history, as far as they have any.

use super::place::{Place, PlaceAction};
use super::progress::Progress;
use super::rivals::Rivals;
use super::spreadsheet::CsvExport;
use crate::records::{Id, Kind, Library, Mode};
use crate::rules::Game;
use crate::ui::play::{DailyCalendar, GameView, History, RowLinks, use_history, use_records};
use crate::ui::prelude::*;
use web_sys::Element;

#[autoprops]
#[component]
pub fn Details(
    game: GameView,
    mode: &Mode,
    player: Id,
    is_viewer: bool,
    place: &Place,
    on_action: &Callback<PlaceAction>,
    scroller: &NodeRef,
) -> Html {
    let records = use_records();
    let (games, has_failed) = use_history(player, game.info, place.games_shown);
    let played = records.read().standings().played(player, game.info) as usize;
    let is_complete = games.len() >= place.games_shown.min(played) || has_failed;
    let links = use_row_links(place, is_complete, on_action, scroller);
    html! {
        <>
            if is_viewer {
                {(game.main.tip)(games.clone())}
            }
            <Progress {game} {player} mode={mode.clone()} links={links.clone()} />
            <div class="columns">
                if has_dailies(&records.read(), player, game.home().info) {
                    <section class="card dailies">
                        <h2>{common::dailies()}</h2>
                        <DailyCalendar
                            game={game.home()}
                            {player}
                            month={place.month}
                            on_turn={on_action.reform(PlaceAction::TurnMonth)}
                            links={is_viewer.then(|| links.clone())}
                        />
                    </section>
                }
                <Rivals {player} />
                if played > 0 {
                    <section class="card">
                        <h2>{common::history_of_all_modes()}</h2>
                        if !games.is_empty() {
                            <History {game} {games} {links} />
                        }
                        if has_failed {
                            <Alert message={common::no_archive()} />
                        } else if played > place.games_shown {
                            <Button label={common::show_more()} on_press={on_action.reform(|()| PlaceAction::ShowMore)} />
                        }
                        <CsvExport {player} />
                    </section>
                }
            </div>
        </>
    }
}

/// Notes the row by which a game is opened, and returns to it once the history is as long as it was.
#[hook]
fn use_row_links(
    place: &Place,
    is_complete: bool,
    on_action: &Callback<PlaceAction>,
    scroller: &NodeRef,
) -> RowLinks {
    let (on_arrival, link) = (*use_memo((), |_| place.opened), use_node_ref());
    let left_by = if on_arrival == place.opened { on_arrival } else { None };
    let has_returned = use_mut_ref(|| false);
    use_effect_with((is_complete, link.clone(), scroller.clone()), move |(is_complete, link, scroller)| {
        if let (Some((_, scrolled)), Some(scroller)) = (left_by, scroller.cast::<Element>())
            && *is_complete
            && !*has_returned.borrow()
        {
            has_returned.replace(true);
            focus(link);
            scroller.set_scroll_top(scrolled);
        }
    });
    let scroller = scroller.clone();
    let on_open = on_action.reform(move |row| {
        let scrolled = scroller.cast::<Element>().map_or(0, |scroller| scroller.scroll_top());
        PlaceAction::OpenGame { row, scrolled }
    });
    RowLinks { on_open, marked: left_by.map(|(row, _)| (row, link)) }
}

fn has_dailies(library: &Library, player: Id, game: Game) -> bool {
    let has_finished =
        library.standings().career(player, game).modes.iter().any(|stats| stats.kind == Kind::Daily);
    has_finished
        || library.attempts().unfinished(player, game).iter().any(|record| record.kind == Kind::Daily)
}
