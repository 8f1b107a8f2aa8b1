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
        Paddle {
            bounds: Rectangle2D::new(
                frame.width() / 2.0 - 50.0,
                frame.height() - 40.0,
                100.0,
                12.0,
            ),
        }
    }

    /// Paints the paddle.
    pub fn paint(&self, g: &mut Graphics2D) {
        g.set_color(breakout_framework::Color::BLUE);
        g.fill(&self.bounds);
    }

    /// Puts the paddle's middle at `x`.
    pub fn follow(&mut self, x: f64, frame: &BreakoutFrame) {
        self.bounds.x = (x - 50.0).clamp(0.0, frame.width() - 100.0);
    }

    /// The zone that is under `x`.
    pub fn zone_at(&self, x: f64) -> Zone {
        // Then use this in `Ball::bounce_off_paddle`.
        todo!("step 12: divide the paddle into zones")
    }
}
