//! The bull's ladder, with a friend below it.

use super::words;
use crate::records::{Id, Kind, Mode};
use crate::rules::blocks::versus::{GAME, Opponent};
use crate::text::blocks;
use crate::ui::play::{offer_face, use_records};
use crate::ui::prelude::*;

#[derive(Clone, PartialEq, Properties)]
pub struct RivalChoiceProps {
    pub player: Id,
    pub chosen: Opponent,
    pub on_choose: Callback<Opponent>,
}

/// A button that names the rival, and opens the list.
#[component]
pub fn RivalChoice(props: &RivalChoiceProps) -> Html {
    let is_open = use_state(|| false);
    let on_close = setter(&is_open).reform(|()| false);
    let on_choose = {
        let on_close = on_close.clone();
        props.on_choose.reform(move |opponent| {
            on_close.emit(());
            opponent
        })
    };
    let name = words::rival(props.chosen);
    html! {
        <>
            <button
                type="button"
                class="rival-button"
                aria-label={format!("{name}: {}", blocks::choose_rival())}
                onclick={setter(&is_open).reform(|_| true)}
            >
                if props.chosen != Opponent::Friend {
                    <Bull />
                }
                {name}
                <Icon name="more" />
            </button>
            if *is_open {
                <Dialog title={blocks::choose_rival()} {on_close}><Ladder {on_choose} ..props.clone() /></Dialog>
            }
        </>
    }
}

#[component]
fn Ladder(&RivalChoiceProps { player, chosen, ref on_choose }: &RivalChoiceProps) -> Html {
    let records = use_records();
    let rung = |opponent: Opponent| {
        let mode = Mode { game: GAME, kind: Kind::Regular, variant: opponent.to_string() };
        let wins = records.read().standings().in_mode(player, &mode).won;
        let emblem = match opponent {
            Opponent::Bull(_) if wins > 0 => html! { <Icon name="star" /> },
            Opponent::Bull(level) => html! { <b aria-hidden="true">{level.number()}</b> },
            Opponent::Friend => html! { <Icon name="two-players" /> },
        };
        let mut about = words::about(opponent).to_owned();
        if wins > 0 {
            about = format!("{about} · {}", common::wins_count(wins));
        }
        html! {
            <button
                type="button"
                aria-pressed={(opponent == chosen).to_string()}
                aria-description={about.clone()}
                onclick={on_choose.reform(move |_| opponent)}
            >
                {offer_face(emblem, &words::rival(opponent), &about, opponent == chosen)}
            </button>
        }
    };
    html! {
        <ul class="offers">
            for opponent in Opponent::all() {
                <li>{rung(opponent)}</li>
            }
        </ul>
    }
}
