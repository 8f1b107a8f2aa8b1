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
        let size = (field.height / 18.0).round();
        let area = field.grown(-6.0);
        let bounds = std::iter::repeat_with(|| {
            Rectangle2D::new(
                frame.random_between(area.x, area.right() - size),
                frame.random_between(area.y, area.bottom() - size),
                size,
                size,
            )
        })
        .find(|bounds| !bounds.intersects(paddle))
        .expect("repeat_with is an infinite iterator");
        let [dx, dy] = [field.width / 260.0, field.height / 260.0].map(|speed| {
            speed * frame.random_between(0.7, 1.3) * if frame.random_bool() { 1.0 } else { -1.0 }
        });
        Ball { bounds, dx, dy }
    }

    /// Paints the ball.
    pub fn paint(&self, g: &mut Graphics2D) {
        let points = [
            (0.5, 0.0),
            (1.0, 0.25),
            (1.0, 0.75),
            (0.5, 1.0),
            (0.0, 0.75),
            (0.0, 0.25),
        ]
        .map(|(x, y)| {
            Point2D::new(
                self.bounds.x + x * self.bounds.width,
                self.bounds.y + y * self.bounds.height,
            )
        });
        g.set_color(Color::rgb(245, 240, 230));
        g.fill(&Polygon2D::new(&points));
        g.set_color(Color::GRAY);
        g.draw(&Polygon2D::new(&points));
    }

    /// Moves the ball on by one tick.
    pub fn step(&mut self) {
        self.bounds = self.bounds.moved(self.dx, self.dy);
    }

    /// Turns the ball back from the field's edges, and says if it reached an end.
    pub fn bounce_off_edges(&mut self, field: &Rectangle2D) -> Option<End> {
        let area = field.grown(-4.0);
        if self.bounds.y < area.y {
            self.dy = self.dy.abs();
        }
        if self.bounds.bottom() > area.bottom() && self.dy > 0.0 {
            self.dy = -self.dy;
            self.dx = -self.dx;
        }
        let end = if self.dx < 0.0 && self.bounds.x <= field.x {
            End::Left
        } else if self.dx > 0.0 && self.bounds.right() >= field.right() {
            End::Right
        } else {
            return None;
        };
        self.dx = -self.dx;
        Some(end)
    }

    /// Reverses `dx` on a hit.
    pub fn bounce_off_paddle(&mut self, paddle: &Rectangle2D) {
        let is_approaching =
            (paddle.center().x - (self.bounds.center().x - self.dx)) * self.dx > 0.0;
        if is_approaching && self.bounds.intersects(paddle) {
            self.bounds.x -= self.dx;
            self.dx = -self.dx;
        }
    }
}
