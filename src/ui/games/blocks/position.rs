//! Positions as fumen codes, going out and coming in.

use crate::rules::blocks::{FumenError, Position};
use crate::text::blocks;
use crate::ui::play::ShareBox;
use crate::ui::prelude::*;

#[autoprops]
#[component]
pub fn CopyPosition(position: &Position) -> Html {
    // As at the press: a replay may play on behind the dialog.
    let code = use_state(|| None);
    let position = position.clone();
    html! {
        <>
            <Button
                class="quiet"
                label={blocks::copy_position()}
                on_press={setter(&code).reform(move |()| Some(position.to_fumen()))}
            />
            if let Some(text) = (*code).clone() {
                <Dialog title={blocks::copy_position()} on_close={setter(&code).reform(|()| None)}>
                    <ShareBox label={blocks::position_code()} {text} is_primary=true />
                </Dialog>
            }
        </>
    }
}

#[autoprops]
#[component]
pub fn PastePosition(on_choose: &Callback<Position>) -> Html {
    let (code, refusal) = (use_state(String::new), use_state(|| None));
    let on_submit = {
        let (code, refusal, on_choose) = (code.clone(), refusal.clone(), on_choose.clone());
        move |()| match Position::from_fumen(&code) {
            Ok(position) => on_choose.emit(position),
            Err(error) => refusal.set(Some(cause(error))),
        }
    };
    html! {
        <>
            <Form class="actions" {on_submit}>
                <TextField
                    id="fumen"
                    label={blocks::position_code()}
                    value={(*code).clone()}
                    on_change={setter(&code)}
                />
                <button>{blocks::practise_position()}</button>
            </Form>
            if let Some(message) = (*refusal).clone() {
                <Alert {message} />
            }
        </>
    }
}

fn cause(error: FumenError) -> String {
    match error {
        FumenError::NotFumen => blocks::not_fumen().into(),
        FumenError::OtherVersion => blocks::fumen_other_version().into(),
        FumenError::Stray(character) => blocks::fumen_stray(character),
        FumenError::CutShort => blocks::fumen_cut_short().into(),
        FumenError::Damaged => blocks::fumen_damaged().into(),
        FumenError::BadQueue => blocks::fumen_bad_queue().into(),
        FumenError::TooLong => blocks::fumen_too_long(FumenError::LONGEST_QUEUE),
        FumenError::StackMoves => blocks::fumen_stack_moves().into(),
        FumenError::AllCleared => blocks::fumen_all_cleared().into(),
        FumenError::NoRoom => blocks::fumen_no_room().into(),
    }
}
