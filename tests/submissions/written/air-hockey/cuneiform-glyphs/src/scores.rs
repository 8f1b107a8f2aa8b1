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
        g.set_font_size(13.0);
        for (label, score, x) in [
            ("My Score: ", self.mine, 20.0),
            ("Your Score: ", self.yours, 200.0),
        ] {
            g.set_color(Color::DARK_GRAY);
            g.draw_string(label, x, 14.0);
            g.set_color(Color::RED);
            g.draw_string(&score.to_string(), x + g.string_width(label), 14.0);
        }
    }

    /// Counts a goal at one end.
    pub fn count_goal(&mut self, end: End) {
        if end == End::Left {
            self.mine += 1;
        } else {
            self.yours += 1;
        }
    }

    /// "me" or "you", once one of us has won.
    pub fn winner(&self) -> Option<&str> {
        [(self.mine, "me"), (self.yours, "you")]
            .into_iter()
            .find(|entry| entry.0 >= 10)
            .map(|entry| entry.1)
    }
}
