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
        let height = field.height * 0.25;
        Paddle {
            bounds: Rectangle2D::new(
                field.center().x - height / 8.0,
                field.center().y - height / 2.0,
                height / 4.0,
                height,
            ),
            dy: field.height / 100.0,
        }
    }

    /// Paints the paddle.
    pub fn paint(&self, g: &mut Graphics2D) {
        g.draw_image("paddle.png", &self.bounds);
    }

    /// Moves on by one tick, turning round at the field's top and bottom.
    pub fn step(&mut self, field: &Rectangle2D) {
        self.bounds.y += self.dy;
        if self.bounds.bottom() > field.bottom() {
            self.bounds.y = field.bottom() - self.bounds.height;
            self.dy = -self.dy;
        } else if self.bounds.y < field.y {
            self.bounds.y = field.y;
            self.dy = -self.dy;
        }
    }
}
