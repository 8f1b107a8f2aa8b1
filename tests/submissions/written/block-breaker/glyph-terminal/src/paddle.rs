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
        let width = 84.0 * 0.95_f64.powf(f64::from(level - 1));
        Paddle {
            bounds: Rectangle2D::new((frame.width() - width) / 2.0, 290.0, width, 11.0),
        }
    }

    /// Paints the paddle.
    pub fn paint(&self, g: &mut Graphics2D) {
        g.set_color(Color::rgb(180, 255, 180));
        g.set_font_size(15.0);
        let glyph_width = g.string_width("H");
        for index in 0..10 {
            g.draw_string(
                "H",
                self.bounds.x + (self.bounds.width - glyph_width) * index as f64 / 9.0,
                self.bounds.bottom(),
            );
        }
    }

    /// Puts the paddle's middle at `x`.
    pub fn follow(&mut self, x: f64, frame: &BreakoutFrame) {
        self.bounds.x = x - 0.5 * self.bounds.width;
    }

    /// The zone that is under `x`.
    pub fn zone_at(&self, x: f64) -> Zone {
        [Zone::Left, Zone::Middle, Zone::Right]
            [(((x - self.bounds.x) / self.bounds.width * 3.0) as usize).min(2)]
    }
}
