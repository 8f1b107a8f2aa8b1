//! The ball, and how it bounces.

use crate::rink::End;
use breakout_framework::*;

const BALL_COLOR: Color = Color::RED;
const MIN_SPEED: f64 = 3.0;
const MAX_SPEED: f64 = 6.0;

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
        let size: f64 = 20.0;
        let bounds = loop {
            let x = frame.random_between(field.x, field.right() - size);
            let y = frame.random_between(field.y, field.bottom() - size);
            let candidate = Rectangle2D::new(x, y, size, size);
            if !candidate.intersects(paddle) {
                break candidate;
            }
        };
        let mut pick_component = || {
            let speed = frame.random_between(MIN_SPEED, MAX_SPEED);
            if frame.random_bool() { speed } else { -speed }
        };
        let (dx, dy) = (pick_component(), pick_component());
        Ball { bounds, dx, dy }
    }

    /// Paints the ball.
    pub fn paint(&self, g: &mut Graphics2D) {
        let center = self.bounds.center();
        let radius = self.bounds.width / 2.0;
        g.set_color(BALL_COLOR);
        g.fill(&Ellipse2D::circle(center.x, center.y, radius));
        g.set_color(Color::WHITE);
        g.fill(&Ellipse2D::circle(center.x, center.y, radius * 0.55));
    }

    /// Moves the ball on by one tick.
    pub fn step(&mut self) {
        self.bounds = self.bounds.moved(self.dx, self.dy);
    }

    /// Turns the ball back from the field's edges, and says if it reached an end.
    pub fn bounce_off_edges(&mut self, field: &Rectangle2D) -> Option<End> {
        if self.bounds.y <= field.y {
            self.bounds.y = field.y;
            self.dy = self.dy.abs();
        }
        if self.bounds.bottom() >= field.bottom() {
            self.bounds.y = field.bottom() - self.bounds.height;
            self.dy = -self.dy.abs();
        }
        if self.bounds.x <= field.x {
            self.bounds.x = field.x;
            self.dx = self.dx.abs();
            return Some(End::Left);
        }
        if self.bounds.right() >= field.right() {
            self.bounds.x = field.right() - self.bounds.width;
            self.dx = -self.dx.abs();
            return Some(End::Right);
        }
        None
    }

    /// Reverses `dx` on a hit.
    pub fn bounce_off_paddle(&mut self, paddle: &Rectangle2D) {
        if self.bounds.intersects(paddle) {
            self.dx = self
                .dx
                .abs()
                .copysign(self.bounds.center().x - paddle.center().x);
        }
    }
}
