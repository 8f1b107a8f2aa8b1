//! The paddle that patrols the middle.

use breakout_framework::{Color, Graphics2D, Rectangle2D};

const WIDTH: f64 = 16.0;

/// An upright bar that goes up and down.
#[derive(Debug, Default)]
pub struct Paddle {
    /// Where it is.
    pub bounds: Rectangle2D,
    /// How far one tick moves it down.
    pub dy: f64,
}

impl Paddle {
    /// A paddle in the middle of the field, already moving.
    pub fn new(field: &Rectangle2D) -> Paddle {
        let (middle, height) = (field.center(), field.height / 5.0);
        Paddle {
            bounds: Rectangle2D::new(
                middle.x - WIDTH / 2.0,
                middle.y - height / 2.0,
                WIDTH,
                height,
            ),
            dy: field.height / 160.0,
        }
    }

    /// Paints the paddle.
    pub fn paint(&self, g: &mut Graphics2D) {
        g.set_color(Color::rgb(20, 70, 220));
        g.fill(&self.bounds);
    }

    /// Moves on by one tick, turning round at the field's top and bottom.
    pub fn step(&mut self, field: &Rectangle2D) {
        self.bounds.y += self.dy;
        if self.bounds.y <= field.y {
            self.bounds.y = field.y;
            self.dy = self.dy.abs();
        } else if self.bounds.bottom() >= field.bottom() {
            self.bounds.y = field.bottom() - self.bounds.height;
            self.dy = -self.dy.abs();
        }
    }
}
