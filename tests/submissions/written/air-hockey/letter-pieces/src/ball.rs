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
    pub was_touching: bool,
}

impl Ball {
    /// A ball anywhere in the field but on the paddle, with neither `dx` nor `dy` zero.
    pub fn random(field: &Rectangle2D, paddle: &Rectangle2D, frame: &mut BreakoutFrame) -> Ball {
        let bounds = Rectangle2D::new(
            frame.random_between(0.0, field.width - 22.0),
            frame.random_between(field.y, field.bottom() - 22.0),
            22.0,
            22.0,
        );
        if bounds.intersects(paddle) {
            return Ball::random(field, paddle, frame);
        }
        let [dx, dy] = [0; 2].map(|_| {
            let value = frame.random_between(-3.0, 3.0);
            value + 2.5_f64.copysign(value)
        });
        Ball {
            bounds,
            dx,
            dy,
            was_touching: false,
        }
    }

    /// Paints the ball.
    pub fn paint(&self, g: &mut Graphics2D) {
        g.set_bold(true);
        g.set_font_size(29.0);
        g.set_color(Color::WHITE);
        g.draw_string(
            "O",
            self.bounds.center().x - g.string_width("O") / 2.0,
            self.bounds.bottom() - 0.7,
        );
    }

    /// Moves the ball on by one tick.
    pub fn step(&mut self) {
        self.bounds.x += self.dx;
        self.bounds.y += self.dy;
    }

    /// Turns the ball back from the field's edges, and says if it reached an end.
    pub fn bounce_off_edges(&mut self, field: &Rectangle2D) -> Option<End> {
        reflect_axis(
            &mut self.bounds.y,
            &mut self.dy,
            field.y,
            field.bottom() - 22.0,
        );
        reflect_axis(&mut self.bounds.x, &mut self.dx, 0.0, field.width - 22.0)
            .then_some(if self.dx > 0.0 { End::Left } else { End::Right })
    }

    /// Reverses `dx` on a hit.
    pub fn bounce_off_paddle(&mut self, paddle: &Rectangle2D) {
        let is_touching = self.bounds.intersects(paddle);
        if is_touching && !self.was_touching {
            self.dx = -self.dx;
        }
        self.was_touching = is_touching;
    }
}

/// Reflects `position` into `min..=max`, and returns whether `velocity` was reversed.
fn reflect_axis(position: &mut f64, velocity: &mut f64, min: f64, max: f64) -> bool {
    let overshoot = *position - position.clamp(min, max);
    *position -= 2.0 * overshoot;
    let is_outbound = overshoot * *velocity > 0.0;
    if is_outbound {
        *velocity = -*velocity;
    }
    is_outbound
}
