//! Plays the steps of any lesson.

use crate::records::{Id, Library, Merge, PlayerSetting, Setting};
use crate::rules::realtime::Cue;
use crate::ui::play::screen::{Effect, Screen, Surroundings};
use crate::ui::play::syllabus::Lesson;

/// About a lesson: the step at which it was left.
const REACHED: PlayerSetting<usize> = PlayerSetting::new("lesson-step", 0, Merge::FillsGap);

pub struct LessonStep<E> {
    /// What there is to see, and what to do.
    pub sentence: &'static str,
    /// Why the right move is right.
    pub reason: &'static str,
    pub exercise: E,
}

impl<E> LessonStep<E> {
    /// `words` has a sentence and then a reason for each exercise.
    pub fn all(exercises: impl Iterator<Item = E>, words: &'static [String]) -> Vec<LessonStep<E>> {
        let step = |(exercise, words): (E, &'static [String])| LessonStep {
            sentence: &words[0],
            reason: &words[1],
            exercise,
        };
        exercises.zip(words.chunks_exact(2)).map(step).collect()
    }
}

/// A position with its marks, and something to do on it.
pub trait Exercise: 'static {
    type Move;

    /// A wrong move leaves the position as it was, and marks what it is wrong about.
    fn take(&mut self, next: Self::Move) -> Response;
}

#[derive(Clone, Debug, PartialEq)]
pub enum Response {
    /// Nothing to judge, such as a digit typed.
    None,
    /// Right, with more to do.
    Right,
    /// With its reason.
    Wrong(String),
    Done,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Stage {
    Asking,
    /// The last move was right, and there is more to do.
    GoingOn,
    /// The reason of the last wrong move, and the step's own too once there have been two.
    Correcting(String),
    Solved,
}

pub enum LessonAction<M> {
    CatchUp,
    Move(M),
    NextStep,
}

pub struct LessonState<E> {
    pub lesson: Lesson,
    player: Id,
    pub steps: Vec<LessonStep<E>>,
    /// Of the step on screen.
    pub place: usize,
    pub stage: Stage,
    wrong_moves: u32,
}

impl<E: Exercise> Screen for LessonState<E> {
    type Action = LessonAction<E::Move>;
    const CATCH_UP: Self::Action = LessonAction::CatchUp;

    fn reduce(&mut self, action: Self::Action, around: &mut Surroundings) -> bool {
        match action {
            LessonAction::Move(next) if self.stage != Stage::Solved => self.take(next, around),
            LessonAction::NextStep if self.stage == Stage::Solved && !self.is_finished() => {
                self.place += 1;
                self.stage = Stage::Asking;
                self.wrong_moves = 0;
            }
            _ => return false,
        }
        true
    }
}

impl<E: Exercise> LessonState<E> {
    pub fn new(lesson: Lesson, steps: Vec<LessonStep<E>>, library: &Library, player: Id) -> Self {
        let place = library.settings().get(reached(lesson, player)).min(steps.len() - 1);
        LessonState { lesson, player, steps, place, stage: Stage::Asking, wrong_moves: 0 }
    }

    pub fn step(&self) -> &LessonStep<E> {
        &self.steps[self.place]
    }

    pub fn is_finished(&self) -> bool {
        self.stage == Stage::Solved && self.place + 1 == self.steps.len()
    }

    fn take(&mut self, next: E::Move, around: &mut Surroundings) {
        match self.steps[self.place].exercise.take(next) {
            Response::None => {}
            Response::Right => {
                self.stage = Stage::GoingOn;
                around.effects.push(Effect::Sound(Cue::Turn));
            }
            Response::Wrong(reason) => {
                self.wrong_moves += 1;
                let help = if self.wrong_moves > 1 { self.step().reason } else { "" };
                self.stage = Stage::Correcting(format!("{reason} {help}").trim_end().into());
                around.effects.push(Effect::Sound(Cue::Knock));
            }
            Response::Done => {
                self.stage = Stage::Solved;
                self.keep_progress(around.library);
                around.effects.push(Effect::Sound(if self.is_finished() {
                    Cue::Triumph
                } else {
                    Cue::Reward
                }));
            }
        }
    }

    fn keep_progress(&self, library: &mut Library) {
        if self.is_finished() {
            library.settings_mut().set(self.lesson.learned(self.player), true);
            library.settings_mut().remove(reached(self.lesson, self.player));
        } else {
            library.settings_mut().set(reached(self.lesson, self.player), self.place + 1);
        }
    }
}

fn reached(lesson: Lesson, player: Id) -> Setting<usize> {
    REACHED.of(player).about(lesson.game.name).about(lesson.name)
}
