//! How many results of a mode fell into each band of figures.

use crate::rules::Rank;
use serde::{Deserialize, Serialize};

/// The bands of times and points begin at these tenths of each power of ten.
const STEPS: [u64; 6] = [10, 15, 20, 30, 50, 70];

/// No game allows more, whatever a damaged record says.
const MOST_TURNS: u32 = 20;

/// The least figure of each band that has results, and their number. The lowest figure is first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Histogram(Vec<(u32, u32)>);

/// Each number of turns has its own.
fn band_of(rank: Rank) -> u32 {
    let figure = rank.figure();
    if matches!(rank, Rank::Turns(_)) || figure < 10 {
        return figure;
    }
    let tenth = 10_u64.pow(figure.ilog10() - 1);
    let step = STEPS.into_iter().rfind(|step| step * tenth <= figure.into()).unwrap_or(10);
    (step * tenth) as u32
}

impl Histogram {
    pub fn add(&mut self, rank: Rank) {
        match self.0.binary_search_by_key(&band_of(rank), |&(least, _)| least) {
            Ok(place) => self.0[place].1 += 1,
            Err(place) => self.0.insert(place, (band_of(rank), 1)),
        }
    }

    /// For numbers of turns: with the empty ones between, and at least three, so that it reads as a scale.
    pub fn turns(&self) -> Vec<(u32, u32)> {
        let (Some(&(least, _)), Some(&(most, _))) = (self.0.first(), self.0.last()) else {
            return Vec::new();
        };
        let first = least.min(most.saturating_sub(2)).max(1);
        let count = |turns| self.0.iter().find(|&&(known, _)| known == turns).map_or(0, |&(_, count)| count);
        (first..=most.max(first + 2).min(first + MOST_TURNS)).map(|turns| (turns, count(turns))).collect()
    }

    /// Where there are more than `most`, the thinnest neighbours are joined.
    pub fn bands(&self, most: usize) -> Vec<(u32, u32)> {
        let mut bands = self.0.clone();
        while bands.len() > most.max(1) {
            let thinnest =
                (1..bands.len()).min_by_key(|&place| bands[place - 1].1 + bands[place].1).unwrap_or(1);
            let (_, count) = bands.remove(thinnest);
            bands[thinnest - 1].1 += count;
        }
        bands
    }
}
