use super::edition::Edition;
use super::outcome::LEGS;
use super::shifter::Shifter;
use super::steering::Journey;
use super::{
    Adjustment, Attacks, Control, GAME, Handling, Input, Landing, Outcome, Position, Shape, State,
    VISIBLE_ROWS, Variant, WIDTH,
};
use crate::rules::realtime::{self, Cue, Cues, Simulation, Start, TICKS_A_SECOND};
use crate::rules::{Dice, Game, Status, picture};

/// The countdown goes 3, 2, 1.
const TICKS_A_COUNT: u32 = TICKS_A_SECOND / 2;

#[derive(Clone)]
pub struct Blocks {
    pub variant: Variant,
    pub state: State,
    pub status: Status,
    /// On the clock, which the countdown is not.
    pub ticks: u32,
    pub last_landing: Option<Landing>,
    /// The last landing that earned something.
    pub last_award: Option<Landing>,
    pub attacks: Attacks,
    /// With undo and hints.
    pub is_training: bool,
    pub(super) edition: Edition,
    /// The ticks left of it.
    pub(super) countdown: u32,
    pub(super) journey: Journey,
    pub(super) handling: Handling,
    pub(super) shifter: Shifter,
    pub(super) was_shift_blocked: bool,
    /// The tick from which a hard drop is meant for the piece in play.
    pub(super) takes_drops_from: u32,
    pub(super) is_soft_dropping: bool,
    pub(super) has_gravity: bool,
    /// After a top-out has been undone, the piece waits for the next press.
    pub(super) is_waiting: bool,
    /// Unlike the state's pieces, with those that were taken back.
    pub(super) locks: u32,
    pub(super) presses: u32,
    pub(super) splits: [Option<u32>; LEGS],
    /// In training, the state as each recent piece appeared, the current one last.
    pub(super) earlier: Vec<State>,
    pub(super) cues: Cues,
}

impl Blocks {
    pub fn level(&self) -> u32 {
        self.variant.level(self.state.score.lines, self.ticks)
    }

    pub fn preview(&self) -> &[Shape] {
        self.state.bag.preview()
    }

    /// In a race.
    pub fn rows_left(&self) -> Option<u32> {
        match self.variant {
            Variant::Sprint(lines) => Some(lines.saturating_sub(self.state.score.lines)),
            Variant::Dig(_) => Some(self.state.rubble()),
            _ => None,
        }
    }

    /// The number that the countdown is at.
    pub fn count(&self) -> Option<u32> {
        (self.countdown > 0).then(|| self.countdown.div_ceil(TICKS_A_COUNT))
    }

    /// In a drill, the placement that the piece in play is to make good.
    pub fn to_make_good(&self) -> Option<&Landing> {
        self.last_landing.as_ref().filter(|landing| self.variant == Variant::Drill && landing.fault.is_some())
    }

    /// Whether a control does anything in this game.
    pub fn has(&self, control: Control) -> bool {
        match control {
            Control::HalfTurn => self.edition.has_half_turn,
            Control::DragLeft | Control::DragRight => self.edition.has_drag,
            Control::Undo => self.is_training,
            _ => true,
        }
    }

    pub fn can_switch_gravity(&self) -> bool {
        self.is_training && self.edition.has_fine_settings
    }

    pub fn can_become_training(&self) -> bool {
        !self.is_training && self.edition.has_fine_settings
    }

    /// The inputs that bring a player's settings into this game, as nearly as its rules allow.
    pub fn inputs_for(&self, handling: Handling, has_gravity: bool) -> Vec<Input> {
        let mut settings = handling.settings(self.edition);
        settings.extend(self.can_switch_gravity().then_some(Adjustment::Gravity(has_gravity)));
        settings.into_iter().map(Input::Set).collect()
    }

    /// Takes over the handling of an earlier game, and the keys that are down in it.
    pub(super) fn keep_hands_of(&mut self, earlier: &Blocks) {
        self.handling = earlier.handling;
        self.shifter = earlier.shifter;
        self.is_soft_dropping = earlier.is_soft_dropping;
    }

    fn set(&mut self, setting: Adjustment) {
        match setting {
            Adjustment::Gravity(is_on) => self.has_gravity = is_on || !self.can_switch_gravity(),
            Adjustment::Training if self.can_become_training() => {
                self.is_training = true;
                self.earlier.push(self.state.clone());
            }
            _ => {}
        }
        self.handling.adjust(setting);
        self.shifter.tune(self.handling);
    }

    pub fn takes_moves(&self) -> bool {
        self.countdown == 0 && !self.is_over()
    }
}

