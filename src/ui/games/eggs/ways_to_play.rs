//! The choice of a size and a grade, and field files.

use super::words;
use crate::browser::files::{self, ReadError};
use crate::rules::eggs::{Dealing, Field, Grade, Size, Variant, mbf};
use crate::text::eggs;
use crate::ui::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::File;

#[derive(PartialEq, Properties)]
pub struct WaysToPlayProps {
    pub current: Variant,
    pub on_choose: Callback<Variant>,
    pub on_import: Callback<Field>,
    /// `None` while the file would give a counted game away.
    pub on_export: Option<Callback<()>>,
}

#[component]
pub fn WaysToPlay(WaysToPlayProps { current, on_choose, on_import, on_export }: &WaysToPlayProps) -> Html {
    let dealing = use_state(|| current.dealing);
    let width = use_state(|| current.size.width().to_string());
    let height = use_state(|| current.size.height().to_string());
    let bones = use_state(|| current.size.bones().to_string());
    let refusal = use_state(|| None::<String>);

    let (chosen, set_dealing) = (*dealing, setter(&dealing));
    let choose = on_choose.reform(move |size| Variant { size, dealing: chosen });
    let set_ordinary = set_dealing.reform(|is_on| if is_on { Dealing::Ordinary } else { Dealing::GuessFree });
    let grades = Grade::ALL.map(|grade| (Dealing::Graded(grade), words::grade(grade)));
    let grades = [(Dealing::GuessFree, eggs::any_grade())].into_iter().chain(grades);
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
                match read_field(&file).await {
                    Ok(field) => on_import.emit(field),
                    Err(message) => refusal.set(Some(message)),
                }
            });
        }
    };
    html! {
        <>
            <Checkbox
                label={eggs::ordinary()}
                checked={chosen == Dealing::Ordinary}
                on_change={set_ordinary}
            />
            if chosen != Dealing::Ordinary {
                <ToggleRow label={eggs::grade()}>
                    for (dealing, label) in grades {
                        <Toggle
                            {label}
                            is_on={dealing == chosen}
                            on_press={set_dealing.reform(move |()| dealing)}
                        />
                    }
                </ToggleRow>
            }
            if chosen != current.dealing {
                <p class="soft" role="status">{eggs::now_choose_size()}</p>
            }
            <div class="options presets">
                for (size, name) in Size::PRESETS.into_iter().zip(eggs::presets()) {
                    <Toggle
                        label={format!("{name}\n{}", words::size(size))}
                        is_on={size == current.size}
                        on_press={choose.reform(move |()| size)}
                    />
                }
            </div>
            <Form on_submit={play_custom}>
                <h3>{common::custom()}</h3>
                <div class="actions">
                    <TextField
                        id="width"
                        label={eggs::width()}
                        value={(*width).clone()}
                        on_change={setter(&width)}
                        is_numeric=true
                    />
                    <TextField
                        id="height"
                        label={eggs::height()}
                        value={(*height).clone()}
                        on_change={setter(&height)}
                        is_numeric=true
                    />
                    <TextField
                        id="bones"
                        label={eggs::bones()}
                        value={(*bones).clone()}
                        on_change={setter(&bones)}
                        is_numeric=true
                    />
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

async fn read_field(file: &File) -> Result<Field, String> {
    let bytes = files::read_bytes(file, mbf::MAX_BYTES).await.map_err(|error| match error {
        ReadError::TooLarge => eggs::mbf_length(),
        ReadError::Failed => common::file_unreadable(),
    })?;
    mbf::read(&bytes).map_err(words::mbf_error)
}
