//! The score, the lives and the level.

use breakout_framework::{Color, Graphics2D};

const TEXT_COLOR: Color = Color::rgb(196, 204, 236);
const MARGIN: f64 = 14.0;
const BASELINE: f64 = 32.0;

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
    /// Writes the three numbers along the top.
    pub fn paint(&self, g: &mut Graphics2D) {
        g.set_color(TEXT_COLOR);
        g.set_font_size(18.0);
        g.set_bold(true);
        g.draw_string(&format!("Score {}", self.score), MARGIN, BASELINE);
        draw_centered(g, &format!("Level {}", self.level), BASELINE);
        let lives = format!("Lives {}", self.lives);
        let x = g.width() - MARGIN - g.string_width(&lives);
        g.draw_string(&lives, x, BASELINE);
    }
}

/// Writes a line half way across the window.
pub fn draw_centered(g: &mut Graphics2D, text: &str, y: f64) {
    g.draw_string(text, (g.width() - g.string_width(text)) / 2.0, y);
}
