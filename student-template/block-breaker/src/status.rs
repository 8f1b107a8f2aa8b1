//! The score, the lives and the level.

use breakout_framework::Graphics2D;

/// How the player is doing.
#[derive(Debug, Default)]
pub struct Status {
    /// The points so far.
    pub score: u32,
    /// The balls that are left, with the one in play.
    pub lives: u32,
    /// The level, from 1.
    pub level: u32,
}

impl Status {
    /// Writes the three numbers.
    pub fn paint(&self, g: &mut Graphics2D) {
        // `format!` makes the text, and `g.draw_string` draws it.
        todo!("step 8: show the score, the lives and the level")
    }
}
