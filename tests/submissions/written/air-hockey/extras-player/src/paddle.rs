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
            bounds: Rectangle2D::new(field.center().x - 15.0, field.center().y - 30.0, 30.0, 60.0),
            dy: 1.0,
        }
    }

    /// Paints the paddle.
    pub fn paint(&self, g: &mut Graphics2D) {
        g.set_color(Color::rgb(0, 90, 230));
        g.fill(&RoundRectangle2D::new(self.bounds, 6.0));
        g.set_color(Color::WHITE);
        g.fill(&Ellipse2D::circle(
            self.bounds.center().x,
            self.bounds.center().y,
            6.0,
        ));
    }

    /// Moves on by one tick, turning round at the field's top and bottom.
    pub fn step(&mut self, field: &Rectangle2D) {
        let clearance = (self.bounds.y - field.y).min(field.bottom() - self.bounds.bottom());
        if clearance <= 0.0 {
            self.dy = (field.center().y - self.bounds.center().y).signum();
        }
        self.bounds.y += self.dy * (clearance / 12.0).clamp(0.6, 3.5);
    }
}
