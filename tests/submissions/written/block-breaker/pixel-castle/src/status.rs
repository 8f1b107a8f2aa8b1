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
        g.set_color(Color::DARK_GRAY);
        g.fill(&Rectangle2D::new(0.0, 0.0, 480.0, 48.0));
        for index in 0..28 {
            g.set_color(if index % 2 == 0 {
                Color::GRAY
            } else {
                Color::DARK_GRAY
            });
            for x in [0.0, 460.0] {
                g.fill(&Rectangle2D::new(x, 48.0 + 20.0 * index as f64, 20.0, 20.0));
            }
        }
        g.set_color(Color::YELLOW);
        g.set_bold(true);
        g.draw_string(&format!("Gold {}", self.score), 24.0, 30.0);
        g.draw_string(&format!("Shots x{}", self.lives), 200.0, 30.0);
        g.draw_string(&format!("Castle {}", self.level), 370.0, 30.0);
    }
}
