//! Played tapes of every real-time variant and stage, each with how it ended.

use crate::{MINUTE, blocks_player, quit};
use bullpen::rules::{
    Dice, Game, Script,
    blocks::{Control, Handling, Mode},
    realtime::{Run, input},
    tanks::{Battle, CAMPAIGN_STAGES, Crew, Difficulty, Setup, Start, ally},
};
use serde_json::{Value, json};

pub fn all() -> Vec<Value> {
    let (mut tapes, dice) = (Vec::new(), &mut Dice::new(2));
    for mode in Mode::STARTING_LEVELS.map(Mode::Marathon).chain([Mode::Sprint, Mode::Attack, Mode::Practice])
    {
        for slips_in_100 in [0, 8, 100] {
            tapes.push(describe(Game::Blocks, stack(mode, slips_in_100, dice)));
        }
    }
    for stage in 1..=CAMPAIGN_STAGES {
        for difficulty in Difficulty::ALL {
            for crew in Crew::ALL {
                tapes.push(describe(Game::Tanks, fight(Setup { difficulty, crew }, stage, dice)));
            }
        }
    }
    tapes
}

fn describe(game: Game, played: (Script, Run)) -> Value {
    let (script, outcome) = quit(played);
    let outcome = outcome.unwrap();
    json!({
        "game": game.slug(), "variant": script.variant, "start": script.start, "moves": script.moves,
        "won": outcome.won, "score": outcome.score, "millis": outcome.millis, "figures": outcome.figures,
    })
}

/// Follows the hints, but for some pieces changes the handling and holds keys at random.
fn stack(mode: Mode, slips_in_100: usize, dice: &mut Dice) -> (Script, Run) {
    let script = Script { start: format!("1:{}", dice.seed()), ..Script::of_variant(mode.text()) };
    let mut run = Run::from_script(Game::Blocks, &script).unwrap();
    let longest = if mode == Mode::Attack { 3 * MINUTE } else { MINUTE };
    while run.tape.ticks() < longest && !run.is_over() {
        if dice.below(100) < slips_in_100 {
            let [delay, rate, soft_drop] =
                [1 + dice.below(20), dice.below(7), dice.below(9)].map(|n| n as u8);
            for setting in (Handling { delay, rate, soft_drop }).inputs() {
                run.input(setting);
            }
            for _ in 0..12 {
                run.input(input(dice.below(8) as u8, dice.below(3) > 0));
                (0..dice.below(14)).for_each(|_| run.step());
            }
            (0..=Control::Undo as u8).for_each(|control| run.input(input(control, false)));
            Handling::default().inputs().into_iter().for_each(|setting| run.input(setting));
        } else {
            blocks_player::follow_hint(&mut run);
            (0..dice.below(45)).for_each(|_| run.step());
        }
    }
    (script, run)
}

/// The ally drives every tank, until the game ends or the next stage is under way.
fn fight(setup: Setup, stage: u32, dice: &mut Dice) -> (Script, Run) {
    let script = Script { start: Start::Campaign(stage).text(dice.seed()), ..Script::of_variant(setup) };
    let mut run = Run::from_script(Game::Tanks, &script).unwrap();
    while run.tape.ticks() < 6 * MINUTE && !run.is_over() {
        let battle: &Battle = run.game.as_game().unwrap();
        if battle.stage != Some(stage) && battle.ticks - battle.phase_began > MINUTE / 6 {
            break;
        }
        let inputs: Vec<_> = (0..battle.seats.len()).flat_map(|seat| ally::inputs(battle, seat)).collect();
        inputs.into_iter().for_each(|input| run.input(input));
        run.step();
    }
    (script, run)
}
