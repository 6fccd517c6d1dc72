//! What a daily's result and the menu say of the days around today.

use crate::desk::Desk;
use crate::support::{day, go_to_day};
use bullpen::records::Address;
use bullpen::records::stats::{Histogram, Trend};
use bullpen::rules::{Calendar, Rank, Rules, eggs, numbers};
use bullpen::ui::play::DailyState;

#[test]
fn any_daily_finished_in_time_keeps_the_days_running() {
    let mut desk = Desk::of("Ann");
    let days_running = |desk: &mut Desk| {
        desk.reload();
        desk.library.standings().days_running(desk.player)
    };
    go_to_day(10);
    desk.play::<numbers::Round>(&Address::Daily, true);
    go_to_day(11);
    assert_eq!(days_running(&mut desk), 1);
    desk.play::<eggs::Round>(&Address::Daily, false);
    desk.play::<numbers::Round>(&Address::Daily, true);
    assert_eq!(days_running(&mut desk), 2);

    go_to_day(13);
    assert_eq!(days_running(&mut desk), 0);
    desk.play::<numbers::Round>(&Address::daily_of(day(12)), true);
    desk.begin::<eggs::Round>(&Address::Daily);
    assert_eq!(days_running(&mut desk), 0);
    let state = |game| DailyState::today(&desk.library, desk.player, game);
    assert_eq!(
        [eggs::Round::GAME, numbers::Round::GAME].map(state),
        [DailyState::Begun, DailyState::Untouched]
    );
}

#[test]
fn a_histogram_loses_no_result_when_its_bands_are_joined() {
    let mut times = Histogram::default();
    for millis in [900, 9_999, 10_000, 14_999, 15_000, 61_000, u32::MAX] {
        times.add(Rank::Millis(millis));
    }
    assert_eq!(
        times.bands(9),
        [(700, 1), (7_000, 1), (10_000, 2), (15_000, 1), (50_000, 1), (3_000_000_000, 1)]
    );
    assert_eq!(times.bands(3), [(700, 2), (10_000, 2), (15_000, 3)]);
}

#[test]
fn the_time_to_midnight_allows_for_a_change_of_the_clocks() {
    const HOUR: u64 = 3_600_000;
    assert_eq!(Calendar(|_| 120).minutes_to_midnight(21 * HOUR), 60);
    let summer_time_begins = Calendar(|millis| if millis < 26 * HOUR { 0 } else { 60 });
    assert_eq!(summer_time_begins.minutes_to_midnight(25 * HOUR), 22 * 60);
}

#[test]
fn a_trend_of_version_3_reads_without_a_histogram() {
    let trend = serde_json::from_str::<Trend>(r#"{"spans":[],"top":[],"days":[],"joins":0}"#);
    assert_eq!(trend.unwrap(), Trend::default());
}
