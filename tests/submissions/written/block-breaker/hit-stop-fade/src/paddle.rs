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
        let mut width = 96.0;
        for _ in 1..level {
            width *= 0.95;
        }
        Paddle {
            bounds: Rectangle2D::new(320.0 - width / 2.0, 430.0, width, 14.0),
        }
    }

    /// Paints the paddle.
    pub fn paint(&self, g: &mut Graphics2D) {
        g.set_color(Color::ORANGE);
        g.fill(&RoundRectangle2D::new(self.bounds, 5.0));
        g.set_color(Color::LIGHT_GRAY);
        g.fill(&Rectangle2D {
            x: self.bounds.x + self.bounds.width * 0.22,
            width: self.bounds.width * 0.56,
            ..self.bounds
        });
    }

    /// Puts the paddle's middle at `x`.
    pub fn follow(&mut self, x: f64, frame: &BreakoutFrame) {
        self.bounds.x = (x - self.bounds.width / 2.0)
            .max(0.0)
            .min(frame.width() - self.bounds.width);
    }

    /// The zone that is under `x`.
    pub fn zone_at(&self, x: f64) -> Zone {
        let offset = (x - self.bounds.center().x) / self.bounds.width;
        if offset.abs() <= 0.28 {
            Zone::Middle
        } else if offset < 0.0 {
            Zone::Left
        } else {
            Zone::Right
        }
    }
}
