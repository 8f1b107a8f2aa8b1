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
    base_speed: f64,
}

impl Ball {
    /// A ball that is standing still.
    pub fn new(level: u32) -> Ball {
        Ball {
            base_speed: 2.0 * 1.1_f64.powf(f64::from(level - 1)),
            bounds: Rectangle2D::new(0.0, 0.0, 14.0, 14.0),
            dx: 0.0,
            dy: 0.0,
        }
    }

    /// Puts the ball on the paddle's top.
    pub fn rest_on(&mut self, paddle: &Paddle) {
        self.dx = 0.0;
        self.dy = 0.0;
        self.bounds = Rectangle2D {
            x: paddle.bounds.center().x - 7.0,
            y: paddle.bounds.y - 16.0,
            ..self.bounds
        };
    }

    /// Paints the ball.
    pub fn paint(&self, g: &mut Graphics2D) {
        g.set_color(Color::WHITE);
        g.set_font_size(18.0);
        g.draw_string(
            "O",
            self.bounds.center().x - g.string_width("O") / 2.0,
            self.bounds.bottom() - 0.5,
        );
    }

    /// Sends the ball up, to the left or the right.
    pub fn serve(&mut self, frame: &mut BreakoutFrame) {
        self.dx = self.base_speed;
        if frame.random_bool() {
            self.dx *= -1.0;
        }
        self.dy = -self.base_speed;
    }

    /// Moves the ball on by one tick.
    pub fn step(&mut self) {
        self.bounds.x += self.dx;
        self.bounds.y += self.dy;
    }

    /// Turns the ball back from the sides and the top.
    pub fn bounce_off_walls(&mut self, frame: &BreakoutFrame) {
        let next = self.bounds.moved(self.dx, self.dy);
        if next.x < 0.0 {
            self.dx = self.dx.abs();
        }
        if next.right() > frame.width() {
            self.dx = -self.dx.abs();
        }
        if next.y < 0.0 {
            self.dy = self.dy.abs();
        }
    }

    /// Sends the ball up if it has fallen onto the paddle.
    pub fn bounce_off_paddle(&mut self, paddle: &Paddle) {
        if self.dy > 0.0 && paddle.bounds.intersects(&self.bounds) {
            self.dy = -self.dy.abs();
            self.dx = match paddle.zone_at(self.bounds.x + 7.0) {
                Zone::Left => -5.0,
                Zone::Right => 5.0,
                Zone::Middle if self.dx < 0.0 => -2.0,
                Zone::Middle => 2.0,
            };
        }
    }
}
