//! The rules of one level, and the only way into the model.

use crate::Board;
use crate::ball::Ball;
use crate::supplied::{FIELD_WIDTH, Level, cells_under};
use breakout_framework::{Color, Rectangle2D};

const LIVES: u32 = 3; //= {{ 3 if life_count == 'any' else life_count }}

//= {{ 14 - solution_width / 2 }}, 13.1, {{ solution_width }}.0
const FIRST_PADDLE: Rectangle2D = Rectangle2D::new(11.5, 13.1, 5.0, 0.6);

const SERVE_LEAN: f64 = 0.55;

/// Time passes in slices no longer than this, so a slow tick cannot carry the ball through a block.
const LONGEST_SLICE: f64 = 1.0 / 120.0;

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
    paddle: Rectangle2D,
    ball: Ball,
    lives: u32,
}

impl GameLogic {
    /// The start of a level, with the ball waiting on the paddle.
    pub fn new(level: &Level) -> GameLogic {
        GameLogic {
            board: Board::new(level),
            paddle: FIRST_PADDLE,
            ball: Ball::resting_on(FIRST_PADDLE),
            lives: LIVES,
        }
    }

    /// The colour of a cell, which is black if it is empty.
    pub fn color_at(&self, column: usize, row: usize) -> Color {
        self.board.color_at(column, row)
    }

    /// Where the paddle is.
    pub fn paddle(&self) -> Rectangle2D {
        self.paddle
    }

    /// Where the ball is.
    pub fn ball(&self) -> Rectangle2D {
        self.ball.bounds()
    }

    /// The ball's speed to the right and downwards, in windows a second.
    pub fn ball_velocity(&self) -> (f64, f64) {
        self.ball.velocity()
    }

    /// Moves the ball's top left corner and sets its velocity, so that a check can aim it.
    pub fn place_ball(&mut self, x: f64, y: f64, dx: f64, dy: f64) {
        self.ball.place(x, y, dx, dy);
    }

    /// How many balls are left, with the one in play.
    pub fn lives(&self) -> u32 {
        self.lives
    }

    /// Whether the ball is waiting for a serve.
    pub fn is_waiting(&self) -> bool {
        self.ball.is_resting()
    }

    /// Whether the level has ended, and how.
    pub fn outcome(&self) -> Outcome {
        if self.board.is_cleared() {
            Outcome::Won
        } else if self.lives == 0 {
            Outcome::Lost
        } else {
            Outcome::Playing
        }
    }

    /// Puts the paddle's middle as near to `x` as the walls allow.
    pub fn move_paddle(&mut self, x: f64) {
        let width = self.paddle.width;
        self.paddle.x = (x - width / 2.0).clamp(0.0, FIELD_WIDTH - width);
        if self.is_waiting() {
            self.ball = Ball::resting_on(self.paddle);
        }
    }

    /// Sends a waiting ball up, towards the side that has more room.
    pub fn serve(&mut self) {
        if self.is_waiting() {
            let room_on_right = FIELD_WIDTH / 2.0 - self.paddle.center().x;
            self.ball.launch(SERVE_LEAN.copysign(room_on_right));
        }
    }

    /// Lets some time pass.
    pub fn advance(&mut self, seconds: f64) {
        let slices = (seconds / LONGEST_SLICE).ceil();
        for _ in 0..slices as u32 {
            if !self.is_waiting() {
                self.move_ball(seconds / slices);
            }
        }
    }

    fn move_ball(&mut self, seconds: f64) {
        let board = &mut self.board;
        self.ball.fly(seconds, |place| break_blocks(board, place));
        self.ball.bounce_off(self.paddle);
        if self.ball.is_lost() {
            self.lives = self.lives.saturating_sub(1);
            self.ball = Ball::resting_on(self.paddle);
        }
    }
}

/// Removes the blocks that overlap `place`, and says whether there were any.
fn break_blocks(board: &mut Board, place: Rectangle2D) -> bool {
    let mut was_hit = false;
    for (column, row) in cells_under(place) {
        if board.has_block(column, row) {
            board.remove(column, row);
            was_hit = true;
        }
    }
    was_hit
}
