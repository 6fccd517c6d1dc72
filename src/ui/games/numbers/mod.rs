//! The screens of Guess Numbers.

mod board;
pub mod duel;
pub mod entry;
mod feedback;
mod help;
mod layout;
pub mod puzzle;
mod sides;
pub mod solo;
pub mod think;
mod tiles;
pub mod ways;
mod ways_to_play;
mod words;

use crate::{
    records::{Address, stats::Stats},
    rules::{
        Game, Rules, Transcript,
        numbers::{Outcome, Round, Variant},
    },
    text::{
        common,
        format::{self, NO_FIGURE},
        numbers,
    },
    ui::{
        play::{DeadEnd, GameGate, GameUi, MainGame, PageProps, SideGame},
        widgets::Figure,
    },
};
use board::ClueRow;
use solo::{chart::WinsChart, screen::NumbersScreen};
use think::screen::ThinkScreen;
use yew::prelude::*;

pub struct GuessNumbers;

impl MainGame for GuessNumbers {
    const SIDE_GAMES: &'static [SideGame] =
        &[SideGame::of::<duel::DuelUi>(), SideGame::of::<puzzle::PuzzleUi>()];

    fn title() -> &'static str {
        numbers::title()
    }

    fn known_as() -> &'static str {
        numbers::known_as()
    }

    fn tagline() -> &'static str {
        numbers::tagline()
    }

    fn picture(waiting: Option<&Transcript>) -> Html {
        let last = waiting.and_then(|waiting| Round::read(waiting).ok()?.clues().last().copied());
        html! { <ClueRow clue={last.unwrap_or_else(|| help::example(Variant::CLASSIC).1)} /> }
    }
}

impl GameUi for GuessNumbers {
    type Rules = Round;
    type Screen = NumbersScreen;
    const PAGES: &'static [&'static str] = &[think::state::PAGE, "secret"];

    fn help(variant: Variant) -> Html {
        help::solo(variant)
    }

    fn variant_name(variant: Variant) -> String {
        words::variant_name(variant)
    }

    fn outcome_name(Outcome { won, guesses }: Outcome) -> String {
        if won { numbers::won_in(guesses) } else { numbers::lost_after(guesses) }
    }

    fn stored_figures() -> Vec<&'static str> {
        vec![common::guesses()]
    }

    fn figures(stats: &Stats<Round>) -> Vec<Figure> {
        let mean = stats.totals.mean_guesses().map_or(NO_FIGURE.into(), |mean| format::decimal(mean, 2));
        vec![Figure::new(numbers::mean_guesses(), mean)]
    }

    fn chart(variant: Variant, stats: &Stats<Round>) -> Html {
        html! { <WinsChart wins={stats.totals.by_guesses[..variant.limit()].to_vec()} /> }
    }

    fn page(address: &Address, props: PageProps) -> Option<Html> {
        let Address::Page { name, value } = address else { return None };
        Some(if *name == think::state::PAGE {
            html! { <ThinkScreen ..props /> }
        } else {
            known_secret(value, props)
        })
    }
}

/// A secret in the address is played as practice.
fn known_secret(typed: &str, PageProps { game, player }: PageProps) -> Html {
    match Variant::CLASSIC.read(typed) {
        Ok(secret) => {
            let address =
                Address::practice(Game::of::<Round>(), &Round::begin(Variant::CLASSIC, secret).transcript());
            html! { <GameGate<Round, NumbersScreen> {game} {player} {address} /> }
        }
        Err(refusal) => html! {
            <DeadEnd {game} message={numbers::bad_secret(words::refusal(refusal, Variant::CLASSIC))} />
        },
    }
}
