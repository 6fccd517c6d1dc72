//! The summary that Exit shows.

use crate::records::stats::{Endings, ModeStats, best_ranks};
use crate::records::{Id, Library, Record};
use crate::rules::{Rank, Scoring};
use crate::ui::games::GAMES;
use crate::ui::play::{GameView, count_figures, use_records};
use crate::ui::prelude::*;
use std::rc::Rc;

#[derive(Clone, PartialEq, Properties)]
pub struct FarewellProps {
    pub player: Id,
    /// Those of the visit, whoever played them.
    pub games: Vec<Rc<Record>>,
    pub on_done: Callback<()>,
}

#[component]
pub fn Farewell(&FarewellProps { player, ref games, ref on_done }: &FarewellProps) -> Html {
    let (records, done) = (use_records(), use_focus(()));
    let library = records.read();
    let mut lifetime = Vec::new();
    for &game in GAMES {
        let careers = Vec::from_iter(game.family().map(|game| library.standings().career(player, game.info)));
        let all = Vec::from_iter(careers.iter().flat_map(|career| &career.modes).cloned());
        lifetime.extend((!all.is_empty()).then(|| (game.title(), totals(game, &all))));
    }
    let sentences = visit_in_words(&library, player, games);
    html! {
        <div class="screen narrow farewell">
            <Bull />
            <ScreenTitle title={common::goodbye()} />
            <div id="visit" class="prose">
                for sentence in sentences {
                    <p>{sentence}</p>
                }
            </div>
            if !lifetime.is_empty() {
                <Card title={common::lifetime()}>
                    for (title, figures) in lifetime {
                        <h3>{title}</h3>
                        <Figures {figures} />
                    }
                </Card>
            }
            <button
                type="button"
                ref={done}
                class="primary pinned"
                aria-describedby="visit"
                onclick={on_done.reform(drop)}
            >
                {common::done()}
            </button>
        </div>
    }
}

/// A sentence for each player and game, first those of the one who is leaving.
pub fn visit_in_words(library: &Library, leaving: Id, games: &[Rc<Record>]) -> Vec<String> {
    let (mut players, mut sentences) = (library.players().all(), Vec::new());
    players.sort_by_key(|player| player.id != leaving);
    for player in players {
        for &game in GAMES {
            let (mut modes, mut matches_won) = (Vec::new(), 0);
            for result in
                games.iter().filter(|result| result.player == player.id && result.game.home == game.info.name)
            {
                ModeStats::add_to(&mut modes, result);
                let is_won = result.outcome().is_some_and(|outcome| outcome.won);
                matches_won += u32::from(is_won && result.game.scoring == Scoring::WinOrLose);
            }
            if !modes.is_empty() {
                sentences.push(sentence(&set_apart(&player.name), game, &modes, matches_won));
            }
        }
    }
    if sentences.is_empty() {
        sentences.push(sentence(&set_apart(library.players().name_of(leaving)), GAMES[0], &[], 0));
    }
    sentences
}

fn endings_of(modes: &[ModeStats]) -> Endings {
    modes.iter().map(ModeStats::endings).fold(Endings::default(), Endings::and)
}

/// A game that is played for a figure may have a side game that is won or lost: hence `matches_won`.
fn sentence(name: &str, game: GameView, modes: &[ModeStats], matches_won: u32) -> String {
    let (played, Endings { won, drawn, lost }) = (endings_of(modes).played(), endings_of(modes));
    match drawn {
        _ if game.info.scoring == Scoring::Figure => {}
        0 => return common::visit_puzzle(name, played, game.title(), won, lost),
        _ => return common::visit_with_draws(name, played, game.title(), won, drawn, lost),
    }
    let best = |rank| match rank {
        Rank::Millis(_) => common::visit_best_time(format::rank(rank)),
        _ => common::visit_best_score(format::rank(rank)),
    };
    let mut bests = Vec::from_iter(best_ranks(game.info, modes).into_iter().map(best));
    if matches_won > 0 {
        bests.push(common::wins_count(matches_won));
    }
    if bests.is_empty() {
        common::visit_played(name, played, game.title())
    } else {
        common::visit_bests(name, played, game.title(), bests.join(common::list_separator()))
    }
}

/// Over all of a game's modes.
fn totals(game: GameView, modes: &[ModeStats]) -> Vec<Figure> {
    let mut figures = count_figures(endings_of(modes), game.info);
    if game.info.scoring == Scoring::Figure {
        for rank in best_ranks(game.info, modes) {
            let label = if let Rank::Millis(_) = rank { common::best_time() } else { common::best_score() };
            figures.push(Figure::new(label, format::rank(rank)));
        }
    }
    figures
}
