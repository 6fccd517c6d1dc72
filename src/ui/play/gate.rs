//! Opens the game that an address means, or says why there is none.

use super::archive::use_recall;
use super::game_view::{GameView, PageProps};
use super::records::Records;
use crate::records::{Address, Id, Library, OpenError, OpenGame};
use crate::rules::Rules;
use crate::text::messages;
use crate::ui::prelude::*;
use std::rc::Rc;
use yew::virtual_dom::VChild;

/// What a game's screen starts from.
#[derive(Properties)]
pub struct Opened<R: Rules> {
    pub game: GameView,
    open_game: Rc<OpenGame<R>>,
}

impl<R: Rules> Opened<R> {
    pub fn open_game(&self) -> OpenGame<R> {
        (*self.open_game).clone()
    }
}

impl<R: Rules> PartialEq for Opened<R> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.open_game, &other.open_game)
    }
}

/// The screen `S`, on the game that an address means.
pub fn open_game<R, S>(PageProps { game, player }: PageProps, address: Address) -> Html
where
    R: Rules,
    S: BaseComponent<Properties = Opened<R>>,
{
    html! { <GameGate<R, S> {game} {player} {address} /> }
}

#[derive(PartialEq, Properties)]
struct GameGateProps {
    pub game: GameView,
    pub player: Id,
    pub address: Address,
}

/// It opens its address once: the router makes a new one for each address and player.
#[component]
fn GameGate<R, Screen>(props: &GameGateProps) -> Html
where
    R: Rules,
    Screen: BaseComponent<Properties = Opened<R>>,
{
    let records = use_context::<Records>().expect("the shell provides the records");
    let is_ready = use_recall::<R>(props.player, &props.address);
    let opened = use_memo(is_ready, |is_ready| {
        is_ready.then(|| {
            records
                .change(|library| OpenGame::open(library, props.player, props.address.clone()).map(Rc::new))
        })
    });
    match &*opened {
        None => StandIn::Screen(props.game.title()).waiting(),
        Some(Ok(open_game)) => {
            VChild::<Screen>::new(Opened { game: props.game, open_game: open_game.clone() }, None).into()
        }
        Some(Err(error)) => explain(props.game, error, &records.read()),
    }
}

fn explain(game: GameView, error: &OpenError, library: &Library) -> Html {
    let (message, own_game) = match error {
        OpenError::Link(error) => (messages::link_error(*error).into(), None),
        OpenError::NoDaily(cause) => (messages::no_daily(*cause), None),
        OpenError::NoSuchNumber => (common::no_such_number(game.info.numbered_starts()), None),
        OpenError::NotKept => (common::game_not_kept().into(), None),
        OpenError::InProgress { owner } => {
            (common::game_in_progress(library.players().name_of(*owner)), None)
        }
        OpenError::Spoiler { owner, own_game } => {
            (common::game_is_spoiler(library.players().name_of(*owner)), Some(own_game.clone()))
        }
    };
    html! { <DeadEnd {game} {message} {own_game} /> }
}

#[derive(PartialEq, Properties)]
pub struct DeadEndProps {
    pub game: GameView,
    pub message: String,
    /// Where the player can have their own go at it.
    #[prop_or_default]
    pub own_game: Option<Address>,
}

/// The screen for an address that holds no game.
#[component]
pub fn DeadEnd(DeadEndProps { game, message, own_game }: &DeadEndProps) -> Html {
    let (address, label) = match own_game {
        Some(address) => (address, common::play_your_own()),
        None => (&Address::Current, common::play()),
    };
    html! {
        <div class="screen narrow">
            <ScreenHeader title={game.title()} />
            <div class="card">
                <Alert message={message.clone()} />
                <a class="button primary" href={game.hash(address)}>{label}</a>
            </div>
        </div>
    }
}
