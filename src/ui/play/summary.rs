//! Statistics as figures with their headings.

use crate::{
    records::{
        Id, Kind,
        stats::{Score, Stats},
    },
    rules::{Game, Rank, Rules},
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
    score: Score,
    best_streak: u32,
    game: Game,
    own_figures: Vec<Figure>,
}

impl Summary {
    pub(super) fn of<R: Rules>(stats: &Stats<R>, own_figures: Vec<Figure>) -> Summary {
        let &Stats { played, score, streak, best_streak, .. } = stats;
        let best = stats.best.map(|best| (best.id, best.rank));
        Summary { played, score, streak, best, best_streak, game: Game::of::<R>(), own_figures }
    }

    /// All the figures of one mode.
    pub fn figures(&self, kind: Kind) -> Vec<Figure> {
        let mut figures = count_figures(self.score, self.game);
        figures.extend_from_slice(&self.own_figures);
        if self.game.is_puzzle() && !self.game.is_duel() || kind == Kind::Daily {
            figures.extend([
                Figure::new(common::streak(), format::whole(self.streak)),
                Figure::new(common::best_streak(), format::whole(self.best_streak)),
            ]);
        }
        figures
    }
}

/// The figures that mean the same in every mode.
pub fn count_figures(score: Score, game: Game) -> Vec<Figure> {
    let count = |label, count: u32| Figure::new(label, format::whole(count));
    let mut figures = vec![count(common::played(), score.played())];
    if game.is_puzzle() {
        let rate = (score.played() > 0).then(|| f64::from(score.won) / f64::from(score.played()));
        figures.push(count(common::won(), score.won));
        figures.extend((game.is_duel() || score.drawn > 0).then(|| count(common::drawn(), score.drawn)));
        figures.push(count(common::lost(), score.lost));
        figures.push(Figure::new(common::win_rate(), rate.map_or(NO_FIGURE.into(), format::percent)));
    }
    figures
}

/// The time or the score of the best game.
pub fn best_figure<R: Rules>(label: &'static str, stats: &Stats<R>) -> Figure {
    Figure::new(label, stats.best.map_or(NO_FIGURE.into(), |best| format::rank(best.rank)))
}
