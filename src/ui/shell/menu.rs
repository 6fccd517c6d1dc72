use super::later::LaterScreens;
use super::later::{LATER_SCREENS, count_unfinished};
use super::route::{SCORES, SETTINGS};
use crate::browser::{input, page};
use crate::records::{Address, Id, Kind, Library, Mode, Record};
use crate::ui::games::GAMES;
use crate::ui::play::{GameView, use_records};
use crate::ui::prelude::*;
use std::rc::Rc;

/// The games have the keys from 1 up.
const SCORES_KEY: u8 = GAMES.len() as u8 + 1;
const SETTINGS_KEY: u8 = SCORES_KEY + 1;
const EXIT_KEY: u8 = 0;

#[autoprops]
#[component]
pub fn Menu(player: Id, on_exit: &Callback<()>) -> Html {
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
    let name = &set_apart(library.players().name_of(player));
    let unfinished = count_unfinished(&library, player);
    let on_close = setter(&shows_unfinished).reform(|()| false);
    let stand_in = StandIn::Dialog(common::unfinished_games(), on_close.clone());
    let show_unfinished = move |later: LaterScreens| (later.unfinished)(player, on_close.clone());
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
                <button
                    type="button"
                    class="pill quiet waiting"
                    onclick={setter(&shows_unfinished).reform(|_| true)}
                >
                    {format!("{} · {}", common::unfinished_games(), format::whole(unfinished as u32))}
                </button>
            }
            <nav aria-label={common::menu()}>
                <a class="button quiet" href={SCORES}>
                    <span>{key_cap(SCORES_KEY)}{common::scoreboard()}</span>
                </a>
                <a class="button quiet" href={SETTINGS}>
                    <span>{key_cap(SETTINGS_KEY)}{common::settings()}</span>
                </a>
                <button type="button" class="quiet" onclick={on_exit.reform(drop)}>
                    <span>{key_cap(EXIT_KEY)}{common::exit()}</span>
                </button>
            </nav>
            if *shows_unfinished {
                {when_loaded(LATER_SCREENS, stand_in, show_unfinished)}
            }
        </div>
    }
}

fn key_cap(digit: u8) -> Html {
    html! { <kbd aria-hidden="true">{digit}</kbd> }
}

#[autoprops]
#[component]
fn GameCard(game: GameView, player: Id, digit: u8) -> Html {
    let records = use_records();
    let library = records.read();
    let is_headline = game == GAMES[0];
    let waiting = waiting_game(&library, player, game);
    let (daily_class, daily_label) = daily_button(&library, player, game);
    let stats = library.standings().in_mode(player, &Mode::standard(game.info, Kind::Regular));
    let remark = match stats.best_rank(game.info) {
        Some(rank) if !is_headline => common::best(format::rank(rank)),
        _ => (game.main.tagline)().into(),
    };
    let (hash, label) = match &waiting {
        Some((_, hash)) => (hash.clone(), common::go_on()),
        None => (game.hash(&Address::Current), common::play()),
    };
    let pictured = waiting.as_ref().filter(|(record, _)| record.game == game.info);
    let picture = (game.main.picture)(pictured.map(|(record, _)| &record.transcript));
    html! {
        <section
            class={classes!("card", "game", is_headline.then_some("headline"))}
            aria-label={game.title()}
        >
            <div class="picture" aria-hidden="true">{picture}</div>
            <h2><a href={hash.clone()}>{game.title()}</a></h2>
            <p class="soft">{(game.main.known_as)()}{" · "}{remark}</p>
            {key_cap(digit)}
            <div class="actions">
                <a class={classes!("button", is_headline.then_some("primary"))} href={hash.clone()}>
                    {label}
                </a>
                <a class={classes!("button", daily_class)} href={game.hash(&Address::Daily)}>{daily_label}</a>
            </div>
        </section>
    }
}

/// The latest game that has begun, dailies and practice aside, and the address at which it goes on.
fn waiting_game(library: &Library, player: Id, game: GameView) -> Option<(Rc<Record>, String)> {
    let unfinished = library.attempts().unfinished_in_family(player, game.info);
    let record = unfinished
        .into_iter()
        .rfind(|record| !matches!(record.kind, Kind::Daily | Kind::Practice) && record.has_work())?;
    let is_current =
        library.games().current(player, record.game).is_some_and(|current| current.id == record.id);
    let hash = if is_current { Address::Current } else { Address::of_game(record.id) }.hash(record.game);
    Some((record, hash))
}

/// Its class and its label.
fn daily_button(library: &Library, player: Id, game: GameView) -> (&'static str, String) {
    let today = library.host.today();
    match library.attempts().daily(player, game.info, today) {
        _ if library.standings().career(player, game.info).days.contains(today) => {
            ("done", common::daily_done().into())
        }
        _ if library.attempts().is_spent(player, game.info, today) => ("done", common::daily_seen().into()),
        Some(daily) if daily.has_work() => ("open", common::daily_continue().into()),
        _ => match library.standings().in_mode(player, &Mode::standard(game.info, Kind::Daily)).streak {
            0 => ("open", common::daily().into()),
            streak => ("open", common::daily_streak(streak)),
        },
    }
}
