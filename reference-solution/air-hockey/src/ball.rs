//! The ball, and how it bounces.

use crate::rink::End;
use breakout_framework::{BreakoutFrame, Color, Ellipse2D, Graphics2D, Rectangle2D};

const COLOR: Color = Color::rgb(255, 84, 104);

// Sizes and speeds are shares of the field, so the game looks and plays alike in any window.
const SIZE: f64 = 0.06;
const SLOWEST: f64 = 0.007;
const FASTEST: f64 = 0.013;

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
    /// A ball anywhere in the field but on the paddle, going any way but straight.
    pub fn random(field: &Rectangle2D, paddle: &Rectangle2D, frame: &mut BreakoutFrame) -> Ball {
        let size = field.width.min(field.height) * SIZE;
        loop {
            let x = frame.random_between(field.x, field.right() - size);
            let y = frame.random_between(field.y, field.bottom() - size);
            let bounds = Rectangle2D::new(x, y, size, size);
            if !bounds.intersects(paddle) {
                let dx = field.width * random_speed(frame);
                let dy = field.height * random_speed(frame);
                return Ball { bounds, dx, dy };
            }
        }
    }

    /// Moves the ball on by one tick.
    pub fn step(&mut self) {
        self.bounds = self.bounds.moved(self.dx, self.dy);
    }

    /// Turns the ball back from the field's edges, and says if it reached an end.
    pub fn bounce_off_edges(&mut self, field: &Rectangle2D) -> Option<End> {
        let ball = &mut self.bounds;
        if ball.y < field.y || ball.bottom() > field.bottom() {
            self.dy = -self.dy;
            ball.y = ball.y.clamp(field.y, field.bottom() - ball.height);
        }
        // Putting the ball back inside keeps one arrival from counting twice.
        if ball.x < field.x {
            (ball.x, self.dx) = (field.x, self.dx.abs());
            Some(End::Left)
        } else if ball.right() > field.right() {
            (ball.x, self.dx) = (field.right() - ball.width, -self.dx.abs());
            Some(End::Right)
        } else {
            None
        }
    }

    /// Reverses `dx` on a hit. A ball that is already leaving is let go, or it would rattle.
    pub fn bounce_off_paddle(&mut self, paddle: &Rectangle2D) {
        let is_coming = (paddle.center().x - self.bounds.center().x) * self.dx > 0.0;
        if is_coming && self.bounds.intersects(paddle) {
            self.dx = -self.dx;
        }
    }

    /// Paints the ball.
    pub fn paint(&self, g: &mut Graphics2D) {
        let bounds = self.bounds;
        g.set_color(COLOR);
        g.fill(&Ellipse2D { bounds });
        let bounds = bounds.grown(-bounds.width / 4.0);
        g.set_color(COLOR.darker());
        g.fill(&Ellipse2D { bounds });
    }
}

/// Choosing the size and the sign apart means that the speed is never near zero.
fn random_speed(frame: &mut BreakoutFrame) -> f64 {
    let speed = frame.random_between(SLOWEST, FASTEST);
    if frame.random_bool() { speed } else { -speed }
}
