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

const PADDLE_WIDTH: f64 = 9.0;

/// One level in play.
#[derive(Debug, Default)]
pub struct GameLogic {
    board: Board,
    ball: Rectangle2D,
    dx: f64,
    dy: f64,
    paddle: Rectangle2D,
    lives: u32,
    is_served: bool,
    flash_seconds: f64,
}

impl GameLogic {
    /// The start of a level.
    pub fn new(level: &Level) -> GameLogic {
        GameLogic {
            board: Board::new(level),
            ball: Rectangle2D::new(20.0, 11.0, 1.0, 1.0),
            paddle: Rectangle2D::new(9.5, 13.0, PADDLE_WIDTH, 1.0),
            lives: 10,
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

    pub fn is_served(&self) -> bool {
        self.is_served
    }

    /// The remaining duration of the flash after a miss.
    pub fn flash_seconds(&self) -> f64 {
        self.flash_seconds
    }

    pub fn move_paddle(&mut self, x: f64) {
        self.paddle.x = (x - PADDLE_WIDTH / 2.0).clamp(0.0, FIELD_WIDTH - PADDLE_WIDTH);
    }

    pub fn serve(&mut self) {
        if !self.is_served {
            self.is_served = true;
            (self.dx, self.dy) = (-11.0, -14.0);
        }
    }

    /// Removes the block under `area` that is nearest to the ball, and returns whether there was one.
    fn remove_nearest_block(&mut self, area: Rectangle2D) -> bool {
        let compute_distance = |&(column, row): &(usize, usize)| {
            cell_bounds(column, row)
                .center()
                .distance(self.ball.center())
        };
        let nearest = cells_under(area)
            .filter(|&(column, row)| self.board.has_block(column, row))
            .min_by(|first, second| compute_distance(first).total_cmp(&compute_distance(second)));
        if let Some((column, row)) = nearest {
            self.board.remove(column, row);
        }
        nearest.is_some()
    }

    fn is_over_paddle(&self) -> bool {
        self.ball.right() >= self.paddle.x && self.ball.x <= self.paddle.x + 7.0
    }

    /// Advances the model by `seconds`, in slices of at most 5 ms.
    pub fn advance(&mut self, seconds: f64) {
        self.flash_seconds = (self.flash_seconds - seconds).max(0.0);
        let mut remaining = seconds;
        while self.is_served && remaining > 0.0 {
            let slice = remaining.min(0.005);
            remaining -= slice;
            let next = self.ball.moved(0.0, self.dy * slice);
            let hits_paddle = self.dy > 0.0
                && next.bottom() >= 13.0
                && self.ball.y < 13.0
                && self.is_over_paddle();
            if (next.y < 0.0 && self.dy < 0.0) || hits_paddle || self.remove_nearest_block(next) {
                self.dy = -self.dy;
            } else {
                self.ball = next;
            }
            let next = self.ball.moved(self.dx * slice, 0.0);
            let hits_wall = if self.dx < 0.0 {
                next.x < 0.0
            } else {
                next.right() > FIELD_WIDTH
            };
            if hits_wall || self.remove_nearest_block(next) {
                self.dx = -self.dx;
            } else {
                self.ball = next;
            }
            if self.ball.center().y > FIELD_HEIGHT {
                self.lives = self.lives.saturating_sub(1);
                self.is_served = false;
                self.flash_seconds = 0.4;
                (self.ball.x, self.ball.y, self.dx, self.dy) = (20.0, 11.0, 0.0, 0.0);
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
