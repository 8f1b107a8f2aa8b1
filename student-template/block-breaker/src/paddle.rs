//! The player's bat, and its three zones.

use breakout_framework::{BreakoutFrame, Graphics2D, Rectangle2D};

/// A part of the paddle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Zone {
    /// Sends the ball sharply left.
    Left,
    /// Lets it go on its way.
    Middle,
    /// Sends it sharply right.
    Right,
}

/// The paddle of one level.
#[derive(Debug, Default)]
pub struct Paddle {
    /// Where it is.
    pub bounds: Rectangle2D,
}

impl Paddle {
    /// A paddle at the bottom centre.
    pub fn new(level: u32, frame: &BreakoutFrame) -> Paddle {
        // `level` does not matter until step 13.
        todo!("step 2: make the paddle")
    }

    /// Paints the paddle.
    pub fn paint(&self, g: &mut Graphics2D) {
        // Choose a colour, and fill `self.bounds`.
        todo!("step 2: paint the paddle")
    }

    /// Puts the paddle's middle at `x`.
    pub fn follow(&mut self, x: f64, frame: &BreakoutFrame) {
        // `self.bounds.x` is the left edge. `clamp` can keep it between the walls.
        todo!("step 2: move the paddle")
    }

    /// The zone that is under `x`.
    pub fn zone_at(&self, x: f64) -> Zone {
        // Then use this in `Ball::bounce_off_paddle`.
        todo!("step 12: divide the paddle into zones")
    }
}
