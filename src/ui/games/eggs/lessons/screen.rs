use super::course;
use super::exercise::EggsMove;
use crate::rules::Rules;
use crate::text::{eggs, lessons};
use crate::ui::games::eggs::field::EggField;
use crate::ui::games::eggs::field_settings::FieldSettings;
use crate::ui::games::eggs::layout::Layout;
use crate::ui::games::eggs::looks::{Marks, looks};
use crate::ui::games::eggs::reasons::letter;
use crate::ui::games::eggs::tools::{Tool, Tools};
use crate::ui::games::eggs::words;
use crate::ui::play::lessons::{
    LessonAction, LessonFrame, LessonProps, LessonState, LessonView, Stage, lesson_or_list,
};
use crate::ui::play::{PageProps, Speech, use_callback_of, use_records, use_screen};
use crate::ui::prelude::*;

pub fn show(props: PageProps, name: &str) -> Html {
    lesson_or_list(props, name, |props| html! { <EggsLesson ..props /> })
}

#[component]
fn EggsLesson(&LessonProps { game, player, lesson }: &LessonProps) -> Html {
    let screen = use_screen(|library| LessonState::new(lesson, course::steps(lesson), library, player));
    let on_input = use_callback_of(&screen, |input| LessonAction::Move(EggsMove::Field(input)));
    let (state, records) = (screen.read(), use_records());
    let (exercise, view) = (&state.step().exercise, LessonView::of(&screen, game));
    let size = exercise.round.variant().size;
    let (layout, settings) = (Layout::new(size, false), FieldSettings::of(&records.read(), player, size));
    let odds = exercise.chosen.map(|_| exercise.odds());
    let marks = Marks {
        lettered: &exercise.lettered,
        supposed: exercise.supposed,
        target: exercise.chosen.map(|egg| (egg, "target")),
        clicked: exercise.mistaken,
        outlined: exercise.mistaken.into_iter().flat_map(|egg| size.neighbours(egg)).collect(),
        odds: odds.as_deref(),
        ..Marks::default()
    };
    let on_choose = screen.callback(|tool| LessonAction::Move(EggsMove::ChooseTool(tool)));
    let controls = html! {
        <>
            <div class="strip">
                <Speech>
                    if let Some(message) = view.correction() {
                        <Alert {message} />
                    } else if state.stage == Stage::GoingOn {
                        {lessons::go_on()}
                    } else if exercise.tool == Tool::Flag {
                        {lessons::tap_to_flag()}
                    } else {
                        {lessons::tap_to_crack()}
                    }
                </Speech>
            </div>
            <Tools tool={exercise.tool} {on_choose}>
                <LiveFigure class="chip bones" label={eggs::bones()} value={format::whole(exercise.round.bones_left())} />
            </Tools>
        </>
    };
    html! {
        <LessonFrame {view} class={classes!("eggs", settings.is_plain.then_some("plain"))} {controls}>
            <EggField
                key={state.place}
                game={player}
                {layout}
                looks={looks(&exercise.round, &marks)}
                pointed_at={Vec::new()}
                cursor={exercise.cursor.unwrap_or(0)}
                is_cursor_chosen={exercise.cursor.is_some()}
                settings={FieldSettings { zoom: 0, ..settings }}
                {on_input}
            />
            <div class="unseen" key="legend">
                for (place, &cell) in exercise.lettered.iter().enumerate() {
                    <p>{eggs::letter_is_at(letter(place), words::place(layout, cell))}</p>
                }
                if let Some(egg) = exercise.supposed {
                    <p>{eggs::letter_is_at('?', words::place(layout, egg))}</p>
                }
            </div>
        </LessonFrame>
    }
}
