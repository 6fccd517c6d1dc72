//! Writes the coach's opening book. docs/coach.md has the command.

use bullpen::{
    coach::numbers::{Situation, book},
    rules::numbers::Variant,
};
use std::{collections::BTreeSet, fs, io};

/// The book holds the positions with more secrets than this, by the number of their telling clues.
/// Every review needs a dozen of those after two. Those after four or five come only of wasted guesses.
const LARGE_AFTER: [usize; 6] = [0, 0, 50, book::LARGE, 300, 300];

fn main() -> io::Result<()> {
    let mut strict = Variant::CLASSIC;
    strict.strict = true;
    let mut lines = Vec::new();
    for variant in [Variant::CLASSIC, strict] {
        let keys = keys(variant);
        for (number, key) in (1..).zip(&keys) {
            lines.push(book::entry(key).expect("a native search has no limit") + "\n");
            eprint!("{number} of {}: {}", keys.len(), lines[lines.len() - 1]);
        }
    }
    fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/src/coach/numbers/book.txt"), lines.concat())
}

fn keys(variant: Variant) -> BTreeSet<String> {
    let start = Situation::new(variant, Vec::new());
    let (mut keys, mut waiting) = (BTreeSet::from([book::key(&start)]), vec![start]);
    while let Some(position) = waiting.pop() {
        let Some(&large) = LARGE_AFTER.get(position.clues.len() + 1) else { continue };
        let is_wanted = |next: &Situation| (large + 1..position.secrets.len()).contains(&next.secrets.len());
        for guess in position.different_guesses() {
            for key in position.outcomes(guess).filter(is_wanted).map(|next| book::key(&next)) {
                if keys.insert(key.clone()) {
                    waiting.extend(book::situation(&key));
                }
            }
        }
    }
    keys
}
