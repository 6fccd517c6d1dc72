use super::app::{App, AppProps};
use super::later::LATER_SCREENS;
use super::preferences::chosen_language;
use super::route::Route;
use crate::browser::{archive, first_screen, language, page, worker};
use crate::ui::games::GAMES;
use crate::ui::play::Records;
use gloo_timers::future::TimeoutFuture;
use wasm_bindgen_futures::spawn_local;

/// Leaves the first moments to the page, before anything more is fetched.
const HEAD_START_MILLIS: u32 = 300;

/// Runs the games in the page's `#app` element.
pub fn start_page() {
    yew::set_custom_panic_hook(Box::new(|panic| page::report_panic(&panic.to_string())));
    let Some(root) = page::document().get_element_by_id("app") else { return };
    let records = Records::open();
    let language = chosen_language(&records.read());
    spawn_local(async move {
        let Some(phrasebook) = language::load(language).await else { return page::report_missing_file() };
        phrasebook.put_in_use();
        spawn_local(load_the_rest());
        first_screen::wait_for_input_method().await;
        yew::Renderer::<App>::with_root_and_props(root, AppProps { records, language }).render();
    });
}

/// First what the address needs, also while a name is being typed. A part that fails here is tried
/// again by the screen that needs it.
async fn load_the_rest() {
    if let Route::Game(game, _) = Route::parse(&page::hash()) {
        let _ = (game.screens.load)().await;
    }
    TimeoutFuture::new(HEAD_START_MILLIS).await;
    worker::warm_up();
    // Also where storage is denied: it must be there to export once the connection is gone.
    archive::start();
    let _ = (LATER_SCREENS.load)().await;
    for game in GAMES.iter().flat_map(|game| game.family()) {
        let _ = (game.screens.load)().await;
    }

    page::report_parts_loaded();
}
