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
        let width = (150.0 * 0.95_f64.powi(level as i32 - 1)).round();
        Paddle {
            bounds: Rectangle2D::new(
                frame.bounds().center().x - width / 2.0,
                frame.height() * 0.85,
                width,
                20.0,
            ),
        }
    }

    /// Paints the paddle.
    pub fn paint(&self, g: &mut Graphics2D) {
        g.set_color(Color::rgb(200, 60, 50));
        g.fill(&RoundRectangle2D::new(self.bounds, 6.0));
        g.set_color(Color::ORANGE);
        g.draw(&self.bounds.grown(-4.0));
    }

    /// Puts the paddle's middle at `x`.
    pub fn follow(&mut self, x: f64, frame: &BreakoutFrame) {
        self.bounds.x = x.clamp(0.0, frame.width()) - self.bounds.width / 2.0;
    }

    /// The zone that is under `x`.
    pub fn zone_at(&self, x: f64) -> Zone {
        let margin = self.bounds.width / 4.0;
        if x < self.bounds.x + margin {
            Zone::Left
        } else if x < self.bounds.right() - margin {
            Zone::Middle
        } else {
            Zone::Right
        }
    }
}
