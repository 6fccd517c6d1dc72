//! Statistics as figures with their headings.

use super::game_view::GameView;
use crate::records::Kind;
use crate::records::stats::{Endings, ModeStats};
use crate::rules::{Game, Scoring, Seats};
use crate::text::common;
use crate::text::format::{self, NO_FIGURE};
use crate::ui::widgets::Figure;

/// What there is to be proud of in one mode, the best first.
pub fn proud_figures(game: Game, stats: &ModeStats) -> Vec<Figure> {
    let mut figures = Vec::new();
    // Numbered puzzles differ too much to be compared.
    if let Some(best) = stats.best_rank(game)
        && best.figure() > 0
        && stats.kind != Kind::Numbered
    {
        figures.push(Figure::new(common::best_result(), format::rank_with_unit(best)));
    }
    if stats.won > 0 {
        figures.push(Figure::count(common::won(), stats.won));
    }
    if stats.best_streak > 1 && counts_streaks(game, stats) {
        figures.push(Figure::count(common::best_streak(), stats.best_streak));
    }
    figures.push(Figure::count(common::played(), stats.played));
    figures
}

fn counts_streaks(game: Game, stats: &ModeStats) -> bool {
    game.has_streaks() || stats.kind == Kind::Daily
}

/// All the figures of one mode.
pub fn mode_figures(game: GameView, stats: &ModeStats) -> Vec<Figure> {
    let mut figures = count_figures(stats.endings(), game.info);
    figures.extend((game.own_figures)(stats));
    if counts_streaks(game.info, stats) {
        figures.push(Figure::count(common::streak(), stats.streak));
        figures.push(Figure::count(common::best_streak(), stats.best_streak));
    }
    figures
}

/// The figures that mean the same in every mode.
pub fn count_figures(endings: Endings, game: Game) -> Vec<Figure> {
    let mut figures = vec![Figure::count(common::played(), endings.played())];
    if game.scoring == Scoring::WinOrLose {
        let rate = (endings.played() > 0).then(|| f64::from(endings.won) / f64::from(endings.played()));
        figures.push(Figure::count(common::won(), endings.won));
        if game.seats == Seats::Rivals || endings.drawn > 0 {
            figures.push(Figure::count(common::drawn(), endings.drawn));
        }
        figures.push(Figure::count(common::lost(), endings.lost));
        figures.push(Figure::new(common::win_rate(), rate.map_or(NO_FIGURE.into(), format::percent)));
    }
    figures
}

/// The time or the score of the best game.
pub fn best_figure(label: &'static str, game: Game, stats: &ModeStats) -> Figure {
    Figure::new(label, stats.best_rank(game).map_or(NO_FIGURE.into(), format::rank))
}
