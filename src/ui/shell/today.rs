use crate::records::{Address, Id};
use crate::ui::games::GAMES;
use crate::ui::play::{DailyState, GameView, use_records};
use crate::ui::prelude::*;

/// The four dailies, and the days running.
#[autoprops]
#[component]
pub fn Today(player: Id) -> Html {
    let records = use_records();
    let library = records.read();
    let days_running = library.standings().days_running(player);
    let daily = |game: GameView| {
        let (badge, state) = match DailyState::today(&library, player, game.info) {
            DailyState::Untouched => (None, common::daily()),
            DailyState::Begun => (Some("begun"), common::daily_continue()),
            DailyState::Done => (Some("tick"), common::daily_done()),
            DailyState::Seen => (Some("eye"), common::daily_seen()),
        };
        let label = format!("{}: {state}", game.title());
        html! {
            <li data-game={game.info.home}>
                <a class="button" href={game.hash(&Address::Daily)} aria-label={label.clone()} title={label}>
                    <Art name={game.main.art} />
                    if let Some(name) = badge {
                        <span class={classes!("badge-mark", name)}><Icon {name} /></span>
                    }
                </a>
            </li>
        }
    };
    html! {
        <section class="card today" aria-label={common::today()}>
            <div>
                <h2>{common::today()}</h2>
                if days_running > 0 {
                    <p class="days-running"><Icon name="flame" />{common::days_running(days_running)}</p>
                } else {
                    <p class="soft">{common::new_each_day()}</p>
                }
            </div>
            <ul>{for GAMES.iter().copied().map(daily)}</ul>
        </section>
    }
}
