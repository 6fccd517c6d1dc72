use super::{
    Award, Control, Handling, Input, Motion, Outcome, Piece, Score, Shape, Spin, VISIBLE_ROWS, Variant,
    WIDTH, Well,
    bag::Bag,
    finesse::wasted_presses,
    gravity::{INSTANT, ROW, gravity},
    handling::Shifter,
};
use crate::rules::{
    Rank, Status, picture,
    realtime::{self, Cue, Cues, NoLayout, Simulation, Start},
};
use std::cmp::Reverse;

const LOCK_TICKS: u32 = 30;
const LOCK_RESETS: u32 = 15;
const UNDO_DEPTH: usize = 100;

/// A piece that has locked, kept for showing.
#[derive(Clone, Copy)]
pub struct Landing {
    pub tick: u32,
    pub piece: Piece,
    /// A bit for each row that it cleared.
    pub cleared: u64,
    pub award: Award,
    pub raised_level: bool,
}

/// Everything that undo takes back.
#[derive(Clone)]
pub struct State {
    pub well: Well,
    /// Which shape each filled cell came from.
    pub shapes: [[Shape; WIDTH as usize]; Well::HEIGHT as usize],
    pub piece: Piece,
    pub held: Option<Shape>,
    pub can_hold: bool,
    pub score: Score,
    pub pieces: u32,
    pub wasted_presses: u32,
    bag: Bag,
}

/// How the current piece has fared since it appeared.
#[derive(Clone, Copy, Default)]
struct Journey {
    fallen: u32,
    lowest_row: i32,
    has_landed: bool,
    resting_ticks: u32,
    resets: u32,
    /// If its last move was a turn.
    kick: Option<usize>,
    presses: u32,
}

#[derive(Clone)]
pub struct Blocks {
    pub variant: Variant,
    pub state: State,
    pub status: Status,
    pub ticks: u32,
    pub last_landing: Option<Landing>,
    /// The last landing that earned something.
    pub last_award: Option<Landing>,
    journey: Journey,
    handling: Handling,
    shifter: Shifter,
    is_soft_dropping: bool,
    /// In practice, the state as each recent piece appeared, the current one last.
    earlier: Vec<State>,
    cues: Cues,
}

impl Blocks {
    pub fn level(&self) -> u32 {
        self.variant.level(self.state.score.lines)
    }

    pub fn preview(&self) -> &[Shape] {
        self.state.bag.preview()
    }

    fn begin_turn(&mut self, shape: Shape) {
        self.state.can_hold = true;
        self.admit(shape);
        if self.variant == Variant::Practice {
            if self.earlier.len() > UNDO_DEPTH {
                self.earlier.remove(0);
            }
            self.earlier.push(self.state.clone());
        }
    }

    fn admit(&mut self, shape: Shape) {
        let admitted = self.state.well.admit(shape);
        self.state.piece = admitted.unwrap_or(Piece::appearing(shape));
        self.journey = Journey { lowest_row: self.state.piece.bottom(), ..Journey::default() };
        if admitted.is_none() {
            self.status = Status::Lost;
        }
    }

    fn press(&mut self, control: Control) {
        self.journey.presses += u32::from(control != Control::HardDrop);
        match control {
            Control::Left => _ = self.steer(Motion::Left),
            Control::Right => _ = self.steer(Motion::Right),
            Control::Clockwise | Control::Anticlockwise => {
                if self.steer(if control == Control::Clockwise {
                    Motion::Clockwise
                } else {
                    Motion::Anticlockwise
                }) {
                    self.cues.add(Cue::Turn);
                }
            }
            // A tap shorter than a tick still moves the piece.
            Control::SoftDrop => self.fall(if self.handling.soft_drop == 0 { INSTANT } else { ROW }, 1),
            Control::HardDrop => {
                self.fall(INSTANT, 2);
                self.lock();
            }
            Control::Hold if self.state.can_hold => {
                let next =
                    self.state.held.replace(self.state.piece.shape).unwrap_or_else(|| self.state.bag.deal());
                self.state.can_hold = false;
                self.admit(next);
                self.cues.add(Cue::Turn);
            }
            Control::Undo if self.earlier.len() > 1 => {
                self.earlier.pop();
                self.state = self.earlier[self.earlier.len() - 1].clone();
                (self.last_landing, self.last_award) = (None, None);
                self.admit(self.state.piece.shape);
            }
            Control::Hold | Control::Undo => {}
        }
    }

