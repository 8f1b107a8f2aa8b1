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
    pub has_scored: bool,
}

impl Ball {
    /// A ball anywhere in the field but on the paddle, with neither `dx` nor `dy` zero.
    pub fn random(field: &Rectangle2D, paddle: &Rectangle2D, frame: &mut BreakoutFrame) -> Ball {
        let bounds = std::iter::repeat_with(|| {
            Rectangle2D::new(
                frame.random_between(30.0, field.width - 48.0),
                frame.random_between(field.y, field.bottom() - 18.0),
                18.0,
                18.0,
            )
        })
        .find(|bounds| !bounds.intersects(paddle))
        .expect("repeat_with is infinite");
        let [dx, dy] = [(3.0, 7.0), (1.0, 4.0)].map(|(low, high)| {
            frame.random_between(low, high) * [-1.0, 1.0][frame.random_index(2)]
        });
        Ball {
            bounds,
            dx,
            dy,
            has_scored: false,
        }
    }

    /// Paints the ball.
    pub fn paint(&self, g: &mut Graphics2D) {
        g.set_color(Color::rgb(255, 90, 60));
        g.fill(&RoundRectangle2D::new(self.bounds, 9.0));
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
            self.bounds.y = field.bottom() - 18.0;
            self.dy = -self.dy.abs();
        }
        if self.has_scored {
            None
        } else if self.dx < 0.0 && self.bounds.x <= 0.0 {
            Some(End::Left)
        } else if self.dx > 0.0 && self.bounds.right() >= field.right() {
            Some(End::Right)
        } else {
            None
        }
    }

    /// Reverses `dx` on a hit.
    pub fn bounce_off_paddle(&mut self, paddle: &Rectangle2D) {
        if paddle.intersects(&self.bounds) {
            self.dx = -self.dx;
            self.bounds.x = if self.dx < 0.0 {
                paddle.x - 18.0
            } else {
                paddle.right()
            };
            let offset = self.bounds.center().y - paddle.center().y;
            self.dy = (1.0 + offset.abs() / 15.0).copysign(offset);
        }
    }
}
