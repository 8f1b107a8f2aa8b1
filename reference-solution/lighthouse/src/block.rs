//! One cell's contents.

use breakout_framework::Color;

/// A block knows its colour and nothing else: its place is the board's business.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Block {
    color: Color,
}

impl Block {
    /// A block of one colour.
    pub fn new(color: Color) -> Block {
        Block { color }
    }

    /// What an empty cell holds. It is a block like any other, so nobody has to test for `None`.
    pub fn empty() -> Block {
        Block::new(Color::BLACK)
    }

    /// Its colour, which is black if it is empty.
    pub fn color(&self) -> Color {
        self.color
    }

    /// Whether the ball flies through it.
    pub fn is_empty(&self) -> bool {
        *self == Block::empty()
    }
}