    /// Shifts or turns the piece, and says whether it moved.
    fn steer(&mut self, motion: Motion) -> bool {
        let (State { well, piece, .. }, journey) = (&self.state, &mut self.journey);
        let has_resets = journey.resets < LOCK_RESETS;
        // Out of resets, a kick upward could keep the piece in the air for ever.
        let Some((moved, kick)) =
            well.moved(*piece, motion).filter(|(moved, _)| has_resets || moved.y <= piece.y)
        else {
            return false;
        };
        journey.has_landed |= well.is_resting(*piece);
        if journey.has_landed && has_resets {
            (journey.resets, journey.resting_ticks) = (journey.resets + 1, 0);
        }
        self.place(moved, kick);
        if gravity(self.level()) == INSTANT {
            self.fall(INSTANT, 0);
        }
        true
    }

    fn place(&mut self, piece: Piece, kick: Option<usize>) {
        (self.state.piece, self.journey.kick) = (piece, kick);
        if piece.bottom() < self.journey.lowest_row {
            self.journey = Journey {
                lowest_row: piece.bottom(),
                has_landed: false,
                resting_ticks: 0,
                resets: 0,
                ..self.journey
            };
        }
    }

    fn fall(&mut self, distance: u32, points_a_row: u32) {
        self.journey.fallen += distance;
        while self.journey.fallen >= ROW {
            self.journey.fallen -= ROW;
            if self.state.well.is_resting(self.state.piece) {
                self.journey.fallen = 0;
            } else {
                self.place(self.state.piece.shifted(0, -1), None);
                self.state.score.add(points_a_row);
            }
        }
    }

    fn lock(&mut self) {
        let (level, state) = (self.level(), &mut self.state);
        let (piece, well) = (state.piece, &mut state.well);
        let start = well.admit(piece.shape).unwrap_or(piece);
        state.wasted_presses +=
            wasted_presses(well, start, piece, self.journey.presses, gravity(level) == INSTANT);
        let spin = Spin::of(well, piece, self.journey.kick);
        let cleared = well.lock(piece);
        for (x, y) in piece.cells() {
            state.shapes[y as usize][x as usize] = piece.shape;
        }
        for y in (piece.bottom()..piece.bottom() + 4).rev().filter(|y| cleared >> y & 1 == 1) {
            state.shapes.copy_within(y as usize + 1.., y as usize);
        }
        let award = state.score.lock(cleared.count_ones(), spin, *well == Well::default(), level);
        state.pieces += 1;

        let raised_level = self.level() > level;
        self.last_landing = Some(Landing { tick: self.ticks, piece, cleared, award, raised_level });
        self.cues.add(if raised_level {
            Cue::Fanfare
        } else if award == Award::default() {
            Cue::Knock
        } else {
            Cue::Reward
        });
        if award != Award::default() {
            self.last_award = self.last_landing;
        }
        if self.variant == Variant::Sprint && self.state.score.lines >= Variant::SPRINT_LINES {
            self.status = Status::Won;
        } else if piece.bottom() >= VISIBLE_ROWS {
            self.status = Status::Lost;
        } else {
            let next = self.state.bag.deal();
            self.begin_turn(next);
        }
    }

    fn repeat_shifts(&mut self) {
        let (is_right, count) = self.shifter.repeats(self.handling);
        let motion = if is_right { Motion::Right } else { Motion::Left };
        for _ in 0..count {
            if !self.steer(motion) {
                break;
            }
        }
    }
}

