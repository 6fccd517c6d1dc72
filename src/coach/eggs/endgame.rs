//! Perfect play once the layouts are few enough to list.

use super::knowledge::Seen;
use super::{Knowledge, Odds};
use fnv::FnvHashMap;

/// With more layouts, or more work, the search would keep the player waiting.
const MOST_LAYOUTS: f64 = 8000.0;
const MOST_WORK: usize = 10_000_000;
/// What an egg shows in a layout that has a bone there.
const BONE: u8 = 9;

/// A bit for each undecided egg.
type Layout = u128;

/// The egg that wins in the most layouts. `None` if they are too many.
pub fn best_guess(knowledge: &Knowledge, odds: &Odds) -> Option<usize> {
    let eggs = knowledge.eggs();
    if odds.log_layouts > MOST_LAYOUTS.ln() || eggs.len() > Layout::BITS as usize {
        return None;
    }
    let around = |cell: usize| {
        let near = knowledge.around(cell, Seen::Egg).filter_map(|egg| eggs.binary_search(&egg).ok());
        near.fold(0, |layout: Layout, bit| layout | 1 << bit)
    };
    let numbers =
        knowledge.constraints().into_iter().map(|number| (around(number.number), number.bones as u32));
    let all = (Layout::MAX >> (Layout::BITS as usize - eggs.len()), knowledge.bones_left() as u32);
    let mut lister = Lister { counts: numbers.chain([all]).collect(), layouts: Vec::new(), work: 0 };
    lister.list(0, all.0)?;

    let shows = |(bit, &egg): (usize, &usize)| {
        let near = around(egg);
        let shown =
            |layout: &Layout| if layout >> bit & 1 == 1 { BONE } else { (layout & near).count_ones() as u8 };
        lister.layouts.iter().map(shown).collect()
    };
    let mut search =
        Search { shows: eggs.iter().enumerate().map(shows).collect(), known: FnvHashMap::default(), work: 0 };
    let (layouts, places) = (Vec::from_iter(0..lister.layouts.len() as u16), Vec::from_iter(0..eggs.len()));
    Some(eggs[search.best(&layouts, &places)?.1?])
}

struct Lister {
    /// Sets of eggs, each with the bones that it must hold.
    counts: Vec<(Layout, u32)>,
    layouts: Vec<Layout>,
    work: usize,
}

impl Lister {
    fn list(&mut self, bones: Layout, undecided: Layout) -> Option<()> {
        self.work = Some(self.work + self.counts.len()).filter(|&work| work < MOST_WORK)?;
        let mut tightest = undecided;
        for &(eggs, count) in &self.counts {
            let (placed, open) = ((bones & eggs).count_ones(), eggs & undecided);
            if !(placed..=placed + open.count_ones()).contains(&count) {
                return Some(());
            }
            if open != 0 && open.count_ones() < tightest.count_ones() {
                tightest = open;
            }
        }
        if undecided == 0 {
            self.layouts.push(bones);
            return Some(());
        }
        let egg = 1 << tightest.trailing_zeros();
        self.list(bones, undecided ^ egg)?;
        self.list(bones | egg, undecided ^ egg)
    }
}

struct Search {
    /// By egg, then layout.
    shows: Vec<Vec<u8>>,
    known: FnvHashMap<Vec<u16>, usize>,
    work: usize,
}

impl Search {
    /// In how many of the layouts perfect play wins, and by which egg. Without any egg that can
    /// tell them apart, that is in one.
    fn best(&mut self, layouts: &[u16], eggs: &[usize]) -> Option<(usize, Option<usize>)> {
        self.work = Some(self.work + (layouts.len() + 4) * eggs.len()).filter(|&work| work < MOST_WORK)?;
        let mut telling = Vec::new();
        for &egg in eggs {
            let (mut numbers, mut safe) = (0u16, 0);
            for &layout in layouts {
                let shown = self.shows[egg][usize::from(layout)];
                numbers |= 1 << shown;
                safe += usize::from(shown != BONE);
            }
            if (numbers & !(1 << BONE)).count_ones() > 1 {
                telling.push((safe, egg));
            }
        }
        telling.sort_unstable_by(|a, b| b.0.cmp(&a.0).then(a.1.cmp(&b.1)));
        let eggs = Vec::from_iter(telling.iter().map(|&(_, egg)| egg));
        let mut best = (1, None);
        for (safe, egg) in telling {
            if safe <= best.0 {
                break;
            }
            let wins = self.wins_after(layouts, &eggs, egg, safe, best.0)?;
            if wins > best.0 {
                best = (wins, Some(egg));
            }
            // A safe egg costs nothing, so no other can do better.
            if safe == layouts.len() {
                break;
            }
        }
        Some(best)
    }

    /// Exact if it is above `to_beat`.
    fn wins_after(
        &mut self,
        layouts: &[u16],
        eggs: &[usize],
        egg: usize,
        safe: usize,
        to_beat: usize,
    ) -> Option<usize> {
        let mut parts: [Vec<u16>; BONE as usize + 1] = Default::default();
        for &layout in layouts {
            parts[usize::from(self.shows[egg][usize::from(layout)])].push(layout);
        }
        let mut at_most = safe;
        for part in parts.into_iter().take(BONE.into()).filter(|part| part.len() > 1) {
            let (size, known) = (part.len(), self.known.get(&part).copied());
            let wins = match known {
                Some(wins) => wins,
                None => {
                    let (wins, _) = self.best(&part, eggs)?;
                    self.known.insert(part, wins);
                    wins
                }
            };
            at_most -= size - wins;
            if at_most <= to_beat {
                break;
            }
        }
        Some(at_most)
    }
}
