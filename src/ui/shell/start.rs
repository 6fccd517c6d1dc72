use super::{
    app::{App, AppProps},
    preferences::chosen_language,
};
use crate::{
    browser::{archive, first_screen, language, page, worker},
    ui::play::Records,
};
use gloo_timers::callback::Timeout;
use wasm_bindgen_futures::spawn_local;

/// Leaves the first moments to the page, before the workers are fetched.
const WORKER_DELAY_MILLIS: u32 = 300;

/// Runs the games in the page's `#app` element.
pub fn start_page() {
    yew::set_custom_panic_hook(Box::new(|panic| page::report_panic(&panic.to_string())));
    let Some(root) = page::document().get_element_by_id("app") else { return };
    let records = Records::open();
    let language = chosen_language(&records.read());
    spawn_local(async move {
        let Some(phrasebook) = language::load(language).await else { return page::report_missing_file() };
        phrasebook.put_in_use();
        first_screen::wait_for_input_method().await;
        yew::Renderer::<App>::with_root_and_props(root, AppProps { records, language }).render();
        Timeout::new(WORKER_DELAY_MILLIS, || {
            worker::warm_up();
            // Also where storage is denied: it must be there to export once the connection is gone.
            archive::start();
        })
        .forget();
    });
}
