use super::mode_choice::ModeChoice;
use super::{think, words};
use crate::records::Address;
use crate::rules::Rules;
use crate::rules::numbers::duel::Duel;
use crate::rules::numbers::puzzle::Puzzle;
use crate::rules::numbers::{Round, Variant};
use crate::text::numbers;
use crate::ui::prelude::*;

#[derive(PartialEq, Properties)]
pub struct WaysToPlayProps {
    pub current: Variant,
    pub on_choose: Callback<ModeChoice>,
    /// A link has been followed, which may lead to the screen that is open.
    pub on_follow: Callback<MouseEvent>,
}

#[component]
pub fn WaysToPlay(WaysToPlayProps { current, on_choose, on_follow }: &WaysToPlayProps) -> Html {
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
        let (variant, on_choose) = (typed_variant.clone(), on_choose.clone());
        let (variant_error, secret_error) = (variant_error.setter(), secret_error.setter());
        move |()| {
            variant_error.set(variant.clone().err());
            let choice = variant.clone().ok().map(|variant| choice_of(variant, secret.as_deref()));
            secret_error.set(choice.clone().and_then(Result::err));
            choice.into_iter().flatten().for_each(|choice| on_choose.emit(choice));
        }
    };
    let others = [
        (numbers::duel(), Address::Current.hash(Duel::GAME)),
        (numbers::puzzles(), Address::Current.hash(Puzzle::GAME)),
        (numbers::think(), Address::page(think::state::PAGE).hash(Round::GAME)),
    ];
    html! {
        <>
            <div class="options">
                for variant in Variant::PRESETS {
                    <button
                        type="button"
                        class={classes!("preset", (variant == Variant::CLASSIC).then_some("primary"))}
                        onclick={on_choose.reform(move |_| ModeChoice::Solo(variant))}
                    >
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
                    <TextField
                        id="places"
                        label={numbers::places()}
                        value={(*places).clone()}
                        on_change={setter(&places)}
                        is_numeric=true
                    />
                    <TextField
                        id="symbols"
                        label={numbers::symbols()}
                        value={(*symbols).clone()}
                        on_change={setter(&symbols)}
                        is_numeric=true
                    />
                    <TextField
                        id="limit"
                        label={numbers::limit()}
                        value={(*limit).clone()}
                        on_change={setter(&limit)}
                        is_numeric=true
                    />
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
                    <TextField
                        id="secret"
                        label={numbers::secret()}
                        value={(*secret).clone()}
                        on_change={setter(&secret)}
                        is_numeric=true
                    />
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

fn choice_of(variant: Variant, secret: Option<&str>) -> Result<ModeChoice, String> {
    let Some(typed) = secret else { return Ok(ModeChoice::Solo(variant)) };
    Ok(ModeChoice::Challenge(
        variant,
        variant.read(typed).map_err(|refusal| words::refusal(refusal, variant))?,
    ))
}
