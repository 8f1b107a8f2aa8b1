//! The ball, and what turns it.

use crate::paddle::Paddle;
use breakout_framework::{BreakoutFrame, Graphics2D, Rectangle2D};

/// The ball of one level.
#[derive(Debug, Default)]
pub struct Ball {
    /// Where it is.
    pub bounds: Rectangle2D,
    /// How far one tick moves it to the right.
    pub dx: f64,
    /// How far one tick moves it down.
    pub dy: f64,
}

impl Ball {
    /// A ball that is standing still.
    pub fn new(level: u32) -> Ball {
        Ball {
            bounds: Rectangle2D::new(0.0, 0.0, 12.0, 12.0),
            ..Ball::default()
        }
    }

    /// Puts the ball on the paddle's top.
    pub fn rest_on(&mut self, paddle: &Paddle) {
        self.bounds.x = paddle.bounds.center().x - 6.0;
        self.bounds.y = paddle.bounds.y - 12.0;
    }

    /// Paints the ball.
    pub fn paint(&self, g: &mut Graphics2D) {
        g.set_color(breakout_framework::Color::RED);
        g.fill(&self.bounds);
    }

    /// Sends the ball up, to the left or the right.
    pub fn serve(&mut self, frame: &mut BreakoutFrame) {
        self.dx = 2.0;
        self.dy = -2.0;
    }

    /// Moves the ball on by one tick.
    pub fn step(&mut self) {
        self.bounds = self.bounds.moved(self.dx, self.dy);
    }

    /// Turns the ball back from the sides and the top.
    pub fn bounce_off_walls(&mut self, frame: &BreakoutFrame) {
        if self.bounds.x < 0.0 {
            self.dx = self.dx.abs();
        }
        if self.bounds.right() > frame.width() {
            self.dx = -self.dx.abs();
        }
        if self.bounds.y < 0.0 {
            self.dy = self.dy.abs();
        }
    }

    /// Sends the ball up if it has fallen onto the paddle.
    pub fn bounce_off_paddle(&mut self, paddle: &Paddle) {
        if self.bounds.intersects(&paddle.bounds) {
            self.dy = -self.dy.abs();
        }
    }
}
