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
        g.set_font_size(20.0);
        for (label, score, x) in [
            ("My Score:", self.mine, 20.0),
            ("Your Score:", self.yours, g.width() - 170.0),
        ] {
            g.set_color(Color::BLACK);
            g.draw_string(label, x, 28.0);
            g.draw_string(&score.to_string(), x + g.string_width(label) + 6.0, 28.0);
            for index in 0..10 {
                g.set_color(if index < score {
                    Color::RED
                } else {
                    Color::LIGHT_GRAY
                });
                g.fill(&Ellipse2D::circle(x + 5.0 + 14.0 * index as f64, 45.0, 5.0));
            }
        }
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
