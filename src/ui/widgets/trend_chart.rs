use crate::text::common;
use yew::prelude::*;

#[derive(Clone, PartialEq)]
pub struct Point {
    pub date: String,
    pub value: f64,
    /// Of the last few values.
    pub mean: f64,
    /// Up to here.
    pub best: f64,
}

#[derive(PartialEq, Properties)]
pub struct TrendChartProps {
    pub title: &'static str,
    /// Oldest first, and evenly spaced.
    pub points: Vec<Point>,
    pub in_words: Callback<f64, String>,
    /// For the dots, the mean and the best.
    pub legend: [String; 3],
}

/// The drawing is a square of this side, which the styles stretch.
const SIDE: f64 = 1000.0;

#[component]
pub fn TrendChart(TrendChartProps { title, points, in_words, legend }: &TrendChartProps) -> Html {
    let values = || points.iter().flat_map(|point| [point.value, point.mean, point.best]);
    let (low, high) = (values().fold(f64::INFINITY, f64::min), values().fold(0.0, f64::max));
    let share = |part: f64, whole: f64| (if whole > 0.0 { part / whole * SIDE } else { SIDE / 2.0 }) as i32;
    let path = |value: fn(&Point) -> f64, step: fn(i32, i32) -> String| {
        let places = points.iter().enumerate().map(|(place, point)| {
            (share(place as f64, points.len() as f64 - 1.0), share(high - value(point), high - low))
        });
        let steps = places
            .enumerate()
            .map(|(place, (x, y))| if place == 0 { format!("M{x} {y}h0") } else { step(x, y) });
        String::from_iter(steps)
    };
    let sentence = |point: &Point| {
        let [value, mean, best] = [point.value, point.mean, point.best].map(|value| in_words.emit(value));
        common::chart_point(&point.date, value, mean, best)
    };
    html! {
        <figure class="trend">
            <figcaption>{*title}</figcaption>
            <div class="plot" aria-hidden="true">
                <span class="high">{in_words.emit(high)}</span>
                <span class="low">{(low < high).then(|| in_words.emit(low))}</span>
                <svg viewBox="0 0 1000 1000" preserveAspectRatio="none">
                    <path class="best" d={path(|point| point.best, |x, y| format!("H{x}V{y}"))} />
                    <path class="dots" d={path(|point| point.value, |x, y| format!("M{x} {y}h0"))} />
                    <path class="mean" d={path(|point| point.mean, |x, y| format!("L{x} {y}"))} />
                </svg>
                <span class="first">{points.first().map(|point| point.date.clone())}</span>
                <span class="last">{points.last().map(|point| point.date.clone())}</span>
            </div>
            <p class="legend" aria-hidden="true">
                for (class, label) in ["dots", "mean", "best"].into_iter().zip(legend) {
                    <span {class}>{label}</span>
                }
            </p>
            <div class="unseen">
                for point in points {
                    <p>{sentence(point)}</p>
                }
            </div>
        </figure>
    }
}
