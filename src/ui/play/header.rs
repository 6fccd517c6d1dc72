use super::{game_view::GameView, records::use_records};
use crate::{
    records::{Address, Id, Owner},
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
    pub game: GameView,
    pub viewer: Id,
    pub owner: Owner,
    pub is_todays_daily: bool,
}

/// Says whose game this is, or offers a daily that was begun earlier beside today's.
#[component]
pub fn HeaderNote(&HeaderNoteProps { game, viewer, owner, is_todays_daily }: &HeaderNoteProps) -> Html {
    let records = use_records();
    let library = records.read();
    let note = match owner {
        Owner::Sender => html! { {common::linked_replay()} },
        Owner::Player(player) => html! { {common::game_of(library.name_of(player))} },
        Owner::Viewer => match is_todays_daily.then(|| library.earlier_daily(viewer, game.rules())).flatten()
        {
            Some((date, id)) => html! {
                <a href={game.hash(&Address::of_game(id))}>{common::earlier_daily(date.to_string())}</a>
            },
            None => Html::default(),
        },
    };
    html! { <p class="note soft">{note}</p> }
}
