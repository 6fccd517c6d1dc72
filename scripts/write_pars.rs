//! Sets the par times of Tanks from played games, and keeps for each stage a tape that wins all three stars
//! on Normal.

#[allow(dead_code)]
#[path = "../tests/native/tanks_player.rs"]
mod tanks_player;

use bullpen::rules::Rules;
use bullpen::rules::tanks::{CAMPAIGN_STAGES, Difficulty};
use serde_json::json;
use tanks_player::{clears, par_of};

fn main() -> std::io::Result<()> {
    let (mut pars, mut tapes) = (String::new(), Vec::new());
    for stage in 1..=CAMPAIGN_STAGES {
        let [easy, normal, hard] = Difficulty::ALL.map(|difficulty| par_of(stage, difficulty));
        pars += &format!("{easy} {normal} {hard}\n");
        let flawless = clears(stage, Difficulty::Normal).find(|run| {
            let battle = run.world();
            battle.seats[0].tally.lives_lost == 0 && tanks_player::seconds(battle) < normal
        });
        tapes.push(json!(flawless.expect("the seeds never run out").transcript()).to_string());
        println!("stage {stage}: {easy} {normal} {hard}");
    }
    std::fs::write("src/rules/tanks/pars.txt", pars)?;
    std::fs::write("tests/native/tanks/three-stars.json", format!("[\n{}\n]\n", tapes.join(",\n")))
}
