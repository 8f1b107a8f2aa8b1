//! The ball, and what turns it.

use crate::paddle::{Paddle, Zone};
use breakout_framework::{BreakoutFrame, Color, Ellipse2D, Graphics2D, Rectangle2D};

const SIZE: f64 = 12.0;

/// Pixels a tick on level 1.
const SPEED: f64 = 2.0;
const ZONE_SPEED: f64 = 5.0; //= {{ zone_speed }}
const SPEED_UP: f64 = 1.1; //= {{ speed_factor }}

/// The ball of one level.
#[derive(Debug, Default)]
pub struct Ball {
    /// Where it is.
    pub bounds: Rectangle2D,
    /// How far one tick moves it to the right.
    pub dx: f64,
    /// How far one tick moves it down.
    pub dy: f64,
    /// What this level multiplies every speed by.
    pace: f64,
}

impl Ball {
    /// A ball that is standing still.
    pub fn new(level: u32) -> Ball {
        Ball {
            bounds: Rectangle2D::new(0.0, 0.0, SIZE, SIZE),
            pace: SPEED_UP.powf(f64::from(level - 1)),
            ..Ball::default()
        }
    }

    /// Puts the ball on the middle of the paddle's top.
    pub fn rest_on(&mut self, paddle: &Paddle) {
        self.bounds.x = paddle.bounds.center().x - SIZE / 2.0;
        self.bounds.y = paddle.bounds.y - SIZE;
    }

    /// Sends the ball up, to the left or the right.
    pub fn serve(&mut self, frame: &mut BreakoutFrame) {
        let speed = SPEED * self.pace;
        self.dx = if frame.random_bool() { speed } else { -speed };
        self.dy = -speed;
    }

    /// Moves the ball on by one tick.
    pub fn step(&mut self) {
        self.bounds = self.bounds.moved(self.dx, self.dy);
    }

    /// Turns the ball back from the sides and the top. It is aimed inwards, not just reversed, so
    /// that it cannot get stuck in a wall.
    pub fn bounce_off_walls(&mut self, frame: &BreakoutFrame) {
        if self.bounds.x <= 0.0 {
            self.dx = self.dx.abs();
        } else if self.bounds.right() >= frame.width() {
            self.dx = -self.dx.abs();
        }
        if self.bounds.y <= 0.0 {
            self.send_down();
        }
    }

    /// Sends the ball up if it has fallen onto the paddle, and steers it by where it landed.
    pub fn bounce_off_paddle(&mut self, paddle: &Paddle) {
        if self.dy > 0.0 && self.bounds.intersects(&paddle.bounds) {
            let dx = match paddle.zone_at(self.bounds.center().x) {
                Zone::Left => -ZONE_SPEED,
                Zone::Middle => SPEED * self.dx.signum(),
                Zone::Right => ZONE_SPEED,
            };
            self.dx = dx * self.pace;
            self.dy = -self.dy;
        }
    }

    /// Sends the ball down, whichever way it was going.
    pub fn send_down(&mut self) {
        self.dy = self.dy.abs();
    }

    /// Paints the ball.
    pub fn paint(&self, g: &mut Graphics2D) {
        let bounds = self.bounds;
        g.set_color(Color::WHITE);
        g.fill(&Ellipse2D { bounds });
    }
}
