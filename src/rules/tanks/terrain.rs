use super::{Area, BASE, FIELD};

/// The side of the pieces that brick breaks in.
pub const PIECE: i32 = 4;
const PIECES: usize = (FIELD.width / PIECE) as usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    Open,
    Brick,
    Steel,
    Water,
    Forest,
    Ice,
}

impl Ground {
    pub const ALL: [Ground; 6] =
        [Ground::Open, Ground::Brick, Ground::Steel, Ground::Water, Ground::Forest, Ground::Ice];
}

/// A row of bits for each row of pieces.
type Layer = [u64; PIECES];

#[derive(Clone)]
pub struct Terrain {
    layers: [Layer; Ground::ALL.len()],
    /// Brick, steel, water and the base together: the question asked most often.
    stops_tanks: Layer,
}

/// The rows of pieces that an area touches, and the bits it touches in each.
fn span(area: &Area) -> (usize, usize, u64) {
    let piece = |units: i32| (units.clamp(0, FIELD.width) / PIECE) as usize;
    let (left, right) = (piece(area.x), piece(area.x + area.width + PIECE - 1));
    (piece(area.y), piece(area.y + area.height + PIECE - 1), (1 << right) - (1 << left))
}

fn touches(layer: &Layer, area: &Area) -> bool {
    let (mut row, end, bits) = span(area);
    while row < end && layer[row] & bits == 0 {
        row += 1;
    }
    row < end
}

impl Terrain {
    pub(super) fn open() -> Terrain {
        let mut terrain = Terrain { layers: [[0; PIECES]; 6], stops_tanks: [0; PIECES] };
        terrain.set(&FIELD, Ground::Open);
        terrain
    }

    pub fn set(&mut self, area: &Area, ground: Ground) {
        let (top, end, bits) = span(area);
        for layer in self.layers.iter_mut() {
            for row in layer[top..end].iter_mut() {
                *row &= !bits;
            }
        }
        for row in self.layers[ground as usize][top..end].iter_mut() {
            *row |= bits;
        }
        self.refresh(top, end);
    }

    /// Removes one kind of ground from an area.
    pub fn clear(&mut self, area: &Area, ground: Ground) {
        let (top, end, bits) = span(area);
        for row in self.layers[ground as usize][top..end].iter_mut() {
            *row &= !bits;
        }
        self.refresh(top, end);
    }

    fn refresh(&mut self, top: usize, end: usize) {
        let (base_top, _, base) = span(&BASE);
        for row in top..end {
            let solid =
                self.row(Ground::Brick, row) | self.row(Ground::Steel, row) | self.row(Ground::Water, row);
            self.stops_tanks[row] = if row >= base_top { solid | base } else { solid };
        }
    }

    pub fn row(&self, ground: Ground, row: usize) -> u64 {
        self.layers[ground as usize][row]
    }

    pub fn has(&self, ground: Ground, area: &Area) -> bool {
        touches(&self.layers[ground as usize], area)
    }

    pub fn stops_tank(&self, area: &Area) -> bool {
        !area.is_in_field() || touches(&self.stops_tanks, area)
    }

    pub fn stops_bullet(&self, area: &Area) -> bool {
        !area.is_in_field()
            || touches(&self.stops_tanks, area)
                && (self.has(Ground::Brick, area) || self.has(Ground::Steel, area) || area.overlaps(&BASE))
    }

    /// For a tank whose top is on a row of pieces: the columns where it would meet brick, and
    /// those where it would meet what it cannot shoot away.
    pub(super) fn obstacles(&self, top: usize) -> (u64, u64) {
        let (mut brick, mut lasting) = (0, 0);
        for row in top..top + 4 {
            brick |= self.row(Ground::Brick, row);
            lasting |= self.stops_tanks[row] & !self.row(Ground::Brick, row);
        }
        (brick, lasting)
    }
}
