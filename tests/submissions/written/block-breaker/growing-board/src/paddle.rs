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
        let width = 160.0 * 0.95_f64.powi(level as i32 - 1);
        Paddle {
            bounds: Rectangle2D::new(
                (frame.width() - width) / 2.0,
                frame.height() - 20.0,
                width,
                20.0,
            ),
        }
    }

    /// Paints the paddle.
    pub fn paint(&self, g: &mut Graphics2D) {
        for (index, color) in [Color::RED, Color::BLUE, Color::RED]
            .into_iter()
            .enumerate()
        {
            let width = self.bounds.width / 3.0;
            g.set_color(color);
            g.fill(&Rectangle2D {
                x: self.bounds.x + width * index as f64,
                width,
                ..self.bounds
            });
        }
    }

    /// Puts the paddle's middle at `x`.
    pub fn follow(&mut self, x: f64, frame: &BreakoutFrame) {
        self.bounds.x = x - self.bounds.width / 2.0;
    }

    /// The zone that is under `x`.
    pub fn zone_at(&self, x: f64) -> Zone {
        let scaled_offset = 3.0 * (x - self.bounds.x);
        if scaled_offset >= 2.0 * self.bounds.width {
            Zone::Right
        } else if scaled_offset >= self.bounds.width {
            Zone::Middle
        } else {
            Zone::Left
        }
    }
}
