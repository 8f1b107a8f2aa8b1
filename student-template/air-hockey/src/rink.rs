//! The field and its two goals.

use breakout_framework::{BreakoutFrame, Graphics2D, Rectangle2D};

/// An end of the field.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum End {
    //= {{ 'mine' if my_end == 'left' else 'yours' }}
    /// A goal here is mine.
    Left,
    //= {{ 'yours' if my_end == 'left' else 'mine' }}
    /// A goal here is yours.
    Right,
}

/// Where the game is played.
#[derive(Debug, Default)]
pub struct Rink {
    /// All of the window that is under the strip.
    pub field: Rectangle2D,
}

impl Rink {
    /// The rink that fits the window as it is now.
    pub fn new(frame: &BreakoutFrame) -> Rink {
        // Choose the strip's height. The other numbers come from `frame`.
        todo!("step 1: work out the field")
    }

    /// Paints the picture.
    pub fn paint_field(&self, g: &mut Graphics2D) {
        // `g.draw_image` takes the name of a file in `assets`.
        todo!("step 1: paint the picture")
    }

    /// The goal at one end.
    pub fn goal(&self, end: End) -> Rectangle2D {
        // Centre it on `self.field.center().y`, which is below the window's middle.
        todo!("step 2: work out a goal")
    }

    /// Paints both goals.
    pub fn paint_goals(&self, g: &mut Graphics2D) {
        // Fill `self.goal(..)` for each end.
        todo!("step 2: paint the goals")
    }

    /// Whether the whole of a ball that has reached `end` is within that goal's height.
    pub fn is_goal(&self, end: End, ball: &Rectangle2D) -> bool {
        // Compare the two tops, and the two bottoms.
        todo!("step 8: tell a goal from a miss")
    }
}
