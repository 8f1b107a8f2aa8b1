//! The things to break.

use crate::{Body, MovableShape};
use breakout_framework::{Color, Figure, Shape};

/// A shape with a size and a colour, and nothing more.
#[derive(Clone, Debug, Default)]
pub struct Block {
    body: Body,
}

impl Block {
    /// A block of this size and colour, at (0, 0).
    pub fn new(width: f64, height: f64, color: Color) -> Block {
        let mut block = Block::default();
        block.set_size(width, height);
        block.set_color(color);
        block
    }
}

impl MovableShape for Block {
    fn body(&self) -> &Body {
        &self.body
    }

    fn body_mut(&mut self) -> &mut Body {
        &mut self.body
    }
}

impl Shape for Block {
    fn figure(&self) -> Figure {
        self.bounds().figure()
    }
}
