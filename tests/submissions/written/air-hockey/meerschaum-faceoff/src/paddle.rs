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
        let height = field.height / 5.0;
        Paddle {
            bounds: Rectangle2D::new(
                field.center().x - height / 10.0,
                field.center().y - height / 2.0,
                height / 5.0,
                height,
            ),
            dy: field.height / 200.0,
        }
    }

    /// Paints the paddle.
    pub fn paint(&self, g: &mut Graphics2D) {
        g.set_color(Color::rgb(30, 144, 255));
        g.fill(&Ellipse2D::new(
            self.bounds.x,
            self.bounds.y,
            self.bounds.width,
            self.bounds.height,
        ));
        g.fill(&RoundRectangle2D::new(self.bounds, 5.0));
    }

    /// Moves on by one tick, turning round at the field's top and bottom.
    pub fn step(&mut self, field: &Rectangle2D) {
        self.bounds.y += self.dy;
        if self.bounds.y < field.y + 4.0 {
            self.dy = self.dy.abs();
        }
        if self.bounds.bottom() > field.bottom() - 4.0 {
            self.dy = -self.dy.abs();
        }
    }
}
