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
        let mut ball = Ball::default();
        loop {
            ball.bounds = Rectangle2D::new(
                frame.random_between(20.0, field.width - 44.0),
                frame.random_between(field.y + 10.0, field.bottom() - 34.0),
                24.0,
                24.0,
            );
            if !ball.bounds.intersects(&paddle.grown(10.0)) {
                break;
            }
        }
        let choices = [-9.0, -7.0, -5.0, -4.0, 4.0, 5.0, 7.0, 9.0];
        ball.dx = choices[frame.random_index(8)];
        ball.dy = choices[frame.random_index(8)] * 0.7;
        ball
    }

    /// Paints the ball.
    pub fn paint(&self, g: &mut Graphics2D) {
        let center = self.bounds.center();
        g.set_color(Color::rgba(0, 0, 0, 100));
        g.fill(&Ellipse2D::circle(center.x + 3.0, center.y + 4.0, 12.0));
        g.set_color(Color::WHITE);
        g.fill(&Ellipse2D::circle(center.x, center.y, 12.0));
        g.set_color(Color::BLACK);
        g.fill(&Ellipse2D::circle(center.x, center.y, 8.0));
    }

    /// Moves the ball on by one tick.
    pub fn step(&mut self) {
        self.bounds = self.bounds.moved(self.dx, self.dy);
    }

    /// Turns the ball back from the field's edges, and says if it reached an end.
    pub fn bounce_off_edges(&mut self, field: &Rectangle2D) -> Option<End> {
        if self.bounds.y < field.y {
            self.dy = self.dy.abs();
        } else if self.bounds.bottom() > field.bottom() {
            self.dy = -self.dy.abs();
        }
        self.bounds.y = self.bounds.y.clamp(field.y, field.bottom() - 24.0);
        let x = self.bounds.x.clamp(10.0, field.width - 34.0);
        let overshoot = self.bounds.x - x;
        self.bounds.x = x;
        if overshoot * self.dx <= 0.0 {
            return None;
        }
        self.dx = -self.dx;
        Some(if overshoot < 0.0 {
            End::Left
        } else {
            End::Right
        })
    }

    /// Reverses `dx` on a hit.
    pub fn bounce_off_paddle(&mut self, paddle: &Rectangle2D) {
        if !self.bounds.intersects(paddle) {
            return;
        }
        let previous = self.bounds.moved(-self.dx, 0.0);
        if previous.right() <= paddle.x + 1.0
            || previous.x >= paddle.right() - 1.0
            || (paddle.y..paddle.bottom()).contains(&previous.center().y)
        {
            self.dx = self.dx.copysign(previous.center().x - paddle.center().x);
            self.bounds.x = if self.dx < 0.0 {
                paddle.x - 24.0
            } else {
                paddle.right()
            };
        } else {
            self.dy = self.dy.copysign(self.bounds.center().y - paddle.center().y);
        }
    }
}
