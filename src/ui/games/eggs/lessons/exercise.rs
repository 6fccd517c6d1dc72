//! A small field with something to do, and the judge of each move.

use crate::coach::eggs::{Knowledge, Odds};
use crate::rules::Rules;
use crate::rules::eggs::{Action, Cell, Click, Move, Round};
use crate::text::{format, lessons};
use crate::ui::games::eggs::field::FieldInput;
use crate::ui::games::eggs::tools::Tool;
use crate::ui::play::lessons::{Exercise, Response};

const CERTAIN: u32 = 1000;

pub enum EggsMove {
    Field(FieldInput),
    ChooseTool(Tool),
}

/// With nothing to crack or flag, the task is to choose the best guess.
#[derive(Clone, Debug)]
pub struct EggsExercise {
    pub round: Round,
    pub to_crack: Vec<usize>,
    pub to_flag: Vec<usize>,
    /// The numbers that the sentence names, A first.
    pub lettered: Vec<usize>,
    pub supposed: Option<usize>,
    pub tool: Tool,
    pub cursor: Option<usize>,
    /// The egg of the last wrong move.
    pub mistaken: Option<usize>,
    /// The best guess, once it is chosen. It stays whole, since even the best may hide a bone.
    pub chosen: Option<usize>,
}

impl Exercise for EggsExercise {
    type Move = EggsMove;

    fn take(&mut self, next: EggsMove) -> Response {
        match next {
            EggsMove::ChooseTool(tool) => self.tool = tool,
            EggsMove::Field(FieldInput::MoveCursor(cell)) => self.cursor = Some(cell),
            EggsMove::Field(FieldInput::Zoom(_)) => {}
            EggsMove::Field(FieldInput::Gesture(gesture)) => {
                if let Some((action, cell)) = self.tool.click_of(gesture, self.round.cells()) {
                    self.cursor = Some(cell);
                    return self.judge(Click { action, cell, millis: 0 });
                }
            }
        }
        Response::None
    }
}

impl EggsExercise {
    pub fn is_guess(&self) -> bool {
        self.to_crack.is_empty() && self.to_flag.is_empty()
    }

    /// Each cell's chance of a bone, in thousandths. A lesson's field is counted at once.
    pub fn odds(&self) -> Vec<u32> {
        Odds::of(&Knowledge::of(&self.round.visible())).expect("a small field").thousandths()
    }

    /// Only proven bones ever get a flag here, so a chord cracks nothing but safe eggs.
    fn judge(&mut self, click: Click) -> Response {
        let (cell, odds) = (click.cell, self.odds());
        self.mistaken = None;
        let objection = match (click.action, self.round.cells()[cell]) {
            (Action::Flag, Cell::Egg) => objection(odds[cell], CERTAIN),
            (Action::Crack, Cell::Egg) if self.is_guess() => return self.judge_guess(cell, &odds),
            (Action::Crack, Cell::Egg) => objection(odds[cell], 0),
            (Action::Chord, _) if !self.round.eggs_cracked_by(click).is_empty() => None,
            (Action::Chord, _) if self.lacks_flags(cell) => Some(lessons::lacks_flags().into()),
            _ => return Response::None,
        };
        if let Some(objection) = objection {
            self.mistaken = Some(cell);
            return Response::Wrong(objection);
        }
        let _ = self.round.apply(Move::Click(click));
        let cells = self.round.cells();
        let is_flagged = self.to_flag.iter().all(|&egg| cells[egg] == Cell::Flag);
        let is_cracked = self.to_crack.iter().all(|&egg| cells[egg] != Cell::Egg);
        if is_flagged && is_cracked && !self.is_guess() {
            return Response::Done;
        }
        if is_flagged {
            self.tool = Tool::Hammer;
        }
        Response::Right
    }

    fn lacks_flags(&self, number: usize) -> bool {
        self.round.variant().size.neighbours(number).any(|near| self.round.cells()[near] == Cell::Egg)
    }

    fn judge_guess(&mut self, egg: usize, odds: &[u32]) -> Response {
        let mut eggs = (0..odds.len()).filter(|&cell| self.round.cells()[cell] == Cell::Egg);
        if eggs.all(|other| odds[egg] <= odds[other]) {
            self.chosen = Some(egg);
            return Response::Done;
        }
        self.mistaken = Some(egg);
        Response::Wrong(lessons::riskier(format::percent(f64::from(odds[egg]) / 1000.0)))
    }
}

/// To a move that needs the chance of a bone to be `wanted`.
fn objection(chance: u32, wanted: u32) -> Option<String> {
    match chance {
        _ if chance == wanted => None,
        0 => Some(lessons::egg_is_safe().into()),
        CERTAIN => Some(lessons::egg_is_bone().into()),
        _ => Some(lessons::egg_is_open().into()),
    }
}
