//! A small well to try the handling in. Nothing that happens in it is kept.

use super::{controls, drawing};
use crate::browser::input::gamepads::Reading;
use crate::browser::input::{Key, pad};
use crate::records::Id;
use crate::rules::blocks::{Blocks, Control, Handling, Input, Position, Variant};
use crate::rules::realtime::{Simulation, Start, TapeInput};
use crate::text::blocks;
use crate::ui::play::realtime::{
    Animated, Bindings, Controls, GamepadEvent, Order, RealtimeUi, Source, Ticker, use_frames,
};
use crate::ui::play::use_records;
use crate::ui::prelude::*;
use std::cell::RefCell;
use std::marker::PhantomData;

struct Trial<G> {
    game: RefCell<Blocks>,
    controls: RefCell<Controls>,
    bindings: RefCell<Bindings>,
    ticker: RefCell<Ticker>,
    render: UseForceUpdateHandle,
    ui: PhantomData<G>,
}

fn empty_well() -> Blocks {
    let start = Start { rules_version: Blocks::RULES_VERSION, seed: 1, layout: Position::default() };
    Blocks::begin(Variant::Practice, &start)
}

impl<G: RealtimeUi<World = Blocks>> Trial<G> {
    fn hold(&self, source: Source, control: Option<u8>) {
        if !self.is_moving() {
            self.ticker.take();
        }
        let orders = self.controls.borrow_mut().hold::<G>(&self.game.borrow(), source, control);
        for order in orders {
            if let Order::Control { control, is_down } = order
                && let Some(input) = Input::of_control(control, is_down)
            {
                self.game.borrow_mut().input(input);
            }
        }
        if self.game.borrow().is_over() {
            self.reset();
        }
        self.render.force_update();
    }

    fn reset(&self) {
        self.game.replace(empty_well());
        self.controls.borrow_mut().let_go();
        self.render.force_update();
    }
}

impl<G: RealtimeUi<World = Blocks>> Animated for Trial<G> {
    /// Without gravity, nothing moves unless a key is down.
    fn is_moving(&self) -> bool {
        self.controls.borrow().is_anything_held()
    }

    fn follow_gamepads(&self, gamepads: Vec<Reading>) {
        let events = self.controls.borrow_mut().follow_gamepads(&gamepads, &self.bindings.borrow());
        for event in events {
            if let GamepadEvent::Button { seat, control, is_down } = event {
                self.hold(Source::Gamepad { seat, control }, is_down.then_some(control));
            }
        }
    }

    fn advance(&self, now: f64) {
        for _ in 0..self.ticker.borrow_mut().ticks_due(now, 100) {
            self.game.borrow_mut().step();
        }
        self.render.force_update();
    }
}

#[derive(PartialEq, Properties)]
pub struct TrialWellProps {
    pub player: Id,
    pub handling: Handling,
}

#[component]
pub fn TrialWell<G: RealtimeUi<World = Blocks>>(
    &TrialWellProps { player, handling }: &TrialWellProps,
) -> Html {
    let render = use_force_update();
    let bindings = Bindings::load(&use_records().read(), player, &controls::KEYS);
    let trial = use_memo((), |()| Trial::<G> {
        game: empty_well().into(),
        controls: RefCell::default(),
        bindings: bindings.clone().into(),
        ticker: RefCell::default(),
        render,
        ui: PhantomData,
    });
    use_frames(trial.clone());
    use_listeners(|| {
        let trial = trial.clone();
        pad::listen(move |id, control| trial.hold(Source::Finger(id), control))
    });
    trial.bindings.replace(bindings.clone());
    let on_key = |is_down: bool| {
        let (bindings, trial) = (bindings.clone(), trial.clone());
        move |event: KeyboardEvent| {
            let Some(key) = Key::of(&event) else { return };
            let Some(control) = bindings.control(&key.code) else { return };
            event.prevent_default();
            trial.hold(Source::Key(key.code), is_down.then_some(control));
        }
    };
    let (onkeydown, onkeyup, left) = (on_key(true), on_key(false), trial.clone());
    let onblur = move |_| left.reset();
    let mut game = trial.game.borrow_mut();
    for input in game.inputs_for(handling, false) {
        game.input(input);
    }
    html! {
        <div class="trial">
            <div role="application" aria-label={blocks::trial()} tabindex="0" {onkeydown} {onkeyup} {onblur}>
                {drawing::picture(&game)}
                <p class="soft">{blocks::try_here()}</p>
            </div>
            {controls::button(Control::Left)}
            {controls::button(Control::Right)}
        </div>
    }
}
