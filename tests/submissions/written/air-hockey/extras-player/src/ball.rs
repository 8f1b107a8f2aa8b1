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
                frame.random_between(15.0, field.width - 31.0).round(),
                frame
                    .random_between(field.y + 2.0, field.bottom() - 18.0)
                    .round(),
                16.0,
                16.0,
            );
            let angle = frame.random_between(0.0, std::f64::consts::TAU);
            let (dx, dy) = (5.0 * angle.cos(), 5.0 * angle.sin());
            if dx.abs() > 2.0 && dy.abs() > 1.0 && !bounds.intersects(paddle) {
                break Ball { bounds, dx, dy };
            }
        }
    }

    /// Paints the ball.
    pub fn paint(&self, g: &mut Graphics2D) {
        let area = self.bounds;
        let center = area.center();
        g.set_color(Color::rgb(120, 255, 140));
        g.fill(&Polygon2D::new(&[
            Point2D::new(center.x, area.y),
            Point2D::new(area.right(), center.y),
            Point2D::new(center.x, area.bottom()),
            Point2D::new(area.x, center.y),
        ]));
    }

    /// Moves the ball on by one tick.
    pub fn step(&mut self) {
        self.bounds = self.bounds.moved(self.dx, self.dy);
    }

    /// Turns the ball back from the field's edges, and says if it reached an end.
    pub fn bounce_off_edges(&mut self, field: &Rectangle2D) -> Option<End> {
        if self.bounds.y < field.y {
            self.dy = self.dy.abs();
        }
        if self.bounds.bottom() > field.bottom() {
            self.dy = -self.dy.abs();
        }
        self.bounds.y = self.bounds.y.clamp(field.y, field.bottom() - 16.0);
        let reached = match self.bounds.x {
            x if x < 14.0 && self.dx < 0.0 => End::Left,
            x if x > field.width - 30.0 && self.dx > 0.0 => End::Right,
            _ => return None,
        };
        self.dx = -self.dx;
        Some(reached)
    }

    /// Reverses `dx` on a hit.
    pub fn bounce_off_paddle(&mut self, paddle: &Rectangle2D) {
        if self.bounds.intersects(paddle) {
            let is_left = self.bounds.center().x - self.dx < paddle.center().x;
            self.dx = if is_left {
                -self.dx.abs()
            } else {
                self.dx.abs()
            };
            self.bounds.x = if is_left {
                paddle.x - 16.0
            } else {
                paddle.right()
            };
        }
    }
}
