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
            ball: Rectangle2D::new(5.0, 12.0, 1.0, 1.0),
            paddle: Rectangle2D::new(11.0, 13.0, 5.0, 1.0),
            lives: 20,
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
        self.paddle.x = (x - 2.5).round().clamp(0.0, FIELD_WIDTH - 5.0);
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
        if self.dx == 0.0 && self.dy == 0.0 {
            (self.dx, self.dy) = (7.5, -6.5);
        }
    }

    /// Lets some time pass.
    pub fn advance(&mut self, seconds: f64) {
        for _ in 0..3 {
            self.move_ball(seconds / 3.0);
        }
        if self.ball.center().y > FIELD_HEIGHT {
            self.lives = self.lives.saturating_sub(1);
            self.place_ball(5.0, 12.0, 0.0, 0.0);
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

impl GameLogic {
    /// The remaining lives.
    pub fn lives(&self) -> u32 {
        self.lives
    }

    fn remove_block_at(&mut self, x: f64, y: f64) -> bool {
        let (column, row) = (((x / 2.0) as usize).min(13), (y as usize).min(13));
        let has_block = self.board.has_block(column, row);
        self.board.remove(column, row);
        has_block
    }

    fn move_ball(&mut self, seconds: f64) {
        let center = self.ball.center();
        let (step_x, step_y) = (self.dx * seconds, self.dy * seconds);
        if center.y + step_y < 0.0 {
            self.dy = self.dy.abs();
        } else if self.remove_block_at(center.x, center.y + step_y) {
            self.dy = -self.dy;
        } else {
            self.ball.y += step_y;
        }
        if center.x + step_x < 0.0 {
            self.dx = self.dx.abs();
        } else if center.x + step_x >= FIELD_WIDTH {
            self.dx = -self.dx.abs();
            self.dy = -self.dy.abs();
        } else if self.remove_block_at(center.x + step_x, self.ball.center().y) {
            self.dx = -self.dx;
        } else {
            self.ball.x += step_x;
        }
        if self.dy > 0.0 && self.ball.intersects(&self.paddle) {
            self.dy = -self.dy;
        }
    }
}
