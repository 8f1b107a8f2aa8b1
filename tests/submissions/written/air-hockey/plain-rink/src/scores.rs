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
        g.draw_string(
            &format!("My Score: {}        Your Score: {}", self.mine, self.yours),
            10.0,
            21.0,
        );
    }

    /// Counts a goal at one end.
    pub fn count_goal(&mut self, end: End) {
        match end {
            End::Left => self.mine += 1,
            End::Right => self.yours += 1,
        }
    }

    /// "me" or "you", once one of us has won.
    pub fn winner(&self) -> Option<&str> {
        if self.mine >= 10 {
            Some("me")
        } else if self.yours >= 10 {
            Some("you")
        } else {
            None
        }
    }
}
