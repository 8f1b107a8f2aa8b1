//! The rules of one level, and the only way into the model.

use crate::Board;
use crate::supplied::{COLUMNS, FIELD_HEIGHT, FIELD_WIDTH, Level, ROWS, cells_under};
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

const MAX_SPEED: f64 = 16.0;

/// One level in play.
#[derive(Debug, Default)]
pub struct GameLogic {
    board: Board,
    ball: Rectangle2D,
    dx: f64,
    dy: f64,
    paddle: Rectangle2D,
    lives: u32,
    is_launched: bool,
}

impl GameLogic {
    /// The start of a level.
    pub fn new(level: &Level) -> GameLogic {
        GameLogic {
            board: Board::new(level),
            ball: Rectangle2D::new(13.0, 12.0, 2.0, 1.0),
            paddle: Rectangle2D::new(10.0, 13.0, 8.0, 1.0),
            lives: 2,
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

    pub fn lives(&self) -> u32 {
        self.lives
    }

    /// Centres the paddle on `x`, rounded to a whole window.
    pub fn move_paddle(&mut self, x: f64) {
        self.paddle.x = (x - 4.0).round().clamp(0.0, FIELD_WIDTH - 8.0);
        if !self.is_launched {
            self.ball.x = self.paddle.x + 3.0;
        }
    }

    pub fn serve(&mut self) {
        if self.is_launched {
            return;
        }
        self.is_launched = true;
        self.dx = 7.0;
        self.dy = -6.0;
    }

    /// Resolves collisions, then moves the ball for `seconds`.
    pub fn advance(&mut self, seconds: f64) {
        if !self.is_launched {
            return;
        }
        if self.ball.y >= FIELD_HEIGHT {
            self.lose_life();
            return;
        }
        let hits: Vec<_> = cells_under(self.ball)
            .filter(|&(column, row)| self.board.has_block(column, row))
            .collect();
        if !hits.is_empty() {
            self.dy = -self.dy;
        }
        for (column, row) in hits {
            self.board.remove(column, row);
        }
        if (self.ball.x <= 0.0 && self.dx < 0.0)
            || (self.ball.right() >= FIELD_WIDTH && self.dx > 0.0)
        {
            self.dx = -self.dx;
        }
        if self.ball.y <= 0.0 && self.dy < 0.0 {
            self.dy = -self.dy;
        }
        if self.dy > 0.0 && self.ball.intersects(&self.paddle) {
            let factor = if self.dx.hypot(self.dy) < MAX_SPEED {
                1.06
            } else {
                1.0
            };
            self.dx *= factor;
            self.dy *= -factor;
        }
        self.ball.x += self.dx * seconds;
        self.ball.y += self.dy * seconds;
    }

    fn lose_life(&mut self) {
        self.lives = self.lives.saturating_sub(1);
        self.is_launched = false;
        (self.dx, self.dy) = (0.0, 0.0);
        (self.ball.x, self.ball.y) = (self.paddle.x + 3.0, 12.0);
    }

    /// Whether the level has ended, and how.
    pub fn outcome(&self) -> Outcome {
        let has_blocks =
            (0..COLUMNS - 1).any(|column| (0..ROWS).any(|row| self.board.has_block(column, row)));
        if !has_blocks {
            Outcome::Won
        } else if self.lives == 0 {
            Outcome::Lost
        } else {
            Outcome::Playing
        }
    }
}
