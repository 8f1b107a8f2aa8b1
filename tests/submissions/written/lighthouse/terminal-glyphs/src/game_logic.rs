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

const PADDLE_SPEED: f64 = 45.0;
const START_BALL: Rectangle2D = Rectangle2D::new(13.5, 11.8, 1.0, 1.0);

/// One level in play.
#[derive(Debug, Default)]
pub struct GameLogic {
    board: Board,
    ball: Rectangle2D,
    dx: f64,
    dy: f64,
    paddle: Rectangle2D,
    pointer_x: f64,
    lives: u32,
    is_in_flight: bool,
}

impl GameLogic {
    /// The start of a level.
    pub fn new(level: &Level) -> GameLogic {
        GameLogic {
            board: Board::new(level),
            ball: START_BALL,
            paddle: Rectangle2D::new(11.0, 13.0, 6.0, 1.0),
            pointer_x: 14.0,
            lives: 7,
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

    pub fn is_in_flight(&self) -> bool {
        self.is_in_flight
    }

    /// Sets the target of the paddle's centre to `x`.
    pub fn move_paddle(&mut self, x: f64) {
        self.pointer_x = x;
    }

    /// Serves a waiting ball with the horizontal velocity `dx`.
    pub fn serve(&mut self, dx: f64) {
        if !self.is_in_flight {
            self.is_in_flight = true;
            self.dx = dx;
            self.dy = -9.0;
        }
    }

    /// Removes the block at (`x`, `y`), and returns whether there was one.
    fn remove_block_at(&mut self, x: f64, y: f64) -> bool {
        if !Rectangle2D::new(0.0, 0.0, FIELD_WIDTH, FIELD_HEIGHT).contains(x, y) {
            return false;
        }
        let (column, row) = (x as usize / 2, y as usize);
        let has_block = self.board.has_block(column, row);
        self.board.remove(column, row);
        has_block
    }

    /// Advances the model by `seconds`.
    pub fn advance(&mut self, seconds: f64) {
        let max_distance = PADDLE_SPEED * seconds;
        let distance = (self.pointer_x - self.paddle.center().x).clamp(-max_distance, max_distance);
        self.paddle.x = (self.paddle.x + distance).clamp(0.0, FIELD_WIDTH - self.paddle.width);
        if !self.is_in_flight {
            return;
        }
        self.ball = self.ball.moved(self.dx * seconds, self.dy * seconds);
        let center = self.ball.center();
        // Probe the midpoints of the ball's two leading edges.
        let probe_x = center.x + 0.5 * self.dx.signum();
        let has_vertical_hit =
            self.dy != 0.0 && self.remove_block_at(center.x, center.y + 0.5 * self.dy.signum());
        let has_horizontal_hit = self.dx != 0.0 && self.remove_block_at(probe_x, center.y);
        // If `probe_x` stayed in its column, it entered the block from below or above.
        let has_changed_column = probe_x as usize / 2 != (probe_x - self.dx * seconds) as usize / 2;
        if has_vertical_hit || (has_horizontal_hit && !has_changed_column) {
            self.dy = -self.dy;
        }
        if has_horizontal_hit && has_changed_column {
            self.dx = -self.dx;
        }
        if self.ball.x < 0.0 || self.ball.right() > FIELD_WIDTH {
            self.dx = self.dx.copysign(FIELD_WIDTH / 2.0 - center.x);
        }
        if self.ball.y < 0.0 {
            self.dy = self.dy.abs();
        }
        if self.ball.intersects(&self.paddle) {
            self.dy = -self.dy.abs();
        }
        if center.y > FIELD_HEIGHT {
            self.lives = self.lives.saturating_sub(1);
            self.is_in_flight = false;
            self.ball = START_BALL;
            (self.dx, self.dy) = (0.0, 0.0);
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
