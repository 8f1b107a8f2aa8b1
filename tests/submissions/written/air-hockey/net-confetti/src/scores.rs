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
        g.set_color(Color::rgb(30, 30, 30));
        g.fill(&Rectangle2D::new(0.0, 0.0, g.width(), 40.0));
        g.set_font_size(20.0);
        g.set_color(Color::PINK);
        g.draw_string(&format!("My Score: {}", self.mine), 20.0, 27.0);
        g.set_color(Color::GREEN);
        g.draw_string(
            &format!("Your Score: {}", self.yours),
            g.width() - 160.0,
            27.0,
        );
    }

    /// Counts a goal at one end.
    pub fn count_goal(&mut self, end: End) {
        match end {
            End::Right => self.yours += 1,
            End::Left => self.mine += 1,
        }
    }

    /// "me" or "you", once one of us has won.
    pub fn winner(&self) -> Option<&str> {
        if self.yours == 10 {
            return Some("you");
        }
        (self.mine == 10).then_some("me")
    }
}
