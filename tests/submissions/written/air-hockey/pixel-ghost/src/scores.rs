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
        let mine = format!("My Score: {}", self.mine);
        let yours = format!("Your Score: {}", self.yours);
        g.set_color(Color::rgb(0, 0, 0));
        g.fill(&Rectangle2D::new(0.0, 0.0, g.width(), 48.0));
        g.set_color(Color::rgb(255, 255, 255));
        g.set_font_size(20.0);
        g.draw_string(&mine, 14.0, 32.0);
        g.draw_string(&yours, g.width() - 14.0 - g.string_width(&yours), 32.0);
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
