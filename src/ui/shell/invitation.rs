use crate::records::Kind;
use crate::records::link::{self, Link};
use crate::ui::play::GameView;
use crate::ui::prelude::*;

/// What a link holds, for someone who has yet to give a name. index.html keeps a place of this size.
#[autoprops]
#[component]
pub fn Invitation(game: GameView, token: &String) -> Html {
    // What is wrong with a link is said where it would have opened.
    let link = use_memo(token.clone(), |token| link::decode(game.info, token).ok());
    let link = Option::as_ref(&link);
    html! {
        <div class="invitation" data-game={game.info.home}>
            <Art name={game.main.art} />
            <div>
                <h2>{link.map_or(common::invited().into(), who_asks)}</h2>
                <p>{game.title()}{link.map(|link| format!(" · {}", mode(game, link)))}</p>
                <p><b>{link.and_then(|link| result(game, link))}</b></p>
            </div>
        </div>
    }
}

fn is_replay(link: &Link) -> bool {
    !link.transcript.moves.is_empty()
}

fn who_asks(link: &Link) -> String {
    let name = link.sender.as_ref().map(|sender| &sender.name).or(link.players.first());
    let name = name.map_or(common::a_friend().into(), |name| set_apart(name));
    if is_replay(link) {
        common::sends_replay(name)
    } else if link.challenger.is_some() {
        common::answers_challenge(name)
    } else if link.kind == Kind::Practice {
        common::sends_practice(name)
    } else {
        common::challenges_you(name)
    }
}

fn mode(game: GameView, link: &Link) -> String {
    match link.date {
        Some(date) => common::dated(common::daily(), format::day(date)),
        None => game.with_start_name((game.variant_name)(&link.transcript.variant), &link.transcript.start),
    }
}

fn result(game: GameView, link: &Link) -> Option<String> {
    let sender = link.sender.as_ref()?;
    let result = game.result_name(&link.transcript.variant, &sender.outcome, sender.hinted);
    Some(if is_replay(link) || link.kind == Kind::Practice { result } else { common::to_beat(result) })
}
