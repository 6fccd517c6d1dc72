use super::records::use_records;
use crate::records::{Id, Library, Merge, NameError, PlayerSetting};
use crate::text::messages;
use crate::ui::prelude::*;

/// Who last took the second seat of a real-time game. A guest, who keeps no records, is `None`.
pub const PARTNER: PlayerSetting<Option<Id>> = PlayerSetting::new("partner", None, Merge::FillsGap);

/// Unless they have been deleted since.
pub fn partner(library: &Library, player: Id) -> Option<Id> {
    library.settings().get(PARTNER.of(player)).filter(|&partner| library.players().get(partner).is_some())
}

/// A friendly name for someone who gives none.
pub fn made_up_name(library: &Library) -> String {
    library.players().unused_name(common::made_up_names())
}

/// Asks who takes the second seat of a game for two.
#[autoprops]
#[component]
pub fn OtherPlayerDialog(
    /// The one who has the first seat.
    player: Id,
    error: &Option<NameError>,
    /// With a name, known or new.
    on_choose: &Callback<String>,
    on_close: &Callback<()>,
    /// Further choices.
    #[prop_or_default]
    children: &Html,
) -> Html {
    let (records, typed) = (use_records(), use_state(String::new));
    let choose = |name: String| on_choose.reform(move |()| name.clone());
    let just_play = {
        let records = records.clone();
        on_choose.reform(move |()| made_up_name(&records.read()))
    };
    let library = records.read();
    html! {
        <Dialog title={common::who_plays()} {on_close}>
            <div class="pills">
                for other in library.players().all().into_iter().filter(|other| other.id != player) {
                    <Button label={set_apart(&other.name)} on_press={choose(other.name.clone())} />
                }
                {children.clone()}
            </div>
            <Form class="actions" on_submit={choose((*typed).clone())}>
                <TextField
                    id="other-name"
                    label={common::their_name()}
                    value={(*typed).clone()}
                    on_change={setter(&typed)}
                />
                <button class="primary">{common::done()}</button>
            </Form>
            <Button label={common::just_play()} on_press={just_play} />
            if let Some(error) = error {
                <Alert message={messages::name_error(*error)} />
            }
        </Dialog>
    }
}
