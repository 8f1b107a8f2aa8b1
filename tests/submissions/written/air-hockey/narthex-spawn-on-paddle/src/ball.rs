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
}

impl Ball {
    /// A ball anywhere in the field but on the paddle, with neither `dx` nor `dy` zero.
    pub fn random(field: &Rectangle2D, paddle: &Rectangle2D, frame: &mut BreakoutFrame) -> Ball {
        loop {
            let bounds = Rectangle2D::new(
                frame.random_between(1.0, field.right() - 21.0),
                frame.random_between(field.y + 1.0, field.bottom() - 21.0),
                20.0,
                20.0,
            );
            if !paddle.contains(bounds.x, bounds.y) {
                return Ball {
                    bounds,
                    dx: pick_velocity(frame),
                    dy: pick_velocity(frame),
                };
            }
        }
    }

    /// Paints the ball.
    pub fn paint(&self, g: &mut Graphics2D) {
        g.set_color(Color::RED);
        g.fill(&Ellipse2D::new(self.bounds.x, self.bounds.y, 20.0, 20.0));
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
        }
        if self.bounds.bottom() > field.bottom() {
            self.bounds.y = field.bottom() - 20.0;
            self.dy = -self.dy.abs();
        }
        if self.bounds.x < 0.0 {
            self.bounds.x = 0.0;
            self.dx = self.dx.abs();
            Some(End::Left)
        } else if self.bounds.right() > field.right() {
            self.bounds.x = field.right() - 20.0;
            self.dx = -self.dx.abs();
            Some(End::Right)
        } else {
            None
        }
    }

    /// Reverses `dx` on a hit.
    pub fn bounce_off_paddle(&mut self, paddle: &Rectangle2D) {
        if self.bounds.intersects(paddle) {
            self.bounds.x = if self.dx > 0.0 {
                paddle.x - 20.0
            } else {
                paddle.right()
            };
            self.dx = -self.dx;
        }
    }
}

fn pick_velocity(frame: &mut BreakoutFrame) -> f64 {
    let speed = frame.random_between(2.0, 5.0);
    if frame.random_bool() { speed } else { -speed }
}
