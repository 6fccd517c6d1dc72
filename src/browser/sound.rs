//! Synthesised sound: every effect is a few gliding tones.

use super::{clock, page};
use crate::rules::Ending;
use crate::rules::realtime::Cue;
use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use js_sys::Reflect;
use std::cell::{Cell, RefCell};
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, OscillatorType};

/// A tone that glides from one pitch to another, in hertz, over some milliseconds.
struct Tone(u16, u16, u16);

/// Tones in turn, mellow or harsh.
#[derive(Clone, Copy)]
enum Sound {
    Soft(&'static [Tone]),
    Rough(&'static [Tone]),
}

const WIN: Sound =
    Sound::Soft(&[Tone(523, 523, 100), Tone(659, 659, 100), Tone(784, 784, 100), Tone(1047, 1047, 300)]);
/// It begins a third above the tune of a win, which may be playing.
const TRIUMPH: Sound = Sound::Soft(&[
    Tone(659, 659, 100),
    Tone(784, 784, 100),
    Tone(1047, 1047, 100),
    Tone(1319, 1319, 200),
    Tone(1175, 1175, 100),
    Tone(1568, 1568, 450),
]);
const DRAW: Sound = Sound::Soft(&[Tone(523, 523, 140), Tone(523, 523, 260)]);
const LOSS: Sound = Sound::Soft(&[Tone(330, 310, 160), Tone(262, 247, 160), Tone(196, 150, 350)]);

/// A sound that has waited longer than this for the player's first press is about something long gone.
const STALE_MILLIS: f64 = 1500.0;

/// A running audio thread costs power even in silence.
const REST_AFTER_MILLIS: u32 = 4000;

thread_local! {
    static VOLUME: Cell<u32> = const { Cell::new(0) };
    static NEXT_REST: Cell<Option<Timeout>> = const { Cell::new(None) };
    /// The last sound that was asked for while the context was not running, and when.
    static WAITING: Cell<Option<(Sound, f64)>> = const { Cell::new(None) };
    static CONTEXT: RefCell<Option<AudioContext>> = const { RefCell::new(None) };
}

/// In percent. At 0 no audio device is opened.
pub fn set_volume(percent: u32) {
    VOLUME.set(percent.min(100));
}

pub fn play_cue(cue: Cue) {
    play(&match cue {
        Cue::Tap => Sound::Soft(&[Tone(880, 780, 25)]),
        Cue::Turn => Sound::Soft(&[Tone(660, 520, 45)]),
        Cue::Knock => Sound::Soft(&[Tone(260, 90, 80)]),
        Cue::Shot => Sound::Rough(&[Tone(700, 160, 70)]),
        Cue::Reward => Sound::Soft(&[Tone(660, 660, 70), Tone(990, 990, 140)]),
        Cue::Fanfare => WIN,
        Cue::Triumph => TRIUMPH,
        Cue::Blast => Sound::Rough(&[Tone(140, 25, 260)]),
        Cue::Alarm => {
            Sound::Soft(&[Tone(880, 880, 130), Tone(620, 620, 130), Tone(880, 880, 130), Tone(620, 620, 160)])
        }
    });
}

pub fn play_ending(ending: Ending) {
    play(match ending {
        Ending::Won => &WIN,
        Ending::Drawn => &DRAW,
        Ending::Lost => &LOSS,
    });
}

fn play(sound: &Sound) {
    if VOLUME.get() == 0 {
        return;
    }
    // Browsers allow a context only once the player has done something.
    CONTEXT.with_borrow_mut(|context| {
        *context = context
            .take()
            .filter(|context| state_of(context) != "closed")
            .or_else(|| AudioContext::new().ok());
        match context {
            Some(context) if state_of(context) == "running" => _ = schedule(context, sound),
            Some(context) => {
                WAITING.set(Some((*sound, clock::steady())));
                resume(context);
            }
            None => {}
        }
    });
}

/// As text, since web-sys knows no "interrupted".
fn state_of(context: &AudioContext) -> String {
    Reflect::get(context, &"state".into()).ok().and_then(|state| state.as_string()).unwrap_or_default()
}

fn resume(context: &AudioContext) {
    // It is refused for as long as an interruption lasts.
    if let Ok(resuming) = context.resume() {
        let context = context.clone();
        page::when_settled(resuming, move |_| {
            if state_of(&context) == "running"
                && let Some((sound, asked)) = WAITING.take()
                && clock::steady() - asked < STALE_MILLIS
            {
                let _ = schedule(&context, &sound);
            }
        });
    }
}

/// After a call or an alarm, iOS lets the sound return only on a press. Most cues come between presses.
pub fn recover_on_presses() -> [EventListener; 2] {
    ["pointerup", "keydown"].map(|name| {
        page::listen(name, |_| {
            if let Some(context) =
                CONTEXT.with_borrow(Clone::clone).filter(|context| state_of(context) == "interrupted")
            {
                resume(&context);
            }
        })
    })
}

fn schedule(context: &AudioContext, sound: &Sound) -> Result<(), JsValue> {
    let (wave, loudest, tones) = match sound {
        Sound::Soft(tones) => (OscillatorType::Triangle, 0.4, tones),
        Sound::Rough(tones) => (OscillatorType::Sawtooth, 0.18, tones),
    };
    // Squared, since the ear takes equal ratios for equal steps.
    let volume = loudest * (VOLUME.get() as f32 / 100.0).powi(2);
    let mut start = context.current_time();
    for &Tone(from, to, millis) in *tones {
        let end = start + f64::from(millis) / 1000.0;
        let (oscillator, gain) = (context.create_oscillator()?, context.create_gain()?);
        oscillator.set_type(wave);
        oscillator
            .frequency()
            .set_value_at_time(from.into(), start)?
            .exponential_ramp_to_value_at_time(to.into(), end)?;
        gain.gain()
            .set_value_at_time(volume, start)?
            .exponential_ramp_to_value_at_time(volume / 20.0, end)?;
        oscillator.connect_with_audio_node(&gain)?.connect_with_audio_node(&context.destination())?;
        oscillator.start_with_when(start)?;
        oscillator.stop_with_when(end)?;
        start = end;
    }
    let idle = context.clone();
    NEXT_REST.set(Some(Timeout::new(REST_AFTER_MILLIS, move || _ = idle.suspend())));
    Ok(())
}
