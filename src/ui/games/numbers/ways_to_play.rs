use super::{think_state, words};
use crate::{
    records::Address,
    rules::{
        Game,
        numbers::{Code, Round, Variant},
    },
    text::{common, numbers},
    ui::widgets::{Alert, Button, Checkbox, Form, TextField, read_number, setter},
};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct WaysToPlayProps {
    pub current: Variant,
    pub on_choose: Callback<Variant>,
    pub on_challenge: Callback<(Variant, Code)>,
}

#[component]
pub fn WaysToPlay(WaysToPlayProps { current, on_choose, on_challenge }: &WaysToPlayProps) -> Html {
    let places = use_state(|| current.places().to_string());
    let symbols = use_state(|| current.symbols().to_string());
    let limit = use_state(|| current.limit().to_string());
    let repeats = use_state(|| current.repeats);
    let strict = use_state(|| current.strict);
    let secret = use_state(String::new);
    let refusal = use_state(|| None::<String>);

    let typed_variant = {
        let (places, symbols, limit) = (places.clone(), symbols.clone(), limit.clone());
        let (repeats, strict) = (repeats.clone(), strict.clone());
        move || -> Result<Variant, String> {
            let mut variant = Variant::new(
                read_number(&places, numbers::places(), Variant::PLACES)?,
                read_number(&symbols, numbers::symbols(), Variant::SYMBOLS)?,
                read_number(&limit, numbers::limit(), Variant::LIMITS)?,
            )
            .unwrap_or_default();
            variant.repeats = *repeats;
            variant.strict = *strict;
            Ok(variant)
        }
    };
    let play_custom = {
        let (typed_variant, on_choose, refusal) = (typed_variant.clone(), on_choose.clone(), refusal.clone());
        move |()| match typed_variant() {
            Ok(variant) => on_choose.emit(variant),
            Err(message) => refusal.set(Some(message)),
        }
    };
    let make_challenge = {
        let (secret, on_challenge, refusal) = (secret.clone(), on_challenge.clone(), refusal.clone());
        move |()| match typed_variant().and_then(|variant| with_secret(variant, &secret)) {
            Ok(challenge) => on_challenge.emit(challenge),
            Err(message) => refusal.set(Some(message)),
        }
    };
    html! {
        <>
            <div class="actions">
                <Button class="primary" label={numbers::classic()} on_press={on_choose.reform(|()| Variant::CLASSIC)} />
                <a class="button" href={Address::page(think_state::PAGE).hash(Game::of::<Round>())}>{numbers::think()}</a>
            </div>
            <Form on_submit={play_custom}>
                <h3>{common::custom()}</h3>
                <div class="actions">
                    <TextField id="places" label={numbers::places()} value={(*places).clone()} on_change={setter(&places)} is_numeric=true />
                    <TextField id="symbols" label={numbers::symbols()} value={(*symbols).clone()} on_change={setter(&symbols)} is_numeric=true />
                    <TextField id="limit" label={numbers::limit()} value={(*limit).clone()} on_change={setter(&limit)} is_numeric=true />
                </div>
                <Checkbox label={numbers::repeats()} checked={*repeats} on_change={setter(&repeats)} />
                <Checkbox label={numbers::strict()} checked={*strict} on_change={setter(&strict)} />
                <button>{common::play_custom()}</button>
            </Form>
            <Form on_submit={make_challenge}>
                <h3>{numbers::challenge_friend()}</h3>
                <div class="actions">
                    <TextField id="secret" label={numbers::secret()} value={(*secret).clone()} on_change={setter(&secret)} is_numeric=true />
                    <button>{numbers::make_link()}</button>
                </div>
            </Form>
            if let Some(message) = (*refusal).clone() {
                <Alert {message} />
            }
        </>
    }
}

fn with_secret(variant: Variant, typed: &str) -> Result<(Variant, Code), String> {
    Ok((variant, variant.read(typed).map_err(|refusal| words::refusal(refusal, variant))?))
}
