//! Statistics as figures with their headings.

use crate::{
    records::{Id, Kind, stats::Stats},
    rules::{Rank, Rules},
    text::{
        common,
        format::{self, NO_FIGURE},
    },
    ui::widgets::Figure,
};

/// Any game's [`Stats`].
#[derive(Clone, PartialEq)]
pub struct Summary {
    pub played: u32,
    pub streak: u32,
    pub best: Option<(Id, Rank)>,
    won: u32,
    best_streak: u32,
    is_puzzle: bool,
    own_figures: Vec<Figure>,
}

impl Summary {
    pub(super) fn of<R: Rules>(stats: &Stats<R>, own_figures: Vec<Figure>) -> Summary {
        let &Stats { played, won, streak, best_streak, .. } = stats;
        let best = stats.best.map(|best| (best.id, best.rank));
        Summary { played, won, streak, best, best_streak, is_puzzle: R::IS_PUZZLE, own_figures }
    }

    /// All the figures of one mode.
    pub fn figures(&self, kind: Kind) -> Vec<Figure> {
        let mut figures = count_figures(self.played, self.won, self.is_puzzle);
        figures.extend_from_slice(&self.own_figures);
        if self.is_puzzle || kind == Kind::Daily {
            figures.extend([
                Figure::new(common::streak(), format::whole(self.streak)),
                Figure::new(common::best_streak(), format::whole(self.best_streak)),
            ]);
        }
        figures
    }
}

/// The figures that mean the same in every mode.
pub fn count_figures(played: u32, won: u32, is_puzzle: bool) -> Vec<Figure> {
    let mut figures = vec![Figure::new(common::played(), format::whole(played))];
    if is_puzzle {
        let rate = (played > 0).then(|| f64::from(won) / f64::from(played));
        figures.extend([
            Figure::new(common::won(), format::whole(won)),
            Figure::new(common::lost(), format::whole(played - won)),
            Figure::new(common::win_rate(), rate.map_or(NO_FIGURE.into(), format::percent)),
        ]);
    }
    figures
}

/// The time or the score of the best game.
pub fn best_figure<R: Rules>(label: &'static str, stats: &Stats<R>) -> Figure {
    Figure::new(label, stats.best.map_or(NO_FIGURE.into(), |best| format::rank(best.rank)))
}
