use crate::browser::{clock, input::buttons};
use gloo_timers::callback::Timeout;
use std::cell::Cell;
use yew::prelude::*;

/// Whether a game has only just ended under the player's presses, which must not reach the buttons
/// that have appeared in its place.
#[hook]
pub fn use_ending_guard(is_over: bool) -> bool {
    let was_playing = use_mut_ref(|| false);
    let ended_at = use_memo(is_over, |&is_over| {
        let has_just_ended = was_playing.replace(!is_over) && is_over;
        Cell::new(has_just_ended.then(clock::steady))
    });
    let millis_left = ended_at.get().and_then(|ended_at| buttons::millis_to_guard(ended_at, clock::steady()));
    if millis_left.is_none() {
        ended_at.set(None);
    }
    let render = use_force_update();
    use_effect(move || {
        let timer = millis_left.map(|millis| Timeout::new(millis, move || render.force_update()));
        || drop(timer)
    });
    millis_left.is_some()
}
