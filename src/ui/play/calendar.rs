//! A month of a game's dailies.

use super::daily_state::DailyState;
use super::game_view::GameView;
use super::records::use_records;
use super::rows::{Row, RowLinks};
use crate::records::stats::Day;
use crate::records::{Address, FIRST_DAILY, Id, Kind, Library, Mode};
use crate::rules::{Date, Game};
use crate::ui::prelude::*;

/// How a day is shown: its icon, which is its class too, and its word.
type DayMark = (&'static str, &'static str);

#[derive(PartialEq, Properties)]
pub struct DailyCalendarProps {
    pub game: GameView,
    pub player: Id,
    /// Any day of the month, or else today.
    pub month: Option<Date>,
    pub on_turn: Callback<Date>,
    /// Without them the days are another player's, and lead nowhere.
    pub links: Option<RowLinks>,
}

#[component]
pub fn DailyCalendar(props: &DailyCalendarProps) -> Html {
    let records = use_records();
    let library = records.read();
    let today = library.host.today();
    let month = props.month.unwrap_or(today).first_of_month();
    let dates = (0..31).filter_map(|offset| month.plus(offset)).filter(|date| date.first_of_month() == month);
    let days =
        Vec::from_iter(dates.map(|date| (date, mark_of(&library, props.player, props.game.info, date))));
    let mut legend = Vec::from_iter(days.iter().filter_map(|&(_, mark)| mark));
    legend.sort_unstable();
    legend.dedup();

    let turn = |icon: &'static str, label: &'static str, to: Option<Date>| {
        let to = to.map(Date::first_of_month).filter(|to| (FIRST_DAILY..=today).contains(to));
        let onclick = to.map(|to| props.on_turn.reform(move |_| to));
        html! {
            <button
                type="button"
                class="round quiet"
                aria-label={label}
                aria-disabled={to.is_none().to_string()}
                {onclick}
            >
                <Icon name={icon} />
            </button>
        }
    };
    let monday = month.plus(-month.weekday()).unwrap_or_default();
    html! {
        <div class="calendar">
            <div class="month">
                {turn("back", common::earlier_month(), month.plus(-1))}
                <h3 aria-live="polite">{format::month(month)}</h3>
                {turn("next", common::later_month(), month.plus(31))}
            </div>
            <div class="week soft" aria-hidden="true">
                for date in (0..7).filter_map(|offset| monday.plus(offset)) {
                    <span>{format::weekday(date)}</span>
                }
            </div>
            <ol class="week" data-first={month.weekday().to_string()} aria-label={common::dailies()}>
                for (date, mark) in days {
                    <li>{day(props, date, mark, today)}</li>
                }
            </ol>
            <p class="legend" aria-hidden="true">
                for (name, word) in legend {
                    <span class={name}><Icon {name} />{word}</span>
                }
            </p>
        </div>
    }
}

fn day(props: &DailyCalendarProps, date: Date, mark: Option<DayMark>, today: Date) -> Html {
    let (icon, word) = mark.unzip();
    let label = format!("{date}: {}", word.unwrap_or(common::day_open()));
    let face = html! { <>{date.day()}if let Some(name) = icon { <Icon {name} /> }</> };
    let (class, current) = (classes!("day", icon), (date == today).then_some("date"));
    let is_playable = (FIRST_DAILY..=today).contains(&date);
    let address = if date == today { Address::Daily } else { Address::daily_of(date) };
    match &props.links {
        Some(links) if is_playable => html! {
            <a
                {class}
                href={props.game.hash(&address)}
                ref={links.node(Row::Day(date))}
                aria-label={label}
                aria-current={current}
                onclick={links.opens(Row::Day(date))}
            >
                {face}
            </a>
        },
        _ if is_playable || mark.is_some() => {
            html! { <span {class} role="img" aria-label={label} aria-current={current}>{face}</span> }
        }
        _ => html! { <span class="day soft">{face}</span> },
    }
}

fn mark_of(library: &Library, player: Id, game: Game, date: Date) -> Option<DayMark> {
    match DailyState::of(library, player, game, date) {
        DailyState::Untouched => return None,
        DailyState::Begun => return Some(("begun", common::day_begun())),
        DailyState::Seen => return Some(("eye", common::day_seen())),
        DailyState::Done => {}
    }
    Some(match library.standings().career(player, game).days.day(date)? {
        Day::Late => ("clock", common::late()),
        _ if !Mode::standard(game, Kind::Daily).can_be_won() => ("tick", common::day_played()),
        Day::Won | Day::WonWithHints => ("tick", common::day_won()),
        Day::Lost | Day::LostButKept => ("close", common::day_lost()),
    })
}

#[autoprops]
#[component]
pub fn CalendarDialog(
    game: GameView,
    player: Id,
    /// It opens at this day's month, or else at today's.
    date: &Option<Date>,
    on_close: &Callback<()>,
) -> Html {
    let month = use_state(|| *date);
    let links = RowLinks { on_open: on_close.reform(drop), marked: None };
    html! {
        <Dialog class="wide" title={common::dailies()} {on_close}>
            <DailyCalendar {game} {player} month={*month} on_turn={setter(&month).reform(Some)} links={Some(links)} />
        </Dialog>
    }
}
