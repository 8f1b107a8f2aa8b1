//! The two scores, and the strip that shows them.

use crate::rink::End;
use breakout_framework::{Color, Graphics2D};

const GOALS_TO_WIN: u32 = 10; //= {{ goals_to_win }}

const MARGIN: f64 = 0.03;
const BASELINE: f64 = 36.0;
const LARGEST_TEXT: f64 = 22.0;

/// The goals so far.
#[derive(Debug, Default)]
pub struct Scores {
    //= {{ my_end }}
    /// The goals on the left.
    pub mine: u32,
    //= {{ your_end }}
    /// The goals on the right.
    pub yours: u32,
}

impl Scores {
    /// Counts a goal at one end.
    pub fn count_goal(&mut self, end: End) {
        match end {
            End::Left => self.mine += 1,   //= End::{{ my_end|title }}
            End::Right => self.yours += 1, //= End::{{ your_end|title }}
        }
    }

    /// "me" or "you", once one of us has won.
    pub fn winner(&self) -> Option<&str> {
        match (self.mine, self.yours) {
            (GOALS_TO_WIN, _) => Some("me"),
            (_, GOALS_TO_WIN) => Some("you"),
            _ => None,
        }
    }

    /// Writes each score above the goal that raises it.
    pub fn paint(&self, g: &mut Graphics2D) {
        g.set_color(Color::WHITE);
        g.set_bold(true);
        // In a narrow window the text shrinks, so that both scores still fit.
        g.set_font_size(LARGEST_TEXT.min(g.width() / 17.0));
        let margin = g.width() * MARGIN;
        //= {{ score_word }}
        let mine = format!("My Score: {}", self.mine);
        //= {{ score_word }}
        let yours = format!("Your Score: {}", self.yours);
        //= {{ '(mine, yours)' if my_end == 'left' else '(yours, mine)' }}
        let (left, right) = (mine, yours);
        g.draw_string(&left, margin, BASELINE);
        let x = g.width() - margin - g.string_width(&right);
        g.draw_string(&right, x, BASELINE);
    }
}
