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
        let width = (1..level).fold(130.0, |width, _| width * 0.95);
        Paddle {
            bounds: Rectangle2D::new(frame.width() / 2.0 - width / 2.0, 550.0, width, 14.0),
        }
    }

    /// Paints the paddle.
    pub fn paint(&self, g: &mut Graphics2D) {
        for (margin, alpha) in [(9.0, 25), (5.0, 50), (0.0, 255)] {
            g.set_color(Color::CYAN.with_alpha(alpha));
            g.fill(&RoundRectangle2D::new(
                self.bounds.grown(margin),
                7.0 + margin,
            ));
        }
    }

    /// Puts the paddle's middle at `x`.
    pub fn follow(&mut self, x: f64, frame: &BreakoutFrame) {
        self.bounds.x = x - self.bounds.width / 2.0;
    }

    /// The zone that is under `x`.
    pub fn zone_at(&self, x: f64) -> Zone {
        match (x - self.bounds.x) / self.bounds.width {
            ..0.25 => Zone::Left,
            ..0.75 => Zone::Middle,
            _ => Zone::Right,
        }
    }
}
