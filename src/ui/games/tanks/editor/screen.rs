//! The stage editor's screen.

use super::enemy_choice::EnemyChoice;
use super::map::Map;
use super::saved_stages::SavedStages;
use super::state::{Action, Confirmation, EditorDialog, EditorState, PAGE, Refusal};
use crate::browser::input::{self, Focus, Key};
use crate::browser::page;
use crate::rules::tanks::{BLOCKS, Ground};
use crate::text::{messages, tanks};
use crate::ui::games::tanks::{help, pictures, words};
use crate::ui::play::{
    Destination, LinkDialog, PageHeader, PageProps, use_callback_of, use_records, use_screen,
};
use crate::ui::prelude::*;
use wasm_bindgen::JsCast;

#[component]
pub fn Editor(&PageProps { game, player }: &PageProps) -> Html {
    let screen = use_screen(|library| EditorState::open(library, player));
    let records = use_records();
    let on_action = use_callback_of(&screen, |action| action);
    use_listeners(|| {
        let choose_brush = screen.callback(Action::ChooseBrush);
        let on_action = on_action.clone();
        let undo_keys = page::listen("keydown", move |event| {
            if let Some(action) = Key::of(event).and_then(|key| undo_or_redo(&key, event)) {
                event.prevent_default();
                on_action.emit(action);
            }
        });
        vec![
            undo_keys,
            input::listen_to_keys(move |key, _| {
                let ground =
                    key.digit().and_then(|digit| Ground::ALL.get(usize::from(digit.checked_sub(1)?)));
                ground.inspect(|&&ground| choose_brush.emit(ground)).is_some()
            }),
        ]
    });

    let state = screen.read();
    let (stage, cursor) = (state.sketch.stage, state.sketch.cursor);
    let name = set_apart(&state.draft.label.name);
    let refusal = state.refusal.map(|refusal| match refusal {
        Refusal::ReservedBlock => tanks::reserved().into(),
        Refusal::Flaw(flaw) => words::flaw(flaw).into(),
        Refusal::Name(error) => messages::name_error(error),
    });
    let button = |class: &'static str, label: &'static str, action: fn(MouseEvent) -> Action| {
        html! { <button type="button" {class} onclick={screen.callback(action)}>{label}</button> }
    };
    let dialog = match &state.dialog {
        None => Html::default(),
        Some(EditorDialog::Link(address)) => html! {
            <LinkDialog
                label={tanks::share_stage()}
                hash={game.hash(address)}
                on_close={screen.callback(|()| Action::CloseDialog)}
            >
                {what_is_sent(&state)}
            </LinkDialog>
        },
        Some(EditorDialog::Enemies) => {
            html! { <EnemyChoice lineup={stage.lineup()} setup={state.setup} on_action={&on_action} /> }
        }
        Some(EditorDialog::SavedStages) => html! {
            <SavedStages
                {player}
                saved_as={state.saved_as_typed(&records.read())}
                typed_name={state.typed_name.clone()}
                refusal={refusal.clone()}
                on_action={&on_action}
            />
        },
    };
    let place = common::place(cursor / BLOCKS + 1, cursor % BLOCKS + 1);
    html! {
        <div class="screen play editor" data-game={game.info.home}>
            <PageHeader
                {game}
                {player}
                name={tanks::editor()}
                mode={Destination::Page(PAGE)}
                help={|()| help::of_editor()}
            />
            <div class="toolbar">
                if let Some(message) = refusal && state.dialog.is_none() {
                    <Alert {message} />
                } else {
                    <b class="shortened">{name}</b>
                }
                {button("quiet", common::undo(), |_| Action::Undo)}
                {button("quiet", tanks::redo(), |_| Action::Redo)}
            </div>
            <div class="board"><Map {stage} {cursor} on_action={&on_action} /></div>
            <div class="below stack">
                <div class="brushes" role="group" aria-label={tanks::brush()}>
                    for ground in Ground::ALL {
                        <Toggle
                            label={words::ground(ground)}
                            is_on={ground == state.sketch.brush}
                            on_press={screen.callback(move |()| Action::ChooseBrush(ground))}
                        />
                    }
                </div>
                <div class="deeds">
                    <Toggle
                        label={tanks::mirror()}
                        is_on={state.sketch.is_mirrored}
                        on_press={screen.callback(|()| Action::ToggleMirror)}
                    />
                    {button("", tanks::enemies(), |_| Action::Show(EditorDialog::Enemies))}
                    {button("", tanks::new_map(), |_| Action::NewMap)}
                    {button("", tanks::my_stages(), |_| Action::Show(EditorDialog::SavedStages))}
                    {button("", common::share(), |_| Action::Share)}
                    {button("primary", tanks::test_play(), |_| Action::TestPlay)}
                </div>
            </div>
            <p class="unseen" role="status">
                {format!("{place}: {}", words::ground(stage.ground(cursor)))}
            </p>
            {dialog}
            {state.question.as_ref().map(|question| ask(question, &on_action))}
        </div>
    }
}

fn what_is_sent(state: &EditorState) -> Html {
    let name = &state.draft.label.name;
    let stage = if name.is_empty() { tanks::your_stage().into() } else { set_apart(name) };
    html! {
        <div class="sent-stage">
            {pictures::map(&state.sketch.stage)}
            <div>
                <p><b>{tanks::sends_stage(stage, words::difficulty(state.shared_setup().difficulty))}</b></p>
                <p class="soft">{if name.is_empty() { tanks::how_to_name() } else { tanks::how_to_change() }}</p>
            </div>
        </div>
    }
}

/// Control or Meta with Z, with Y, or with Shift and Z. A dialog's field has its own undo.
fn undo_or_redo(key: &Key, event: &Event) -> Option<Action> {
    let is_shifted = event.dyn_ref::<KeyboardEvent>()?.shift_key();
    match key.name.to_lowercase().as_str() {
        _ if !key.has_modifier || key.focus == Focus::Dialog => None,
        "z" if !is_shifted => Some(Action::Undo),
        "z" | "y" => Some(Action::Redo),
        _ => None,
    }
}

fn ask(question: &Confirmation, on_action: &Callback<Action>) -> Html {
    let (question, consequence, yes) = match question {
        Confirmation::Replace(saved) => {
            (tanks::ask_replace(set_apart(&saved.name)), tanks::replace_warning(), tanks::yes_replace())
        }
        Confirmation::Delete(saved) => {
            (common::ask_delete(set_apart(&saved.name)), tanks::stage_delete_warning(), common::yes_delete())
        }
        Confirmation::Discard(_) => {
            (tanks::ask_discard().into(), tanks::discard_warning(), tanks::yes_discard())
        }
    };
    let answer = |is_yes| on_action.reform(move |()| Action::Confirm(is_yes));
    html! { <Confirm {question} {consequence} {yes} on_yes={answer(true)} on_no={answer(false)} /> }
}
