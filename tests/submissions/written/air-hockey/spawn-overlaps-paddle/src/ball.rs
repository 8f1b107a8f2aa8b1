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
    trail: Vec<Point2D>,
}

impl Ball {
    /// A ball anywhere in the field but on the paddle, with neither `dx` nor `dy` zero.
    pub fn random(field: &Rectangle2D, paddle: &Rectangle2D, frame: &mut BreakoutFrame) -> Ball {
        let size = field.height.min(field.width) / 22.0;
        let mut bounds = *paddle;
        while paddle.contains(bounds.center().x, bounds.center().y) {
            bounds = Rectangle2D::new(
                frame.random_between(0.0, field.width - size),
                field.y + frame.random_between(0.0, field.height - size),
                size,
                size,
            );
        }
        let angle =
            (frame.random_between(20.0, 60.0) + 90.0 * frame.random_index(4) as f64).to_radians();
        let speed = field.width / 240.0;
        Ball {
            bounds,
            dx: speed * angle.cos(),
            dy: speed * angle.sin(),
            trail: vec![],
        }
    }

    /// Paints the ball.
    pub fn paint(&self, g: &mut Graphics2D) {
        let radius = self.bounds.width / 2.0;
        for (index, point) in self.trail.iter().enumerate() {
            g.set_color(Color::rgba(255, 60, 160, index as u8 / 2));
            g.fill(&Ellipse2D::circle(
                point.x,
                point.y,
                radius * (index + 1) as f64 / 70.0,
            ));
        }
        let center = self.bounds.center();
        for (scale, color) in [
            (1.8, Color::MAGENTA.with_alpha(45)),
            (1.0, Color::MAGENTA),
            (0.6, Color::WHITE),
        ] {
            g.set_color(color);
            g.fill(&Ellipse2D::circle(center.x, center.y, radius * scale));
        }
    }

    /// Moves the ball on by one tick.
    pub fn step(&mut self) {
        self.trail.push(self.bounds.center());
        if self.trail.len() > 70 {
            self.trail.remove(0);
        }
        self.bounds = self.bounds.moved(self.dx, self.dy);
    }

    /// Turns the ball back from the field's edges, and says if it reached an end.
    pub fn bounce_off_edges(&mut self, field: &Rectangle2D) -> Option<End> {
        let area = self.bounds;
        if area.y <= field.y {
            self.dy = self.dy.abs();
        }
        if area.bottom() >= field.bottom() {
            self.dy = -self.dy.abs();
        }
        self.bounds.x = area.x.clamp(0.0, field.width - area.width);
        self.bounds.y = area.y.clamp(field.y, field.bottom() - area.height);
        let end = if area.x <= 0.0 && self.dx < 0.0 {
            End::Left
        } else if area.right() >= field.right() && self.dx > 0.0 {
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
            self.bounds.x = if self.dx > 0.0 {
                paddle.x - self.bounds.width
            } else {
                paddle.right()
            };
            self.dx *= if self.dx.abs() < 8.0 { -1.08 } else { -1.0 };
        }
    }
}
