//! The backdrop, the score line and the captions.

use breakout_framework::{Color, Graphics2D, Rectangle2D, TextAlign};

const SKY: Color = Color::rgb(14, 16, 38);
const HORIZON: Color = Color::rgb(58, 28, 84);
const TEXT: Color = Color::rgb(226, 230, 250);

/// The numbers above the board.
#[derive(Debug, Default)]
pub struct Scoreboard {
    pub score: u32,
    pub best: u32,
    pub level: u32,
    pub lives: usize,
}

impl Scoreboard {
    pub fn paint(&self, g: &mut Graphics2D) {
        g.set_color(TEXT);
        g.set_font_size(16.0);
        g.set_text_align(TextAlign::Right);
        g.draw_string(&format!("Best {}", self.best), g.width() - 12.0, 28.0);
        g.set_text_align(TextAlign::Center);
        g.draw_string(
            &format!("Level {}  ·  {}", self.level, self.score),
            g.width() / 2.0,
            28.0,
        );
        g.set_color(Color::PINK);
        g.set_text_align(TextAlign::Left);
        g.draw_string(&"♥ ".repeat(self.lives), 12.0, 28.0);
    }
}

pub fn paint_backdrop(g: &mut Graphics2D) {
    g.set_gradient(0.0, 0.0, SKY, 0.0, g.height(), HORIZON);
    g.fill(&Rectangle2D::new(0.0, 0.0, g.width(), g.height()));
}

/// Large words in the middle, with a line below them.
pub fn paint_caption(g: &mut Graphics2D, heading: &str, line: &str) {
    g.set_text_align(TextAlign::Center);
    g.set_gradient(
        0.0,
        245.0,
        Color::YELLOW,
        0.0,
        295.0,
        Color::rgb(250, 90, 140),
    );
    g.set_font_size(56.0);
    g.set_bold(true);
    g.draw_string(heading, g.width() / 2.0, 290.0);
    g.set_color(TEXT);
    g.set_font_size(18.0);
    g.set_bold(false);
    g.draw_string(line, g.width() / 2.0, 326.0);
}
