//! The screens of Guess Numbers.

mod board;
mod code_list;
pub mod cross_out;
mod custom_game;
pub mod duel;
mod feedback;
mod help;
mod layout;
pub mod lessons;
mod modes;
pub mod puzzle;
mod sides;
pub mod solo;
pub mod steps;
pub mod syllabus;
pub mod think;
mod tiles;
pub mod typing;

mod words;

use crate::browser::parts::{Later, in_part};
use crate::records::Address;
use crate::records::stats::ModeStats;
use crate::rules::numbers::{GAME, Round, Variant, Wins};
use crate::rules::{Rules, StoredOutcome, Transcript};
use crate::text::format::NO_FIGURE;
use crate::text::numbers;
use crate::ui::play::{DeadEnd, GameUi, LESSONS_PAGE, MainGame, PageProps, Screens, name_variant, open_game};
use crate::ui::prelude::*;
use board::ClueRow;
use solo::screen::NumbersScreen;
use think::screen::ThinkScreen;

pub const GUESS_NUMBERS: MainGame = MainGame {
    ui: GameUi {
        info: GAME,
        pages: &[think::state::PAGE, "secret", LESSONS_PAGE],
        variant_name: |text| name_variant(text, words::variant_name),
        outcome_name,
        computer_rival: |_| None,
        cost_of_leaving: |_| common::counts_as_loss(),
        stored_figures: || vec![common::guesses()],
        own_figures,
        chart,
        screens: Later::in_first_part(|| Some(Screens::of::<Round>(show))),
    },
    side_games: &[duel::DUEL, puzzle::PUZZLES],
    title: numbers::title,
    known_as: numbers::known_as,
    tagline: numbers::tagline,
    art: "art-numbers",
    modes: modes::offers,
    lessons: syllabus::LESSONS,
    tip: solo::teacher::commonest_slip,
    picture,
    progress_on: |_, _, _| None,
    start_name: |_| None,
    merge_rules: Vec::new,
};

const THINK: Later<fn(PageProps) -> Html> =
    in_part!(numbers, fn(PageProps) -> Html = |props| html! { <ThinkScreen ..props /> });

type ShowLesson = fn(PageProps, &str) -> Html;
const LEARN: Later<ShowLesson> = in_part!(numbers, ShowLesson = lessons::show);

fn outcome_name(_: &str, &StoredOutcome { won, score: guesses, .. }: &StoredOutcome) -> String {
    if won { numbers::won_in(guesses) } else { numbers::lost_after(guesses) }
}

fn own_figures(stats: &ModeStats) -> Vec<Figure> {
    let mean =
        stats.totals::<Wins>().mean_guesses().map_or(NO_FIGURE.into(), |mean| format::decimal(mean, 2));
    vec![Figure::new(numbers::mean_guesses(), mean)]
}

fn chart(stats: &ModeStats) -> Option<Bars> {
    let (variant, wins): (Variant, Wins) = (stats.variant.parse().ok()?, stats.totals());
    let wins = &wins.by_guesses[..variant.limit()];
    let whole = *wins.iter().max()?;
    if whole == 0 {
        return None;
    }
    let row = |(guesses, &count): (u32, _)| BarRow {
        label: guesses.to_string(),
        count,
        spoken: numbers::chart_row(guesses, count),
    };
    let rows = (1..).zip(wins).map(row).collect();
    Some(Bars { title: Some(numbers::guesses_needed()), class: None, whole, rows, marked: None })
}

fn picture(waiting: Option<&Transcript>) -> Html {
    let waiting = waiting.and_then(|waiting| Round::read(waiting).ok());
    let (variant, clue) = match waiting.as_ref().map(|round| (round.variant(), round.clues())) {
        Some((variant, &[.., last])) => (variant, last),
        _ => (Variant::CLASSIC, help::example(Variant::CLASSIC).1),
    };
    html! { <div class={tiles::colours_class(variant)}><ClueRow {clue} /></div> }
}

fn show(props: PageProps, address: Address) -> Html {
    let address = match address {
        Address::Page { name: think::state::PAGE, .. } => {
            return when_loaded(THINK, StandIn::Screen(numbers::title()), move |show| show(props));
        }
        Address::Page { name: LESSONS_PAGE, value } => {
            return when_loaded(LEARN, StandIn::Screen(numbers::title()), move |show| show(props, &value));
        }
        // A secret in the address is played as practice.
        Address::Page { value, .. } => match Variant::CLASSIC.read(&value) {
            Ok(secret) => Address::practice(GAME, &Round::begin(Variant::CLASSIC, secret).transcript()),
            Err(refusal) => {
                let message = numbers::bad_secret(words::refusal(refusal, Variant::CLASSIC));
                return html! { <DeadEnd game={props.game} {message} /> };
            }
        },
        address => address,
    };
    open_game::<Round, NumbersScreen>(props, address)
}
