//! Opens the game that an address means, or says why there is none.

use super::archive::use_recall;
use super::game_view::{GameView, PageProps};
use super::records::Records;
use crate::records::{Address, Id, Library, OpenError, OpenGame, Owner, Spoiler};
use crate::rules::{Pace, Rules};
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
    let has_agreed = use_state(|| false);
    let opened = use_memo((is_ready, *has_agreed), |(is_ready, _)| {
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
        Some(Err(error)) => {
            let agree = records.changes(move |library, spoiler: Box<Spoiler>| {
                spoiler.accept(library);
                has_agreed.set(true);
            });
            explain(props.game, error, &records.read(), agree)
        }
    }
}

fn explain(game: GameView, error: &OpenError, library: &Library, agree: Callback<Box<Spoiler>>) -> Html {
    let message = match error {
        OpenError::Link(error) => messages::link_error(*error).into(),
        OpenError::NoDaily(cause) => messages::no_daily(*cause),
        OpenError::NoSuchNumber => common::no_such_number(game.info.numbered_starts()),
        OpenError::NoSuchMode => common::no_such_mode().into(),
        OpenError::NotKept => common::game_not_kept().into(),
        OpenError::InProgress { owner } => {
            common::game_in_progress(set_apart(library.players().name_of(*owner)))
        }
        OpenError::Spoiler(spoiler) => {
            let agreed = spoiler.clone();
            return ask_first(game, spoiler, library, agree.reform(move |()| agreed.clone()));
        }
    };
    html! { <DeadEnd {game} {message} /> }
}

fn ask_first(game: GameView, spoiler: &Spoiler, library: &Library, on_press: Callback<()>) -> Html {
    let (warning, label) = match spoiler.owner {
        Owner::Player(owner) => {
            (common::spoiler_of(set_apart(library.players().name_of(owner))), common::look_anyway())
        }
        Owner::Sender if game.info.pace == Pace::RealTime => {
            (common::spoiler_replay().into(), common::watch_anyway())
        }
        Owner::Sender => (common::spoiler_replay().into(), common::look_anyway()),
        Owner::Viewer => (common::spoiler_practice().into(), common::practise_anyway()),
    };
    let question = match spoiler.date() {
        Some(date) => common::ask_spoil_daily(format::day(date)),
        None => common::ask_spoil().into(),
    };
    html! {
        <Crossroads {game} message={warning}>
            <p>{question}</p>
            <a class="button primary" href={game.hash(&spoiler.own_game)}>{common::play_your_own()}</a>
            <Button {label} {on_press} />
        </Crossroads>
    }
}

/// The screen for an address that holds no game.
#[autoprops]
#[component]
pub fn DeadEnd(game: GameView, message: &String) -> Html {
    html! {
        <Crossroads {game} message={message.clone()}>
            <a class="button primary" href={game.hash(&Address::Current)}>{common::play()}</a>
        </Crossroads>
    }
}

/// Says why there is no board, above the ways to go on.
#[autoprops]
#[component]
fn Crossroads(game: GameView, message: &String, children: &Html) -> Html {
    html! {
        <div class="screen narrow" data-game={game.info.home}>
            <ScreenHeader title={game.title()} />
            <div class="card crossroads"><Bull /><Alert message={message.clone()} />{children.clone()}</div>
        </div>
    }
}
