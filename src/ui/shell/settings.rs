use super::{
    players::Players,
    preferences::{language_choice, theme_choice},
    records_card::RecordsCard,
};
use crate::{
    records::Id,
    text::common,
    ui::{
        play::{SoundChoice, use_records},
        widgets::ScreenHeader,
    },
};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct SettingsProps {
    pub player: Id,
}

#[component]
pub fn Settings(&SettingsProps { player }: &SettingsProps) -> Html {
    // A new language is announced with the records.
    use_records();
    html! {
        <div class="screen settings">
            <ScreenHeader title={common::settings()} />
            <Players playing={player} />
            <div class="card">{language_choice()}{theme_choice()}<SoundChoice /></div>
            <RecordsCard />
        </div>
    }
}
