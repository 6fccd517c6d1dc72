//! A position of Guess Numbers with something to do, and the judge of each move.

use crate::rules::numbers::{Clue, Code, Feedback, Mark, Notes, Refusal, Variant};
use crate::text::lessons;
use crate::ui::games::numbers::typing::{Typed, Typing, TypingAction, WithTyping};
use crate::ui::games::numbers::words;
use crate::ui::play::lessons::{Exercise, LessonAction, LessonState, Response};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Task {
    /// With the secret in view, make a guess that gets this answer.
    Earn(Feedback),
    /// Tap these digits, which are all that the clues newly give this mark, in the secret or in one place.
    Tap { digits: &'static [u8], mark: Mark, place: Option<usize> },
    /// Make a guess that leaves no more than so many numbers, whatever its answer.
    Ask(usize),
    /// Find the secret, with guesses that fit the clues.
    Win,
}

#[derive(Clone, Debug)]
pub struct NumbersExercise {
    pub codes: Variant,
    pub secret: Code,
    pub clues: Vec<Clue>,
    pub notes: Notes,
    pub task: Task,
    pub typing: Typing,
    /// The clues that a wrong move is wrong about, by their places in the list.
    pub marked: Vec<usize>,
}

impl Exercise for NumbersExercise {
    type Move = TypingAction;

    fn take(&mut self, action: TypingAction) -> Response {
        if let Task::Tap { digits, mark, place } = self.task {
            let TypingAction::Digit(digit) = action else { return Response::None };
            return self.tap(digit, digits, mark, place);
        }
        let Some(Typed::Code(guess)) = self.typing.reduce(action, self.codes, self.notes) else {
            return Response::None;
        };
        self.typing.take(guess);
        self.marked.clear();
        let clue = Clue { guess, feedback: self.secret.answer(guess) };
        match self.task {
            Task::Earn(wanted) => self.earn(clue, wanted),
            Task::Ask(most) => self.ask(clue, most),
            Task::Win | Task::Tap { .. } => self.try_to_win(clue),
        }
    }
}

impl WithTyping for LessonState<NumbersExercise> {
    fn typing(&self) -> &Typing {
        &self.step().exercise.typing
    }

    fn shown_notes(&self) -> Notes {
        self.step().exercise.notes
    }

    fn action(action: TypingAction) -> LessonAction<TypingAction> {
        LessonAction::Move(action)
    }
}

impl NumbersExercise {
    /// Those that fit the clues.
    pub fn secrets(&self) -> Vec<Code> {
        self.codes.codes().filter(|&code| self.clues.iter().all(|clue| clue.allows(code))).collect()
    }

    /// The guess takes the place of the example, so that its lines show why it got its answer.
    fn earn(&mut self, clue: Clue, wanted: Feedback) -> Response {
        self.clues = vec![clue];
        if clue.feedback == wanted {
            return Response::Done;
        }
        let Feedback { a, b } = clue.feedback;
        Response::Wrong(lessons::other_answer(a, b, clue.feedback.to_string(), wanted.to_string()))
    }

    fn tap(&mut self, digit: u8, wanted: &[u8], mark: Mark, place: Option<usize>) -> Response {
        self.marked.clear();
        if self.notes.shown_mark(digit, place) == mark {
            return Response::None;
        }
        if !wanted.contains(&digit) {
            let has_it = |&turn: &usize| self.clues[turn].guess.digits().contains(&digit);
            self.marked = (0..self.clues.len()).filter(has_it).collect();
            if self.marked.is_empty() {
                self.marked.extend(0..self.clues.len());
            }
            return Response::Wrong(self.why_not(digit, mark, place));
        }
        self.notes.set(digit, place, mark);
        if wanted.iter().all(|&digit| self.notes.mark(digit, place) == mark) {
            Response::Done
        } else {
            Response::Right
        }
    }

    /// By a number that fits the clues, and belies the mark.
    fn why_not(&self, digit: u8, mark: Mark, place: Option<usize>) -> String {
        let has_it = |code: &Code| match place {
            Some(place) => code.digits()[place] == digit,
            None => code.digits().contains(&digit),
        };
        let (with, without): (Vec<Code>, Vec<Code>) = self.secrets().into_iter().partition(has_it);
        match (mark, place, with.first(), without.first()) {
            (Mark::RuledOut, _, Some(with), _) => lessons::could_be_in(digit, with.to_string()),
            (_, Some(place), None, _) => lessons::not_there(digit, place + 1),
            (_, None, None, _) => lessons::is_out(digit),
            (.., without) => lessons::not_sure(digit, without.map(Code::to_string).unwrap_or_default()),
        }
    }

    fn ask(&mut self, clue: Clue, most: usize) -> Response {
        let secrets = self.secrets();
        let left_by = |answer| secrets.iter().filter(|secret| secret.answer(clue.guess) == answer).count();
        let worst = self.codes.feedbacks().max_by_key(|&answer| left_by(answer)).unwrap_or(clue.feedback);
        if left_by(worst) > most {
            return Response::Wrong(lessons::asks_little(
                clue.guess.to_string(),
                worst.to_string(),
                left_by(worst),
            ));
        }
        self.clues.push(clue);
        Response::Done
    }

    fn try_to_win(&mut self, clue: Clue) -> Response {
        if let Some(place) = self.clues.iter().position(|earlier| !earlier.allows(clue.guess)) {
            self.marked.push(place);
            if self.clues[place].guess == clue.guess {
                return Response::Wrong(words::refusal(Refusal::AlreadyTried(clue.guess), self.codes));
            }
            let Clue { guess: row, feedback } = self.clues[place];
            let [got, wanted] = [clue.guess.answer(row), feedback].map(|answer| answer.to_string());
            return Response::Wrong(lessons::does_not_fit(
                clue.guess.to_string(),
                row.to_string(),
                got,
                wanted,
            ));
        }
        self.clues.push(clue);
        if clue.is_win() { Response::Done } else { Response::Right }
    }
}
