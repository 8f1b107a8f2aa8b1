//! The rules of one level, and the only way into the model.

use crate::Board;
use crate::supplied::{FIELD_HEIGHT, FIELD_WIDTH, Level};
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
    paddle: Rectangle2D,
    lives: u32,
}

impl GameLogic {
    /// The start of a level.
    pub fn new(level: &Level) -> GameLogic {
        GameLogic {
            board: Board::new(level),
            ball: Rectangle2D::new(12.0, 12.0, 2.0, 1.0),
            paddle: Rectangle2D::new(10.0, 13.0, 8.0, 1.0),
            lives: 2,
            ..GameLogic::default()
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

    /// Puts the paddle's middle as near to `x` as the walls allow.
    pub fn move_paddle(&mut self, x: f64) {
        self.paddle.x = (x - self.paddle.width / 2.0).clamp(0.0, FIELD_WIDTH - self.paddle.width);
    }

    /// Where the ball is.
    pub fn ball(&self) -> Rectangle2D {
        self.ball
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
        if self.dy == 0.0 && self.dx == 0.0 {
            (self.dx, self.dy) = (-9.0, -6.0);
        }
    }

    /// Lets some time pass.
    pub fn advance(&mut self, seconds: f64) {
        let previous = self.ball;
        self.ball = previous.moved(self.dx * seconds, self.dy * seconds);
        if self.ball.x < 0.0 {
            self.dx = self.dx.abs();
        }
        if self.ball.right() > FIELD_WIDTH {
            self.dx = -self.dx.abs();
        }
        if self.ball.y < 0.0 {
            self.dy = self.dy.abs();
        }
        let center = self.ball.center();
        let (column, row) = (
            ((center.x / 2.0) as usize).min(13),
            (center.y as usize).min(13),
        );
        if self.board.has_block(column, row) {
            self.board.remove(column, row);
            if previous.center().y as usize == row {
                self.dx = -self.dx;
            } else {
                self.dy = -self.dy;
            }
            self.ball = previous;
        }
        if self.dy > 0.0 && self.ball.intersects(&self.paddle) {
            self.dy = -self.dy.abs();
        }
        if self.ball.y > FIELD_HEIGHT {
            self.lives = self.lives.saturating_sub(1);
            self.place_ball(12.0, 12.0, 0.0, 0.0);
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
