//! The ball, and how it bounces.

use crate::rink::End;
use breakout_framework::*;

/// The puck.
#[derive(Debug, Default)]
pub struct Ball {
    /// Where it is.
    pub bounds: Rectangle2D,
    /// How far one tick moves it to the right.
    pub dx: f64,
    /// How far one tick moves it down.
    pub dy: f64,
    pub delay_ticks: u32,
}

impl Ball {
    /// A ball anywhere in the field but on the paddle, with neither `dx` nor `dy` zero.
    pub fn random(field: &Rectangle2D, paddle: &Rectangle2D, frame: &mut BreakoutFrame) -> Ball {
        let size = (field.height / 12.0).min(field.width / 14.0);
        let mut x = frame.random_between(0.0, paddle.x - size - 2.0);
        if frame.random_bool() {
            x = field.width - size - x;
        }
        let y = frame.random_between(field.y, field.bottom() - size);
        let [dx, dy] = [field.width, field.height].map(|extent| {
            extent
                * frame.random_between(0.005, 0.009)
                * if frame.random_bool() { -1.0 } else { 1.0 }
        });
        Ball {
            bounds: Rectangle2D::new(x, y, size, size),
            dx,
            dy,
            delay_ticks: 60,
        }
    }

    /// Paints the ball.
    pub fn paint(&self, g: &mut Graphics2D) {
        g.draw_image("puck.png", &self.bounds);
        if self.delay_ticks > 0 {
            let center = self.bounds.center();
            g.set_color(Color::WHITE.with_alpha(110));
            g.draw(&Ellipse2D::circle(
                center.x,
                center.y,
                self.bounds.width / 2.0 + self.delay_ticks as f64 / 3.0,
            ));
        }
    }

    /// Moves the ball on by one tick.
    pub fn step(&mut self) {
        if self.delay_ticks > 0 {
            self.delay_ticks -= 1;
        } else {
            self.bounds = self.bounds.moved(self.dx, self.dy);
        }
    }

    /// Turns the ball back from the field's edges, and says if it reached an end.
    pub fn bounce_off_edges(&mut self, field: &Rectangle2D) -> Option<End> {
        let size = self.bounds.width;
        let mut reached = None;
        if self.bounds.x < 0.0 {
            (self.bounds.x, self.dx, reached) = (0.0, self.dx.abs(), Some(End::Left));
        }
        if self.bounds.right() > field.width && self.dx > 0.0 {
            (self.bounds.x, self.dx, reached) = (field.width - size, -self.dx, Some(End::Right));
        }
        if self.bounds.y < field.y {
            (self.bounds.y, self.dy) = (field.y, self.dy.abs());
        }
        if self.bounds.bottom() > field.bottom() {
            (self.bounds.y, self.dy) = (field.bottom() - size, -self.dy.abs());
        }
        reached
    }

    /// Reverses `dx` on a hit.
    pub fn bounce_off_paddle(&mut self, paddle: &Rectangle2D) {
        let center = self.bounds.center();
        let nearest = Point2D::new(
            center.x.clamp(paddle.x, paddle.right()),
            center.y.clamp(paddle.y, paddle.bottom()),
        );
        if nearest.distance(center) < self.bounds.width / 2.0 {
            if center.x - self.dx < paddle.center().x {
                self.dx = -self.dx.abs();
            } else {
                self.dx = self.dx.abs();
            }
        }
    }
}
