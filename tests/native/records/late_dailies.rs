//! Past dailies, played late.

use crate::bots::*;
use crate::records::formats::imported;
use crate::support::*;
use bullpen::records::stats::Day;
use bullpen::records::{Address, Id, Kind, Library, Mode, NoDaily, OpenError, OpenGame};
use bullpen::rules::{Date, DateError, Scoring, numbers};

for_main_games!(
    a_late_daily_is_that_days_deal_counts_once_and_mends_no_streak,
    a_daily_asked_for_by_date_stays_and_turns_late_at_midnight
);

fn play<R: Bot>(library: &mut Library, player: Id, address: &Address) -> OpenGame<R> {
    let mut game = open::<R>(library, player, address);
    play_out(&mut game, library);
    game
}

fn a_late_daily_is_that_days_deal_counts_once_and_mends_no_streak<R: Bot>() {
    let (device, mode) = (Device::new(), Mode::standard(R::GAME, Kind::Daily));
    let mut library = device.tab();
    let ann = sit(&mut library, "Ann");
    for number in [1, 2, 4] {
        go_to_day(number);
        play::<R>(&mut library, ann, &Address::Daily);
    }
    let late = play::<R>(&mut library, ann, &Address::daily_of(day(3)));
    assert!(late.record().late && late.record().transcript.begins_like(&R::daily(day(3)).transcript()));
    let on_time = open::<R>(&mut library, ann, &Address::daily_of(day(2)));
    assert!(on_time.is_over() && !on_time.record().late);

    for device in [imported(&device.export(&mut library)).0, device] {
        let mut library = device.settled_tab();
        let again = device.open::<R>(&mut library, ann, &Address::daily_of(day(3))).unwrap();
        assert_eq!(again.record(), late.record());
        let (stats, days) = (
            library.standings().in_mode(ann, &mode),
            library.standings().career(ann, mode.game).days.clone(),
        );
        assert_eq!((stats.played, stats.streak, stats.best_streak), (4, 1, 2));
        let expected = if R::GAME.scoring == Scoring::WinOrLose { Day::Won } else { Day::LostButKept };
        assert_eq!([2, 3, 5].map(|number| days.day(day(number))), [Some(expected), Some(Day::Late), None]);
    }
}

fn a_daily_asked_for_by_date_stays_and_turns_late_at_midnight<R: Bot>() {
    let mut library = Device::new().tab();
    let [ann, bo] = ["Ann", "Bo"].map(|name| sit(&mut library, name));
    let [mut begun, mut untouched] =
        [ann, bo].map(|player| open::<R>(&mut library, player, &Address::daily_of(day(1))));
    play_a_little(&mut begun, &mut library);
    go_to_day(2);
    for (game, is_late) in [(&mut begun, false), (&mut untouched, true)] {
        play_out(game, &mut library);
        assert_eq!((game.record().date, game.record().late), (Some(day(1)), is_late));
    }
}

#[test]
fn a_date_without_a_daily_gets_its_cause() {
    let mut library = Device::new().tab();
    let ann = sit(&mut library, "Ann");
    let mut date_at = |typed: &str| {
        let address = Address::parse(&format!("daily={typed}"), &[]);
        OpenGame::<numbers::Round>::open(&mut library, ann, address)
            .map(|game| game.record().date.unwrap().to_string())
    };
    for typed in ["2026-01-01", "2026-1-1", "２０２６－０１－０１", "2026/01/01", "2026-01-01)."] {
        assert_eq!(date_at(typed), Ok("2026-01-01".into()), "{typed}");
    }
    for (typed, cause) in [
        ("2026-12-02", NoDaily::Future(day(2))),
        ("2025-12-31", NoDaily::TooEarly),
        ("2026-02-29", NoDaily::Unreadable(DateError::NoSuchDay)),
        ("yesterday", NoDaily::Unreadable(DateError::Malformed)),
    ] {
        assert_eq!(date_at(typed), Err(OpenError::NoDaily(cause)));
    }
}

#[test]
fn dates_count_on_and_know_their_weekdays() {
    assert_eq!(day(25).weekday(), 4);
    for offset in 0..1500 {
        assert_eq!(day(1).plus(offset), Some(day(offset as usize + 1)));
        assert_eq!(HOST.calendar.date(day(offset as usize + 1).millis()), day(offset as usize + 1));
    }
    assert_eq!(Date::new(9999, 12, 31).unwrap().plus(1), None);
}
