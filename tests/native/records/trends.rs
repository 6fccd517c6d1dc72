//! A mode's trend, against the same figures worked out from all its results.

use crate::database::ALL;
use crate::records::samples::*;
use crate::support::*;
use bullpen::records::stats::{Placing, Sums, Trend};
use bullpen::records::{Library, Mode, Record};
use bullpen::rules::{Calendar, Date, Dice, Game, Rank, Rules, eggs};
use serde_json::json;

const EGGS: Game = eggs::Round::GAME;

/// Ann's wins with these times, one every `gap` up to now, and their trend.
fn played(times: &[u32], gap: u64) -> (Vec<Record>, Trend) {
    let device = Device::new();
    let ann = sit(&mut device.tab(), "Ann");
    for (number, &millis) in (0..).zip(times) {
        let mut result = eggs_win(millis.into());
        result["at"] = json!((HOST.now)() - (times.len() as u64 - 1 - number) * gap);
        plant(&device, ann, number, result);
    }
    let trend_in =
        |library: &Library| library.standings().career(ann, EGGS).trend(&Mode::first(EGGS)).cloned();
    let (before, mut library) = (trend_in(&device.tab()), device.settled_tab());
    assert_eq!(before, trend_in(&library));
    let results =
        device.history(&mut library, ann, EGGS, ALL).iter().rev().map(|result| (**result).clone()).collect();
    (results, before.unwrap())
}

#[test]
fn the_periods_and_the_chart_agree_with_the_results_and_stay_small() {
    let mut dice = Dice::new(1);
    let times = Vec::from_iter((0..1300).map(|_| 10_000 + dice.below(90_000) as u32));
    let ((results, trend), today) = (played(&times, HOUR), HOST.today());
    let figures = |sums: Sums| (sums.played as usize, sums.mean(), sums.best(Rank::Millis(0)));
    let expected = |first: Date| {
        let within = results.iter().filter(|result| Calendar::GREENWICH.date(result.at) >= first);
        let ranks = Vec::from_iter(within.filter_map(Record::rank));
        let sum: f64 = ranks.iter().map(|rank| f64::from(rank.figure())).sum();
        (ranks.len(), Some(sum / ranks.len() as f64), ranks.into_iter().min())
    };
    assert_eq!(figures(trend.last_days(1, today)), expected(today));
    assert_eq!(figures(trend.last_days(30, today)), expected(today.plus(-29).unwrap()));
    assert_eq!(figures(trend.all_time()), expected(Date::default()));
    assert_eq!(trend.last_days(1, today.plus(1).unwrap()).played, 0);

    let points = trend.points(Sums::mean, &|sums| Some(sums.best(Rank::Millis(0))?.figure().into()));
    assert_eq!((points.len(), trend.games_a_span()), (82, 16));
    let mean = |times: &[u32]| times.iter().copied().map(f64::from).sum::<f64>() / times.len() as f64;
    let best = times[..16 * 20].iter().copied().min().unwrap().into();
    assert_eq!(
        points[19],
        (results[16 * 20 - 1].at, [mean(&times[16 * 19..16 * 20]), mean(&times[16 * 10..16 * 20]), best])
    );
}

#[test]
fn a_result_has_its_place_or_its_distance_from_the_best() {
    let last_of = |times: &[u32]| {
        let (results, trend) = played(times, 1000);
        trend.placing(results[times.len() - 1].id, results[times.len() - 1].rank()).unwrap()
    };
    let behind =
        |place, games, gap| Placing::Behind { place, games, gap: Rank::Millis(gap), best: Rank::Millis(10) };
    assert_eq!(last_of(&[10]), Placing::First);
    assert_eq!(last_of(&[20, 10]), Placing::NewBest);
    assert_eq!(last_of(&[10, 10]), Placing::EqualsBest);
    assert_eq!(last_of(&[30, 10, 20, 20]), behind(Some(2), 4, 10));
    assert_eq!(last_of(&Vec::from_iter(10..22)), behind(None, 12, 11));
    let (results, trend) = played(&[0, 0], 1000);
    assert!(results.iter().all(|result| trend.placing(result.id, result.rank()).is_none()));
}
