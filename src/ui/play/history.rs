use super::game_view::GameView;
use super::records::use_records;
use super::rows::{Row, RowLinks};
use crate::records::{Address, Library, Record};
use crate::ui::prelude::*;
use std::rc::Rc;

/// Finished games, each a link that opens it.
#[autoprops]
#[component]
pub fn History(game: GameView, games: &Vec<Rc<Record>>, #[prop_or_default] links: &RowLinks) -> Html {
    let records = use_records();
    let library = records.read();
    html! {
        <ol class="history" aria-label={common::history()}>
            for (record, game) in games.iter().map(|record| (record, game.with_rules(record.game))) {
                <li>
                    <a
                        href={game.hash(&Address::of_game(record.id))}
                        ref={links.node(Row::History(record.id))}
                        onclick={links.opens(Row::History(record.id))}
                    >
                        <b>{game.result_of(record)}</b>
                        <span class="soft">{details(game, record, &library)}</span>
                        <span class="soft">{format::date_and_time(record.at)}</span>
                    </a>
                </li>
            }
        </ol>
    }
}

fn details(game: GameView, record: &Record, library: &Library) -> String {
    let mut details = vec![game.name_of(record)];
    if record.late {
        details.push(common::late().into());
    }
    if let Some(other) = &record.other_player {
        details.push(set_apart(library.players().name_of_other(other)));
    }
    if record.outcome().is_some_and(|outcome| outcome.won)
        && !record.hinted
        && let Some(rating) = library.games().rating(record.id)
    {
        details.push(format!("{} {}", common::skill(), format::skill(rating)));
    }
    details.join(" · ")
}
