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
        g.set_font_size(14.0);
        g.set_color(Color::BLACK);
        g.draw_string(
            &format!("My Score: {}", self.mine),
            g.width() / 2.0 - 120.0,
            16.0,
        );
        g.draw_string(
            &format!("Your Score: {}", self.yours),
            g.width() / 2.0 + 30.0,
            16.0,
        );
    }

    /// Counts a goal at one end.
    pub fn count_goal(&mut self, end: End) {
        self.mine += u32::from(end == End::Left);
        self.yours += u32::from(end == End::Right);
    }

    /// "me" or "you", once one of us has won.
    pub fn winner(&self) -> Option<&str> {
        (self.mine.max(self.yours) >= 10).then_some(if self.mine > self.yours {
            "me"
        } else {
            "you"
        })
    }
}
