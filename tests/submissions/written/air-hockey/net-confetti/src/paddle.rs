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
            bounds: Rectangle2D::new(field.center().x - 9.0, field.center().y - 45.0, 18.0, 90.0),
            dy: 2.5,
        }
    }

    /// Paints the paddle.
    pub fn paint(&self, g: &mut Graphics2D) {
        g.set_color(Color::rgb(65, 105, 225));
        g.fill(&RoundRectangle2D::new(self.bounds, 9.0));
        g.set_color(Color::WHITE.with_alpha(80));
        g.fill(&Rectangle2D::new(
            self.bounds.x + 3.0,
            self.bounds.y + 9.0,
            3.0,
            72.0,
        ));
    }

    /// Moves on by one tick, turning round at the field's top and bottom.
    pub fn step(&mut self, field: &Rectangle2D) {
        self.bounds.y = (self.bounds.y + self.dy).clamp(field.y, field.bottom() - 90.0);
        if self.bounds.y == field.y || self.bounds.y == field.bottom() - 90.0 {
            self.dy = -self.dy;
        }
    }
}
