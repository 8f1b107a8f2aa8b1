//! The rules of one level, and the only way into the model.

use crate::Board;
use crate::supplied::{FIELD_HEIGHT, FIELD_WIDTH, Level, cells_under};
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
        if self.board.is_cleared() {
            Outcome::Won
        } else if self.lives == 0 {
            Outcome::Lost
        } else {
            Outcome::Playing
        }
    }

    /// Whether the ball is in flight.
    pub fn is_flying(&self) -> bool {
        self.is_flying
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
        if self.remove_hit_blocks() {
            self.dy = -self.dy;
        }
        self.bounce_off_walls();
        if self.dy > 0.0 && self.ball.intersects(&self.paddle) {
            self.dy = -self.dy;
        }
        if self.ball.y > FIELD_HEIGHT {
            self.lives = self.lives.saturating_sub(1);
            self.reset_ball();
        }
    }

    fn bounce_off_walls(&mut self) {
        if self.ball.x < 0.0 {
            self.dx = self.dx.abs();
        }
        if self.ball.right() > FIELD_WIDTH {
            self.dx = -self.dx.abs();
        }
        if self.ball.y < 0.0 {
            self.dy = self.dy.abs();
        }
    }

    fn remove_hit_blocks(&mut self) -> bool {
        let mut has_hit = false;
        for (column, row) in cells_under(self.ball) {
            if self.board.has_block(column, row) {
                self.board.remove(column, row);
                has_hit = true;
            }
        }
        has_hit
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
