use super::game_view::GameView;
use super::play_view::PlayView;
use super::records::use_records;
use crate::records::{Address, Owner};
use crate::ui::prelude::*;

#[autoprops]
#[component]
pub fn GameHeader(
    game: GameView,
    /// Given at the daily's own address, where following the link would do nothing.
    #[prop_or_default]
    on_daily: &Option<Callback<()>>,
    on_help: &Callback<()>,
    #[prop_or_default] children: &Html,
) -> Html {
    html! {
        <ScreenHeader title={game.title()}>
            <a
                class="button pill"
                href={game.home().hash(&Address::Daily)}
                aria-current={on_daily.is_some().then_some("page")}
                onclick={on_daily.as_ref().map(|on_daily| on_daily.reform(drop))}
            >
                {common::daily()}
            </a>
            <IconButton icon="help" label={common::how_to_play()} on_press={on_help} />
            {children.clone()}
        </ScreenHeader>
    }
}

/// The header of a page of a game's own, with the help that it opens.
#[autoprops]
#[component]
pub fn PageHeader(game: GameView, help: &Html) -> Html {
    let shows_help = use_state(|| false);
    let show_help = setter(&shows_help);
    html! {
        <>
            <GameHeader {game} on_help={show_help.reform(|()| true)} />
            if *shows_help {
                <Dialog title={common::how_to_play()} on_close={show_help.reform(|()| false)}>
                    {help.clone()}
                </Dialog>
            }
        </>
    }
}

/// Says whose game this is, or whom it is played against, or offers a daily that was begun earlier
/// beside today's.
#[autoprops]
#[component]
pub fn HeaderNote(play: &PlayView) -> Html {
    let (records, game) = (use_records(), play.game);
    let library = records.read();
    let earlier_daily =
        play.is_todays_daily.then(|| library.attempts().earlier_daily(play.viewer, game.info)).flatten();
    let note = match (play.owner, &play.rival, earlier_daily) {
        (Owner::Sender, ..) => html! { {common::linked_replay()} },
        (Owner::Player(player), ..) => html! { {common::game_of(library.players().name_of(player))} },
        (_, Some(rival), _) if play.outcome.is_none() => {
            let against = common::against(&rival.name, game.result_name(&rival.outcome, rival.hinted));
            html! { <><b>{against}</b>{" "}{play.is_late.then(common::late_daily)}</> }
        }
        (.., Some((date, id))) => html! {
            <a href={game.hash(&Address::of_game(id))}>{common::earlier_daily(date.to_string())}</a>
        },
        _ if play.is_late && play.outcome.is_none() => html! { {common::late_daily()} },
        _ => Html::default(),
    };
    html! { <p class="note soft">{note}</p> }
}
