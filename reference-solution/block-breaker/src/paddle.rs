//! The player's bat, and its three zones.

use breakout_framework::{BreakoutFrame, Color, Graphics2D, Rectangle2D, RoundRectangle2D};

const FIRST_WIDTH: f64 = 108.0;
const SHRINK: f64 = 0.95; //= {{ width_factor }}
const HEIGHT: f64 = 14.0;
const ABOVE_FLOOR: f64 = 40.0;

/// The share of the width that each end zone takes.
const END_ZONE: f64 = 0.25;

const END_COLOR: Color = Color::rgb(255, 110, 160);
const MIDDLE_COLOR: Color = Color::rgb(196, 226, 255);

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
        let width = FIRST_WIDTH * SHRINK.powf(f64::from(level - 1));
        let x = (frame.width() - width) / 2.0;
        Paddle {
            bounds: Rectangle2D::new(x, frame.height() - ABOVE_FLOOR, width, HEIGHT),
        }
    }

    /// Puts the paddle's middle at `x`, or as near as the walls allow.
    pub fn follow(&mut self, x: f64, frame: &BreakoutFrame) {
        let width = self.bounds.width;
        self.bounds.x = (x - width / 2.0).clamp(0.0, frame.width() - width);
    }

    /// The zone that is under `x`.
    pub fn zone_at(&self, x: f64) -> Zone {
        let middle = self.middle();
        if x < middle.x {
            Zone::Left
        } else if x > middle.right() {
            Zone::Right
        } else {
            Zone::Middle
        }
    }

    /// Paints the paddle so that its zones show.
    pub fn paint(&self, g: &mut Graphics2D) {
        g.set_color(END_COLOR);
        g.fill(&RoundRectangle2D::new(self.bounds, HEIGHT / 2.0));
        g.set_color(MIDDLE_COLOR);
        g.fill(&self.middle());
    }

    fn middle(&self) -> Rectangle2D {
        let Rectangle2D { x, y, width, .. } = self.bounds;
        let end = width * END_ZONE;
        Rectangle2D::new(x + end, y, width - 2.0 * end, HEIGHT)
    }
}
