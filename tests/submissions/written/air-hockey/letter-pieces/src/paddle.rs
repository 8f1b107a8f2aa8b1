//! The paddle that patrols the middle.

use breakout_framework::*;

/// An upright bar that goes up and down.
#[derive(Debug, Default)]
pub struct Paddle {
    /// Where it is.
    pub bounds: Rectangle2D,
    /// How far one tick moves it down.
    dy: f64,
}

impl Paddle {
    /// A paddle in the middle of the field, already moving.
    pub fn new(field: &Rectangle2D) -> Paddle {
        Paddle {
            bounds: Rectangle2D::new(field.center().x - 8.0, field.center().y - 37.5, 16.0, 75.0),
            dy: -4.0,
        }
    }

    /// Paints the paddle.
    pub fn paint(&self, g: &mut Graphics2D) {
        g.set_bold(true);
        g.set_font_size(21.0);
        g.set_color(Color::rgb(60, 120, 255));
        for index in 1..=5 {
            g.draw_string(
                "M",
                self.bounds.center().x - g.string_width("M") / 2.0,
                self.bounds.y + 15.0 * index as f64,
            );
        }
    }

    /// Moves on by one tick, turning round at the field's top and bottom.
    pub fn step(&mut self, field: &Rectangle2D) {
        self.bounds.y += self.dy;
        if self.bounds.y < field.y || self.bounds.bottom() > field.bottom() {
            self.dy = self.dy.copysign(field.center().y - self.bounds.center().y);
        }
    }
}