impl Simulation for Blocks {
    const GAME: Game = GAME;
    const RULES_VERSION: u32 = Edition::NEWEST_VERSION;

    type Variant = Variant;
    type Layout = Position;
    type Input = Input;
    type Outcome = Outcome;

    fn begin(variant: Variant, start: &Start<Position>) -> Blocks {
        let edition = Edition::of(start.rules_version);
        let position = match variant {
            // Dice of its own, so that a seed has the same pieces in every mode.
            Variant::Dig(rows) => Position::of_rubble(rows, &mut Dice::new(!start.seed)),
            _ if variant.is_training() => start.layout.clone(),
            _ => Position::default(),
        };
        let mut game = Blocks {
            variant,
            state: State::new(&position, start.seed),
            status: Status::Playing,
            ticks: 0,
            last_landing: None,
            last_award: None,
            attacks: Attacks::default(),
            is_training: variant.is_training(),
            edition,
            countdown: if variant.has_countdown() { edition.countdown_ticks } else { 0 },
            journey: Journey::default(),
            handling: Handling::default(),
            shifter: Shifter::new(edition),
            was_shift_blocked: false,
            takes_drops_from: 0,
            is_soft_dropping: false,
            has_gravity: true,
            is_waiting: false,
            locks: 0,
            presses: 0,
            splits: [None; LEGS],
            earlier: Vec::new(),
            cues: Cues::default(),
        };
        game.begin_turn(game.state.piece.shape);
        game
    }

    fn input(&mut self, input: Input) {
        let (control, is_down) = match input {
            Input::Press(control) => (control, true),
            Input::Release(control) => (control, false),
            Input::Set(setting) => return self.set(setting),
        };
        match control {
            Control::Left | Control::Right => self.shifter.set(control == Control::Right, is_down),
            Control::SoftDrop => self.is_soft_dropping = is_down,
            Control::HalfTurn | Control::DragLeft | Control::DragRight if !self.has(control) => return,
            Control::HardDrop if self.ticks < self.takes_drops_from => return,
            _ => {}
        }
        let undoes_top_out = control == Control::Undo && self.edition.undoes_top_out && self.has(control);
        if is_down && (self.takes_moves() || undoes_top_out) {
            self.press(control);
        }
        // A rate of 0 keeps the piece at the wall at all times, not just once a tick.
        if self.handling.rate == 0 && self.takes_moves() {
            self.repeat_shifts();
        }
    }

    fn step(&mut self) {
        if self.is_over() {
            return;
        }
        self.shifter.tick();
        if self.countdown > 0 {
            self.countdown -= 1;
            if self.countdown.is_multiple_of(TICKS_A_COUNT) {
                self.cues.add(if self.countdown == 0 { Cue::Reward } else { Cue::Turn });
            }
            return;
        }
        self.ticks += 1;
        self.repeat_shifts();
        self.sink();
        if self.variant == Variant::Attack && self.ticks >= Variant::ATTACK_TICKS && !self.is_over() {
            self.status = Status::Won;
        }
    }

    /// A false start, before a race's first piece is down, leaves no record.
    fn is_under_way(&self) -> bool {
        let is_false_start =
            self.edition.countdown_ticks > 0 && self.variant.has_countdown() && self.locks == 0;
        !is_false_start
    }

    fn aids(&self) -> Option<Input> {
        (self.is_training && !self.variant.is_training()).then_some(Input::Set(Adjustment::Training))
    }

    fn is_over(&self) -> bool {
        self.status != Status::Playing
    }

    fn standing(&self) -> Outcome {
        let State { score, pieces, wasted_presses, .. } = self.state;
        let is_digging = matches!(self.variant, Variant::Dig(_)) && self.status != Status::Won;
        Outcome {
            rubble: is_digging.then(|| self.state.rubble()),
            won: self.status == Status::Won,
            points: score.points,
            millis: realtime::millis(self.ticks),
            lines: score.lines,
            pieces,
            wasted_presses,
            presses: self.edition.has_pace.then_some(self.presses),
            splits: if self.edition.has_pace { self.splits } else { [None; LEGS] },
        }
    }

    fn take_cues(&mut self) -> Cues {
        std::mem::take(&mut self.cues)
    }

    /// The stack as it stands.
    fn picture(&self) -> String {
        let height =
            |x| (0..VISIBLE_ROWS).rfind(|&y| self.state.well.is_filled(x, y)).map_or(0, |top| top as u32 + 1);
        picture::skyline(&Vec::from_iter((0..WIDTH).map(height)), VISIBLE_ROWS as u32, '🟪')
    }
}
