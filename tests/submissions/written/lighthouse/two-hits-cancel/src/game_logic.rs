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

/// One level in play.
#[derive(Debug, Default)]
pub struct GameLogic {
    board: Board,
    ball: Rectangle2D,
    dx: f64,
    dy: f64,
    paddle: Rectangle2D,
    lives: u32,
}

const START_BALL: Rectangle2D = Rectangle2D::new(13.5, 11.5, 1.0, 1.0);

impl GameLogic {
    /// The start of a level.
    pub fn new(level: &Level) -> GameLogic {
        GameLogic {
            board: Board::new(level),
            ball: START_BALL,
            paddle: Rectangle2D::new(11.0, 13.0, 6.0, 1.0),
            lives: 3,
            ..GameLogic::default()
        }
    }

    /// The colour of a cell, which is black if it is empty.
    pub fn color_at(&self, column: usize, row: usize) -> Color {
        self.board.color_at(column, row)
    }

    /// The paddle's bounds.
    pub fn paddle(&self) -> Rectangle2D {
        self.paddle
    }

    /// The ball's bounds.
    pub fn ball(&self) -> Rectangle2D {
        self.ball
    }

    /// The ball's velocity, in windows a second.
    pub fn ball_velocity(&self) -> (f64, f64) {
        (self.dx, self.dy)
    }

    /// Sets the ball's top left corner and its velocity.
    pub fn place_ball(&mut self, x: f64, y: f64, dx: f64, dy: f64) {
        (self.ball.x, self.ball.y) = (x, y);
        (self.dx, self.dy) = (dx, dy);
    }

    /// Centres the paddle on `x`, clamped to the field.
    pub fn move_paddle(&mut self, x: f64) {
        self.paddle.x = (x - 3.0).clamp(0.0, FIELD_WIDTH - 6.0);
    }

    /// Sends a waiting ball upwards.
    pub fn serve(&mut self) {
        if self.dx == 0.0 && self.dy == 0.0 {
            self.dx = 6.0;
            self.dy = -8.0;
        }
    }

    /// Advances the model by `seconds`.
    pub fn advance(&mut self, seconds: f64) {
        self.ball.x += self.dx * seconds;
        self.ball.y += self.dy * seconds;
        self.bounce_off_walls();
        if self.dy > 0.0 && self.ball.intersects(&self.paddle) {
            self.dy = -self.dy;
        }
        self.bounce_off_blocks();
        if self.ball.y > FIELD_HEIGHT {
            self.lives = self.lives.saturating_sub(1);
            self.ball = START_BALL;
            (self.dx, self.dy) = (0.0, 0.0);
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

    fn bounce_off_blocks(&mut self) {
        for (column, row) in cells_under(self.ball) {
            if self.board.has_block(column, row) {
                self.board.remove(column, row);
                self.dy = -self.dy;
            }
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
}
