//! A game by the player's own rules, to play or to send with a secret of their choice.

use super::words;
use crate::rules::Rules;
use crate::rules::numbers::{GAME, Round, Variant};
use crate::text::numbers;
use crate::ui::play::{Choosing, use_records};
use crate::ui::prelude::*;

#[component]
pub fn CustomGame(choosing: &Choosing) -> Html {
    let (records, last): (_, Variant) = (use_records(), choosing.variant.parse().unwrap_or_default());
    let places = use_state(|| last.places().to_string());
    let symbols = use_state(|| last.symbols().to_string());
    let limit = use_state(|| last.limit().to_string());
    let repeats = use_state(|| last.repeats);
    let strict = use_state(|| last.strict);
    let secret = use_state(String::new);
    // Each error stands by the field that it is about.
    let (variant_error, secret_error) = (use_state(|| None::<String>), use_state(|| None::<String>));

    let typed_variant = read_variant([&places, &symbols, &limit], *repeats, *strict);
    let play = {
        let (variant, error, on_play) =
            (typed_variant.clone(), variant_error.setter(), choosing.on_play.clone());
        move |()| match &variant {
            Ok(variant) => on_play.emit(variant.to_string()),
            Err(message) => error.set(Some(message.clone())),
        }
    };
    let make_link = {
        let (player, secret, on_link) = (choosing.player, secret.clone(), choosing.on_link.clone());
        let (variant_error, secret_error) = (variant_error.setter(), secret_error.setter());
        records.changes(move |library, ()| {
            variant_error.set(typed_variant.clone().err());
            let Ok(variant) = typed_variant else { return secret_error.set(None) };
            match variant.read(&secret) {
                Ok(secret) => {
                    let link = Round::begin(variant, secret).transcript().into();
                    on_link.emit(library.attempts_mut().make_link(player, GAME, &link).hash(GAME));
                }
                Err(refusal) => secret_error.set(Some(words::refusal(refusal, variant))),
            }
        })
    };
    html! {
        <>
            <Form on_submit={play}>
                <h3>{common::custom()}</h3>
                <div class="actions">
                    {number_field("places", numbers::places(), &places)}
                    {number_field("symbols", numbers::symbols(), &symbols)}
                    {number_field("limit", numbers::limit(), &limit)}
                </div>
                if let Some(message) = (*variant_error).clone() {
                    <Alert {message} />
                }
                <Checkbox label={numbers::repeats()} checked={*repeats} on_change={setter(&repeats)} />
                <Checkbox label={numbers::strict()} checked={*strict} on_change={setter(&strict)} />
                <button>{common::play_custom()}</button>
            </Form>
            <Form on_submit={make_link}>
                <h3>{numbers::challenge_friend()}</h3>
                <div class="actions">
                    {number_field("secret", numbers::secret(), &secret)}
                    <button>{numbers::make_link()}</button>
                </div>
                if let Some(message) = (*secret_error).clone() {
                    <Alert {message} />
                }
            </Form>
        </>
    }
}

fn read_variant([places, symbols, limit]: [&str; 3], repeats: bool, strict: bool) -> Result<Variant, String> {
    let places = read_number(places, numbers::places(), Variant::PLACES)?;
    let symbols = read_number(symbols, numbers::symbols(), Variant::SYMBOLS)?;
    let limit = read_number(limit, numbers::limit(), Variant::LIMITS)?;
    let mut variant = Variant::new(places, symbols, limit).unwrap_or_default();
    variant.repeats = repeats;
    variant.strict = strict;
    Ok(variant)
}
