//! The ball, and what turns it.

use crate::paddle::Paddle;
use breakout_framework::{BreakoutFrame, Graphics2D, Rectangle2D};

/// The ball of one level.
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
    /// A ball that is standing still.
    pub fn new(level: u32) -> Ball {
        // Give it a size. `level` does not matter until step 13.
        todo!("step 3: make the ball")
    }

    /// Puts the ball on the paddle's top.
    pub fn rest_on(&mut self, paddle: &Paddle) {
        // The ball's bottom is at the paddle's `y`.
        todo!("step 3: put the ball on the paddle")
    }

    /// Paints the ball.
    pub fn paint(&self, g: &mut Graphics2D) {
        // For a round one, fill an `Ellipse2D` with the same bounds.
        todo!("step 3: paint the ball")
    }

    /// Sends the ball up, to the left or the right.
    pub fn serve(&mut self, frame: &mut BreakoutFrame) {
        // Up is a negative `dy`. Step 4 says how fast.
        todo!("step 3: give the ball its velocity")
    }

    /// Moves the ball on by one tick.
    pub fn step(&mut self) {
        // Add `dx` and `dy` to its position.
        todo!("step 3: move the ball")
    }

    /// Turns the ball back from the sides and the top.
    pub fn bounce_off_walls(&mut self, frame: &BreakoutFrame) {
        // It is the ball's right edge that meets the right wall.
        todo!("step 5: bounce off the walls")
    }

    /// Sends the ball up if it has fallen onto the paddle.
    pub fn bounce_off_paddle(&mut self, paddle: &Paddle) {
        // `intersects` tells you whether the two overlap.
        todo!("step 6: bounce off the paddle")
    }
}
