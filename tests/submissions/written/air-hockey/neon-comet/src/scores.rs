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
        let size = (g.height() * 0.05).min(g.width() / 20.0);
        g.set_font_size(size);
        g.set_color(Color::WHITE);
        let baseline = g.height() * 0.056;
        g.draw_string(&format!("My Score: {}", self.mine), 12.0, baseline);
        let text = format!("Your Score: {}", self.yours);
        g.draw_string(&text, g.width() - 12.0 - g.string_width(&text), baseline);
    }

    /// Counts a goal at one end.
    pub fn count_goal(&mut self, end: End) {
        *(if end == End::Left {
            &mut self.mine
        } else {
            &mut self.yours
        }) += 1;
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
