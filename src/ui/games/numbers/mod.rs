//! The screens of Guess Numbers.

mod board;
mod chart;
mod feedback;
mod hints;
mod keypad;
mod review;
mod screen;
pub mod state;
mod think;
pub mod think_state;
pub mod typed_guess;
mod typing;
mod ways_to_play;
mod words;

use crate::{
    records::{Address, stats::Stats},
    rules::{
        Game, Rules, Transcript,
        numbers::{Clue, Outcome, Round, Variant},
    },
    text::{
        format::{self, NO_FIGURE},
        numbers,
    },
    ui::{
        play::{DeadEnd, GameGate, GameUi, PageProps},
        widgets::{Figure, Paragraphs},
    },
};
use board::ClueRow;
use chart::WinsChart;
use screen::NumbersScreen;
use think::ThinkScreen;
use yew::prelude::*;

pub struct GuessNumbers;

impl GameUi for GuessNumbers {
    type Rules = Round;
    type Screen = NumbersScreen;
    const PAGES: &'static [&'static str] = &[think_state::PAGE, "secret"];

    fn title() -> &'static str {
        numbers::title()
    }

    fn known_as() -> &'static str {
        numbers::known_as()
    }

    fn tagline() -> &'static str {
        numbers::tagline()
    }

    fn help() -> Html {
        html! {
            <div class="stack">
                <Paragraphs texts={numbers::help()} />
                <p>{numbers::help_example()}</p>
                <ClueRow clue={example("0359", "0245")} />
                <Paragraphs texts={numbers::help_after()} />
            </div>
        }
    }

    fn picture(waiting: Option<&Transcript>) -> Html {
        let last = waiting.and_then(|waiting| Round::read(waiting).ok()?.clues().last().copied());
        html! { <ClueRow clue={last.unwrap_or_else(|| example("1358", "1530"))} /> }
    }

    fn variant_name(variant: Variant) -> String {
        words::variant_name(variant)
    }

    fn outcome_name(Outcome { won, guesses }: Outcome) -> String {
        if won { numbers::won_in(guesses) } else { numbers::lost_after(guesses) }
    }

    fn figures(stats: &Stats<Round>) -> Vec<Figure> {
        let mean = stats.totals.mean_guesses().map_or(NO_FIGURE.into(), |mean| format::decimal(mean, 2));
        vec![Figure::new(numbers::mean_guesses(), mean)]
    }

    fn chart(variant: Variant, stats: &Stats<Round>) -> Html {
        html! { <WinsChart wins={stats.totals.by_guesses[..variant.limit()].to_vec()} /> }
    }

    fn page(name: &str, value: &str, props: PageProps) -> Html {
        if name == think_state::PAGE {
            html! { <ThinkScreen ..props /> }
        } else {
            known_secret(value, props)
        }
    }
}

fn example(secret: &str, guess: &str) -> Clue {
    let [secret, guess] =
        [secret, guess].map(|digits| Variant::CLASSIC.read(digits).expect("a classic code"));
    Clue { guess, feedback: secret.answer(guess) }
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
