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
        let x = if frame.random_bool() {
            frame.random_between(1.0, paddle.x - 27.0)
        } else {
            frame.random_between(paddle.right() + 1.0, field.width - 27.0)
        };
        let y = frame.random_between(field.y + 1.0, field.bottom() - 27.0);
        let [dx, dy] = [12, 8].map(|count| {
            (3 + frame.random_index(count)) as f64 * if frame.random_bool() { 1.0 } else { -1.0 }
        });
        Ball {
            bounds: Rectangle2D::new(x, y, 26.0, 26.0),
            dx,
            dy,
        }
    }

    /// Paints the ball.
    pub fn paint(&self, g: &mut Graphics2D) {
        g.set_color(Color::WHITE);
        g.fill(&self.bounds);
    }

    /// Moves the ball on by one tick.
    pub fn step(&mut self) {
        self.bounds.x += self.dx;
        self.bounds.y += self.dy;
    }

    /// Turns the ball back from the field's edges, and says if it reached an end.
    pub fn bounce_off_edges(&mut self, field: &Rectangle2D) -> Option<End> {
        if (self.bounds.y <= field.y && self.dy < 0.0)
            || (self.bounds.bottom() >= field.bottom() && self.dy > 0.0)
        {
            self.dy = -self.dy;
        }
        if self.bounds.x <= 0.0 && self.dx < 0.0 {
            self.dx = -self.dx;
            Some(End::Left)
        } else if self.bounds.right() >= field.width && self.dx > 0.0 {
            self.dx = -self.dx;
            Some(End::Right)
        } else {
            None
        }
    }

    /// Reverses `dx` on a hit.
    pub fn bounce_off_paddle(&mut self, paddle: &Rectangle2D) {
        if self.bounds.intersects(paddle) {
            self.dx = if self.bounds.center().x - self.dx < paddle.center().x {
                -self.dx.abs()
            } else {
                self.dx.abs()
            };
        }
    }
}
