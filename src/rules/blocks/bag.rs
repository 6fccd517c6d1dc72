use super::Shape;
use crate::rules::Dice;

pub const PREVIEW: usize = 5;

/// Deals all seven shapes in a random order, again and again.
#[derive(Clone)]
pub struct Bag {
    dice: Dice,
    coming: Vec<Shape>,
}

impl Bag {
    /// The bags follow the shapes that come `first`.
    pub fn new(seed: u64, first: &[Shape]) -> Bag {
        Bag { dice: Dice::new(seed), coming: first.into() }
    }

    pub fn deal(&mut self) -> Shape {
        if self.coming.len() <= PREVIEW {
            let mut shapes = Shape::ALL;
            self.dice.shuffle(&mut shapes);
            self.coming.extend(shapes);
        }
        self.coming.remove(0)
    }

    pub fn preview(&self) -> &[Shape] {
        &self.coming[..PREVIEW]
    }
}
