//! The paddle that patrols the middle.

use breakout_framework::{Color, Graphics2D, Rectangle2D, RoundRectangle2D};

const COLOR: Color = Color::rgb(56, 140, 255);

// Sizes and speeds are shares of the field, so the game looks and plays alike in any window.
const WIDTH: f64 = 0.02;
const HEIGHT: f64 = 0.24;
const SPEED: f64 = 0.009;

/// An upright bar that goes up and down.
#[derive(Debug, Default)]
pub struct Paddle {
    /// Where it is.
    pub bounds: Rectangle2D,
    dy: f64,
}

impl Paddle {
    /// A paddle in the centre of the field, on its way down.
    pub fn new(field: &Rectangle2D) -> Paddle {
        let height = field.height * HEIGHT;
        let width = (field.width * WIDTH).min(height / 3.0);
        let center = field.center();
        let (x, y) = (center.x - width / 2.0, center.y - height / 2.0);
        Paddle {
            bounds: Rectangle2D::new(x, y, width, height),
            dy: field.height * SPEED,
        }
    }

    /// Moves on by one tick, turning round rather than leave the field.
    pub fn step(&mut self, field: &Rectangle2D) {
        let next = self.bounds.moved(0.0, self.dy);
        if next.y < field.y || next.bottom() > field.bottom() {
            self.dy = -self.dy;
        }
        self.bounds.y += self.dy;
    }

    /// Paints the paddle.
    pub fn paint(&self, g: &mut Graphics2D) {
        let bar = RoundRectangle2D::new(self.bounds, self.bounds.width / 2.0);
        g.set_color(COLOR);
        g.fill(&bar);
        g.set_color(Color::WHITE);
        g.set_line_width(2.0);
        g.draw(&bar);
    }
}
