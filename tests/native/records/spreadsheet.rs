use crate::bots::*;
use crate::numbers::duel::play_friend;
use crate::support::*;
use bullpen::records::{Address, Failure, Mode, Sheet, SheetMode};
use bullpen::rules::numbers::Round;
use bullpen::rules::{Rating, Rules};

#[test]
fn a_history_is_a_csv_in_which_names_stay_text_with_or_without_the_archive() {
    for device in [Device::new(), Device::without_database()] {
        go_to_day(1);
        let mut library = device.tab();
        let player = sit(&mut library, "=SUM(A1), \"小明\"");
        let mut game = open::<Round>(&mut library, player, &Address::Current);
        play_out(&mut game, &mut library);
        library.games_mut().rate(game.record().id, Rating { thousandths: 610, is_estimate: true });
        let mut given_up = open::<Round>(&mut library, player, &Address::Current);
        play_a_little(&mut given_up, &mut library);
        given_up.give_up(&mut library);
        library.games_mut().rate(given_up.record().id, Rating { thousandths: 0, is_estimate: false });
        pass(HOUR);
        play_friend(&mut library, player, "＠B\u{202E}o", ["2468", "1358"]);
        let classic = SheetMode {
            key: Mode::first(Round::GAME).to_string(),
            title: "猜数字".into(),
            name: "经典".into(),
            columns: vec![12],
        };
        let sheet = Sheet {
            player,
            headings: ('a'..='m').map(String::from).collect(),
            modes: vec![classic],
            endings: ["won", "drawn", "lost"].map(String::from).into(),
            yes: "yes".into(),
        };
        let name = r#""'=SUM(A1), ""小明""""#;
        let lines = [
            "\u{FEFF}a,b,c,d,e,f,g,h,i,j,k,l,m".into(),
            format!("{name},2026-12-01 12:00,猜数字,经典,,won,,,,,0.61,yes,1"),
            format!("{name},2026-12-01 12:00,猜数字,经典,,lost,,,,,,,1"),
            format!("{name},2026-12-01 13:00,,,,drawn,,,'＠Bo,,,,"),
        ];
        assert_eq!(
            device.spreadsheet(&mut library, sheet.clone()),
            Ok(lines.map(|line| line + "\r\n").concat())
        );
        if device.database.fault.replace(Fault::Denied) == Fault::None {
            assert_eq!(device.spreadsheet(&mut library, sheet), Err(Failure::NoDatabase));
        }
    }
}
