//! The score, the lives and the level.

use breakout_framework::{Color, Graphics2D, Rectangle2D};

/// The height of the strip that holds the text.
pub const STRIP_HEIGHT: f64 = 30.0;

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
        g.set_color(Color::DARK_GRAY);
        g.fill(&Rectangle2D::new(0.0, 0.0, g.width(), STRIP_HEIGHT));
        g.set_color(Color::WHITE);
        g.draw_string(&format!("Score: {}", self.score), 12.0, 21.0);
        g.draw_string(&format!("Lives: {}", self.lives), 290.0, 21.0);
        g.draw_string(&format!("Level: {}", self.level), 550.0, 21.0);
    }
}
