use super::{game_view::GameView, play_view::PlayView, records::use_records};
use crate::{
    records::{Address, Owner},
    text::common,
    ui::widgets::{Dialog, IconButton, ScreenHeader, setter},
};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct GameHeaderProps {
    pub game: GameView,
    /// Given at the daily's own address, where following the link would do nothing.
    #[prop_or_default]
    pub on_daily: Option<Callback<()>>,
    pub on_help: Callback<()>,
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn GameHeader(GameHeaderProps { game, on_daily, on_help, children }: &GameHeaderProps) -> Html {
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

#[derive(PartialEq, Properties)]
pub struct PageHeaderProps {
    pub game: GameView,
    /// In place of the game's own.
    #[prop_or_default]
    pub help: Option<Html>,
}

/// The header of a page of a game's own, with the help that it opens.
#[component]
pub fn PageHeader(&PageHeaderProps { game, ref help }: &PageHeaderProps) -> Html {
    let shows_help = use_state(|| false);
    let show_help = setter(&shows_help);
    html! {
        <>
            <GameHeader {game} on_help={show_help.reform(|()| true)} />
            if *shows_help {
                <Dialog title={common::how_to_play()} on_close={show_help.reform(|()| false)}>
                    {help.clone().unwrap_or_else(|| game.help(&game.rules().default_variant()))}
                </Dialog>
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct HeaderNoteProps {
    pub play: PlayView,
}

/// Says whose game this is, or whom it is played against, or offers a daily that was begun earlier
/// beside today's.
#[component]
pub fn HeaderNote(HeaderNoteProps { play }: &HeaderNoteProps) -> Html {
    let (records, game) = (use_records(), play.game);
    let library = records.read();
    let earlier_daily =
        play.is_todays_daily.then(|| library.earlier_daily(play.viewer, game.rules())).flatten();
    let note = match (play.owner, &play.rival, earlier_daily) {
        (Owner::Sender, ..) => html! { {common::linked_replay()} },
        (Owner::Player(player), ..) => html! { {common::game_of(library.name_of(player))} },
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
