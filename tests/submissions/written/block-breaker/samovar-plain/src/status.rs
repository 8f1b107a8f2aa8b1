//! The score, the lives and the level.

use breakout_framework::*;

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
        g.set_color(Color::BLACK);
        g.draw_string(
            &format!(
                "Score: {}   Lives: {}   Level: {}",
                self.score, self.lives, self.level
            ),
            10.0,
            22.0,
        );
    }
}
