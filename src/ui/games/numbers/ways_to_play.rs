use super::{think, ways::Way, words};
use crate::{
    records::Address,
    rules::{
        Game,
        numbers::{Round, Variant, duel::Duel, puzzle::Puzzle},
    },
    text::{common, numbers},
    ui::widgets::{Alert, Checkbox, Form, TextField, read_number, setter},
};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct WaysToPlayProps {
    pub current: Variant,
    pub on_way: Callback<Way>,
    /// A link has been followed, which may lead to the screen that is open.
    pub on_follow: Callback<MouseEvent>,
}

#[component]
pub fn WaysToPlay(WaysToPlayProps { current, on_way, on_follow }: &WaysToPlayProps) -> Html {
    let places = use_state(|| current.places().to_string());
    let symbols = use_state(|| current.symbols().to_string());
    let limit = use_state(|| current.limit().to_string());
    let repeats = use_state(|| current.repeats);
    let strict = use_state(|| current.strict);
    let secret = use_state(String::new);
    let (variant_error, secret_error) = (use_state(|| None::<String>), use_state(|| None::<String>));

    let typed_variant = read_variant([&places, &symbols, &limit], *repeats, *strict);
    // Each error stands by the field that it is about.
    let submit = |secret: Option<String>| {
        let (variant, on_way) = (typed_variant.clone(), on_way.clone());
        let (variant_error, secret_error) = (variant_error.setter(), secret_error.setter());
        move |()| {
            variant_error.set(variant.clone().err());
            let way = variant.clone().ok().map(|variant| way_of(variant, secret.as_deref()));
            secret_error.set(way.clone().and_then(Result::err));
            way.into_iter().flatten().for_each(|way| on_way.emit(way));
        }
    };
    let others = [
        (numbers::duel(), Address::Current.hash(Game::of::<Duel>())),
        (numbers::puzzles(), Address::Current.hash(Game::of::<Puzzle>())),
        (numbers::think(), Address::page(think::state::PAGE).hash(Game::of::<Round>())),
    ];
    html! {
        <>
            <div class="options">
                for variant in Variant::PRESETS {
                    <button type="button" class={classes!("preset", (variant == Variant::CLASSIC).then_some("primary"))} onclick={on_way.reform(move |_| Way::Solo(variant))}>
                        {words::preset_name(variant)}
                        <small aria-hidden="true">{words::description(variant)}</small>
                    </button>
                }
            </div>
            <div class="options others">
                for (label, href) in others {
                    <a class="button" {href} onclick={on_follow}>{label}</a>
                }
            </div>
            <Form on_submit={submit(None)}>
                <h3>{common::custom()}</h3>
                <div class="actions">
                    <TextField id="places" label={numbers::places()} value={(*places).clone()} on_change={setter(&places)} is_numeric=true />
                    <TextField id="symbols" label={numbers::symbols()} value={(*symbols).clone()} on_change={setter(&symbols)} is_numeric=true />
                    <TextField id="limit" label={numbers::limit()} value={(*limit).clone()} on_change={setter(&limit)} is_numeric=true />
                </div>
                if let Some(message) = (*variant_error).clone() {
                    <Alert {message} />
                }
                <Checkbox label={numbers::repeats()} checked={*repeats} on_change={setter(&repeats)} />
                <Checkbox label={numbers::strict()} checked={*strict} on_change={setter(&strict)} />
                <button>{common::play_custom()}</button>
            </Form>
            <Form on_submit={submit(Some((*secret).clone()))}>
                <h3>{numbers::challenge_friend()}</h3>
                <div class="actions">
                    <TextField id="secret" label={numbers::secret()} value={(*secret).clone()} on_change={setter(&secret)} is_numeric=true />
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
    let mut variant = Variant::new(
        read_number(places, numbers::places(), Variant::PLACES)?,
        read_number(symbols, numbers::symbols(), Variant::SYMBOLS)?,
        read_number(limit, numbers::limit(), Variant::LIMITS)?,
    )
    .unwrap_or_default();
    (variant.repeats, variant.strict) = (repeats, strict);
    Ok(variant)
}

fn way_of(variant: Variant, secret: Option<&str>) -> Result<Way, String> {
    let Some(typed) = secret else { return Ok(Way::Solo(variant)) };
    Ok(Way::Challenge(variant, variant.read(typed).map_err(|refusal| words::refusal(refusal, variant))?))
}
