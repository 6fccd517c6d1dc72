//! A month of a game's dailies.

use super::game_view::GameView;
use super::records::use_records;
use crate::records::stats::Day;
use crate::records::{Address, FIRST_DAILY, Id, Kind, Mode};
use crate::rules::Date;
use crate::ui::prelude::*;

#[derive(PartialEq, Properties)]
pub struct DailyCalendarProps {
    pub game: GameView,
    pub player: Id,
    /// It opens at this day's month, or else at today's.
    #[prop_or_default]
    pub date: Option<Date>,
    /// Hears when a day is opened. Without it the days are another player's, and lead nowhere.
    pub on_open: Option<Callback<MouseEvent>>,
}

#[component]
pub fn DailyCalendar(&DailyCalendarProps { game, player, date, ref on_open }: &DailyCalendarProps) -> Html {
    let records = use_records();
    let library = records.read();
    let (today, career) = (library.host.today(), library.standings().career(player, game.info));
    let month = use_state(|| date.unwrap_or(today).first_of_month());
    let can_be_won = Mode::standard(game.info, Kind::Daily).can_be_won();
    let day = |date: Date| {
        let (icon, word) = match career.days.day(date) {
            None if library.attempts().is_spent(player, game.info, date) => {
                (Some("minus"), common::day_seen())
            }
            day => look_of(day, can_be_won),
        };
        let is_playable = (FIRST_DAILY..=today).contains(&date);
        let address = if date == today { Address::Daily } else { Address::daily_of(date) };
        html! {
            <li>
                if is_playable {
                    <a
                        class={classes!("day", icon)}
                        href={on_open.as_ref().map(|_| game.hash(&address))}
                        role={on_open.is_none().then_some("img")}
                        aria-label={format!("{date}: {word}")}
                        aria-current={(date == today).then_some("date")}
                        onclick={on_open.clone()}
                    >
                        {date.day()}
                        if let Some(name) = icon {
                            <Icon {name} />
                        }
                    </a>
                } else if let Some(name) = icon {
                    <span class="day" role="img" aria-label={format!("{date}: {word}")}>
                        {date.day()}<Icon {name} />
                    </span>
                } else {
                    <span class="day soft">{date.day()}</span>
                }
            </li>
        }
    };
    let turn = |icon: &'static str, label: &'static str, to: Option<Date>| {
        let to = to.map(Date::first_of_month).filter(|to| (FIRST_DAILY..=today).contains(to));
        let onclick = to.map(|to| setter(&month).reform(move |_| to));
        html! {
            <button type="button" class="round quiet" aria-label={label} disabled={to.is_none()} {onclick}>
                <Icon name={icon} />
            </button>
        }
    };
    let days = (0..).map_while(|offset| month.plus(offset).filter(|date| date.first_of_month() == *month));
    let legend = if can_be_won { &[Day::Won, Day::Lost, Day::Late][..] } else { &[Day::Lost, Day::Late] };
    let monday = month.plus(-month.weekday()).unwrap_or_default();
    html! {
        <div class="calendar">
            <div class="month">
                {turn("back", common::earlier_month(), month.plus(-1))}
                <h3 aria-live="polite">{format::month(*month)}</h3>
                {turn("next", common::later_month(), month.plus(31))}
            </div>
            <div class="week soft" aria-hidden="true">
                for date in (0..7).filter_map(|offset| monday.plus(offset)) {
                    <span>{format::weekday(date)}</span>
                }
            </div>
            <ol class="week" data-first={month.weekday().to_string()} aria-label={common::dailies()}>
                {for days.map(day)}
            </ol>
            <p class="legend" aria-hidden="true">
                for (icon, word) in legend.iter().map(|&day| look_of(Some(day), can_be_won)) {
                    <span class={icon}><Icon name={icon.unwrap_or_default()} />{word}</span>
                }
            </p>
        </div>
    }
}

/// Its icon and its word.
fn look_of(day: Option<Day>, can_be_won: bool) -> (Option<&'static str>, &'static str) {
    match day {
        None => (None, common::day_open()),
        Some(Day::Late) => (Some("clock"), common::late()),
        Some(_) if !can_be_won => (Some("tick"), common::day_played()),
        Some(Day::Won | Day::WonWithHints) => (Some("tick"), common::day_won()),
        Some(Day::Lost | Day::LostButKept) => (Some("close"), common::day_lost()),
    }
}
