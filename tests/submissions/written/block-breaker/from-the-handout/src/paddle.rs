//! The player's bat, and its three zones.

use breakout_framework::{BreakoutFrame, Color, Graphics2D, Rectangle2D};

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
        let width = 120.0 * 0.95_f64.powi(level as i32 - 1);
        Paddle {
            bounds: Rectangle2D::new(
                (frame.width() - width) / 2.0,
                frame.height() - 32.0,
                width,
                14.0,
            ),
        }
    }

    /// Paints the paddle.
    pub fn paint(&self, g: &mut Graphics2D) {
        g.set_color(Color::LIGHT_GRAY);
        g.fill(&self.bounds);
    }

    /// Puts the paddle's middle at `x`.
    pub fn follow(&mut self, x: f64, frame: &BreakoutFrame) {
        self.bounds.x = (x - self.bounds.width / 2.0).clamp(0.0, frame.width() - self.bounds.width);
    }

    /// The zone that is under `x`.
    pub fn zone_at(&self, x: f64) -> Zone {
        let share = (x - self.bounds.x) / self.bounds.width;
        if share < 0.3 {
            Zone::Left
        } else if share > 0.7 {
            Zone::Right
        } else {
            Zone::Middle
        }
    }
}
