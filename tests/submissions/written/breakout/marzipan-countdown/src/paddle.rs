//! The player's bat.

use crate::{Body, MovableShape};
use breakout_framework::{BreakoutFrame, Color, Figure, Shape};

const STRIDE: f64 = 30.0;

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
    pub fn move_left(&mut self, frame: &BreakoutFrame) {
        self.body.bounds.x = (self.bounds().x - STRIDE).max(frame.bounds().x);
    }

    /// Moves one stride to the right, but never past the frame's edge.
    pub fn move_right(&mut self, frame: &BreakoutFrame) {
        self.body.bounds.x = (self.bounds().x + STRIDE).min(frame.width() - self.bounds().width);
    }
}

impl MovableShape for Paddle {
    fn body(&self) -> &Body {
        &self.body
    }

    fn body_mut(&mut self) -> &mut Body {
        &mut self.body
    }
}

impl Shape for Paddle {
    fn figure(&self) -> Figure {
        self.bounds().figure()
    }
}
