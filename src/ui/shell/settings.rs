use super::players::Players;
use super::preferences::{language_choice, theme_choice};
use super::records_card::RecordsCard;
use crate::records::Id;
use crate::ui::play::{sound_choice, use_records};
use crate::ui::prelude::*;

#[autoprops]
#[component]
pub fn Settings(player: Id) -> Html {
    // A new language is announced with the records.
    let records = use_records();
    html! {
        <div class="screen settings">
            <ScreenHeader title={common::settings()} />
            <Players playing={player} />
            <div class="card">
                {language_choice(&records)}{theme_choice(&records)}{sound_choice(&records)}
            </div>
            <RecordsCard />
        </div>
    }
}
