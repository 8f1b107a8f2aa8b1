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
        g.set_font_size(28.0);
        let text = self.score.to_string();
        g.draw_string(&text, (g.width() - g.string_width(&text)) / 2.0, 40.0);
        g.set_font_size(16.0);
        g.draw_string(&format!("Level {}", self.level), 16.0, 34.0);
        g.draw_string(&format!("Lives {}/3", self.lives), g.width() - 90.0, 34.0);
    }
}
