use super::game_card::{GameCard, waiting_game};
use super::later::{LATER_SCREENS, LaterScreens, count_unfinished};
use super::route::{SCORES, SETTINGS};
use super::today::Today;
use crate::browser::{input, page};
use crate::records::{Address, Id};
use crate::ui::games::GAMES;
use crate::ui::play::use_records;
use crate::ui::prelude::*;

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
                <Bull />
                <ScreenTitle />
                <a class="button player" href={SETTINGS} aria-label={common::change_player(name)}>
                    <span class="shortened">{name}</span><Icon name="more" />
                </a>
            </header>
            <Today {player} />
            <div class="games">
                for (digit, &game) in (1..).zip(GAMES) {
                    <GameCard {game} {player} shortcut={key_cap(digit)} />
                }
            </div>
            <nav aria-label={common::menu()}>
                if unfinished > 0 {
                    <button
                        type="button"
                        class="quiet"
                        onclick={setter(&shows_unfinished).reform(|_| true)}
                    >
                        {format!("{} · {}", common::unfinished_games(), format::whole(unfinished as u32))}
                    </button>
                }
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
