//! The summary that Exit shows.

use crate::{
    records::{
        Id,
        stats::{Tally, best_ranks},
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
        let career = library.career(player, game.rules());
        if !career.modes.is_empty() {
            lifetime.push((game.title(), totals(game, &career.modes)));
        }
        if let modes @ [_, ..] = career.modes_in_visit(visit) {
            sentences.push(sentence(name, game, modes));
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

/// The games played, and those won.
fn counts(modes: &[Tally]) -> (u32, u32) {
    modes.iter().fold((0, 0), |(played, won), tally| (played + tally.played, won + tally.won))
}

fn sentence(name: &str, game: GameView, modes: &[Tally]) -> String {
    let (played, won) = counts(modes);
    if game.rules().is_puzzle() {
        return common::visit_puzzle(name, played, game.title(), won, played - won);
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
    let (played, won) = counts(modes);
    let mut figures = count_figures(played, won, game.rules().is_puzzle());
    if !game.rules().is_puzzle() {
        for rank in best_ranks(game.rules(), modes) {
            let label = if let Rank::Millis(_) = rank { common::best_time() } else { common::best_score() };
            figures.push(Figure::new(label, format::rank(rank)));
        }
    }
    figures
}
