use super::{Area, Direction};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Model {
    Basic,
    Fast,
    Power,
    Armour,
    Player,
}

impl Model {
    pub const ENEMIES: [Model; 4] = [Model::Basic, Model::Fast, Model::Power, Model::Armour];

    /// Quarter units a tick.
    pub(super) fn speed(self) -> u32 {
        [2, 4, 2, 2, 3][self as usize]
    }

    pub fn points(self) -> u32 {
        [100, 200, 300, 400, 0][self as usize]
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Tank {
    /// A player's is the number of their seat.
    pub id: usize,
    pub model: Model,
    pub area: Area,
    pub facing: Direction,
    pub hits_left: u32,
    /// The tick of the last hit, kept for showing.
    pub hit_at: Option<u32>,
    pub carries_power: bool,
    /// Ticks since it began to appear.
    pub age: u32,
    pub shielded_ticks: u32,
    /// Ticks since its last shot.
    pub since_shot: u32,
    /// Units driven, which turn its tracks.
    pub odometer: u32,
    /// Ticks that it has pushed without moving.
    pub(super) blocked_ticks: u32,
    pub(super) quarter_units: u32,
    /// Units it will still slide on ice.
    pub(super) momentum: u32,
    /// An enemy ignores its route until this age, to get out of a jam.
    pub(super) detour_until: u32,
}

impl Tank {
    /// A new tank is solid, but neither moves nor can be hurt, for this long.
    pub(super) const APPEARING_TICKS: u32 = 45;

    pub(super) fn new(id: usize, model: Model, area: Area) -> Tank {
        Tank {
            id,
            model,
            area,
            facing: if model == Model::Player { Direction::Up } else { Direction::Down },
            hits_left: if model == Model::Armour { 4 } else { 1 },
            hit_at: None,
            carries_power: false,
            age: 0,
            shielded_ticks: 0,
            since_shot: Self::APPEARING_TICKS,
            odometer: 0,
            blocked_ticks: 0,
            quarter_units: 0,
            momentum: 0,
            detour_until: 0,
        }
    }

    pub fn is_appearing(&self) -> bool {
        self.age < Self::APPEARING_TICKS
    }

    pub fn is_player(&self) -> bool {
        self.model == Model::Player
    }
}
