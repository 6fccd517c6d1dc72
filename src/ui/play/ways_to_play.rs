//! The dialog under the mode button.

use super::calendar::CalendarDialog;
use super::game_view::GameView;
use super::modes::{Choosing, Destination, ModeControls, ModeOffer, Tier};
use super::preferences::sound_choice;
use super::records::use_records;
use super::share::LinkDialog;
use super::syllabus::lessons_hash;
use super::unfinished::UnfinishedGames;
use crate::records::{Id, Library};
use crate::rules::Date;
use crate::ui::prelude::*;

/// What is on the screen behind the dialog.
#[derive(Clone, PartialEq)]
pub struct Playing {
    pub name: String,
    pub mode: Option<Destination>,
    pub game: Option<Id>,
    pub date: Option<Date>,
}

#[derive(Clone, PartialEq, Properties)]
pub struct WaysToPlayProps {
    /// The main game, also on the screen of a side game.
    pub game: GameView,
    pub player: Id,
    pub playing: Playing,
    pub controls: ModeControls,
    /// With a variant, as it is stored.
    pub on_choose: Callback<String>,
    /// The link to the daily has been followed, which may be the address that is open.
    pub on_daily: Callback<()>,
    pub on_close: Callback<()>,
}

/// A dialog that takes this one's place.
#[derive(Clone, PartialEq)]
enum Sequel {
    Calendar,
    Link(String),
}

#[component]
pub fn WaysToPlay(props: &WaysToPlayProps) -> Html {
    let &WaysToPlayProps { game, player, ref playing, ref controls, ref on_choose, ref on_close, .. } = props;
    let records = use_records();
    let last_variant = use_memo((), |()| last_variant(props, &records.read()));
    let (variant, sequel) = (use_state(|| String::clone(&last_variant)), use_state(|| None));
    match (*sequel).clone() {
        Some(Sequel::Calendar) => {
            return html! { <CalendarDialog {game} {player} date={playing.date} {on_close} /> };
        }
        Some(Sequel::Link(hash)) => {
            return html! { <LinkDialog label={common::share_challenge()} {hash} {on_close} /> };
        }
        None => {}
    }

    let offers = (game.main.modes)(&variant);
    let (further, first): (Vec<_>, Vec<_>) = offers.iter().partition(|offer| offer.tier == Tier::More);
    let is_marked = first.iter().any(|offer| playing.mode.as_ref() == Some(&offer.leads_to));
    let choosing = Choosing {
        player,
        variant: (*variant).clone(),
        on_change: setter(&variant),
        on_play: on_choose.clone(),
        on_link: setter(&sequel).reform(|hash| Some(Sequel::Link(hash))),
    };
    let more = html! {
        <>
            {offer_list(&further, props)}
            <Button label={common::past_dailies()} on_press={setter(&sequel).reform(|()| Some(Sequel::Calendar))} />
            {controls.more.emit(choosing.clone())}
            <UnfinishedGames {game} {player} except={playing.game} />
        </>
    };
    let changed = (*variant != *last_variant).then(|| (*variant).clone());
    let options = html! {
        <>
            {controls.options.emit(choosing)}
            {sound_choice(&records)}
            if let Some(variant) = changed {
                <Button
                    class="primary pinned"
                    label={common::play()}
                    on_press={on_choose.reform(move |()| variant.clone())}
                />
            }
        </>
    };
    html! {
        <Dialog title={common::ways_to_play()} {on_close}>
            if !is_marked {
                <p class="soft">{common::now_playing(&playing.name)}</p>
            }
            {offer_list(&first, props)}
            <SecondTiers tiers={vec![(common::more(), more), (common::options(), options)]}>
                if !game.main.lessons.is_empty() {
                    <a class="onward" href={lessons_hash(game.info)}>{common::learn()}<Icon name="next" /></a>
                }
            </SecondTiers>
        </Dialog>
    }
}

fn last_variant(props: &WaysToPlayProps, library: &Library) -> String {
    let (player, game) = (props.player, props.game.info);
    match &props.playing.mode {
        Some(Destination::Variant(variant)) => library.games().chosen_variant(player, game, variant),
        _ => library.games().last_variant(player, game).unwrap_or(game.default_variant.into()),
    }
}

fn offer_list(offers: &[&ModeOffer], props: &WaysToPlayProps) -> Html {
    html! {
        if !offers.is_empty() {
            <ul class="offers">
                for offer in offers {
                    <li>{offer_control(offer, props)}</li>
                }
            </ul>
        }
    }
}

/// What a control in a list of `offers` holds.
pub fn offer_face(emblem: Html, name: &str, about: &str, is_chosen: bool) -> Html {
    html! {
        <>
            <span class="emblem">{emblem}</span>
            <span class="words"><b>{name}</b><small aria-hidden="true">{about}</small></span>
            if is_chosen {
                <Icon name="tick" />
            }
        </>
    }
}

/// A variant is a button, since leaving the game on screen may need a question. The others are links.
fn offer_control(offer: &ModeOffer, props: &WaysToPlayProps) -> Html {
    let is_played = props.playing.mode.as_ref() == Some(&offer.leads_to);
    let face = offer_face(html! { <Icon name={offer.icon} /> }, &offer.name, &offer.about, is_played);
    if let Destination::Variant(variant) = offer.leads_to.clone() {
        return html! {
            <button
                type="button"
                aria-pressed={is_played.to_string()}
                aria-description={offer.about.clone()}
                onclick={props.on_choose.reform(move |_| variant.clone())}
            >
                {face}
            </button>
        };
    }
    let on_follow = if offer.leads_to == Destination::Daily { &props.on_daily } else { &props.on_close };
    html! {
        <a
            class="button"
            href={offer.leads_to.hash(props.game.info)}
            aria-current={is_played.then_some("page")}
            aria-description={offer.about.clone()}
            onclick={on_follow.reform(drop)}
        >
            {face}
        </a>
    }
}
