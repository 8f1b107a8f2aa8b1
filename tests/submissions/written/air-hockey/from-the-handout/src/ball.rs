//! The ball, and how it bounces.

use crate::rink::End;
use breakout_framework::{BreakoutFrame, Color, Ellipse2D, Graphics2D, Rectangle2D};

const SIZE: f64 = 22.0;

/// The puck.
#[derive(Debug, Default)]
pub struct Ball {
    /// Where it is.
    pub bounds: Rectangle2D,
    /// How far one tick moves it to the right.
    pub dx: f64,
    /// How far one tick moves it down.
    pub dy: f64,
    was_on_paddle: bool,
}

impl Ball {
    /// A ball anywhere in the field but on the paddle, going any way but straight.
    pub fn random(field: &Rectangle2D, paddle: &Rectangle2D, frame: &mut BreakoutFrame) -> Ball {
        let bounds = loop {
            let x = frame.random_between(field.x, field.right() - SIZE);
            let y = frame.random_between(field.y, field.bottom() - SIZE);
            let bounds = Rectangle2D::new(x, y, SIZE, SIZE);
            if !bounds.intersects(paddle) {
                break bounds;
            }
        };
        Ball {
            bounds,
            dx: random_speed(field.width / 200.0, frame),
            dy: random_speed(field.height / 220.0, frame),
            was_on_paddle: false,
        }
    }

    /// Paints the ball.
    pub fn paint(&self, g: &mut Graphics2D) {
        g.set_color(Color::rgb(200, 30, 40));
        g.fill(&Ellipse2D {
            bounds: self.bounds,
        });
    }

    /// Moves the ball on by one tick.
    pub fn step(&mut self) {
        self.bounds = self.bounds.moved(self.dx, self.dy);
    }

    /// Turns the ball back from the field's edges, and says if it reached an end.
    pub fn bounce_off_edges(&mut self, field: &Rectangle2D) -> Option<End> {
        if self.bounds.y < field.y {
            self.bounds.y = field.y;
            self.dy = self.dy.abs();
        } else if self.bounds.bottom() > field.bottom() {
            self.bounds.y = field.bottom() - SIZE;
            self.dy = -self.dy.abs();
        }
        if self.bounds.x < field.x {
            self.bounds.x = field.x;
            self.dx = self.dx.abs();
            Some(End::Left)
        } else if self.bounds.right() > field.right() {
            self.bounds.x = field.right() - SIZE;
            self.dx = -self.dx.abs();
            Some(End::Right)
        } else {
            None
        }
    }

    /// Reverses `dx` on a hit.
    pub fn bounce_off_paddle(&mut self, paddle: &Rectangle2D) {
        if self.bounds.intersects(paddle) {
            // Go by where it came from, since a fast ball can get past the middle in one tick.
            let side = self.bounds.center().x - self.dx - paddle.center().x;
            if side * self.dx < 0.0 && !self.was_on_paddle {
                self.dx = -self.dx;
            }
        }
        self.was_on_paddle = self.bounds.intersects(paddle);
    }
}

/// From `least` to nearly twice that, with either sign.
fn random_speed(least: f64, frame: &mut BreakoutFrame) -> f64 {
    let speed = frame.random_between(least, 1.8 * least);
    if frame.random_bool() { speed } else { -speed }
}
