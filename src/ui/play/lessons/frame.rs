//! What surrounds a lesson's board.

use super::runner::{Exercise, LessonAction, LessonState, Stage};
use crate::records::Address;
use crate::text::lessons;
use crate::ui::play::coach_card::Speech;
use crate::ui::play::game_view::GameView;
use crate::ui::play::screen::ScreenHandle;
use crate::ui::play::syllabus::{Lesson, lessons_hash};
use crate::ui::prelude::*;

/// What the frame needs of a [`LessonState`], without its game's types.
#[derive(Clone, PartialEq)]
pub struct LessonView {
    game: GameView,
    lesson: Lesson,
    steps: usize,
    steps_solved: usize,
    sentence: &'static str,
    reason: &'static str,
    stage: Stage,
    on_next: Callback<()>,
}

impl LessonView {
    pub fn of<E: Exercise>(screen: &ScreenHandle<LessonState<E>>, game: GameView) -> LessonView {
        let state = screen.read();
        LessonView {
            game,
            lesson: state.lesson,
            steps: state.steps.len(),
            steps_solved: state.place + usize::from(state.stage == Stage::Solved),
            sentence: state.step().sentence,
            reason: state.step().reason,
            stage: state.stage.clone(),
            on_next: screen.callback(|()| LessonAction::NextStep),
        }
    }

    /// What the bull says to a wrong move.
    pub fn correction(&self) -> Option<String> {
        if let Stage::Correcting(reason) = &self.stage { Some(reason.clone()) } else { None }
    }
}

#[autoprops]
#[component]
pub fn LessonFrame(
    view: &LessonView,
    class: &Classes,
    /// The board.
    children: &Html,
    /// With the strip in which the bull speaks. They give way once the step is solved.
    controls: &Html,
) -> Html {
    let LessonView { game, lesson, steps, steps_solved, .. } = *view;
    let all = game.main.lessons;
    let number = all.iter().position(|&other| other == lesson).unwrap_or(0) + 1;
    html! {
        <div class={classes!("screen", "play", "lesson", class.clone())} data-game={game.info.home}>
            <ScreenHeader title={(lesson.title)()}>
                <div class="header-controls">
                    <a class="button mode" href={lessons_hash(game.info)}>{lessons::number(number, all.len())}</a>
                </div>
            </ScreenHeader>
            <div class="task">
                <div role="img" aria-label={lessons::steps_solved(steps_solved, steps)}>
                    <Bar part={steps_solved as u32} whole={steps as u32} />
                </div>
                <p role="status">{view.sentence}</p>
            </div>
            <div class="board" tabindex="0" role="group" aria-label={common::board()}>{children.clone()}</div>
            <div class="below">
                if view.stage == Stage::Solved {
                    <Praise view={view.clone()} next_lesson={all.get(number).copied()} />
                } else {
                    {controls.clone()}
                }
            </div>
            if steps_solved == steps {
                <Confetti pieces=32 />
            }
        </div>
    }
}

#[autoprops]
#[component]
fn Praise(view: &LessonView, next_lesson: &Option<Lesson>) -> Html {
    let onward = use_focus(());
    let is_finished = view.steps_solved == view.steps;
    let word = if is_finished { lessons::learned() } else { lessons::right() };
    let play = view.game.hash(&Address::mode(view.game.info.default_variant));
    html! {
        <div class="praise">
            <div class="strip">
                <Speech><p id="praise"><b>{word}</b>{" "}{view.reason}</p></Speech>
            </div>
            <div class="actions">
                if !is_finished {
                    <button
                        type="button"
                        class="primary"
                        ref={onward}
                        aria-describedby="praise"
                        onclick={view.on_next.reform(drop)}
                    >
                        {lessons::next_step()}
                    </button>
                } else if let Some(next) = next_lesson {
                    <a class="button" href={play}>{common::play()}</a>
                    <a class="button primary" ref={onward} aria-describedby="praise" href={next.hash()}>
                        {lessons::next_lesson()}
                    </a>
                } else {
                    <a class="button primary" ref={onward} aria-describedby="praise" href={play}>
                        {common::play()}
                    </a>
                }
            </div>
        </div>
    }
}
