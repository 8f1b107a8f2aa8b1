//! Tries `Block`.

use breakout_framework::Color;
use game::{Block, MovableShape};

/// Takes a width, a height and a colour's red part, and gives them as the new block reports them.
pub fn answer(_question: &str, n: &[f64]) -> Vec<f64> {
    let block = Block::new(n[0], n[1], Color::rgb(n[2] as u8, 0, 0));
    let bounds = MovableShape::bounds(&block);
    vec![bounds.width, bounds.height, block.color().red.into()]
}
