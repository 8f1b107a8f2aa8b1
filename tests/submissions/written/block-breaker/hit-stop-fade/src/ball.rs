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
    level: u32,
}

impl Ball {
    /// A ball that is standing still.
    pub fn new(level: u32) -> Ball {
        Ball {
            level,
            bounds: Rectangle2D::new(0.0, 0.0, 14.0, 14.0),
            dx: 0.0,
            dy: 0.0,
        }
    }

    /// Puts the ball on the paddle's top.
    pub fn rest_on(&mut self, paddle: &Paddle) {
        (self.dx, self.dy) = (0.0, 0.0);
        (self.bounds.x, self.bounds.y) = (paddle.bounds.center().x - 7.0, paddle.bounds.y - 15.0);
    }

    /// Paints the ball.
    pub fn paint(&self, g: &mut Graphics2D) {
        let center = self.bounds.center();
        g.set_color(Color::LIGHT_GRAY);
        g.fill(&Ellipse2D::circle(center.x, center.y, 7.0));
        g.set_color(Color::WHITE);
        g.fill(&Ellipse2D::circle(center.x - 2.0, center.y - 2.0, 3.0));
    }

    /// Sends the ball up, to the left or the right.
    pub fn serve(&mut self, frame: &mut BreakoutFrame) {
        let speed = 2.0 * 1.1_f64.powi(self.level as i32 - 1);
        (self.dx, self.dy) = (speed, -speed);
    }

    /// Moves the ball on by one tick.
    pub fn step(&mut self) {
        self.bounds = self.bounds.moved(self.dx, self.dy);
    }

    /// Turns the ball back from the sides and the top.
    pub fn bounce_off_walls(&mut self, frame: &BreakoutFrame) {
        let max_x = frame.width() - 14.0;
        if self.bounds.x < 0.0 {
            self.bounds.x = 0.0;
            self.dx = self.dx.abs();
        } else if self.bounds.x > max_x {
            self.bounds.x = max_x;
            self.dx = -self.dx.abs();
        }
        if self.bounds.y < 36.0 {
            self.bounds.y = 36.0;
            self.dy = self.dy.abs();
        }
    }

    /// Sends the ball up if it has fallen onto the paddle.
    pub fn bounce_off_paddle(&mut self, paddle: &Paddle) {
        if self.dy > 0.0 && self.bounds.intersects(&paddle.bounds) {
            self.bounds.y = paddle.bounds.y - 14.0;
            self.dy = -self.dy;
            match paddle.zone_at(self.bounds.center().x) {
                Zone::Left => self.dx = -5.0,
                Zone::Right => self.dx = 5.0,
                Zone::Middle => self.dx = if self.dx < 0.0 { -2.0 } else { 2.0 },
            }
        }
    }
}
