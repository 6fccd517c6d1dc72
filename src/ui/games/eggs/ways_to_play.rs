//! The choice of a size, and field files.

use super::words;
use crate::{
    browser::files::{self, ReadError},
    records::Address,
    rules::{
        Game, Rules,
        eggs::{Round, Size, Variant, mbf},
    },
    text::{common, eggs},
    ui::widgets::{Alert, Button, Checkbox, FileButton, Form, TextField, Toggle, read_number, setter},
};
use wasm_bindgen_futures::spawn_local;
use web_sys::File;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct WaysToPlayProps {
    pub current: Variant,
    pub on_choose: Callback<Variant>,
    pub on_import: Callback<Address>,
    /// `None` while the file would give a counted game away.
    pub on_export: Option<Callback<()>>,
}

#[component]
pub fn WaysToPlay(WaysToPlayProps { current, on_choose, on_import, on_export }: &WaysToPlayProps) -> Html {
    let is_ordinary = use_state(|| !current.guess_free);
    let width = use_state(|| current.size.width().to_string());
    let height = use_state(|| current.size.height().to_string());
    let bones = use_state(|| current.size.bones().to_string());
    let refusal = use_state(|| None::<String>);

    let choose = {
        let is_ordinary = is_ordinary.clone();
        on_choose.reform(move |size| Variant { size, guess_free: !*is_ordinary })
    };
    let play_custom = {
        let (width, height, bones) = (width.clone(), height.clone(), bones.clone());
        let (choose, refusal) = (choose.clone(), refusal.clone());
        move |()| match read_size(&width, &height, &bones) {
            Ok(size) => choose.emit(size),
            Err(message) => refusal.set(Some(message)),
        }
    };
    let import = {
        let (on_import, refusal) = (on_import.clone(), refusal.clone());
        move |file: File| {
            let (on_import, refusal) = (on_import.clone(), refusal.clone());
            spawn_local(async move {
                match practice_address(&file).await {
                    Ok(address) => on_import.emit(address),
                    Err(message) => refusal.set(Some(message)),
                }
            });
        }
    };
    html! {
        <>
            <Checkbox label={eggs::ordinary()} checked={*is_ordinary} on_change={setter(&is_ordinary)} />
            <div class="options">
                for size in Size::PRESETS {
                    <Toggle
                        label={words::variant_name(Variant { size, guess_free: true })}
                        is_on={size == current.size}
                        on_press={choose.reform(move |()| size)}
                    />
                }
            </div>
            <Form on_submit={play_custom}>
                <h3>{common::custom()}</h3>
                <div class="actions">
                    <TextField id="width" label={eggs::width()} value={(*width).clone()} on_change={setter(&width)} is_numeric=true />
                    <TextField id="height" label={eggs::height()} value={(*height).clone()} on_change={setter(&height)} is_numeric=true />
                    <TextField id="bones" label={eggs::bones()} value={(*bones).clone()} on_change={setter(&bones)} is_numeric=true />
                </div>
                <button>{common::play_custom()}</button>
            </Form>
            <div class="actions">
                <FileButton label={eggs::import()} on_choose={import} />
                if let Some(on_export) = on_export {
                    <Button label={eggs::export()} on_press={on_export} />
                }
            </div>
            if let Some(message) = (*refusal).clone() {
                <Alert {message} />
            }
        </>
    }
}

fn read_size(width: &str, height: &str, bones: &str) -> Result<Size, String> {
    let width = read_number(width, eggs::width(), Size::CUSTOM_SIDES)?;
    let height = read_number(height, eggs::height(), Size::CUSTOM_SIDES)?;
    let bones = read_number(bones, eggs::bones(), Size::custom_bones(width, height))?;
    Ok(Size::new(width, height, bones).unwrap_or(Size::DEFAULT))
}

/// The address that plays an MBF file.
async fn practice_address(file: &File) -> Result<Address, String> {
    let bytes = files::read_bytes(file, mbf::MAX_BYTES).await.map_err(|error| match error {
        ReadError::TooLarge => eggs::mbf_length(),
        ReadError::Failed => common::file_unreadable(),
    })?;
    let field = mbf::read(&bytes).map_err(words::mbf_error)?;
    let round = Round::begin(Variant { size: field.size(), guess_free: false }, Some(field));
    Ok(Address::practice(Game::of::<Round>(), &round.transcript()))
}
