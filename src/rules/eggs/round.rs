use super::{
    Action, Click, Dealing, Field, GAME, Outcome, Size, Variant, VisibleField, deal_daily, deal_guess_free,
    deal_ordinary,
};
use crate::rules::{Dice, Game, ParseError, Rules, Status, Transcript, picture};

/// Bounds the work of opening a stored game: ten clicks for each egg of the largest field.
const MAX_CLICKS: usize = 100_000;

/// The timer's reading when a game was left. The clicks alone lack the time since the last one.
pub type TimerMillis = u32;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    Click(Click),
    /// Completes the start of a game whose field had to wait for the first crack.
    Lay {
        field: Field,
        dealing: Dealing,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    GameOver,
    OutsideField,
    TooManyClicks,
    /// A field must be dealt around the egg, and laid.
    NeedsField,
    /// A field is laid already, or this one has another size.
    WrongField,
    /// The first crack must be on this egg.
    StartAt(usize),
}

/// No guess-free field was found in the time there was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooDense;

/// What a cell shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    Egg,
    Flag,
    Open(u8),
    /// The bone that ended the game.
    Struck,
    Bone,
    WrongFlag,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    variant: Variant,
    /// A regular game's is dealt at the first crack.
    field: Option<Field>,
    cells: Vec<Cell>,
    clicks: Vec<Click>,
    opened: usize,
    status: Status,
}

impl Round {
    /// The move that lays a field around the first crack. It has no grade: those are the coach's to deal.
    pub fn deal_around(
        &self,
        cell: usize,
        dice: &mut Dice,
        has_time: &dyn Fn() -> bool,
    ) -> Result<Move, TooDense> {
        if self.variant.dealing == Dealing::Ordinary {
            return Ok(self.deal_ordinary_around(cell, dice));
        }
        let field = deal_guess_free(self.variant.size, cell, dice, has_time).ok_or(TooDense)?;
        Ok(Move::Lay { field, dealing: Dealing::GuessFree })
    }

    pub fn deal_ordinary_around(&self, cell: usize, dice: &mut Dice) -> Move {
        Move::Lay { field: deal_ordinary(self.variant.size, cell, dice), dealing: Dealing::Ordinary }
    }

    /// The game as it stood after its first `count` clicks.
    pub fn rewound(&self, count: usize) -> Round {
        let mut earlier = Round::begin(self.variant, self.field.clone());
        for &click in self.clicks.iter().take(count) {
            earlier.perform(click);
        }
        earlier
    }

    /// A click that changes nothing is allowed, since it costs efficiency.
    fn check_click(&self, Click { action, cell, .. }: Click) -> Result<(), Refusal> {
        if cell >= self.cells.len() {
            return Err(Refusal::OutsideField);
        }
        if self.clicks.len() >= MAX_CLICKS && action != Action::GiveUp {
            return Err(Refusal::TooManyClicks);
        }
        match (action, self.marked_start()) {
            (Action::Flag, _) => Ok(()),
            _ if self.field.is_none() => Err(Refusal::NeedsField),
            (Action::Crack | Action::Chord, Some(start)) if start != cell => Err(Refusal::StartAt(start)),
            _ => Ok(()),
        }
    }

    fn perform(&mut self, click: Click) {
        let Click { action, cell, millis } = click;
        let millis = if self.has_begun() { millis.max(self.millis()) } else { 0 };
        match action {
            Action::Flag => {
                self.cells[cell] = match self.cells[cell] {
                    Cell::Egg => Cell::Flag,
                    Cell::Flag => Cell::Egg,
                    open => open,
                }
            }
            Action::Crack | Action::Chord => {
                self.eggs_cracked_by(click).into_iter().for_each(|egg| self.crack(egg))
            }
            Action::GiveUp => self.status = Status::Lost,
        }
        self.clicks.push(Click { action, cell, millis });
        if self.status == Status::Playing && self.opened + self.variant.size.bones() == self.cells.len() {
            self.status = Status::Won;
        }
        if self.status != Status::Playing {
            self.reveal();
        }
    }

    /// Without those that then open by themselves.
    pub fn eggs_cracked_by(&self, Click { action, cell, .. }: Click) -> Vec<usize> {
        let around =
            |shown| self.variant.size.neighbours(cell).filter(move |&near| self.cells[near] == shown);
        match (action, self.cells[cell]) {
            (Action::Crack, Cell::Egg) => vec![cell],
            (Action::Chord, Cell::Open(number)) if around(Cell::Flag).count() == usize::from(number) => {
                around(Cell::Egg).collect()
            }
            _ => Vec::new(),
        }
    }

    fn crack(&mut self, cell: usize) {
        let (Some(field), Cell::Egg) = (&self.field, self.cells[cell]) else { return };
        if field.is_bone(cell) {
            (self.cells[cell], self.status) = (Cell::Struck, Status::Lost);
            return;
        }
        field.flood(cell, &mut |cell| {
            let is_egg = self.cells[cell] == Cell::Egg;
            if is_egg {
                self.cells[cell] = Cell::Open(field.number(cell));
                self.opened += 1;
            }
            is_egg
        });
    }

    fn reveal(&mut self) {
        let Some(field) = &self.field else { return };
        for (index, cell) in self.cells.iter_mut().enumerate() {
            *cell = match (*cell, field.is_bone(index)) {
                (Cell::Egg, true) if self.status == Status::Won => Cell::Flag,
                (Cell::Egg, true) => Cell::Bone,
                (Cell::Flag, false) => Cell::WrongFlag,
                (unchanged, _) => unchanged,
            };
        }
    }

