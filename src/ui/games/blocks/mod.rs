//! Falling Blocks, on the real-time screen.

mod controls;
mod drawing;
mod handling;
mod readout;
mod ways_to_play;

use crate::{
    browser::canvas::Canvas,
    coach::blocks::HintQuestion,
    records::{Choice, Library, OpenGame, stats::Stats},
    rules::{
        Rules, Status, Transcript,
        blocks::{Blocks, Control, Input, Outcome, Piece, Variant},
        realtime::Run,
    },
    text::{
        blocks, common,
        format::{self, NO_FIGURE},
    },
    ui::{
        play::{
            GameUi, MainGame, best_figure,
            realtime::{Binding, Lesson, RealtimeScreen, RealtimeUi},
        },
        widgets::{Figure, Paragraphs},
    },
};
use readout::Readout;
use yew::prelude::*;

pub struct FallingBlocks;

impl MainGame for FallingBlocks {
    fn title() -> &'static str {
        blocks::title()
    }

    fn known_as() -> &'static str {
        blocks::known_as()
    }

    fn tagline() -> &'static str {
        blocks::tagline()
    }

    fn picture(_: Option<&Transcript>) -> Html {
        html! {
            <svg class="icon" viewBox="0 0 48 48">
                <path d="M20 14h8v8h-8zM7 27h8v8H7zM20 27h8v8h-8zM33 27h8v8h-8z" fill="#b482e8" stroke="#b482e8" stroke-width="4" />
                <path d="M21 15h6M8 28h6M21 28h6M34 28h6" stroke="#fff6" />
            </svg>
        }
    }
}

impl GameUi for FallingBlocks {
    type Rules = Run<Blocks>;
    type Screen = RealtimeScreen<FallingBlocks>;

    fn help(_: Variant) -> Html {
        html! { <Paragraphs texts={blocks::help()} /> }
    }

    fn variant_name(variant: Variant) -> String {
        match variant {
            Variant::Marathon(1) => blocks::marathon().into(),
            Variant::Marathon(level) => blocks::marathon_from(level),
            Variant::Sprint => blocks::sprint().into(),
            Variant::Attack => blocks::attack().into(),
            Variant::Practice => common::practice().into(),
        }
    }

    fn outcome_name(outcome: Outcome) -> String {
        blocks::result(outcome.points, outcome.lines, format::seconds(outcome.millis))
    }

    fn stored_figures() -> Vec<&'static str> {
        vec![common::score(), blocks::lines(), blocks::pieces(), blocks::wasted()]
    }

    fn figures(stats: &Stats<Run<Blocks>>) -> Vec<Figure> {
        vec![best_figure(common::best_result(), stats), pace(stats.best.map(|best| best.outcome))]
    }
}

impl RealtimeUi for FallingBlocks {
    type World = Blocks;
    type Hint = HintQuestion;
    type Readout = Readout;

    const WIDTH: f32 = drawing::WIDTH;
    const BINDINGS: &'static [Binding] = &controls::BINDINGS;
    const UNDO_CONTROL: Option<u8> = Some(Control::Undo as u8);
    const HINT_CONTROL: Option<u8> = Some(Control::ALL.len() as u8);

    fn route(game: &Blocks, control: u8, _: usize) -> Option<u8> {
        (control < Control::Undo as u8 || game.variant == Variant::Practice).then_some(control)
    }

    fn settings(library: &Library) -> Vec<Input> {
        handling::load(library).settings().map(Input::Set).into()
    }

    fn settings_view() -> Html {
        html! { <handling::HandlingSettings /> }
    }

    fn draw(canvas: &mut Canvas, game: &Blocks, hint: Option<&Piece>) {
        drawing::draw(canvas, game, hint.copied());
    }

    fn readout(game: &Blocks) -> Readout {
        Readout::of(game)
    }

    fn live_figures(readout: &Readout) -> Vec<Figure> {
        readout.figures()
    }

    fn banner(readout: &Readout) -> String {
        readout.banner()
    }

    fn captions() -> Vec<&'static str> {
        vec![blocks::hold(), blocks::next()]
    }

    fn lesson(_: &Blocks) -> Lesson {
        Lesson { goal: blocks::goal(), by_touch: blocks::by_touch(), controls: Control::Undo as usize }
    }

    fn touch_pad() -> Html {
        html! { <controls::TouchPad /> }
    }

    fn ways_to_play(game: &OpenGame<Run<Blocks>>, on_choose: Callback<Choice<Run<Blocks>>>) -> Html {
        html! { <ways_to_play::WaysToPlay current={game.state().variant()} on_choose={on_choose.reform(Choice::Variant)} /> }
    }

    fn headline(game: &Blocks) -> &'static str {
        match (game.status, game.variant) {
            (Status::Won, Variant::Sprint) => blocks::sprint_done(),
            (Status::Won, _) => blocks::time_up(),
            _ => common::game_over(),
        }
    }

    fn result_figures(outcome: Outcome) -> Vec<Figure> {
        vec![
            Figure::new(common::score(), format::whole(outcome.points)),
            Figure::new(common::time(), format::seconds(outcome.millis)),
            pace(Some(outcome)),
            Figure::new(blocks::wasted(), format::whole(outcome.wasted_presses)),
        ]
    }

    fn hint_question(game: &Blocks) -> Option<HintQuestion> {
        let question =
            || HintQuestion { well: game.state.well, piece: game.state.piece, next: game.preview()[0] };
        (game.variant == Variant::Practice).then(question)
    }

    fn turn(game: &Blocks) -> u32 {
        game.state.pieces * 2 + u32::from(game.state.can_hold)
    }

    fn hint_sentence(placed: &Piece) -> String {
        blocks::hint(placed.cells().iter().map(|&(x, _)| x + 1).min().unwrap_or(1))
    }
}

fn pace(outcome: Option<Outcome>) -> Figure {
    let pace = outcome.map_or(NO_FIGURE.into(), |outcome| format::decimal(outcome.pieces_a_second(), 2));
    Figure::new(blocks::pieces_a_second(), pace)
}
