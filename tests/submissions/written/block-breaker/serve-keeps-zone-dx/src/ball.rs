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
        let mut speed = 2.0;
        for _ in 1..level {
            speed += speed / 10.0;
        }
        Ball {
            speed,
            dx: speed,
            dy: -speed,
            bounds: Rectangle2D::new(0.0, 0.0, 24.0, 24.0),
        }
    }

    /// Puts the ball on the paddle's top.
    pub fn rest_on(&mut self, paddle: &Paddle) {
        self.bounds.x = paddle.bounds.center().x - 12.0;
        self.bounds.y = paddle.bounds.y - 24.0;
    }

    /// Paints the ball.
    pub fn paint(&self, g: &mut Graphics2D) {
        for index in 0..6 {
            g.set_color([Color::RED, Color::GREEN, Color::BLUE][index % 3]);
            g.fill(&Arc2D::new(
                self.bounds,
                60.0 * index as f64 + self.bounds.x.rem_euclid(360.0),
                60.0,
            ));
        }
    }

    /// Sends the ball up, to the left or the right.
    pub fn serve(&mut self, frame: &mut BreakoutFrame) {
        self.dx = if frame.random_bool() {
            -self.dx
        } else {
            self.dx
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
        if self.bounds.right() > frame.width() {
            self.dx = -self.dx.abs();
        } else if self.bounds.x < 0.0 {
            self.dx = self.dx.abs();
        }
        if self.bounds.y < 0.0 {
            self.dy = self.dy.abs();
        }
    }

    /// Sends the ball up if it has fallen onto the paddle.
    pub fn bounce_off_paddle(&mut self, paddle: &Paddle) {
        if self.dy > 0.0 && self.bounds.intersects(&paddle.bounds) {
            self.dy = -self.dy;
            self.dx = match paddle.zone_at(self.bounds.center().x) {
                Zone::Left => -5.0,
                Zone::Right => 5.0,
                Zone::Middle => {
                    if self.dx > 0.0 {
                        2.0
                    } else {
                        -2.0
                    }
                }
            };
        }
    }
}
