//! The rules of one level, and the only way into the model.

use crate::Board;
use crate::supplied::{FIELD_HEIGHT, FIELD_WIDTH, Level, cell_bounds, cells_under};
use breakout_framework::{Color, Rectangle2D};

/// How a level stands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    /// There are blocks left, and lives.
    Playing,
    /// The last block is gone.
    Won,
    /// The last life is gone.
    Lost,
}

/// One level in play. All positions are in the building's windows.
#[derive(Debug, Default)]
pub struct GameLogic {
    board: Board,
    /// The square round the ball.
    ball: Rectangle2D,
    /// The ball's speed to the right, in windows a second.
    dx: f64,
    /// The ball's speed downwards, in windows a second.
    dy: f64,
    //= the {{ life_count ~ ' ' if life_count != 'any' }}lives
    // Add private fields as you need them: the paddle in step 5, and the lives in step 12.
}

impl GameLogic {
    /// The start of a level.
    pub fn new(level: &Level) -> GameLogic {
        // Build a board from the level. `GameLogic { board, ..GameLogic::default() }` leaves the
        // other fields at 0, until later steps give them a first value here.
        todo!("step 3: start a level")
    }

    /// The colour of a cell, which is black if it is empty.
    pub fn color_at(&self, column: usize, row: usize) -> Color {
        // Pass the question on to the board.
        todo!("step 3: return a cell's colour")
    }

    /// Where the paddle is.
    pub fn paddle(&self) -> Rectangle2D {
        // Return a copy. A view can do what it likes with that, and the model is safe.
        //~ {% if paddle_width != 'any' %}
        //~ // It is {{ paddle_width }} windows wide.
        //~ {% endif %}
        todo!("step 5: return the paddle")
    }

    /// Puts the paddle's middle as near to `x` as the walls allow.
    pub fn move_paddle(&mut self, x: f64) {
        // `value.clamp(low, high)` keeps a number between two limits. Mind the paddle's width.
        todo!("step 5: move the paddle")
    }

    /// Where the ball is.
    pub fn ball(&self) -> Rectangle2D {
        // Return the square round it.
        todo!("step 6: return the ball")
    }

    /// The ball's speed to the right and downwards, in windows a second.
    pub fn ball_velocity(&self) -> (f64, f64) {
        (self.dx, self.dy)
    }

    /// Moves the ball's top left corner and sets its velocity, so that a check can aim it.
    pub fn place_ball(&mut self, x: f64, y: f64, dx: f64, dy: f64) {
        (self.ball.x, self.ball.y) = (x, y);
        (self.dx, self.dy) = (dx, dy);
    }

    /// Sends a waiting ball upwards.
    pub fn serve(&mut self) {
        // Give it a velocity, in windows a second. Leave a ball that is already flying alone.
        //~ {% if serve_speed != 'any' %}
        //~ // Its speed, `dx.hypot(dy)`, is {{ serve_speed }}.
        //~ {% endif %}
        todo!("step 6: serve")
    }

    /// Lets some time pass.
    pub fn advance(&mut self, seconds: f64) {
        // Distance is velocity times `seconds`. Then come the walls (step 7), the paddle
        // (step 8), the blocks (step 9) and the lost ball (step 12): a private method for each.
        todo!("step 6: move the ball")
    }

    /// Whether the level has ended, and how.
    pub fn outcome(&self) -> Outcome {
        // Ask the board whether it is cleared. `Outcome::Lost` can wait for step 12.
        todo!("step 11: say how the level stands")
    }
}
