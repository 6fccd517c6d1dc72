use crate::rules::numbers::{Code, Mark, Notes, Variant};
use serde::{Deserialize, Serialize};

/// A bit for each digit.
pub type Digits = u32;

pub fn digits_in(digits: Digits) -> Vec<u8> {
    (0..10).filter(|digit| digits >> digit & 1 == 1).collect()
}

/// A digit in a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spot {
    pub digit: u8,
    pub place: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fact {
    Absent(Vec<u8>),
    Present(Vec<u8>),
    NotAt(Vec<Spot>),
    /// Each digit is there or nowhere.
    OnlyAt(Vec<Spot>),
    At(Vec<Spot>),
}

impl Fact {
    pub fn holds_for(&self, secret: Code) -> bool {
        let has = |digit: &u8| secret.digits().contains(digit);
        let is_at = |spot: &Spot| secret.digits()[spot.place] == spot.digit;
        match self {
            Fact::Absent(digits) => !digits.iter().any(has),
            Fact::Present(digits) => digits.iter().all(has),
            Fact::NotAt(spots) => !spots.iter().any(is_at),
            Fact::OnlyAt(spots) => spots.iter().all(|spot| is_at(spot) || !has(&spot.digit)),
            Fact::At(spots) => spots.iter().all(is_at),
        }
    }

    /// Whether the player's notes say as much already.
    pub fn is_in(&self, notes: Notes, places: usize) -> bool {
        let has = |digit, place, mark| notes.shown_mark(digit, place) == mark;
        let is_nowhere_else = |&Spot { digit, place }: &Spot| {
            (0..places).all(|other| other == place || has(digit, Some(other), Mark::RuledOut))
        };
        match self {
            Fact::Absent(digits) => digits.iter().all(|&digit| has(digit, None, Mark::RuledOut)),
            Fact::Present(digits) => digits.iter().all(|&digit| has(digit, None, Mark::Certain)),
            Fact::NotAt(spots) => spots.iter().all(|spot| has(spot.digit, Some(spot.place), Mark::RuledOut)),
            Fact::OnlyAt(spots) => spots.iter().all(is_nowhere_else),
            Fact::At(spots) => spots.iter().all(|spot| has(spot.digit, Some(spot.place), Mark::Certain)),
        }
    }
}

/// What a solver has written down.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Knowledge {
    /// Those that can still stand in each place.
    pub(super) digits_by_place: Vec<Digits>,
    /// Known to be in the number.
    pub(super) present: Digits,
    /// A bit for each place whose digit is known.
    placed: u32,
    /// Whether a digit that has one place can have another too.
    repeats: bool,
}

impl Knowledge {
    pub fn to_notes(&self) -> Notes {
        let (mut notes, mark) = (Notes::default(), |is_sure, is_possible| match (is_sure, is_possible) {
            (true, _) => Mark::Certain,
            (_, true) => Mark::None,
            (_, false) => Mark::RuledOut,
        });
        for digit in 0..10 {
            notes.set(digit, None, mark(self.present >> digit & 1 == 1, self.live() >> digit & 1 == 1));
            for spot in (0..self.digits_by_place.len()).map(|place| Spot { digit, place }) {
                notes.set(digit, Some(spot.place), mark(self.is_sure_of(spot), self.allows(spot)));
            }
        }
        notes
    }

    /// Its digits, once every place is known.
    pub fn answer(&self) -> Option<Vec<u8>> {
        self.is_complete()
            .then(|| self.digits_by_place.iter().flat_map(|&digits| digits_in(digits)).collect())
    }

    pub(super) fn of_nothing(codes: Variant) -> Knowledge {
        let digits_by_place = vec![(1 << codes.symbols()) - 1; codes.places()];
        Knowledge { digits_by_place, present: 0, placed: 0, repeats: codes.repeats }
    }

    pub(super) fn is_complete(&self) -> bool {
        self.placed.count_ones() as usize == self.digits_by_place.len()
    }

    /// The digits that are not ruled out.
    pub(super) fn live(&self) -> Digits {
        self.digits_by_place.iter().fold(0, |live, digits| live | digits)
    }

    pub(super) fn allows(&self, Spot { digit, place }: Spot) -> bool {
        self.digits_by_place[place] >> digit & 1 == 1
    }

    pub(super) fn is_sure_of(&self, spot: Spot) -> bool {
        self.allows(spot) && self.placed >> spot.place & 1 == 1
    }

    pub(super) fn spots_of(&self, digit: u8) -> Vec<Spot> {
        (0..self.digits_by_place.len())
            .map(|place| Spot { digit, place })
            .filter(|&spot| self.allows(spot))
            .collect()
    }

    pub(super) fn with(&self, fact: &Fact) -> Knowledge {
        let mut known = self.clone();
        match fact {
            Fact::Absent(digits) => digits.iter().for_each(|&digit| known.confine(digit, None)),
            Fact::Present(digits) => digits.iter().for_each(|digit| known.present |= 1 << digit),
            Fact::NotAt(spots) => {
                spots.iter().for_each(|spot| known.digits_by_place[spot.place] &= !(1 << spot.digit))
            }
            Fact::OnlyAt(spots) => spots.iter().for_each(|spot| known.confine(spot.digit, Some(spot.place))),
            Fact::At(spots) => {
                for &Spot { digit, place } in spots {
                    if !self.repeats {
                        known.confine(digit, Some(place));
                    }
                    known.digits_by_place[place] &= 1 << digit;
                    known.present |= 1 << digit;
                    known.placed |= 1 << place;
                }
            }
        }
        known
    }

    /// Takes a digit out of every other place.
    fn confine(&mut self, digit: u8, kept: Option<usize>) {
        for (place, digits) in self.digits_by_place.iter_mut().enumerate() {
            if Some(place) != kept {
                *digits &= !(1 << digit);
            }
        }
    }

    /// What could be supposed, each with what follows if it fails. A person asks first which digits
    /// the number has, then where those go, and only then about the places of the others.
    pub(super) fn open_questions(&self) -> [Vec<(Fact, Fact)>; 3] {
        let about_digit = |digit: u8| {
            let (absent, present) = (Fact::Absent(vec![digit]), Fact::Present(vec![digit]));
            [(absent.clone(), present.clone()), (present, absent)]
        };
        let about_places = |digits: Digits| {
            let spots = digits_in(digits).into_iter().flat_map(|digit| self.spots_of(digit));
            spots.map(|spot| (Fact::At(vec![spot]), Fact::NotAt(vec![spot]))).collect()
        };
        let doubtful = self.live() & !self.present;
        let digits = digits_in(doubtful).into_iter().flat_map(about_digit).collect();
        let mut homeless = self.present;
        for (place, digits) in self.digits_by_place.iter().enumerate() {
            if self.placed >> place & 1 == 1 {
                homeless &= !digits;
            }
        }
        [digits, about_places(homeless), about_places(doubtful)]
    }
}
