//! A field of the player's own size, and how fields are dealt.

use super::words;
use crate::rules::eggs::{Dealing, Grade, Size, Variant};
use crate::text::eggs;
use crate::ui::play::Choosing;
use crate::ui::prelude::*;

#[component]
pub fn CustomField(choosing: &Choosing) -> Html {
    let Variant { size, dealing } = choosing.variant.parse().unwrap_or_default();
    let width = use_state(|| size.width().to_string());
    let height = use_state(|| size.height().to_string());
    let bones = use_state(|| size.bones().to_string());
    let refusal = use_state(|| None::<String>);
    let on_submit = {
        let (size, refusal, on_play) =
            (read_size(&width, &height, &bones), refusal.setter(), choosing.on_play.clone());
        move |()| match size.clone() {
            Ok(size) => on_play.emit(Variant { size, dealing }.to_string()),
            Err(message) => refusal.set(Some(message)),
        }
    };
    html! {
        <Form {on_submit}>
            <h3>{common::custom()}</h3>
            <div class="actions">
                {number_field("width", eggs::width(), &width)}
                {number_field("height", eggs::height(), &height)}
                {number_field("bones", eggs::bones(), &bones)}
            </div>
            if let Some(message) = (*refusal).clone() {
                <Alert {message} />
            }
            <button>{common::play_custom()}</button>
        </Form>
    }
}

fn read_size(width: &str, height: &str, bones: &str) -> Result<Size, String> {
    let width = read_number(width, eggs::width(), Size::CUSTOM_SIDES)?;
    let height = read_number(height, eggs::height(), Size::CUSTOM_SIDES)?;
    let bones = read_number(bones, eggs::bones(), Size::custom_bones(width, height))?;
    Ok(Size::new(width, height, bones).unwrap_or(Size::DEFAULT))
}

pub fn dealing_choice(choosing: &Choosing) -> Html {
    let Variant { size, dealing: chosen } = choosing.variant.parse().unwrap_or_default();
    let choose = choosing.on_change.reform(move |dealing| Variant { size, dealing }.to_string());
    let set_ordinary = choose.reform(|is_on| if is_on { Dealing::Ordinary } else { Dealing::GuessFree });
    let mut grades = vec![(Dealing::GuessFree, eggs::any_grade())];
    grades.extend(Grade::ALL.map(|grade| (Dealing::Graded(grade), words::grade(grade))));
    html! {
        <>
            <Checkbox label={eggs::ordinary()} checked={chosen == Dealing::Ordinary} on_change={set_ordinary} />
            if chosen != Dealing::Ordinary {
                <ToggleRow label={eggs::grade()}>
                    for (dealing, label) in grades {
                        <Toggle {label} is_on={dealing == chosen} on_press={choose.reform(move |()| dealing)} />
                    }
                </ToggleRow>
            }
        </>
    }
}
