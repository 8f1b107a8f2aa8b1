//! The ball, and how it bounces.

use crate::rink::End;
use breakout_framework::{BreakoutFrame, Graphics2D, Rectangle2D};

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
        // Any place and velocity will do at first. Step 12 makes them random.
        todo!("step 4: make the ball")
    }

    /// Paints the ball.
    pub fn paint(&self, g: &mut Graphics2D) {
        // For a round one, fill an `Ellipse2D` with the same bounds.
        todo!("step 4: paint the ball")
    }

    /// Moves the ball on by one tick.
    pub fn step(&mut self) {
        // Add `dx` and `dy` to its position.
        todo!("step 4: move the ball")
    }

    /// Turns the ball back from the field's edges, and says if it reached an end.
    pub fn bounce_off_edges(&mut self, field: &Rectangle2D) -> Option<End> {
        // Put the ball back inside too, or one arrival may count as two goals.
        todo!("step 5: bounce off the edges")
    }

    /// Reverses `dx` on a hit.
    pub fn bounce_off_paddle(&mut self, paddle: &Rectangle2D) {
        // `intersects` tells you whether the two overlap.
        todo!("step 6: bounce off the paddle")
    }
}
