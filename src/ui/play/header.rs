use super::game_view::GameView;
use super::play_view::PlayView;
use super::records::use_records;
use crate::records::{Address, Library, Owner, Reason};
use crate::text::messages;
use crate::ui::prelude::*;

#[autoprops]
#[component]
pub fn GameHeader(
    game: GameView,
    mode: &String,
    /// The same, with any date in full.
    spoken_mode: &String,
    #[prop_or_default] on_pause: &Option<Callback<()>>,
    on_modes: &Callback<()>,
    on_help: &Callback<()>,
    #[prop_or_default] children: &Html,
) -> Html {
    html! {
        <ScreenHeader title={game.title()}>
            <div class="header-controls">
                if let Some(on_press) = on_pause {
                    <IconButton icon="pause" label={common::pause()} {on_press} />
                }
                <button
                    type="button"
                    class="mode"
                    aria-label={format!("{spoken_mode}: {}", common::ways_to_play())}
                    onclick={on_modes.reform(drop)}
                >
                    <span class="shortened">{mode}</span><Icon name="more" />
                </button>
                <IconButton icon="help" label={common::how_to_play()} on_press={on_help} />
            </div>
            {children.clone()}
        </ScreenHeader>
    }
}

/// Says whose game this is, whom it is played against and why it does not count, or offers a daily
/// that was begun earlier beside today's.
#[autoprops]
#[component]
pub fn HeaderNote(play: &PlayView) -> Html {
    let (records, game) = (use_records(), play.game);
    let library = records.read();
    let earlier_daily =
        play.is_todays_daily.then(|| library.attempts().earlier_daily(play.viewer, game.info)).flatten();
    let against = if play.outcome.is_none() { play.against() } else { None };
    let note = match (play.owner, against, earlier_daily) {
        (Owner::Sender, ..) if play.linked_names.is_empty() => html! { {common::linked_replay()} },
        (Owner::Sender, ..) => html! {
            {common::linked_game(game.players_name(&play.linked_names), play.result_name().unwrap_or_default())}
        },
        (Owner::Player(player), ..) => {
            html! { {common::game_of(set_apart(library.players().name_of(player)))} }
        }
        (_, Some(against), _) => html! { <><b>{against}</b><br />{how_it_counts(play, &library)}</> },
        (.., Some((date, id))) => html! {
            <a href={game.hash(&Address::of_game(id))}>{common::earlier_daily(format::day(date))}</a>
        },
        _ if play.outcome.is_none() => html! { {how_it_counts(play, &library)} },
        _ => Html::default(),
    };
    html! { <p class="note soft">{note}</p> }
}

/// Of a game in progress, whatever its mode's name does not say.
fn how_it_counts(play: &PlayView, library: &Library) -> String {
    let mut sentences: Vec<String> = Vec::new();
    if play.linked_names.len() > 1 && play.rival.is_none() {
        sentences.push(common::played_by(format::names(&play.linked_names)) + ".");
    }
    match play.why_not_counted {
        Some(Reason::Practice) => {}
        Some(reason) => sentences.push(messages::not_counted(reason).into()),
        None if play.is_late => sentences.push(common::late_daily().into()),
        None if play.date > Some(library.host.today()) => sentences.push(common::early_daily().into()),
        None => {}
    }
    if let Some((other, reason)) = play.other_seat {
        let name = set_apart(library.players().name_of(other));
        match (play.counts(), reason) {
            (true, Some(_)) => sentences.push(common::not_for_other(name)),
            (false, None) => sentences.push(common::counts_for_other(name)),
            _ => {}
        }
    }
    sentences.join(" ")
}
