//! How one mode has gone for a player: figures for three periods, charts, and the ten best games.

use crate::records::stats::{RECENT_DAYS, ROLLING_SPANS, Sums, Trend};
use crate::records::{Address, Id, Mode};
use crate::rules::{Date, Rank};
use crate::text::format::NO_FIGURE;
use crate::ui::play::{GameLinks, GameView, use_records};
use crate::ui::prelude::*;

#[autoprops]
#[component]
pub fn Progress(game: GameView, player: Id, mode: &Mode, links: &GameLinks) -> Html {
    let records = use_records();
    let library = records.read();
    let trend = library.standings().career(player, mode.game).trend(mode).cloned().unwrap_or_default();
    let title = format!("{} · {}", set_apart(library.players().name_of(player)), game.mode_name(mode));
    html! {
        <section class="card progress">
            <h2>{title}</h2>
            <div class="stack">
                {periods(&trend, mode, library.host.today())}
                {trend.measure().map(|measure| results_chart(&trend, measure))}
                if trend.all_time().mean_rating().is_some() {
                    {ratings_chart(&trend)}
                }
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
                                    ref={links.node(top.id)}
                                    onclick={links.opens(top.id)}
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
    let periods = [trend.last_days(1, today), trend.last_days(RECENT_DAYS, today), trend.all_time()];
    let row = |label: &str, figure: &dyn Fn(Sums) -> Option<String>| {
        html! {
            <tr>
                <th scope="row">{label}</th>
                for sums in periods {
                    <td>{figure(sums).unwrap_or(NO_FIGURE.into())}</td>
                }
            </tr>
        }
    };
    let headings = [common::today().to_owned(), common::last_days(RECENT_DAYS), common::all_time().into()];
    html! {
        <table class="plain" aria-label={common::periods()}>
            <tr>
                <td />
                for label in headings {
                    <th scope="col">{label}</th>
                }
            </tr>
            {row(common::played(), &|sums| Some(format::whole(sums.played)))}
            if mode.can_be_won() {
                {row(common::won(), &|sums| Some(format::whole(sums.won)))}
            }
            {row(common::mean(), &|sums| Some(format::mean(trend.measure()?, sums.mean()?)))}
            {row(common::best_result(), &|sums| Some(format::rank(sums.best(trend.measure()?)?)))}
            if mode.game.is_rated() {
                {row(common::from_perfect(), &|sums| Some(format::decimal(sums.mean_rating()?, 2)))}
            }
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

fn ratings_chart(trend: &Trend) -> Html {
    let points = trend.points(Sums::mean_rating, &Sums::best_rating);
    chart(trend, common::from_perfect(), points, Callback::from(|value| format::decimal(value, 2)))
}

fn chart(
    trend: &Trend,
    title: &'static str,
    points: Vec<(u64, [f64; 3])>,
    in_words: Callback<f64, String>,
) -> Html {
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
