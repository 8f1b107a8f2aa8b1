//! The two scores, and the strip that shows them.

use crate::rink::End;
use breakout_framework::Graphics2D;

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
    /// Writes both scores in the strip.
    pub fn paint(&self, g: &mut Graphics2D) {
        // Text stands on its `y`. `g.width()` and `g.string_width` help to place it.
        todo!("step 7: show the scores")
    }

    /// Counts a goal at one end.
    pub fn count_goal(&mut self, end: End) {
        //= The {{ my_end }} goal //= the {{ your_end }} one
        // The left goal is mine, and the right one is yours.
        todo!("step 8: count a goal")
    }

    /// "me" or "you", once one of us has won.
    pub fn winner(&self) -> Option<&str> {
        //= {{ goals_to_win }}
        // It takes 10 goals.
        todo!("step 9: find the winner")
    }
}
