//! The player's bat, and its three zones.

use breakout_framework::*;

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
        let width = 100.0 * 0.95_f64.powi(level as i32 - 1);
        Paddle {
            bounds: Rectangle2D::new(
                (frame.width() - width) / 2.0,
                frame.height() - 40.0,
                width,
                12.0,
            ),
        }
    }

    /// Paints the paddle.
    pub fn paint(&self, g: &mut Graphics2D) {
        g.set_color(Color::BLACK);
        g.fill(&self.bounds);
    }

    /// Puts the paddle's middle at `x`.
    pub fn follow(&mut self, x: f64, frame: &BreakoutFrame) {
        self.bounds.x = (x - self.bounds.width / 2.0).clamp(0.0, frame.width() - self.bounds.width);
    }

    /// The zone that is under `x`.
    pub fn zone_at(&self, x: f64) -> Zone {
        let third = self.bounds.width / 3.0;
        if x < self.bounds.x + third {
            Zone::Left
        } else if x > self.bounds.right() - third {
            Zone::Right
        } else {
            Zone::Middle
        }
    }
}
