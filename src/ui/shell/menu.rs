use super::route::{SCORES, SETTINGS};
use crate::{
    browser::{input, page},
    records::{Address, Id, Kind, Library, Mode, Record},
    text::{common, format},
    ui::{
        games::GAMES,
        play::{GameView, UnfinishedGames, use_records},
        widgets::{Dialog, Icon, ScreenTitle, setter, use_listeners},
    },
};
use std::rc::Rc;
use yew::prelude::*;

/// The games have the keys from 1 up.
const SCORES_KEY: u8 = GAMES.len() as u8 + 1;
const SETTINGS_KEY: u8 = SCORES_KEY + 1;
const EXIT_KEY: u8 = 0;

#[derive(PartialEq, Properties)]
pub struct MenuProps {
    pub player: Id,
    pub on_exit: Callback<()>,
}

#[component]
pub fn Menu(&MenuProps { player, ref on_exit }: &MenuProps) -> Html {
    let records = use_records();
    let shows_unfinished = use_state(|| false);
    use_listeners(|| {
        let (records, on_exit) = (records.clone(), on_exit.clone());
        vec![input::listen_to_keys(move |key, _| {
            match key.digit() {
                Some(EXIT_KEY) => on_exit.emit(()),
                Some(SCORES_KEY) => page::go(SCORES),
                Some(SETTINGS_KEY) => page::go(SETTINGS),
                Some(digit @ 1..SCORES_KEY) => {
                    let game = GAMES[usize::from(digit) - 1];
                    let waiting = waiting_game(&records.read(), player, game);
                    page::go(&waiting.map_or(game.hash(&Address::Current), |(_, hash)| hash))
                }
                _ => return false,
            }
            true
        })]
    });
    let library = records.read();
    let name = library.name_of(player);
    let unfinished: usize =
        GAMES.iter().map(|game| library.unfinished_in_family(player, game.rules()).len()).sum();
    html! {
        <div class="screen menu">
            <header>
                <ScreenTitle />
                <a class="button pill" href={SETTINGS} aria-label={common::change_player(name)}>
                    <span>{name}</span><Icon name="more" />
                </a>
            </header>
            <div class="games">
                for (digit, &game) in (1..).zip(GAMES) {
                    <GameCard {game} {player} {digit} />
                }
            </div>
            if unfinished > 0 {
                <button type="button" class="pill quiet waiting" onclick={setter(&shows_unfinished).reform(|_| true)}>
                    {format!("{} · {}", common::unfinished_games(), format::whole(unfinished as u32))}
                </button>
            }
            <nav aria-label={common::menu()}>
                <a class="button quiet" href={SCORES}><span>{key_cap(SCORES_KEY)}{common::scoreboard()}</span></a>
                <a class="button quiet" href={SETTINGS}><span>{key_cap(SETTINGS_KEY)}{common::settings()}</span></a>
                <button type="button" class="quiet" onclick={on_exit.reform(drop)}><span>{key_cap(EXIT_KEY)}{common::exit()}</span></button>
            </nav>
            if *shows_unfinished {
                <Dialog title={common::unfinished_games()} on_close={setter(&shows_unfinished).reform(|()| false)}>
                    for &game in GAMES {
                        <UnfinishedGames {game} {player} heading={game.title()} />
                    }
                    if unfinished == 0 {
                        <p class="soft">{common::none_unfinished()}</p>
                    }
                </Dialog>
            }
        </div>
    }
}

fn key_cap(digit: u8) -> Html {
    html! { <kbd aria-hidden="true">{digit}</kbd> }
}

#[derive(PartialEq, Properties)]
struct GameCardProps {
    game: GameView,
    player: Id,
    digit: u8,
}

#[component]
fn GameCard(&GameCardProps { game, player, digit }: &GameCardProps) -> Html {
    let records = use_records();
    let library = records.read();
    let is_headline = game == GAMES[0];
    let waiting = waiting_game(&library, player, game);
    let (daily_class, daily_label) = daily_button(&library, player, game);
    let best = (!is_headline)
        .then(|| game.summary(&library, player, &Mode::standard(game.rules(), Kind::Regular)).best);
    let (hash, label) = match &waiting {
        Some((_, hash)) => (hash.clone(), common::go_on()),
        None => (game.hash(&Address::Current), common::play()),
    };
    let pictured = waiting.as_ref().filter(|(record, _)| record.game == game.rules());
    html! {
        <section class={classes!("card", "game", is_headline.then_some("headline"))} aria-label={game.title()}>
            <div class="picture" aria-hidden="true">{game.main.picture(pictured.map(|(record, _)| &record.transcript))}</div>
            <h2><a href={hash.clone()}>{game.title()}</a></h2>
            <p class="soft">
                {game.main.known_as()}{" · "}{best.flatten().map_or(game.main.tagline().into(), |(_, rank)| common::best(format::rank(rank)))}
            </p>
            {key_cap(digit)}
            <div class="actions">
                <a class={classes!("button", is_headline.then_some("primary"))} href={hash.clone()}>{label}</a>
                <a class={classes!("button", daily_class)} href={game.hash(&Address::Daily)}>{daily_label}</a>
            </div>
        </section>
    }
}

/// The latest game that has begun, dailies and practice aside, and the address at which it goes on.
fn waiting_game(library: &Library, player: Id, game: GameView) -> Option<(Rc<Record>, String)> {
    let unfinished = library.unfinished_in_family(player, game.rules());
    let record = unfinished
        .into_iter()
        .rfind(|record| !matches!(record.kind, Kind::Daily | Kind::Practice) && record.has_moves())?;
    let is_current = library.current_game(player, record.game).is_some_and(|current| current.id == record.id);
    let hash = if is_current { Address::Current } else { Address::of_game(record.id) }.hash(record.game);
    Some((record, hash))
}

/// Its class and its label.
fn daily_button(library: &Library, player: Id, game: GameView) -> (&'static str, String) {
    let today = library.host.today();
    match library.daily(player, game.rules(), today) {
        _ if library.career(player, game.rules()).days.contains(today) => {
            ("done", common::daily_done().into())
        }
        Some(daily) if daily.has_moves() => ("open", common::daily_continue().into()),
        _ => match game.summary(library, player, &Mode::standard(game.rules(), Kind::Daily)).streak {
            0 => ("open", common::daily().into()),
            streak => ("open", common::daily_streak(streak)),
        },
    }
}
