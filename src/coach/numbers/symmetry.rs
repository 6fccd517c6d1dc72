//! Reordering the places and renaming the digits changes nothing about a situation.

use crate::rules::numbers::{Clue, Code, MAX_PLACES, Variant};

const UNNAMED: u8 = u8::MAX;
/// The orders of more clues than this are too many to try.
const MOST_REORDERED: usize = 5;

/// An order of the places, with new names for the digits in the order they are first met.
#[derive(Clone, Copy)]
pub struct Relabelling {
    places: [u8; MAX_PLACES],
    names: [u8; 10],
    next_name: u8,
}

impl Relabelling {
    /// The image of `code` as a number, naming any digits not met before.
    fn meet(&mut self, code: Code) -> u32 {
        let mut image = 0;
        for &place in &self.places[..code.digits().len()] {
            let name = &mut self.names[usize::from(code.digits()[usize::from(place)])];
            if *name == UNNAMED {
                *name = self.next_name;
                self.next_name += 1;
            }
            image = image * 10 + u32::from(*name);
        }
        image
    }

    fn completed(mut self) -> Relabelling {
        for name in self.names.iter_mut().filter(|name| **name == UNNAMED) {
            *name = self.next_name;
            self.next_name += 1;
        }
        self
    }

    pub fn apply(&self, variant: Variant, code: Code) -> Code {
        let mut digits = [0; MAX_PLACES];
        for (digit, &place) in digits.iter_mut().zip(&self.places[..variant.places()]) {
            *digit = self.names[usize::from(code.digits()[usize::from(place)])];
        }
        variant.code(&digits[..variant.places()]).unwrap_or(code)
    }

    pub fn inverse(&self) -> Relabelling {
        let mut inverse = *self;
        for (to, from) in (0..).zip(self.places) {
            inverse.places[usize::from(from)] = to;
        }
        for (digit, name) in (0..).zip(self.names) {
            inverse.names[usize::from(name)] = digit;
        }
        inverse
    }
}

/// The relabellings that take the guesses so far to their lowest form.
#[derive(Clone)]
pub struct Symmetry(Vec<Relabelling>);

impl Symmetry {
    pub fn after(variant: Variant, guesses: impl IntoIterator<Item = Code>) -> Symmetry {
        let mut all = vec![Relabelling { places: [0, 1, 2, 3, 4, 5], names: [UNNAMED; 10], next_name: 0 }];
        for last in 1..variant.places() {
            for (mut relabelling, other) in
                all.clone().into_iter().flat_map(|r| (0..last).map(move |other| (r, other)))
            {
                relabelling.places.swap(other, last);
                all.push(relabelling);
            }
        }
        guesses.into_iter().fold(Symmetry(all), |symmetry, guess| symmetry.then(guess))
    }

    /// The clues in the order that gives them their lowest form, with the symmetry after them.
    pub fn lowest_order(variant: Variant, clues: &[Clue]) -> (Vec<Clue>, Symmetry) {
        if clues.len() > MOST_REORDERED {
            return (clues.to_vec(), Symmetry::after(variant, clues.iter().map(|clue| clue.guess)));
        }
        let mut orders = vec![(Vec::<usize>::new(), Symmetry::after(variant, []))];
        for _ in clues {
            let mut longer = Vec::new();
            for (order, symmetry) in &orders {
                for (next, Clue { guess, feedback }) in
                    clues.iter().enumerate().filter(|(next, _)| !order.contains(next))
                {
                    longer.push(((feedback.a, feedback.b, symmetry.class_of(*guess)), next, order, symmetry));
                }
            }
            let lowest = longer.iter().map(|&(form, ..)| form).min();
            let tied = longer.into_iter().filter(|&(form, ..)| Some(form) == lowest);
            orders = Vec::from_iter(tied.map(|(_, next, order, symmetry)| {
                ([order, &[next][..]].concat(), symmetry.then(clues[next].guess))
            }));
        }
        let (order, symmetry) = orders.swap_remove(0);
        (order.into_iter().map(|place| clues[place]).collect(), symmetry)
    }

    pub fn then(&self, guess: Code) -> Symmetry {
        let lowest = self.class_of(guess);
        Symmetry(self.0.iter().copied().filter_map(|mut r| (r.meet(guess) == lowest).then_some(r)).collect())
    }

    /// Equal for next guesses that are the same but for symmetry.
    pub fn class_of(&self, guess: Code) -> u32 {
        self.0.iter().copied().map(|mut relabelling| relabelling.meet(guess)).min().unwrap_or(0)
    }

    /// Whether every guess is in a class of its own.
    pub fn is_spent(&self, variant: Variant) -> bool {
        matches!(self.0[..], [only] if only.next_name + 1 >= variant.symbols())
    }

    pub fn to_lowest_form(&self) -> Relabelling {
        self.0[0].completed()
    }
}
