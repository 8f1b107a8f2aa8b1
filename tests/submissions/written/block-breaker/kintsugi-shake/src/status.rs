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
        g.set_color(Color::WHITE);
        for (index, text) in [
            format!("Level {}", self.level),
            format!("Score {}", self.score),
            format!("Lives {}", self.lives),
        ]
        .iter()
        .enumerate()
        {
            g.draw_string(text, 40.0 + 250.0 * index as f64, g.height() - 18.0);
        }
    }
}