impl Simulation for Blocks {
    const NAME: &'static str = "blocks";
    const DAILY_SERIES: u32 = 2;
    const RULES_VERSION: u32 = 1;

    type Variant = Variant;
    type Layout = NoLayout;
    type Input = Input;
    type Outcome = Outcome;
    type Totals = ();

    fn begin(variant: Variant, start: &Start<NoLayout>) -> Blocks {
        let mut bag = Bag::new(start.seed);
        let first = bag.deal();
        let state = State {
            well: Well::default(),
            shapes: [[first; WIDTH as usize]; Well::HEIGHT as usize],
            piece: Piece::appearing(first),
            held: None,
            can_hold: true,
            score: Score::default(),
            pieces: 0,
            wasted_presses: 0,
            bag,
        };
        let mut game = Blocks {
            variant,
            state,
            status: Status::Playing,
            ticks: 0,
            last_landing: None,
            last_award: None,
            journey: Journey::default(),
            handling: Handling::default(),
            shifter: Shifter::default(),
            is_soft_dropping: false,
            earlier: Vec::new(),
            cues: Cues::default(),
        };
        game.begin_turn(first);
        game
    }

    fn input(&mut self, input: Input) {
        let (control, is_down) = match input {
            Input::Press(control) => (control, true),
            Input::Release(control) => (control, false),
            Input::Set(setting) => return self.handling.adjust(setting),
        };
        match control {
            Control::Left | Control::Right => self.shifter.set(control == Control::Right, is_down),
            Control::SoftDrop => self.is_soft_dropping = is_down,
            _ => {}
        }
        if is_down && !self.is_over() {
            self.press(control);
        }
        // A rate of 0 keeps the piece at the wall at all times, not just once a tick.
        if self.handling.rate == 0 && !self.is_over() {
            self.repeat_shifts();
        }
    }

    fn step(&mut self) {
        if self.is_over() {
            return;
        }
        self.ticks += 1;
        self.shifter.tick();
        self.repeat_shifts();
        let gravity = gravity(self.level());
        match (self.is_soft_dropping, u32::from(self.handling.soft_drop)) {
            (false, _) => self.fall(gravity, 0),
            (true, 0) => self.fall(INSTANT, 1),
            (true, factor) => self.fall(gravity * 5 * factor, 1),
        }
        if self.state.well.is_resting(self.state.piece) {
            self.journey.resting_ticks += 1;
            if self.journey.resting_ticks >= LOCK_TICKS {
                self.lock();
            }
        }
        if self.variant == Variant::Attack && self.ticks >= Variant::ATTACK_TICKS && !self.is_over() {
            self.status = Status::Won;
        }
    }

    fn is_over(&self) -> bool {
        self.status != Status::Playing
    }

    fn standing(&self) -> Outcome {
        let State { score, pieces, wasted_presses, .. } = self.state;
        Outcome {
            won: self.status == Status::Won,
            points: score.points,
            millis: realtime::millis(self.ticks),
            lines: score.lines,
            pieces,
            wasted_presses,
        }
    }

    fn take_cues(&mut self) -> Cues {
        std::mem::take(&mut self.cues)
    }

    fn counts(variant: Variant) -> bool {
        variant != Variant::Practice
    }

    fn can_be_won(variant: Variant) -> bool {
        !matches!(variant, Variant::Marathon(_) | Variant::Practice)
    }

    /// The stack as it stands.
    fn picture(&self) -> String {
        let height =
            |x| (0..VISIBLE_ROWS).rfind(|&y| self.state.well.is_filled(x, y)).map_or(0, |top| top as u32 + 1);
        picture::skyline((0..WIDTH).map(height), VISIBLE_ROWS as u32) + "\n"
    }

    fn rank(variant: Variant, outcome: &Outcome) -> Option<Rank> {
        match variant {
            Variant::Sprint => outcome.won.then_some(Rank::Millis(outcome.millis)),
            _ => Some(Rank::Points(Reverse(outcome.points))),
        }
    }
}
