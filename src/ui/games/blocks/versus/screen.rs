//! What a match supplies to the real-time screen.

use super::readout::Readout;
use super::result::Finished;
use super::rival_choice::RivalChoice;
use super::{drawing, help, keys};
use crate::browser::canvas::Canvas;
use crate::browser::input::gestures::Gesture;
use crate::coach::blocks::{BullQuestion, Plan, Sight, Style, presses};
use crate::records::{Choice, Id, Library, OpenGame};
use crate::rules::blocks::versus::{CONTROLS_A_SEAT, Contest, Input, Opponent, Outcome, Seat};
use crate::rules::blocks::{Control, Landing};
use crate::rules::realtime::Run;
use crate::text::blocks;
use crate::ui::games::blocks::screen::FallingBlocks;
use crate::ui::games::blocks::{controls, drawing as well_drawing, handling, mode_controls, remark};
use crate::ui::play::realtime::{
    Bindings, FirstTip, KeySet, Names, Outlets, RealtimeUi, SceneOf, SeatLine, SeatList, first_keys,
};
use crate::ui::play::{Help, ModeControls, Moment, PlayView, Summary};
use crate::ui::prelude::*;

pub struct Versus;

impl RealtimeUi for Versus {
    type World = Contest;
    type Question = BullQuestion;
    type Readout = Readout;
    type Context = Names;
    type Remark = Landing;

    const BOARDS: usize = 2;
    const WIDTH: f32 = well_drawing::WIDTH;
    const RESTART_CONTROL: Option<u8> = Some(controls::RESTART);

