//! The rules of one level, and the only way into the model.

use crate::Board;
use crate::supplied::{FIELD_HEIGHT, FIELD_WIDTH, Level, all_cells, cell_bounds};
use breakout_framework::{Color, Rectangle2D};

const PADDLE_WIDTH: f64 = 6.0;
const BALL_SIZE: f64 = 0.8;
const LIVES: u32 = 4;

/// Windows a second.
const SPEED: f64 = 11.0;

/// The furthest that the ball goes between two looks, in windows.
const SLICE_LENGTH: f64 = 0.1;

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
    ball: Rectangle2D,
    dx: f64,
    dy: f64,
    is_flying: bool,
    lives: u32,
}

impl GameLogic {
    /// The start of a level.
    pub fn new(level: &Level) -> GameLogic {
        let paddle = Rectangle2D::new(
            (FIELD_WIDTH - PADDLE_WIDTH) / 2.0,
            FIELD_HEIGHT - 1.0,
            PADDLE_WIDTH,
            1.0,
        );
        let mut logic = GameLogic {
            board: Board::new(level),
            paddle,
            lives: LIVES,
            ..GameLogic::default()
        };
        logic.rest_ball();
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

    /// Puts the paddle's middle as near to `x` as the walls allow.
    pub fn move_paddle(&mut self, x: f64) {
        self.paddle.x = (x - PADDLE_WIDTH / 2.0).clamp(0.0, FIELD_WIDTH - PADDLE_WIDTH);
        if !self.is_flying {
            self.rest_ball();
        }
    }

    /// Where the ball is.
    pub fn ball(&self) -> Rectangle2D {
        self.ball
    }

    /// Sends a waiting ball upwards.
    pub fn serve(&mut self) {
        if !self.is_flying {
            self.is_flying = true;
            self.launch(if self.paddle.center().x > FIELD_WIDTH / 2.0 {
                -0.6
            } else {
                0.6
            });
        }
    }

    /// Lets some time pass.
    pub fn advance(&mut self, seconds: f64) {
        let slices = (SPEED * seconds / SLICE_LENGTH).ceil().max(1.0);
        for _ in 0..slices as u32 {
            if !self.is_flying || self.outcome() != Outcome::Playing {
                return;
            }
            self.ball.x += self.dx * seconds / slices;
            if self.break_block() {
                self.ball.x -= self.dx * seconds / slices;
                self.dx = -self.dx;
            }
            self.ball.y += self.dy * seconds / slices;
            if self.break_block() {
                self.ball.y -= self.dy * seconds / slices;
                self.dy = -self.dy;
            }
            self.bounce_off_walls();
            self.bounce_off_paddle();
            if self.ball.y >= FIELD_HEIGHT {
                self.lives -= 1;
                self.rest_ball();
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

    /// The balls that are left, with the one in play.
    pub fn lives(&self) -> u32 {
        self.lives
    }

    fn rest_ball(&mut self) {
        self.is_flying = false;
        self.ball = Rectangle2D::new(
            self.paddle.center().x - BALL_SIZE / 2.0,
            self.paddle.y - BALL_SIZE,
            BALL_SIZE,
            BALL_SIZE,
        );
    }

    /// Sends the ball up, so many radians to the right of straight up.
    fn launch(&mut self, angle: f64) {
        self.dx = SPEED * angle.sin();
        self.dy = -SPEED * angle.cos();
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

    fn bounce_off_paddle(&mut self) {
        if self.dy > 0.0
            && self.ball.intersects(&self.paddle)
            && self.ball.center().y < self.paddle.center().y
        {
            let offset = (self.ball.center().x - self.paddle.center().x) / (PADDLE_WIDTH / 2.0);
            self.launch(offset.clamp(-1.0, 1.0));
        }
    }

    /// Removes one block that the ball touches, and says whether there was one.
    fn break_block(&mut self) -> bool {
        let hit = all_cells().find(|&(column, row)| {
            self.board.has_block(column, row) && cell_bounds(column, row).intersects(&self.ball)
        });
        if let Some((column, row)) = hit {
            self.board.remove(column, row);
        }
        hit.is_some()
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
