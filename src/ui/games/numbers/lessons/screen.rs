use super::course;
use super::exercise::{NumbersExercise, Task};
use crate::rules::numbers::{Clue, Code, Notes};
use crate::text::{lessons, numbers};
use crate::ui::games::numbers::board::{ClueList, GuessBoard};
use crate::ui::games::numbers::code_list::code_list;
use crate::ui::games::numbers::tiles::{Tiles, tiles_of};
use crate::ui::games::numbers::typing::{GuessField, Keypad, TypingAction, TypingView, use_typing};
use crate::ui::play::lessons::{LessonFrame, LessonProps, LessonState, LessonView, Stage, lesson_or_list};
use crate::ui::play::{PageProps, use_screen};
use crate::ui::prelude::*;

/// More numbers than this are not listed.
const FEW_SECRETS: usize = 8;

pub fn show(props: PageProps, name: &str) -> Html {
    lesson_or_list(props, name, |props| html! { <NumbersLesson ..props /> })
}

#[component]
fn NumbersLesson(&LessonProps { game, player, lesson }: &LessonProps) -> Html {
    let screen = use_screen(|library| LessonState::new(lesson, course::steps(lesson), library, player));
    let state = screen.read();
    let exercise = &state.step().exercise;
    let typing = use_typing(&screen, exercise.codes, state.place);
    use_revealing(&typing.field);
    let view = LessonView::of(&screen, game);
    let prompt = match exercise.task {
        Task::Tap { .. } if state.stage == Stage::GoingOn => lessons::go_on().into(),
        Task::Tap { .. } => lessons::tap_keys().into(),
        _ if state.stage == Stage::GoingOn => lessons::it_fits().into(),
        _ => numbers::prompt(exercise.codes.places()),
    };
    let takes_guess = !matches!(exercise.task, Task::Tap { .. });
    let controls = html! {
        <Keypad
            view={typing.clone()}
            prompt={Html::from(prompt)}
            warning={view.correction()}
            has_notes=false
            has_controls={takes_guess}
        />
    };
    let on_tap = (!takes_guess).then(|| typing.on_action.reform(|(_, digit)| TypingAction::Digit(digit)));
    let field = (takes_guess && state.stage != Stage::Solved).then_some(typing);
    html! { <LessonFrame {view} class="numbers" {controls}>{board(exercise, field, on_tap)}</LessonFrame> }
}

fn board(
    exercise: &NumbersExercise,
    field: Option<TypingView>,
    on_note: Option<Callback<(usize, u8)>>,
) -> Html {
    let NumbersExercise { codes, secret, ref clues, notes, task, ref marked, .. } = *exercise;
    let secrets = if let Task::Ask(_) = task { exercise.secrets() } else { Vec::new() };
    html! {
        <GuessBoard rows={clues.len() + 1} places={codes.places()}>
            if let (Task::Earn(_), Some(&clue)) = (task, clues.last()) {
                <div class="row secret" role="img" aria-label={format!("{}: {secret}", numbers::secret())}>
                    <Tiles tiles={tiles_of(secret, Notes::default())} />
                    <span class="feedback soft">{numbers::secret()}</span>
                </div>
                {lines(secret, clue)}
            }
            <ClueList clues={clues.clone()} {notes} {on_note} marked={marked.clone()} />
            if let Some(view) = field {
                <GuessField {view} />
            }
            if secrets.len() <= FEW_SECRETS {
                {code_list(codes, &secrets)}
            }
        </GuessBoard>
    }
}

/// From each digit of the secret to the same digit of the guess: solid for an A, and dashed for a B.
fn lines(secret: Code, clue: Clue) -> Html {
    let line = |(from, digit): (usize, &u8)| {
        let to = clue.guess.digits().iter().position(|guessed| guessed == digit)?;
        let [x1, x2] = [from, to].map(|place| (2 * place + 1).to_string());
        Some(html! { <line class={if from == to { "a" } else { "b" }} {x1} y1="1" {x2} y2="9" /> })
    };
    let frame = format!("0 0 {} 10", 2 * secret.digits().len());
    html! {
        <svg class="lines" viewBox={frame} preserveAspectRatio="none" aria-hidden="true">
            {for secret.digits().iter().enumerate().filter_map(line)}
        </svg>
    }
}
