//! The two scores, and the strip that shows them.

use crate::rink::End;
use breakout_framework::*;

/// The goals so far.
#[derive(Debug, Default)]
pub struct Scores {
    /// The goals on the left.
    pub mine: u32,
    /// The goals on the right.
    pub yours: u32,
}

impl Scores {
    /// Writes both scores in the strip.
    pub fn paint(&self, g: &mut Graphics2D) {
        g.set_color(Color::BLACK);
        g.set_font_size((g.height() * 0.05).min(g.width() / 22.0));
        for (text, fraction) in [
            (format!("My Score: {}", self.mine), 0.25),
            (format!("Your Score: {}", self.yours), 0.75),
        ] {
            g.draw_string(
                &text,
                g.width() * fraction - g.string_width(&text) / 2.0,
                g.height() * 0.063,
            );
        }
    }

    /// Counts a goal at one end.
    pub fn count_goal(&mut self, end: End) {
        *match end {
            End::Left => &mut self.mine,
            End::Right => &mut self.yours,
        } += 1;
    }

    /// "me" or "you", once one of us has won.
    pub fn winner(&self) -> Option<&str> {
        match (self.mine, self.yours) {
            (10.., _) => Some("me"),
            (_, 10..) => Some("you"),
            _ => None,
        }
    }
}
