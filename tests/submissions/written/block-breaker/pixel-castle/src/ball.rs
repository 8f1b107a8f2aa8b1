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
    serve_speed: f64,
    serve_count: u32,
}

impl Ball {
    /// A ball that is standing still.
    pub fn new(level: u32) -> Ball {
        Ball {
            bounds: Rectangle2D::new(0.0, 0.0, 15.0, 15.0),
            serve_speed: (1..level).fold(2.0, |speed, _| speed * 1.1),
            ..Default::default()
        }
    }

    /// Puts the ball on the paddle's top.
    pub fn rest_on(&mut self, paddle: &Paddle) {
        self.bounds.x = paddle.bounds.center().x - 7.5;
        self.bounds.y = paddle.bounds.y - 15.0;
        self.dx = 0.0;
        self.dy = 0.0;
    }

    /// Paints the ball.
    pub fn paint(&self, g: &mut Graphics2D) {
        for (y, line) in [".###.", "#o###", "#####", "#####", ".###."]
            .iter()
            .enumerate()
        {
            for (x, pixel) in line.chars().enumerate().filter(|(_, pixel)| *pixel != '.') {
                g.set_color(if pixel == 'o' {
                    Color::WHITE
                } else {
                    Color::BLACK
                });
                g.fill(&Rectangle2D::new(
                    self.bounds.x.round() + 3.0 * x as f64,
                    self.bounds.y.round() + 3.0 * y as f64,
                    3.0,
                    3.0,
                ));
            }
        }
    }

    /// Sends the ball up, to the left or the right.
    pub fn serve(&mut self, frame: &mut BreakoutFrame) {
        self.serve_count += 1;
        self.dy = -self.serve_speed;
        self.dx = if self.serve_count % 2 == 0 {
            self.serve_speed
        } else {
            -self.serve_speed
        };
    }

    /// Moves the ball on by one tick.
    pub fn step(&mut self) {
        self.bounds.y += self.dy;
        self.bounds.x += self.dx;
    }

    /// Turns the ball back from the sides and the top.
    pub fn bounce_off_walls(&mut self, frame: &BreakoutFrame) {
        if self.bounds.y <= 48.0 {
            self.dy = self.dy.abs();
        }
        if self.bounds.x <= 20.0 {
            self.dx = self.dx.abs();
        }
        if self.bounds.right() >= frame.width() - 20.0 {
            self.dx = -self.dx.abs();
        }
    }

    /// Sends the ball up if it has fallen onto the paddle.
    pub fn bounce_off_paddle(&mut self, paddle: &Paddle) {
        if self.bounds.intersects(&paddle.bounds) && self.dy > 0.0 {
            self.dx = match paddle.zone_at(self.bounds.center().x) {
                Zone::Middle => self.dx.signum() * 2.0,
                Zone::Left => -5.0,
                Zone::Right => 5.0,
            };
            self.dy = -self.dy;
        }
    }
}
