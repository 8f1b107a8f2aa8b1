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
            bounds: Rectangle2D::new(field.center().x - 7.0, field.center().y - 40.0, 14.0, 80.0),
            dy: 3.0,
        }
    }

    /// Paints the paddle.
    pub fn paint(&self, g: &mut Graphics2D) {
        g.set_color(Color::BLUE);
        g.fill(&self.bounds);
    }

    /// Moves on by one tick, turning round at the field's top and bottom.
    pub fn step(&mut self, field: &Rectangle2D) {
        self.bounds.y += self.dy;
        if self.bounds.y <= field.y {
            self.dy = self.dy.abs();
        }
        if self.bounds.bottom() >= field.bottom() {
            self.dy = -self.dy.abs();
        }
    }
}
