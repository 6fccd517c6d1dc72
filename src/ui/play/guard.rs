use crate::browser::clock;
use crate::browser::input::buttons;
use crate::ui::prelude::*;
use gloo_timers::callback::Timeout;
use std::cell::Cell;

/// Whether a game has ended on this screen, and whether only just: the player's presses must then
/// not reach the buttons that have appeared in its place.
#[hook]
pub fn use_ending_guard(is_over: bool) -> (bool, bool) {
    let was_playing = use_mut_ref(|| false);
    let ending = use_memo(is_over, |&is_over| {
        let has_just_ended = was_playing.replace(!is_over) && is_over;
        (has_just_ended, Cell::new(has_just_ended.then(clock::steady)))
    });
    let (has_just_ended, ended_at) = &*ending;
    let millis_left = ended_at.get().and_then(|ended_at| buttons::millis_to_guard(ended_at, clock::steady()));
    if millis_left.is_none() {
        ended_at.set(None);
    }
    let render = use_force_update();
    use_effect(move || {
        let timer = millis_left.map(|millis| Timeout::new(millis, move || render.force_update()));
        || drop(timer)
    });
    (*has_just_ended, millis_left.is_some())
}
