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
        let width = (90.0 * 0.95_f64.powi(level as i32 - 1)).round();
        Paddle {
            bounds: Rectangle2D::new(240.0 - width / 2.0, 540.0, width, 16.0),
        }
    }

    /// Paints the paddle.
    pub fn paint(&self, g: &mut Graphics2D) {
        g.set_color(Color::rgb(150, 100, 40));
        g.fill(&self.bounds);
        g.set_color(Color::YELLOW);
        for x in [self.bounds.x + 4.0, self.bounds.right() - 8.0] {
            g.fill(&Rectangle2D::new(x, self.bounds.y + 6.0, 4.0, 4.0));
        }
    }

    /// Puts the paddle's middle at `x`.
    pub fn follow(&mut self, x: f64, frame: &BreakoutFrame) {
        self.bounds.x =
            (x - self.bounds.width / 2.0).clamp(20.0, frame.width() - 20.0 - self.bounds.width);
    }

    /// The zone that is under `x`.
    pub fn zone_at(&self, x: f64) -> Zone {
        match ((x - self.bounds.x) * 5.0 / self.bounds.width).floor() as i32 {
            ..=1 => Zone::Left,
            2 => Zone::Middle,
            _ => Zone::Right,
        }
    }
}
