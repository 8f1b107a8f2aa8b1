//! The player's bat.

use crate::{Body, MovableShape};
use breakout_framework::{BreakoutFrame, Color, Figure, Graphics2D, RoundRectangle2D, Shape};

const STRIDE: f64 = 24.0;

/// A shape that moves left and right.
#[derive(Clone, Debug, Default)]
pub struct Paddle {
    body: Body,
}

impl Paddle {
    /// A paddle of this size and colour, at (0, 0).
    pub fn new(width: f64, height: f64, color: Color) -> Paddle {
        let mut paddle = Paddle::default();
        paddle.set_size(width, height);
        paddle.set_color(color);
        paddle
    }

    /// Moves one stride to the left, but never past the frame's edge.
    pub fn move_left(&mut self, _frame: &BreakoutFrame) {
        let b = self.bounds();
        self.set_position((b.x - STRIDE).max(0.0), b.y);
    }

    /// Moves one stride to the right, but never past the frame's edge.
    pub fn move_right(&mut self, frame: &BreakoutFrame) {
        let b = self.bounds();
        self.set_position((b.x + STRIDE).min(frame.width() - b.width), b.y);
    }
}

impl MovableShape for Paddle {
    fn body(&self) -> &Body {
        &self.body
    }

    fn body_mut(&mut self) -> &mut Body {
        &mut self.body
    }

    fn paint(&self, g: &mut Graphics2D) {
        let shape = RoundRectangle2D::new(self.bounds(), 7.0);
        g.set_color(Color::GRAY);
        g.fill(&RoundRectangle2D::new(self.bounds().moved(3.0, 3.0), 7.0));
        g.set_color(self.color());
        g.fill(&shape);
        g.set_color(Color::BLACK);
        g.draw(&shape);
    }
}

impl Shape for Paddle {
    fn figure(&self) -> Figure {
        self.bounds().figure()
    }
}