    fn keys(contest: &Contest) -> &'static KeySet {
        if contest.opponent == Opponent::Friend { &keys::FOR_TWO } else { &controls::KEYS }
    }

    /// Between friends, the second gamepad plays the second well.
    fn route(contest: &Contest, number: u8, gamepad: usize) -> Option<u8> {
        FallingBlocks::route(contest.well(Seat::First), number % CONTROLS_A_SEAT, 0)?;
        let is_seconds =
            contest.opponent == Opponent::Friend && gamepad % 2 == 1 && number != controls::RESTART;
        Some(if is_seconds { number + CONTROLS_A_SEAT } else { number })
    }

    /// Between friends, a finger on the board could be either's.
    fn control_of(contest: &Contest, gesture: Gesture, goes_on: bool) -> Option<u8> {
        if contest.opponent == Opponent::Friend {
            return None;
        }
        FallingBlocks::control_of(contest.well(Seat::First), gesture, goes_on)
    }

    /// Each has their own handling, and a guest the usual one.
    fn settings(game: &OpenGame<Run<Contest>>, library: &Library) -> Vec<Input> {
        let contest = game.state().world();
        let other = game.record().other_player.as_ref().map(|other| other.id);
        let mut inputs = Vec::new();
        for (seat, player) in [(contest.own_seat, Some(game.viewer())), (contest.own_seat.other(), other)] {
            let handling = player.map(|player| handling::load(library, player)).unwrap_or_default();
            let settings = contest.well(seat).inputs_for(handling, true);
            inputs.extend(settings.into_iter().map(|setting| Input(seat, setting)));
        }
        inputs
    }

    fn settings_view(player: Id) -> Html {
        FallingBlocks::settings_view(player)
    }

    fn context(game: &OpenGame<Run<Contest>>, library: &Library) -> Names {
        let contest = game.state().world();
        match contest.opponent {
            Opponent::Bull(_) => Names::with_computer(game, library, blocks::bull()),
            Opponent::Friend => Names::of_two(game, library, contest.own_seat == Seat::Second),
        }
    }

    fn draw(canvas: &mut Canvas, scene: &SceneOf<Self>, board: usize) {
        let well = scene.world.well(Seat::BOTH[board]);
        let placed = if board == scene.world.own_seat as usize { scene.remark } else { None };
        well_drawing::draw(canvas, well, placed.map(|landing| landing.piece));
        drawing::draw_meter(canvas, well);
        drawing::dim_if_lost(canvas, well);
        if scene.remark.is_none() {
            well_drawing::draw_flash(canvas, well);
        }
    }

    fn readout(scene: &SceneOf<Self>) -> Readout {
        Readout::of(scene)
    }

    fn dashboard(readout: &Readout) -> Html {
        readout.view()
    }

    fn screen_class(contest: &Contest) -> Classes {
        classes!("versus", (contest.opponent == Opponent::Friend).then_some("friends"))
    }

    fn help(contest: &Contest, bindings: &Bindings) -> Help {
        help::help(contest.opponent, bindings)
    }

    fn tip(contest: &Contest, bindings: &Bindings) -> FirstTip {
        help::tip(contest.opponent, bindings)
    }

    fn touch_pad(contest: &Contest) -> Html {
        if contest.opponent == Opponent::Friend {
            return keys::touch_pads(contest);
        }
        FallingBlocks::touch_pad(contest.well(Seat::First))
    }

    fn mode_controls(_: &Outlets<Self>) -> ModeControls {
        ModeControls { options: mode_controls::level_choice.into(), ..ModeControls::default() }
    }

    fn cover_actions(
        game: &OpenGame<Run<Contest>>,
        scene: &SceneOf<Self>,
        bindings: &Bindings,
        outlets: &Outlets<Self>,
    ) -> Html {
        let contest = scene.world;
        html! {
            <>
                if contest.opponent == Opponent::Friend {
                    <SeatList
                        player={game.viewer()}
                        is_second={contest.own_seat == Seat::Second}
                        lines={Vec::from(Seat::BOTH.map(|seat| seat_line(seat, scene.context, bindings)))}
                        gamepads={scene.gamepads}
                        on_command={game.can_change_seat().then(|| outlets.on_command.clone())}
                    />
                }
                if !game.is_at_stake() {
                    {rival_choice(game, outlets)}
                }
            </>
        }
    }

    fn summary(
        game: &OpenGame<Run<Contest>>,
        outcome: Outcome,
        play: &PlayView,
        library: &Library,
        outlets: &Outlets<Self>,
    ) -> Summary {
        let finished = Finished { game, outcome, names: Self::context(game, library), play };
        let mut summary = finished.summary(library, &outlets.on_command, &outlets.on_choose);
        summary.details = html! { <>{rival_choice(game, outlets)}{summary.details}</> };
        summary
    }

    fn review(run: &Run<Contest>) -> Vec<(Moment, Landing)> {
        remark::moments(run, |contest| contest.well(contest.own_seat))
    }

    fn turn(contest: &Contest) -> u32 {
        contest.round() << 24 | FallingBlocks::turn(contest.well(Seat::First))
    }

    /// A hold begins no new turn: his plan says what to do with the piece that it brings.
    fn computer_turn(contest: &Contest) -> u32 {
        contest.round() << 24 | contest.well(Seat::Second).state.pieces
    }

    fn computer_question(contest: &Contest) -> Option<BullQuestion> {
        Some(BullQuestion(Sight::of(contest.well(Seat::Second)), contest.opponent.level()?))
    }

    fn computer_inputs(contest: &Contest, answer: Option<&Option<Plan>>) -> Vec<Input> {
        let (Some(level), Some(&plan)) = (contest.opponent.level(), answer) else { return Vec::new() };
        let pressed = presses(contest.well(Seat::Second), plan, Style::of(level).ticks_a_piece);
        pressed.into_iter().map(|input| Input(Seat::Second, input)).collect()
    }
}

fn rival_choice(game: &OpenGame<Run<Contest>>, outlets: &Outlets<Versus>) -> Html {
    let chosen = game.state().world().opponent;
    html! { <RivalChoice player={game.viewer()} {chosen} on_choose={outlets.on_choose.reform(Choice::Variant)} /> }
}

fn seat_line(seat: Seat, names: &Names, bindings: &Bindings) -> SeatLine {
    use Control::*;
    let controls = [Clockwise, Left, SoftDrop, Right, HardDrop].map(|control| keys::number(seat, control));
    let name = html! { <b class="shortened">{names.get(seat as usize)}</b> };
    SeatLine { name, keys: first_keys(bindings, controls) }
}
