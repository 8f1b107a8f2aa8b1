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
        let width = height / 5.0;
        Paddle {
            bounds: Rectangle2D::new(
                (field.width - width) / 2.0,
                field.y + 2.0 * height,
                width,
                height,
            ),
            dy: -field.height / 220.0,
        }
    }

    /// Paints the paddle.
    pub fn paint(&self, g: &mut Graphics2D) {
        for (margin, alpha) in [(10.0, 30), (5.0, 60), (0.0, 255)] {
            g.set_color(Color::rgba(40, 110, 255, alpha));
            g.fill(&RoundRectangle2D::new(
                self.bounds.grown(margin),
                5.0 + margin,
            ));
        }
    }

    /// Moves on by one tick, turning round at the field's top and bottom.
    pub fn step(&mut self, field: &Rectangle2D) {
        let next = self.bounds.moved(0.0, self.dy);
        if next.y < field.y || next.bottom() > field.bottom() {
            self.dy = -self.dy;
        }
        self.bounds.y += self.dy;
    }
}
