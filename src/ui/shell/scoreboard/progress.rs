//! How one mode has gone for a player: figures for three periods, charts, and the ten best games.

use crate::records::stats::{RECENT_DAYS, ROLLING_SPANS, Sums, Trend};
use crate::records::{Address, Id, Mode};
use crate::rules::{Date, Rank, skill_of};
use crate::text::format::NO_FIGURE;
use crate::ui::play::{GameView, Row, RowLinks, use_records};
use crate::ui::prelude::*;

#[autoprops]
#[component]
pub fn Progress(game: GameView, player: Id, mode: &Mode, links: &RowLinks) -> Html {
    let records = use_records();
    let library = records.read();
    let trend = library.standings().career(player, mode.game).trend(mode).cloned().unwrap_or_default();
    // A single game says no more than the highlights do.
    if trend.all_time().played < 2 {
        return html! { <span hidden=true /> };
    }
    html! {
        <section class="card progress" aria-label={common::progress()}>
            <div class="stack">
                {periods(&trend, mode, library.host.today())}
                {trend.measure().map(|measure| results_chart(&trend, measure))}
                {skill_chart(&trend)}
            </div>
            <div class="stack">
                if let Some(bars) = (game.chart)(&library.standings().in_mode(player, mode)) {
                    <BarChart ..bars />
                }
                if !trend.top.is_empty() {
                    <h3>{common::top_ten()}</h3>
                    <ol class="top" aria-label={common::top_ten()}>
                        for top in &trend.top {
                            <li>
                                <a
                                    href={game.hash(&Address::of_game(top.id))}
                                    ref={links.node(Row::Top(top.id))}
                                    onclick={links.opens(Row::Top(top.id))}
                                >
                                    <b>{format::rank_with_unit(top.rank)}</b>{" "}
                                    <span class="soft">{format::date(top.at)}</span>
                                </a>
                            </li>
                        }
                    </ol>
                }
            </div>
        </section>
    }
}

fn periods(trend: &Trend, mode: &Mode, today: Date) -> Html {
    let mut periods = vec![
        (common::today().to_owned(), trend.last_days(1, today)),
        (common::last_days(RECENT_DAYS), trend.last_days(RECENT_DAYS, today)),
        (common::all_time().into(), trend.all_time()),
    ];
    periods.retain(|(_, sums)| sums.played > 0);
    let row = |label: &str, figure: &dyn Fn(Sums) -> Option<String>| {
        html! {
            if figure(trend.all_time()).is_some() {
                <tr>
                    <th scope="row">{label}</th>
                    for &(_, sums) in &periods {
                        <td>{figure(sums).unwrap_or(NO_FIGURE.into())}</td>
                    }
                </tr>
            }
        }
    };
    html! {
        <table class="plain" aria-label={common::periods()}>
            <tr>
                <td />
                for (label, _) in &periods {
                    <th scope="col">{label}</th>
                }
            </tr>
            {row(common::played(), &|sums| Some(format::whole(sums.played)))}
            if mode.can_be_won() {
                {row(common::won(), &|sums| Some(format::whole(sums.won)))}
            }
            {row(common::mean(), &|sums| Some(format::mean(trend.measure()?, sums.mean()?)))}
            {row(common::best_result(), &|sums| Some(format::rank(sums.best(trend.measure()?)?)))}
            {row(common::skill(), &|sums| Some(format::decimal(skill_of(sums.mean_rating()?), 0)))}
        </table>
    }
}

fn results_chart(trend: &Trend, measure: Rank) -> Html {
    let title = match measure {
        Rank::Turns(_) => common::guesses(),
        Rank::Millis(_) => common::time(),
        Rank::Points(_) => common::score(),
    };
    let points = trend.points(Sums::mean, &|sums| Some(sums.best(measure)?.figure().into()));
    chart(trend, title, points, Callback::from(move |value| format::mean(measure, value)))
}

fn skill_chart(trend: &Trend) -> Html {
    let points =
        trend.points(|sums| sums.mean_rating().map(skill_of), &|sums| sums.best_rating().map(skill_of));
    chart(trend, common::skill(), points, Callback::from(|value| format::decimal(value, 0)))
}

fn chart(
    trend: &Trend,
    title: &'static str,
    points: Vec<(u64, [f64; 3])>,
    in_words: Callback<f64, String>,
) -> Html {
    if points.len() < 2 {
        return Html::default();
    }
    let points = Vec::from_iter(points.into_iter().map(|(at, [value, mean, best])| Point {
        date: format::date(at),
        value,
        mean,
        best,
    }));
    let dot = common::games_a_dot(trend.games_a_span());
    html! {
        <TrendChart
            {title}
            {points}
            {in_words}
            legend={[dot, common::rolling_mean(ROLLING_SPANS), common::best_so_far().into()]}
        />
    }
}
