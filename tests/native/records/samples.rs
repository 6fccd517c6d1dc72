//! Results written straight into a store, in format 1.

use crate::support::{Device, HOST, HOUR, day};
use bullpen::records::{Id, Storage};
use bullpen::rules::Dice;
use serde_json::{Value, json};

pub fn id(number: u64) -> Id {
    format!("{number:012x}").parse().unwrap()
}

/// Unless `fields` say otherwise, the game with a higher number ended a second later, a month ago.
pub fn plant(device: &Device, player: Id, number: u64, fields: Value) {
    let at = (HOST.now)() - 720 * HOUR + 1000 * number;
    let mut result = json!({ "v": 1, "player": player.to_string(), "at": at, "sitting": id(1).to_string() });
    result.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    device.clone().set(&format!("bullpen.result.{}", id(number)), &result.to_string()).unwrap();
}

pub fn plant_replay(device: &Device, number: u64, replay: &str) {
    let value = json!({ "v": 1, "value": replay }).to_string();
    device.clone().set(&format!("bullpen.replay.{}", id(number)), &value).unwrap();
}

pub fn eggs_win(millis: u64) -> Value {
    json!({ "game": "eggs", "variant": "16x10x25", "won": true, "millis": millis })
}

/// Of any kind, with few enough dailies and challenges that some are met twice.
pub fn plant_any(device: &Device, player: Id, number: u64, dice: &mut Dice) {
    let games = [
        ("eggs", "16x10x25"),
        ("eggs", "9x9x10"),
        ("blocks", "sprint"),
        ("blocks", "marathon-1"),
        ("tanks", "normal-1"),
    ];
    let (game, variant) = games[dice.below(games.len())];
    let mut fields = json!({
        "game": game, "variant": variant, "won": dice.below(3) > 0, "hinted": dice.below(6) == 0,
        "score": dice.below(90), "millis": 1 + dice.below(900), "figures": [dice.below(13), dice.below(40)],
        "sitting": id(number / 9).to_string(),
    });
    match dice.below(8) {
        0 => (fields["kind"], fields["date"]) = ("daily".into(), day(1 + dice.below(12)).to_string().into()),
        1 => fields["kind"] = "challenge".into(),
        2 => fields["at"] = ((HOST.now)() - dice.below(2000) as u64 * HOUR).into(),
        _ => {}
    }
    plant(device, player, number, fields);
    plant_replay(device, number, &format!("start {}|moves of {number}", dice.below(4)));
}
