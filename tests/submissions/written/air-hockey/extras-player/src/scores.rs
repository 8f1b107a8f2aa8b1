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
        g.set_font_size(18.0);
        for (offset, color) in [(1.0, Color::GRAY), (0.0, Color::BLACK)] {
            g.set_color(color);
            g.draw_string(
                &format!("My Score: {}", self.mine),
                10.0 + offset,
                23.0 + offset,
            );
            g.draw_string(
                &format!("Your Score: {}", self.yours),
                g.width() / 2.0 + offset,
                23.0 + offset,
            );
        }
    }

    /// Counts a goal at one end.
    pub fn count_goal(&mut self, end: End) {
        let score = match end {
            End::Left => &mut self.mine,
            End::Right => &mut self.yours,
        };
        *score += 1;
    }

    /// "me" or "you", once one of us has won.
    pub fn winner(&self) -> Option<&str> {
        match self.mine.max(self.yours) {
            0..10 => None,
            score if score == self.mine => Some("me"),
            _ => Some("you"),
        }
    }
}
