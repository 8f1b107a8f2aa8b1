//! The rules of one level, and the only way into the model.

use crate::Board;
use crate::supplied::{COLUMNS, FIELD_HEIGHT, FIELD_WIDTH, Level, ROWS};
use breakout_framework::{Color, Point2D, Rectangle2D};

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

const RADIUS: f64 = 0.3;
const PADDLE_HALF_WIDTH: f64 = 2.0;

/// One level in play. There is one life.
#[derive(Debug, Default)]
pub struct GameLogic {
    board: Board,
    center: Point2D,
    dx: f64,
    dy: f64,
    paddle_center: f64,
    is_served: bool,
}

impl GameLogic {
    /// The start of a level.
    pub fn new(level: &Level) -> GameLogic {
        GameLogic {
            board: Board::new(level),
            center: Point2D::new(6.5, 12.5),
            paddle_center: 14.0,
            ..GameLogic::default()
        }
    }

    /// The colour of a cell, which is black if it is empty.
    pub fn color_at(&self, column: usize, row: usize) -> Color {
        self.board.color_at(column, row)
    }

    pub fn paddle(&self) -> Rectangle2D {
        Rectangle2D::new(
            self.paddle_center - PADDLE_HALF_WIDTH,
            13.0,
            2.0 * PADDLE_HALF_WIDTH,
            0.5,
        )
    }

    pub fn move_paddle(&mut self, x: f64) {
        self.paddle_center = x.clamp(PADDLE_HALF_WIDTH, FIELD_WIDTH - PADDLE_HALF_WIDTH);
    }

    pub fn ball(&self) -> Rectangle2D {
        Rectangle2D::new(
            self.center.x - RADIUS,
            self.center.y - RADIUS,
            2.0 * RADIUS,
            2.0 * RADIUS,
        )
    }

    pub fn ball_velocity(&self) -> (f64, f64) {
        (self.dx, self.dy)
    }

    /// Sets the ball's top left corner and its velocity.
    pub fn place_ball(&mut self, x: f64, y: f64, dx: f64, dy: f64) {
        self.center = Point2D::new(x + RADIUS, y + RADIUS);
        (self.dx, self.dy) = (dx, dy);
    }

    pub fn serve(&mut self) {
        if !self.is_served {
            self.is_served = true;
            (self.dx, self.dy) = (3.7, -3.0);
        }
    }

    /// Advances the model by `seconds`. All collisions test the ball's centre.
    pub fn advance(&mut self, seconds: f64) {
        let previous = self.center;
        self.center.x += self.dx * seconds;
        self.center.y += self.dy * seconds;
        if self.center.x < 0.0 {
            self.center.x = -self.center.x;
            self.dx = self.dx.abs();
        }
        if self.center.x > FIELD_WIDTH {
            self.center.x = 2.0 * FIELD_WIDTH - self.center.x;
            self.dx = -self.dx.abs();
        }
        if self.center.y < 0.0 {
            self.center.y = -self.center.y;
            (self.dx, self.dy) = (-self.dx, self.dy.abs());
        }
        let is_over_paddle =
            (self.center.x - self.paddle_center).abs() <= PADDLE_HALF_WIDTH + RADIUS;
        if self.dy > 0.0 && is_over_paddle && (13.0..13.5).contains(&self.center.y) {
            self.dy = -self.dy;
        }
        let (column, row) = ((self.center.x / 2.0) as usize, self.center.y as usize);
        if column < COLUMNS && row < ROWS && self.board.has_block(column, row) {
            self.board.remove(column, row);
            if previous.y as usize == row {
                self.dx = -self.dx;
            } else {
                self.dy = -self.dy;
            }
        }
    }

    pub fn outcome(&self) -> Outcome {
        if self.center.y > FIELD_HEIGHT {
            Outcome::Lost
        } else if self.board.is_cleared() {
            Outcome::Won
        } else {
            Outcome::Playing
        }
    }
}
