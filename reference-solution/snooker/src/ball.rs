//! What all balls have in common.

use crate::{Kind, Vector2D};
use breakout_framework::Graphics2D;

/// The rate of decay: after `t` seconds a ball has `e^(-FRICTION * t)` of its speed.
pub const FRICTION: f64 = 0.7; //= {{ 0.7 if friction == 'any' else friction }}

/// Decay alone never stops a ball, so it stops below this many millimetres a second.
pub const STOP_SPEED: f64 = 18.0;

/// Where a ball is and how it moves.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Body {
    /// Its centre, in millimetres.
    pub position: Vector2D,
    /// Millimetres a second.
    pub velocity: Vector2D,
    /// Whether it is off the table.
    pub is_potted: bool,
}

impl Body {
    /// A ball that stands still on the table.
    pub fn at(position: Vector2D) -> Body {
        Body {
            position,
            ..Body::default()
        }
    }
}

/// Any ball. The physics knows balls only through this trait, so it treats them all alike.
pub trait Ball {
    /// Its place and motion.
    fn body(&self) -> &Body;

    /// Its place and motion, to be changed.
    fn body_mut(&mut self) -> &mut Body;

    /// Which ball it is.
    fn kind(&self) -> Kind;

    /// Draws it, unless it is potted.
    fn draw(&self, g: &mut Graphics2D);

    /// Brings it back to where it belongs, at rest.
    fn reset(&mut self);

    /// Whether it is rolling on the table.
    fn is_moving(&self) -> bool {
        let body = self.body();
        !body.is_potted && body.velocity != Vector2D::ZERO
    }

    /// Moves it at its present velocity for so many seconds.
    fn advance(&mut self, seconds: f64) {
        let body = self.body_mut();
        body.position += body.velocity * seconds;
    }

    /// Takes off the speed that friction takes in so many seconds.
    fn slow_down(&mut self, seconds: f64) {
        let body = self.body_mut();
        body.velocity = body.velocity * (-FRICTION * seconds).exp();
        if body.velocity.length() < STOP_SPEED {
            body.velocity = Vector2D::ZERO;
        }
    }
}
