use super::preferences::language_choice;
use super::records_card::import_button;
use super::task::{Task, TaskReport};
use crate::browser::first_screen::{self, EarlyName, Submission};
use crate::text::messages;
use crate::ui::play::{made_up_name, use_records};
use crate::ui::prelude::*;
use web_sys::HtmlInputElement;

/// Asks who is playing.
#[autoprops]
#[component]
pub fn NameForm(
    /// Where the address is a link from a friend.
    #[prop_or_default]
    invitation: &Option<Html>,
) -> Html {
    let records = use_records();
    let (name, error, node) = (use_state(String::new), use_state(|| None), use_node_ref());
    let importing = use_state(Task::default);
    let enrol = {
        let error = error.clone();
        records.changes(move |library, name: String| match library.players_mut().enrol(&name) {
            Ok(player) => library.visits().switch_to(Some(player)),
            Err(cause) => error.set(Some(cause)),
        })
    };
    let just_play = {
        let records = records.clone();
        enrol.reform(move |()| made_up_name(&records.read()))
    };
    let (field, on_change, on_named, on_nameless) =
        (node.clone(), setter(&name), enrol.clone(), just_play.clone());
    use_effect_with((), move |()| match take_over(&field, &on_change) {
        Some(Submission::Named(name)) => on_named.emit(name),
        Some(Submission::Nameless) => on_nameless.emit(()),
        None => {}
    });
    // From the field itself: on a slow device Enter can come before the render for the last letter.
    let field = node.clone();
    let on_submit =
        enrol.reform(move |()| field.cast().as_ref().map(HtmlInputElement::value).unwrap_or_default());
    let choose = |player| records.changes(move |library, _| library.visits().switch_to(Some(player)));
    let library = records.read();
    let players = library.players().all();
    html! {
        <div class={classes!("screen", "narrow", "welcome", invitation.is_some().then_some("invited"))}>
            <Bull />
            <ScreenTitle />
            if let Some(invitation) = invitation {
                {invitation.clone()}
            } else {
                <p class="soft">{common::welcome()}</p>
            }
            <Form {on_submit}>
                <TextField
                    id="name"
                    label={common::your_name()}
                    value={(*name).clone()}
                    on_change={setter(&name)}
                    {node}
                />
                if let Some(error) = *error {
                    <Alert message={messages::name_error(error)} />
                }
                <div class="actions">
                    <button class="primary">{common::lets_play()}</button>
                    <Button label={common::just_play()} on_press={just_play} />
                </div>
            </Form>
            if !players.is_empty() {
                <div class="stack">
                    <p class="soft">{common::played_before()}</p>
                    <div class="pills">
                        for player in players {
                            <button type="button" onclick={choose(player.id)}>
                                {set_apart(&player.name)}
                            </button>
                        }
                    </div>
                </div>
            }
            {language_choice(&records)}
            <div class="actions import">
                <p class="soft">{common::have_a_file()}</p>
                {import_button(&records, &importing)}
            </div>
            <TaskReport task={(*importing).clone()} />
        </div>
    }
}

/// Goes on from the plain form in one step, so that no key falls between the two.
fn take_over(field: &NodeRef, on_change: &Callback<String>) -> Option<Submission> {
    let early = first_screen::hand_over();
    let field = field.cast::<HtmlInputElement>()?;
    let _ = field.focus();
    let EarlyName { text, selection: [start, end], submission } = early?;
    field.set_value(&text);
    let _ = field.set_selection_range(start, end);
    on_change.emit(text);
    submission
}