    pub fn visible(&self) -> VisibleField {
        VisibleField::of(self.variant.size, &self.cells)
    }

    /// The egg that the first crack must be on, when the field was dealt beforehand.
    pub fn marked_start(&self) -> Option<usize> {
        if self.has_begun() { None } else { self.field.as_ref()?.start() }
    }

    /// The bones less the flags, which can be negative.
    pub fn bones_left(&self) -> i32 {
        let flags = self.cells.iter().filter(|cell| matches!(cell, Cell::Flag | Cell::WrongFlag)).count();
        self.variant.size.bones() as i32 - flags as i32
    }

    /// The outcome if the game had ended with its last click.
    pub fn standing(&self) -> Outcome {
        let needed = self.field.as_ref().map(Field::needed_clicks).unwrap_or_default();
        Outcome {
            won: self.status == Status::Won,
            millis: self.millis(),
            three_bv: needed.len() as u32,
            cleared: needed.iter().filter(|&&cell| matches!(self.cells[cell], Cell::Open(_))).count() as u32,
            clicks: self.clicks_by_kind().iter().sum(),
        }
    }

    /// Cracks, flags and chords.
    pub fn clicks_by_kind(&self) -> [u32; 3] {
        [Action::Crack, Action::Flag, Action::Chord]
            .map(|action| self.clicks.iter().filter(|click| click.action == action).count() as u32)
    }

    /// Whether it ended on a bone.
    pub fn is_struck(&self) -> bool {
        self.status == Status::Lost && self.cells.contains(&Cell::Struck)
    }

    /// The wrong flag beside a chord that struck a bone.
    pub fn flag_at_fault(&self) -> Option<usize> {
        let last = self.clicks.last()?;
        if last.action != Action::Chord || !self.is_struck() {
            return None;
        }
        self.variant.size.neighbours(last.cell).find(|&near| self.cells[near] == Cell::WrongFlag)
    }

    pub fn opened(&self) -> usize {
        self.opened
    }

    pub fn millis(&self) -> u32 {
        self.clicks.last().map_or(0, |last| last.millis)
    }

    pub fn field(&self) -> Option<&Field> {
        self.field.as_ref()
    }

    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    pub fn clicks(&self) -> &[Click] {
        &self.clicks
    }

    pub fn status(&self) -> Status {
        self.status
    }
}

impl Rules for Round {
    const GAME: Game = GAME;

    type Variant = Variant;
    /// `None` until a [`Move::Lay`].
    type Start = Option<Field>;
    type Move = Move;
    type Refusal = Refusal;
    type Outcome = Outcome;
    type SideState = TimerMillis;

    fn deal(_: Variant, _: &mut Dice) -> Option<Field> {
        None
    }

    fn deal_daily(dice: &mut Dice) -> Option<Field> {
        Some(deal_daily(Size::DEFAULT, dice))
    }

    /// A daily's first throw picks the egg to start from.
    fn may_be_daily(start: &str, dice: &mut Dice) -> bool {
        start.starts_with(&format!("{}:", dice.below(Size::DEFAULT.cells())))
    }

    fn begin(variant: Variant, field: Option<Field>) -> Round {
        let cells = vec![Cell::Egg; variant.size.cells()];
        Round { variant, field, cells, clicks: Vec::new(), opened: 0, status: Status::Playing }
    }

    fn variant(&self) -> Variant {
        self.variant
    }

    fn apply(&mut self, next: Move) -> Result<(), Refusal> {
        if self.status != Status::Playing {
            return Err(Refusal::GameOver);
        }
        match next {
            Move::Click(click) => {
                self.check_click(click)?;
                self.perform(click);
            }
            Move::Lay { field, dealing } => {
                if self.field.is_some() || field.size() != self.variant.size {
                    return Err(Refusal::WrongField);
                }
                self.field = Some(field);
                self.variant.dealing = dealing;
            }
        }
        Ok(())
    }

    fn give_up_move(&self, &millis: &TimerMillis) -> Move {
        Move::Click(Click { action: Action::GiveUp, cell: 0, millis })
    }

    /// Flags before the first crack do not count.
    fn has_begun(&self) -> bool {
        self.opened > 0
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.status != Status::Playing && self.field.is_some()).then(|| self.standing())
    }

    /// How much of the field was cleared, and nothing of where.
    fn picture(&self) -> String {
        let safe = self.cells.len() - self.variant.size.bones();
        if self.outcome().is_none() {
            String::new()
        } else {
            picture::progress(self.opened as u32, safe as u32, '🟩') + "\n"
        }
    }

    fn transcript(&self) -> Transcript {
        let times_before = std::iter::once(0).chain(self.clicks.iter().map(|click| click.millis));
        let words: Vec<String> =
            self.clicks.iter().zip(times_before).map(|(click, before)| click.word(before)).collect();
        Transcript {
            variant: self.variant.to_string(),
            start: self.field.as_ref().map(Field::to_string).unwrap_or_default(),
            moves: words.join(" "),
        }
    }

    fn read(transcript: &Transcript) -> Result<Round, ParseError> {
        let variant: Variant = transcript.variant.parse()?;
        let field = match transcript.start.as_str() {
            "" => None,
            text => Some(Field::parse(variant.size, text)?),
        };
        let round = Round::begin(variant, field);
        round.after_words(transcript, |round, word| Click::from_word(word, round.millis()).map(Move::Click))
    }
}
