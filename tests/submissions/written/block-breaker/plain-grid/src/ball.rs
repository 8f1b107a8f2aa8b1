//! The ball, and what turns it.

use crate::paddle::{Paddle, Zone};
use breakout_framework::*;

/// The ball of one level.
#[derive(Debug, Default)]
pub struct Ball {
    /// Where it is.
    pub bounds: Rectangle2D,
    /// How far one tick moves it to the right.
    pub dx: f64,
    /// How far one tick moves it down.
    pub dy: f64,
    speed: f64,
}

impl Ball {
    /// A ball that is standing still.
    pub fn new(level: u32) -> Ball {
        Ball {
            bounds: Rectangle2D::new(0.0, 0.0, 12.0, 12.0),
            dx: 0.0,
            dy: 0.0,
            speed: 2.0 * 1.1_f64.powi(level as i32 - 1),
        }
    }

    /// Puts the ball on the paddle's top.
    pub fn rest_on(&mut self, paddle: &Paddle) {
        self.bounds.x = paddle.bounds.center().x - 6.0;
        self.bounds.y = paddle.bounds.y - 12.0;
        self.dx = 0.0;
        self.dy = 0.0;
    }

    /// Paints the ball.
    pub fn paint(&self, g: &mut Graphics2D) {
        g.set_color(Color::DARK_GRAY);
        g.fill(&Ellipse2D::new(self.bounds.x, self.bounds.y, 12.0, 12.0));
    }

    /// Sends the ball up, to the left or the right.
    pub fn serve(&mut self, frame: &mut BreakoutFrame) {
        self.dx = if frame.random_bool() {
            self.speed
        } else {
            -self.speed
        };
        self.dy = -self.speed;
    }

    /// Moves the ball on by one tick.
    pub fn step(&mut self) {
        self.bounds.x += self.dx;
        self.bounds.y += self.dy;
    }

    /// Turns the ball back from the sides and the top.
    pub fn bounce_off_walls(&mut self, frame: &BreakoutFrame) {
        if self.bounds.x <= 0.0 {
            self.dx = self.dx.abs();
        }
        if self.bounds.right() >= frame.width() {
            self.dx = -self.dx.abs();
        }
        if self.bounds.y <= 0.0 {
            self.dy = self.dy.abs();
        }
    }

    /// Sends the ball up if it has fallen onto the paddle.
    pub fn bounce_off_paddle(&mut self, paddle: &Paddle) {
        if self.dy > 0.0 && self.bounds.intersects(&paddle.bounds) {
            self.dy = -self.dy;
            self.dx = match paddle.zone_at(self.bounds.center().x) {
                Zone::Left => -5.0,
                Zone::Middle => 2.0 * self.dx.signum(),
                Zone::Right => 5.0,
            };
        }
    }
}
