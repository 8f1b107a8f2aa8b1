//! The ball, in the building's units: windows and seconds.

use crate::supplied::{FIELD_HEIGHT, FIELD_WIDTH};
use breakout_framework::Rectangle2D;

const SIZE: f64 = 0.7;

/// Windows a second.
const FIRST_SPEED: f64 = 11.0; //= {{ 11 if serve_speed == 'any' else serve_speed }}
const TOP_SPEED: f64 = 19.0;
const SPEED_UP: f64 = 1.03;

/// The angles at which the ball can leave the paddle, in degrees from straight up.
const STEEPEST: f64 = 12.0;
const FLATTEST: f64 = 60.0;

/// Where the ball is and where it is going.
#[derive(Debug, Default)]
pub struct Ball {
    bounds: Rectangle2D,
    dx: f64,
    dy: f64,
}

impl Ball {
    /// A ball that rests on the middle of a paddle.
    pub fn resting_on(paddle: Rectangle2D) -> Ball {
        let x = paddle.center().x - SIZE / 2.0;
        Ball {
            bounds: Rectangle2D::new(x, paddle.y - SIZE, SIZE, SIZE),
            ..Ball::default()
        }
    }

    /// The square round it.
    pub fn bounds(&self) -> Rectangle2D {
        self.bounds
    }

    /// Its speed to the right and downwards.
    pub fn velocity(&self) -> (f64, f64) {
        (self.dx, self.dy)
    }

    /// Moves its top left corner to (`x`, `y`), and sets its velocity.
    pub fn place(&mut self, x: f64, y: f64, dx: f64, dy: f64) {
        (self.bounds.x, self.bounds.y) = (x, y);
        (self.dx, self.dy) = (dx, dy);
    }

    /// Whether it still waits to be served.
    pub fn is_resting(&self) -> bool {
        self.dy == 0.0
    }

    /// Whether it has left the field at the bottom.
    pub fn is_lost(&self) -> bool {
        self.bounds.y > FIELD_HEIGHT
    }

    /// Sends it upwards, a little faster than before. `lean` runs from -1 (left) to 1 (right).
    pub fn launch(&mut self, lean: f64) {
        let speed = (self.dx.hypot(self.dy) * SPEED_UP).clamp(FIRST_SPEED, TOP_SPEED);
        let degrees = (lean.abs() * FLATTEST).clamp(STEEPEST, FLATTEST);
        let angle = degrees.copysign(lean).to_radians();
        self.dx = speed * angle.sin();
        self.dy = -speed * angle.cos();
    }

    /// Flies for some time. `breaks_block` is asked about each new place, and a yes turns it back.
    pub fn fly(&mut self, seconds: f64, mut breaks_block: impl FnMut(Rectangle2D) -> bool) {
        // One axis at a time, so that it is clear which way to bounce.
        let across = self.bounds.moved(self.dx * seconds, 0.0);
        if across.x < 0.0 || across.right() > FIELD_WIDTH || breaks_block(across) {
            self.dx = -self.dx;
        } else {
            self.bounds = across;
        }
        let along = self.bounds.moved(0.0, self.dy * seconds);
        if along.y < 0.0 || breaks_block(along) {
            self.dy = -self.dy;
        } else {
            self.bounds = along;
        }
    }

    /// Bounces if it is falling onto the paddle. The nearer to an end, the flatter it leaves.
    pub fn bounce_off(&mut self, paddle: Rectangle2D) {
        if self.dy > 0.0 && self.bounds.intersects(&paddle) {
            let offset = self.bounds.center().x - paddle.center().x;
            self.launch(offset / (paddle.width / 2.0));
        }
    }
}
