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
    multiplier: f64,
    trail: std::collections::VecDeque<Point2D>,
}

impl Ball {
    /// A ball that is standing still.
    pub fn new(level: u32) -> Ball {
        Ball {
            bounds: Rectangle2D::new(0.0, 0.0, 16.0, 16.0),
            multiplier: 1.1_f64.powf(level as f64 - 1.0),
            ..Ball::default()
        }
    }

    /// Puts the ball on the paddle's top.
    pub fn rest_on(&mut self, paddle: &Paddle) {
        *self = Ball {
            bounds: Rectangle2D::new(
                paddle.bounds.center().x - 8.0,
                paddle.bounds.y - 19.0,
                16.0,
                16.0,
            ),
            multiplier: self.multiplier,
            ..Ball::default()
        };
    }

    /// Paints the ball.
    pub fn paint(&self, g: &mut Graphics2D) {
        for (age, point) in self.trail.iter().enumerate() {
            g.set_color(Color::rgba(255, 120, 220, 60 - 2 * age as u8));
            g.fill(&Ellipse2D::circle(point.x, point.y, 7.0 - age as f64 / 5.0));
        }
        let center = self.bounds.center();
        for (radius, alpha) in [(16.0, 25), (12.0, 50), (8.0, 255)] {
            g.set_color(Color::WHITE.with_alpha(alpha));
            g.fill(&Ellipse2D::circle(center.x, center.y, radius));
        }
    }

    /// Sends the ball up, to the left or the right.
    pub fn serve(&mut self, frame: &mut BreakoutFrame) {
        self.dy = -2.0 * self.multiplier;
        self.dx = self.dy * [1.0, -1.0][frame.random_index(2)];
    }

    /// Moves the ball on by one tick.
    pub fn step(&mut self) {
        self.trail.push_front(self.bounds.center());
        self.trail.truncate(28);
        self.bounds = self.bounds.moved(self.dx, self.dy);
    }

    /// Turns the ball back from the sides and the top.
    pub fn bounce_off_walls(&mut self, frame: &BreakoutFrame) {
        if (self.bounds.x < 0.0 && self.dx < 0.0) || self.bounds.right() > frame.width() {
            self.dx = -self.dx;
        }
        if self.bounds.y < 0.0 && self.dy < 0.0 {
            self.dy = -self.dy;
        }
    }

    /// Sends the ball up if it has fallen onto the paddle.
    pub fn bounce_off_paddle(&mut self, paddle: &Paddle) {
        if self.dy <= 0.0 || !paddle.bounds.intersects(&self.bounds) {
            return;
        }
        self.dy *= -1.0;
        self.dx = self.multiplier
            * match paddle.zone_at(self.bounds.center().x) {
                Zone::Left => -5.0,
                Zone::Right => 5.0,
                Zone::Middle => 2.0_f64.copysign(self.dx),
            };
    }
}
