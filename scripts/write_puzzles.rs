//! Picks the seeds of the numbered puzzles. Those of a release must never change.

use bullpen::{
    coach::numbers::puzzle::{effort, grade_of, solve},
    rules::numbers::puzzle::{GRADES, Grade, PER_GRADE, deal_clues},
};
use std::{fs, io};

/// A solution with more is trial and error rather than reasoning.
const MOST_TRIALS: usize = 4;

fn main() -> io::Result<()> {
    let lines = GRADES.map(|grade| seeds(grade).join(" ") + "\n");
    fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/src/rules/numbers/puzzle/seeds.txt"), lines.concat())
}

/// The first that deal a puzzle of this grade with few clues, the least effort first.
fn seeds(grade: Grade) -> Vec<String> {
    let (codes, places) = (grade.codes(), grade.codes().places());
    let with_effort = |seed| {
        let (_, clues) = deal_clues(codes, seed);
        let steps = (3..=places + 2).contains(&clues.len()).then(|| solve(codes, &clues))??;
        let trials = steps.iter().filter(|step| step.trial.is_some()).count();
        (grade_of(places, &steps) == grade && trials <= MOST_TRIALS).then(|| (effort(&steps), seed))
    };
    let mut found = Vec::from_iter((0..).filter_map(with_effort).take(PER_GRADE as usize));
    found.sort_unstable();
    eprintln!("{grade:?}: efforts from {} to {}", found[0].0, found[found.len() - 1].0);
    found.iter().map(|(_, seed)| seed.to_string()).collect()
}
