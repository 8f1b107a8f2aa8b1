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
        let y = frame.random_between(field.y, field.bottom() - 18.0);
        let mut x = frame.random_between(0.0, field.width - 2.0 * 18.0 - paddle.width - 4.0);
        // Skip the x range that overlaps the paddle's column.
        if x > paddle.x - 20.0 {
            x += paddle.width + 22.0;
        }
        let [dx, dy] = [6.0, 4.0].map(|speed: f64| {
            (speed * frame.random_between(0.6, 1.2)).copysign(frame.random_between(-1.0, 1.0))
        });
        Ball {
            bounds: Rectangle2D::new(x, y, 18.0, 18.0),
            dx,
            dy,
        }
    }

    /// Paints the ball.
    pub fn paint(&self, g: &mut Graphics2D) {
        g.set_color(Color::WHITE);
        g.set_bold(true);
        g.set_font_size(23.0);
        g.draw_string(
            "O",
            self.bounds.center().x - g.string_width("O") / 2.0,
            self.bounds.bottom() - 0.8,
        );
    }

    /// Moves the ball on by one tick.
    pub fn step(&mut self) {
        self.bounds.x += self.dx;
        self.bounds.y += self.dy;
    }

    /// Turns the ball back from the field's edges, and says if it reached an end.
    pub fn bounce_off_edges(&mut self, field: &Rectangle2D) -> Option<End> {
        let y = self.bounds.y.clamp(field.y, field.bottom() - 18.0);
        if y != self.bounds.y {
            self.dy = self.dy.copysign(y - self.bounds.y);
            self.bounds.y = 2.0 * y - self.bounds.y;
        }
        let x = self.bounds.x.clamp(0.0, field.right() - 18.0);
        if x == self.bounds.x {
            return None;
        }
        self.dx = self.dx.copysign(x - self.bounds.x);
        self.bounds.x = 2.0 * x - self.bounds.x;
        Some(if x == 0.0 { End::Left } else { End::Right })
    }

    /// Reverses `dx` on a hit.
    pub fn bounce_off_paddle(&mut self, paddle: &Rectangle2D) {
        if !self.bounds.intersects(paddle) {
            return;
        }
        if self.bounds.center().x - self.dx < paddle.center().x {
            self.dx = -self.dx.abs();
            self.bounds.x = paddle.x - 18.0;
        } else {
            self.dx = self.dx.abs();
            self.bounds.x = paddle.right();
        }
    }
}
