//! The ball, and what turns it.

use crate::paddle::Paddle;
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
            bounds: Rectangle2D::new(0.0, 0.0, 18.0, 18.0),
            level,
            ..Ball::default()
        }
    }

    /// Puts the ball on the paddle's top.
    pub fn rest_on(&mut self, paddle: &Paddle) {
        *self = Ball::new(self.level);
        self.bounds.x = paddle.bounds.center().x - 9.0;
        self.bounds.y = paddle.bounds.y - 20.0;
    }

    /// Paints the ball.
    pub fn paint(&self, g: &mut Graphics2D) {
        let area = self.bounds;
        let center = area.center();
        g.set_color(Color::rgb(255, 215, 90));
        g.fill(&Polygon2D::new(&[
            Point2D::new(center.x, area.y),
            Point2D::new(area.right(), center.y),
            Point2D::new(center.x, area.bottom()),
            Point2D::new(area.x, center.y),
        ]));
    }

    /// Sends the ball up, to the left or the right.
    pub fn serve(&mut self, frame: &mut BreakoutFrame) {
        self.dy = -2.0 * 1.1_f64.powi(self.level as i32 - 1);
        self.dx = self.dy * if frame.random_bool() { 1.0 } else { -1.0 };
    }

    /// Moves the ball on by one tick.
    pub fn step(&mut self) {
        // One of the two substeps in a tick.
        self.bounds = self.bounds.moved(self.dx / 2.0, self.dy / 2.0);
    }

    /// Turns the ball back from the sides and the top.
    pub fn bounce_off_walls(&mut self, frame: &BreakoutFrame) {
        let limit = frame.width() - self.bounds.width;
        let x = self.bounds.x.clamp(0.0, limit);
        if x != self.bounds.x {
            self.dx = self.dx.copysign(x - self.bounds.x);
            self.bounds.x = x;
        }
        if self.bounds.y < 0.0 {
            self.bounds.y = 0.0;
            self.dy = self.dy.abs();
        }
    }

    /// Sends the ball up if it has fallen onto the paddle.
    pub fn bounce_off_paddle(&mut self, paddle: &Paddle) {
        use crate::paddle::Zone;
        if self.dy <= 0.0 || !paddle.bounds.intersects(&self.bounds) {
            return;
        }
        self.dy *= -1.0;
        match paddle.zone_at(self.bounds.center().x) {
            Zone::Left => self.dx = -5.0,
            Zone::Right => self.dx = 5.0,
            Zone::Middle => self.dx = 2.0_f64.copysign(self.dx),
        }
    }
}
