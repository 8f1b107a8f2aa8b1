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
            bounds: Rectangle2D::new(
                field.width / 2.0 - 10.0,
                field.center().y - 35.0,
                20.0,
                70.0,
            ),
            dy: 5.0,
        }
    }

    /// Paints the paddle.
    pub fn paint(&self, g: &mut Graphics2D) {
        g.set_color(Color::rgb(30, 144, 255));
        g.fill(&self.bounds);
        g.set_color(Color::WHITE);
        g.set_line_width(2.0);
        g.draw(&self.bounds);
    }

    /// Moves on by one tick, turning round at the field's top and bottom.
    pub fn step(&mut self, field: &Rectangle2D) {
        self.bounds.y += self.dy;
        if self.bounds.y < field.y {
            self.dy = 5.0;
        } else if self.bounds.bottom() > field.bottom() {
            self.dy = -5.0;
        }
    }
}
