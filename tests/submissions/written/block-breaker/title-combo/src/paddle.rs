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
        let width = 150.0 * 0.95_f64.powi(level as i32 - 1);
        Paddle {
            bounds: Rectangle2D::new(
                frame.bounds().center().x - width / 2.0,
                frame.height() - 60.0,
                width,
                18.0,
            ),
        }
    }

    /// Paints the paddle.
    pub fn paint(&self, g: &mut Graphics2D) {
        let area = self.bounds;
        g.set_color(Color::rgb(220, 220, 240));
        g.fill(&Polygon2D::new(&[
            Point2D::new(area.x, area.y),
            Point2D::new(area.right(), area.y),
            Point2D::new(area.right() - 10.0, area.bottom()),
            Point2D::new(area.x + 10.0, area.bottom()),
        ]));
        g.set_color(Color::ORANGE.with_alpha(120));
        g.fill(&Ellipse2D::new(
            area.center().x - 12.0,
            area.bottom(),
            24.0,
            14.0,
        ));
    }

    /// Puts the paddle's middle at `x`.
    pub fn follow(&mut self, x: f64, frame: &BreakoutFrame) {
        let half_width = self.bounds.width / 2.0;
        self.bounds.x = x.clamp(half_width, frame.width() - half_width) - half_width;
    }

    /// The zone that is under `x`.
    pub fn zone_at(&self, x: f64) -> Zone {
        let distance = x - self.bounds.x;
        if distance < self.bounds.width * 0.25 {
            Zone::Left
        } else if distance < self.bounds.width * 0.65 {
            Zone::Middle
        } else {
            Zone::Right
        }
    }
}
