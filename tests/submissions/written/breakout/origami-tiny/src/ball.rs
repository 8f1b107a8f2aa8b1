//! The ball, and how it bounces.

use crate::{Body, MovableShape};
use breakout_framework::{BreakoutFrame, Color, Ellipse2D, Figure, Shape};

/// A shape that moves by itself and bounces.
#[derive(Clone, Debug, Default)]
pub struct Ball {
    body: Body,
    dx: f64,
    dy: f64,
}

impl Ball {
    /// A ball this wide and high, in this colour, standing still at (0, 0).
    pub fn new(size: f64, color: Color) -> Ball {
        let mut ball = Ball::default();
        ball.set_size(size, size);
        ball.set_color(color);
        ball
    }

    /// How far one step moves the ball to the right.
    pub fn dx(&self) -> f64 {
        self.dx
    }

    /// How far one step moves the ball down.
    pub fn dy(&self) -> f64 {
        self.dy
    }

    /// Aims the ball. 0 degrees is right, 90 is down, 180 is left and 270 is up.
    pub fn set_direction(&mut self, degrees: f64, step_length: f64) {
        self.dx = step_length * degrees.to_radians().cos();
        self.dy = step_length * degrees.to_radians().sin();
    }

    /// Sets `dx` and `dy`, in pixels per tick.
    pub fn set_velocity(&mut self, dx: f64, dy: f64) {
        (self.dx, self.dy) = (dx, dy);
    }

    /// Moves the ball by `dx` and `dy`.
    pub fn step(&mut self) {
        self.body.bounds = self.bounds().moved(self.dx, self.dy);
    }

    /// Turns the ball back from any edge of the frame that it has crossed, and brings it inside.
    pub fn bounce_within_frame(&mut self, frame: &BreakoutFrame) {
        let ball = &mut self.body.bounds;
        bounce_between_walls(&mut ball.x, &mut self.dx, frame.width() - ball.width);
        bounce_between_walls(&mut ball.y, &mut self.dy, frame.height() - ball.height);
    }

    /// Bounces off `other` if the two overlap, and returns whether they did.
    pub fn bounce_off_bounds(&mut self, other: &impl MovableShape) -> bool {
        let (ball, other) = (&mut self.body.bounds, other.bounds());
        if !ball.intersects(&other) {
            return false;
        }
        // The ball came in through the edge that it is least far past.
        let depth_x = (ball.right() - other.x).min(other.right() - ball.x);
        let depth_y = (ball.bottom() - other.y).min(other.bottom() - ball.y);
        if depth_x < depth_y {
            self.dx = -self.dx;
            ball.x += self.dx;
        } else {
            self.dy = -self.dy;
            ball.y += self.dy;
        }
        true
    }
}

/// Keeps `position` from 0 to `limit`. The speed is aimed inwards, not just reversed: a ball that
/// was already on its way back would otherwise be sent out again, and be lost.
fn bounce_between_walls(position: &mut f64, speed: &mut f64, limit: f64) {
    if *position < 0.0 {
        *speed = speed.abs();
        *position = (*position + *speed).max(0.0);
    } else if *position > limit {
        *speed = -speed.abs();
        *position = (*position + *speed).min(limit);
    }
}

impl MovableShape for Ball {
    fn body(&self) -> &Body {
        &self.body
    }

    fn body_mut(&mut self) -> &mut Body {
        &mut self.body
    }
}

impl Shape for Ball {
    fn figure(&self) -> Figure {
        Ellipse2D {
            bounds: self.bounds(),
        }
        .figure()
    }
}
