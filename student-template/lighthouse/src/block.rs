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
        // Build the struct from its one field.
        todo!("step 1: make a block")
    }

    /// What an empty cell holds. It is a block like any other, so nobody has to test for `None`.
    pub fn empty() -> Block {
        // An empty block is a black one: `Color::BLACK`.
        todo!("step 1: make the empty block")
    }

    /// Its colour, which is black if it is empty.
    pub fn color(&self) -> Color {
        // The field is private, so this is the only way for others to read it.
        todo!("step 1: return the colour")
    }

    /// Whether the ball flies through it.
    pub fn is_empty(&self) -> bool {
        // Colours can be compared with `==`.
        todo!("step 1: say whether the block is empty")
    }
}
