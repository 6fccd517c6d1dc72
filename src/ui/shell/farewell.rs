//! The summary that Exit shows.

use crate::{
    records::{
        Id,
        stats::{Score, Tally, best_ranks},
    },
    rules::Rank,
    text::{common, format},
    ui::{
        games::GAMES,
        play::{GameView, count_figures, use_records},
        widgets::{Card, Figure, Figures, ScreenTitle, use_focus},
    },
};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct FarewellProps {
    pub player: Id,
    pub visit: Id,
    pub on_done: Callback<()>,
}

#[component]
pub fn Farewell(&FarewellProps { player, visit, ref on_done }: &FarewellProps) -> Html {
    let (records, done) = (use_records(), use_focus(()));
    let library = records.read();
    let (name, mut sentences, mut lifetime) = (library.name_of(player), Vec::new(), Vec::new());
    for &game in GAMES {
        let careers = Vec::from_iter(game.family().map(|game| library.career(player, game.rules())));
        let all = Vec::from_iter(careers.iter().flat_map(|career| &career.modes).cloned());
        let in_visit =
            Vec::from_iter(careers.iter().flat_map(|career| career.modes_in_visit(visit)).cloned());
        lifetime.extend((!all.is_empty()).then(|| (game.title(), totals(game, &all))));
        sentences.extend((!in_visit.is_empty()).then(|| sentence(name, game, &in_visit)));
    }
    if sentences.is_empty() {
        sentences.push(sentence(name, GAMES[0], &[]));
    }
    html! {
        <div class="screen narrow farewell">
            <ScreenTitle title={common::goodbye()} />
            <div id="visit" class="prose">
                for sentence in sentences {
                    <p>{sentence}</p>
                }
            </div>
            <Card title={common::lifetime()}>
                if lifetime.is_empty() {
                    <p class="soft">{common::no_games()}</p>
                }
                for (title, figures) in lifetime {
                    <h3>{title}</h3>
                    <Figures {figures} />
                }
            </Card>
            <button type="button" ref={done} class="primary" aria-describedby="visit" onclick={on_done.reform(drop)}>
                {common::done()}
            </button>
        </div>
    }
}

fn score_of(modes: &[Tally]) -> Score {
    modes.iter().map(Tally::score).fold(Score::default(), Score::and)
}

fn sentence(name: &str, game: GameView, modes: &[Tally]) -> String {
    let (played, Score { won, drawn, lost }) = (score_of(modes).played(), score_of(modes));
    match drawn {
        _ if !game.rules().is_puzzle() => {}
        0 => return common::visit_puzzle(name, played, game.title(), won, lost),
        _ => return common::visit_with_draws(name, played, game.title(), won, drawn, lost),
    }
    let best = |rank| match rank {
        Rank::Millis(_) => common::visit_best_time(format::rank(rank)),
        _ => common::visit_best_score(format::rank(rank)),
    };
    let bests: Vec<String> = best_ranks(game.rules(), modes).into_iter().map(best).collect();
    if bests.is_empty() {
        common::visit_played(name, played, game.title())
    } else {
        common::visit_bests(name, played, game.title(), bests.join(common::list_separator()))
    }
}

/// Over all of a game's modes.
fn totals(game: GameView, modes: &[Tally]) -> Vec<Figure> {
    let mut figures = count_figures(score_of(modes), game.rules());
    if !game.rules().is_puzzle() {
        for rank in best_ranks(game.rules(), modes) {
            let label = if let Rank::Millis(_) = rank { common::best_time() } else { common::best_score() };
            figures.push(Figure::new(label, format::rank(rank)));
        }
    }
    figures
}
