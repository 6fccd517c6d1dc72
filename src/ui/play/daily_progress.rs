//! What a daily's result says of the days around it.

use super::daily_state::DailyState;
use super::game_view::MainGames;
use super::play_view::PlayView;
use super::records::use_records;
use crate::records::{Address, Library};
use crate::rules::Rank;
use crate::ui::prelude::*;
use gloo_timers::callback::Interval;

const COUNTDOWN_MILLIS: u32 = 15_000;

/// The days running, the week, the time to the next, and the player's results in this game's dailies.
#[autoprops]
#[component]
pub fn DailyProgress(play: &PlayView) -> Html {
    let records = use_records();
    let library = records.read();
    let (today, days_running) = (library.host.today(), library.standings().days_running(play.viewer));
    let day = |date| {
        let has_turned_up = library.standings().has_turned_up(play.viewer, date);
        let word = if has_turned_up { common::day_played() } else { common::day_missed() };
        html! {
            <li class={has_turned_up.then_some("played")}>
                <span role="img" aria-label={format!("{}: {word}", format::day(date))}>{format::weekday(date)}</span>
            </li>
        }
    };
    let bars = histogram(play, &library);
    let is_next_tomorrow =
        !DailyState::today(&library, play.viewer, play.game.info).is_open() && play.date <= Some(today);
    html! {
        <div class="daily-progress" hidden={days_running == 0 && bars.is_none()}>
            if days_running > 0 {
                <div>
                    <p class="days-running"><Icon name="flame" />{common::days_running(days_running)}</p>
                    <ol class="last-week" aria-label={common::last_week()}>
                        {for (-6..=0).filter_map(|offset| today.plus(offset)).map(day)}
                    </ol>
                    if is_next_tomorrow {
                        <Countdown />
                    }
                </div>
            }
            if let Some(bars) = bars {
                <BarChart ..bars />
            }
        </div>
    }
}

#[component]
fn Countdown() -> Html {
    let (host, render) = (use_records().read().host, use_force_update());
    use_memo((), |()| Interval::new(COUNTDOWN_MILLIS, move || render.force_update()));
    let minutes = host.calendar.minutes_to_midnight((host.now)());
    html! { <p class="soft">{common::next_daily_in(format::minutes(minutes as u32))}</p> }
}

fn histogram(play: &PlayView, library: &Library) -> Option<Bars> {
    let career = library.standings().career(play.viewer, play.mode.game);
    let trend = career.trend(&play.mode)?;
    let measure = trend.measure()?;
    let is_exact = matches!(measure, Rank::Turns(_));
    let bands = if is_exact { trend.histogram.turns() } else { trend.histogram.bands(4) };
    // One bar of times or points compares nothing.
    if !is_exact && bands.len() < 2 {
        return None;
    }
    let row = |&(least, count): &(u32, u32)| {
        let (label, in_words) = match measure.with_figure(least) {
            Rank::Turns(turns) => (format::whole(turns), common::guesses_count(turns)),
            Rank::Millis(millis) => {
                (format!("{}+", format::clock(millis)), common::or_more(format::clock(millis)))
            }
            points => (format!("{}+", format::rank(points)), common::or_more(format::rank_with_unit(points))),
        };
        BarRow { label, count, spoken: common::histogram_row(in_words, count) }
    };
    Some(Bars {
        title: Some(if is_exact { common::your_dailies_by_guesses() } else { common::your_dailies() }),
        class: Some("histogram"),
        whole: bands.iter().map(|&(_, count)| count).max()?,
        rows: bands.iter().map(row).collect(),
        marked: play.rank().and_then(|rank| bands.iter().rposition(|&(least, _)| least <= rank.figure())),
    })
}

/// Leads to another game's daily that is still open.
#[autoprops]
#[component]
pub fn NextDaily(play: &PlayView) -> Html {
    let records = use_records();
    let MainGames(games) = use_context().expect("the shell provides the games");
    let is_open = |game| DailyState::today(&records.read(), play.viewer, game).is_open();
    match games.iter().find(|game| game.info != play.game.info && is_open(game.info)) {
        Some(game) => html! {
            <a class="onward" href={game.hash(&Address::Daily)}>{common::todays(game.title())}<Icon name="next" /></a>
        },
        None => html! { <span hidden=true /> },
    }
}
