//! The summary that Exit shows.

use crate::{
    records::{Id, Record, stats::best_ranks},
    rules::Rank,
    text::{common, format},
    ui::{
        games::GAMES,
        play::{GameView, use_records},
        widgets::{Card, Figure, Figures, ScreenTitle, use_focus},
    },
};
use std::rc::Rc;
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
        let mut games = library.history(player, game.rules());
        if !games.is_empty() {
            lifetime.push((game.title(), totals(game, &games)));
        }
        games.retain(|record| record.finish.as_ref().is_some_and(|finish| finish.visit == visit));
        if !games.is_empty() {
            sentences.push(sentence(name, game, &games));
        }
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

fn sentence(name: &str, game: GameView, games: &[Rc<Record>]) -> String {
    let total = game.total(games);
    if game.rules().is_puzzle() {
        return common::visit_puzzle(name, total.played, game.title(), total.won, total.lost);
    }
    let best = |rank| match rank {
        Rank::Millis(_) => common::visit_best_time(format::rank(rank)),
        _ => common::visit_best_score(format::rank(rank)),
    };
    let bests: Vec<String> = best_ranks(games).into_iter().map(best).collect();
    if bests.is_empty() {
        common::visit_played(name, total.played, game.title())
    } else {
        common::visit_bests(name, total.played, game.title(), bests.join(common::list_separator()))
    }
}

/// Over all of a game's modes.
fn totals(game: GameView, games: &[Rc<Record>]) -> Vec<Figure> {
    let mut figures = game.total(games).counts();
    if !game.rules().is_puzzle() {
        for rank in best_ranks(games) {
            let label = if let Rank::Millis(_) = rank { common::best_time() } else { common::best_score() };
            figures.push(Figure::new(label, format::rank(rank)));
        }
    }
    figures
}
