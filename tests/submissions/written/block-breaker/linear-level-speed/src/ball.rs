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
    pub combo: u32,
}

impl Ball {
    /// A ball that is standing still.
    pub fn new(level: u32) -> Ball {
        Ball {
            bounds: Rectangle2D::new(0.0, 0.0, 20.0, 20.0),
            speed: 2.0 + 0.2 * (level - 1) as f64,
            ..Self::default()
        }
    }

    /// Puts the ball on the paddle's top.
    pub fn rest_on(&mut self, paddle: &Paddle) {
        self.bounds.x = paddle.bounds.center().x - 10.0;
        self.bounds.y = paddle.bounds.y - 20.0;
        (self.dx, self.dy, self.combo) = (0.0, 0.0, 0);
    }

    /// Paints the ball.
    pub fn paint(&self, g: &mut Graphics2D) {
        let center = self.bounds.center();
        let points: Vec<_> = (0..12)
            .map(|index| {
                let angle = index as f64 * std::f64::consts::TAU / 12.0 + center.x / 30.0;
                let radius = if index % 2 == 0 { 10.0 } else { 6.5 };
                Point2D::new(
                    center.x + radius * angle.cos(),
                    center.y + radius * angle.sin(),
                )
            })
            .collect();
        g.set_color(Color::YELLOW);
        g.fill(&Polygon2D::new(&points));
    }

    /// Sends the ball up, to the left or the right.
    pub fn serve(&mut self, frame: &mut BreakoutFrame) {
        self.dy = -self.speed;
        self.dx = if frame.mouse().x < frame.width() / 2.0 {
            -self.speed
        } else {
            self.speed
        };
    }

    /// Moves the ball on by one tick.
    pub fn step(&mut self) {
        self.bounds = self.bounds.moved(self.dx, self.dy);
    }

    /// Turns the ball back from the sides and the top.
    pub fn bounce_off_walls(&mut self, frame: &BreakoutFrame) {
        let center = self.bounds.center();
        if center.x < 10.0 || center.x > frame.width() - 10.0 {
            self.dx = self.dx.copysign(frame.width() / 2.0 - center.x);
        }
        if center.y < 10.0 {
            self.dy = self.dy.abs();
        }
    }

    /// Sends the ball up if it has fallen onto the paddle.
    pub fn bounce_off_paddle(&mut self, paddle: &Paddle) {
        if self.dy > 0.0 && self.bounds.intersects(&paddle.bounds) {
            self.combo = 0;
            self.dy = -self.dy;
            self.dx = match paddle.zone_at(self.bounds.center().x) {
                Zone::Left => -5.0,
                Zone::Middle => 2.0_f64.copysign(self.dx),
                Zone::Right => 5.0,
            };
        }
    }
}
