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
        g.set_bold(false);
        g.set_font_size(14.0);
        g.set_color(Color::GREEN);
        g.draw_string(
            &format!("> score={} lives=3 level={}", self.score, self.level),
            8.0,
            g.height() - 10.0,
        );
        g.set_color(Color::rgba(0, 0, 0, 50));
        for line in 0..120 {
            g.fill(&Rectangle2D::new(0.0, 3.0 * line as f64, g.width(), 1.0));
        }
    }
}
