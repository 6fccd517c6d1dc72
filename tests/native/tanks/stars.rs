use crate::tanks_player::{clears, par_of};
use bullpen::rules::realtime::{Cue, Move, Run, Simulation, Start};
use bullpen::rules::tanks::{Battle, Course, Difficulty, Outcome, Phase, Stage, Star, par_seconds};
use bullpen::rules::{GameOutcome, ParseError, Rules, StoredOutcome, Transcript};

/// For each stage, a game that has just reached its tally.
pub fn flawless_games() -> Vec<Transcript> {
    serde_json::from_str(include_str!("three-stars.json")).unwrap()
}

#[test]
fn each_stage_has_a_tape_that_wins_all_three_stars_on_normal() {
    let games = flawless_games();
    assert_eq!(games.len(), 12);
    for (stage, transcript) in (1..).zip(games) {
        let run = Run::<Battle>::read(&transcript).unwrap();
        assert_eq!((transcript.variant.as_str(), run.world().stage), ("normal-1", Some(stage)));
        assert_eq!((run.world().stars_won(), run.world().standing().destroyed), (Star::ALL.into(), 20));
    }
}

#[test]
fn the_pars_are_those_that_the_ally_sets() {
    for (stage, difficulty) in [(1, Difficulty::Normal), (7, Difficulty::Easy)] {
        assert_eq!(par_seconds(stage, difficulty), par_of(stage, difficulty));
    }
}

#[test]
fn a_lost_life_and_a_slow_fight_each_cost_their_own_star() {
    let mut battle = Run::<Battle>::read(&flawless_games()[0]).unwrap().world().clone();
    battle.fought_ticks = 60 * par_seconds(1, Difficulty::Normal);
    assert_eq!(battle.stars_won(), [Star::Cleared, Star::NoLifeLost]);
    let harmed = clears(5, Difficulty::Normal).find(|run| run.world().seats[0].tally.lives_lost > 0).unwrap();
    assert_eq!(harmed.world().stars_won(), [Star::Cleared, Star::InTime]);
}

#[test]
fn the_tally_awards_the_stars_one_by_one_each_with_its_sound() {
    let mut run = Run::<Battle>::read(&flawless_games()[0]).unwrap();
    let mut awarded_at_each_sound = Vec::new();
    while run.world().phase == Phase::Tally {
        run.apply(Move::Tick).unwrap();
        if run.cues().iter().any(|cue| cue == Cue::Reward) {
            awarded_at_each_sound.push(run.world().stars_awarded().len());
        }
    }
    assert_eq!((awarded_at_each_sound, run.world().stars_won()), (vec![1, 2, 3], Vec::new()));
    assert!(run.picture().ends_with("\n⭐ × 3\n"));
}

#[test]
fn the_tapes_of_every_version_tell_by_their_outcome_which_stages_they_cleared() {
    let fixtures = [
        include_str!("../../fixtures/tapes-1.json"),
        include_str!("../../fixtures/tapes-2.json"),
        include_str!("../../fixtures/tapes-3.json"),
    ];
    for tapes in fixtures {
        let tapes: Vec<Transcript> = serde_json::from_str(tapes).unwrap();
        for run in tapes.iter().filter_map(|tape| Run::<Battle>::read(tape).ok()).step_by(5) {
            let (battle, &Course::Campaign(first)) = (run.world(), &run.start().layout) else { continue };
            if run.start().rules_version == 1 && battle.enemies_left() == 0 && !battle.standing().won {
                continue;
            }
            let last = battle.stage.unwrap() - u32::from(!battle.breakdown().has_cleared);
            let stored: StoredOutcome = battle.standing().to_stored();
            let told = Outcome::from_stored(&stored).stages_cleared().unwrap();
            assert_eq!(Vec::from_iter(told), Vec::from_iter(first..=last), "{}", run.start());
        }
    }
}

#[test]
fn a_stages_name_travels_in_its_start_whatever_it_holds() {
    for name in ["Moat", "护城河 | a=b:c+1%", "<b>"] {
        let start = Start { rules_version: 3, seed: 1, layout: Course::Named(Stage::EMPTY, name.into()) };
        let text = start.to_string();
        assert!(!text.contains('|'));
        assert_eq!((Start::parse(&text, 3), Course::name_in(&text)), (Ok(start), Some(name.into())));
    }
    for name in ["", "%FF", "%0A", &"x".repeat(201)] {
        assert_eq!(format!("{}={name}", Stage::EMPTY).parse::<Course>(), Err(ParseError::MalformedStart));
    }
}
