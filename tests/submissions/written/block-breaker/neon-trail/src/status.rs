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
        g.set_font_size(22.0);
        g.set_bold(true);
        for (offset, color) in [(2.0, Color::MAGENTA.darker()), (0.0, Color::WHITE)] {
            g.set_color(color);
            g.draw_string(
                &format!("SCORE {:06}", self.score),
                20.0 + offset,
                34.0 + offset,
            );
            g.draw_string(
                &format!("LEVEL {:02}", self.level),
                350.0 + offset,
                34.0 + offset,
            );
            g.draw_string(
                &format!("BALLS {}", self.lives),
                680.0 + offset,
                34.0 + offset,
            );
        }
    }
}
