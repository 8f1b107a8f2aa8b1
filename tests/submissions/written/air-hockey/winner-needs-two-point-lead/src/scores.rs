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
        g.set_font_size(22.0);
        g.set_bold(true);
        g.set_color(Color::BLACK);
        for (text, fraction) in [
            (format!("My Score: {}", self.mine), 0.25),
            (format!("Your Score: {}", self.yours), 0.75),
        ] {
            g.draw_string(
                &text,
                g.width() * fraction - g.string_width(&text) / 2.0,
                32.0,
            );
        }
    }

    /// Counts a goal at one end.
    pub fn count_goal(&mut self, end: End) {
        if end == End::Right {
            self.yours += 1;
        } else {
            self.mine += 1;
        }
    }

    /// "me" or "you", once one of us has won.
    pub fn winner(&self) -> Option<&str> {
        [(self.mine, "me"), (self.yours, "you")]
            .into_iter()
            .find(|(score, _)| *score >= 10 && self.mine.abs_diff(self.yours) >= 2)
            .map(|(_, name)| name)
    }
}
