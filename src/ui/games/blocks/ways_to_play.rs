use super::position::PastePosition;
use crate::records::Choice;
use crate::rules::blocks::{Blocks, Variant};
use crate::rules::realtime::Run;
use crate::text::blocks;
use crate::ui::play::use_records;
use crate::ui::prelude::*;

pub fn variant_name(variant: Variant) -> String {
    match variant {
        Variant::Marathon(1) => blocks::marathon().into(),
        Variant::Marathon(level) => blocks::marathon_from(level),
        Variant::Sprint(lines) => blocks::sprint(lines),
        Variant::Dig(rows) => blocks::dig(rows),
        Variant::Attack => blocks::attack().into(),
        Variant::Practice => common::practice().into(),
        Variant::Drill => blocks::drill().into(),
    }
}

#[derive(PartialEq, Properties)]
pub struct WaysToPlayProps {
    pub current: Variant,
    pub on_choose: Callback<Choice<Run<Blocks>>>,
}

#[component]
pub fn WaysToPlay(WaysToPlayProps { current, on_choose }: &WaysToPlayProps) -> Html {
    let level = use_state(|| if let Variant::Marathon(level) = *current { level } else { 1 }.to_string());
    let refusal = use_state(|| None::<String>);
    let play_marathon = {
        let (level, refusal, on_choose) = (level.clone(), refusal.clone(), on_choose.clone());
        move |()| match read_number(&level, blocks::starting_level(), Variant::STARTING_LEVELS) {
            Ok(level) => on_choose.emit(Choice::Variant(Variant::Marathon(level))),
            Err(message) => refusal.set(Some(message)),
        }
    };
    let records = use_records();
    let practise = on_choose.reform(move |position| {
        Choice::Start(Variant::Practice, Run::<Blocks>::deal_on(position, &mut records.read().host.dice()))
    });
    let label = |variant| match variant {
        Variant::Practice => blocks::practice().into(),
        _ => variant_name(variant),
    };
    // The button first: the dialog focuses it, and a field would raise a phone's keyboard.
    html! {
        <>
            <Form class="actions" on_submit={play_marathon}>
                <button class="primary">{blocks::marathon()}</button>
                <TextField
                    id="level"
                    label={blocks::starting_level()}
                    value={(*level).clone()}
                    on_change={setter(&level)}
                    is_numeric=true
                />
            </Form>
            if let Some(message) = (*refusal).clone() {
                <Alert {message} />
            }
            <div class="options">
                for variant in Variant::BESIDES_MARATHON {
                    <Button
                        label={label(variant)}
                        on_press={on_choose.reform(move |()| Choice::Variant(variant))}
                    />
                }
            </div>
            <PastePosition on_choose={practise} />
        </>
    }
}
