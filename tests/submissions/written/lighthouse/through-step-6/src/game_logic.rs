//! The rules of one level, and the only way into the model.

use crate::Board;
use crate::supplied::{FIELD_WIDTH, Level};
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

const PADDLE_WIDTH: f64 = 5.0;
const BALL_SIZE: f64 = 0.8;
const BALL_SPEED: f64 = 10.0;
const LIFE_COUNT: u32 = 3;

/// One level in play. All positions are in the building's windows.
#[derive(Debug, Default)]
pub struct GameLogic {
    board: Board,
    paddle: Rectangle2D,
    ball: Rectangle2D,
    dx: f64,
    dy: f64,
    is_flying: bool,
    lives: u32,
}

impl GameLogic {
    /// The start of a level.
    pub fn new(level: &Level) -> GameLogic {
        let mut logic = GameLogic {
            board: Board::new(level),
            paddle: Rectangle2D::new((FIELD_WIDTH - PADDLE_WIDTH) / 2.0, 13.0, PADDLE_WIDTH, 1.0),
            lives: LIFE_COUNT,
            ..GameLogic::default()
        };
        logic.reset_ball();
        logic
    }

    /// The colour of a cell, which is black if it is empty.
    pub fn color_at(&self, column: usize, row: usize) -> Color {
        self.board.color_at(column, row)
    }

    /// Where the paddle is.
    pub fn paddle(&self) -> Rectangle2D {
        self.paddle
    }

    /// The number of lives left.
    pub fn life_count(&self) -> u32 {
        self.lives
    }

    /// Puts the paddle's middle as near to `x` as the walls allow.
    pub fn move_paddle(&mut self, x: f64) {
        self.paddle.x = (x - PADDLE_WIDTH / 2.0).clamp(0.0, FIELD_WIDTH - PADDLE_WIDTH);
        if !self.is_flying {
            self.reset_ball();
        }
    }

    /// Where the ball is.
    pub fn ball(&self) -> Rectangle2D {
        self.ball
    }

    /// Sends a waiting ball upwards.
    pub fn serve(&mut self) {
        if self.is_flying {
            return;
        }
        self.is_flying = true;
        self.dx = BALL_SPEED * 0.6;
        self.dy = -BALL_SPEED * 0.8;
    }

    /// Lets some time pass.
    pub fn advance(&mut self, seconds: f64) {
        let step_count = (self.dx.hypot(self.dy) * seconds / 0.2).ceil().max(1.0);
        for _ in 0..step_count as u32 {
            self.move_ball(seconds / step_count);
        }
    }

    /// Whether the level has ended, and how.
    pub fn outcome(&self) -> Outcome {
        todo!("step 11: say how the level stands")
    }
    fn reset_ball(&mut self) {
        self.is_flying = false;
        self.ball = Rectangle2D::new(
            self.paddle.center().x - BALL_SIZE / 2.0,
            self.paddle.y - BALL_SIZE,
            BALL_SIZE,
            BALL_SIZE,
        );
    }

    fn move_ball(&mut self, seconds: f64) {
        if !self.is_flying {
            return;
        }
        self.ball = self.ball.moved(self.dx * seconds, self.dy * seconds);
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
}
