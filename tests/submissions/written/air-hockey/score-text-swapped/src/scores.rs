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
        g.set_bold(false);
        g.set_font_size(12.0);
        g.set_color(Color::BLACK);
        let text = format!("My Score: {}    Your Score: {}", self.yours, self.mine);
        g.draw_string(&text, g.width() - g.string_width(&text) - 6.0, 12.0);
    }

    /// Counts a goal at one end.
    pub fn count_goal(&mut self, end: End) {
        if let End::Left = end {
            self.mine += 1
        } else {
            self.yours += 1
        }
    }

    /// "me" or "you", once one of us has won.
    pub fn winner(&self) -> Option<&str> {
        if self.mine > 9 {
            Some("me")
        } else if self.yours > 9 {
            Some("you")
        } else {
            None
        }
    }
}
