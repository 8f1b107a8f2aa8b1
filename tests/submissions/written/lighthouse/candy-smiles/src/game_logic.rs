//! The rules of one level, and the only way into the model.

use crate::Board;
use crate::supplied::{FIELD_HEIGHT, FIELD_WIDTH, Level, cells_under};
use breakout_framework::*;

const PADDLE_WIDTH: f64 = 7.0;
const BALL_SIZE: f64 = 0.9;
const SPEED: f64 = 12.0;
const LIVES: u32 = 3;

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
    flying: bool,
    lives: u32,
}

impl GameLogic {
    /// The start of a level.
    pub fn new(level: &Level) -> GameLogic {
        let mut logic = GameLogic {
            board: Board::new(level),
            paddle: Rectangle2D::new(0.0, 13.0, PADDLE_WIDTH, 1.0),
            lives: LIVES,
            ..GameLogic::default()
        };
        logic.move_paddle(FIELD_WIDTH / 2.0);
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
        if !self.flying {
            self.rest_ball();
        }
    }

    /// Where the ball is.
    pub fn ball(&self) -> Rectangle2D {
        self.ball
    }

    /// Sends a waiting ball upwards.
    pub fn serve(&mut self) {
        if !self.flying {
            self.flying = true;
            self.dx = SPEED * 0.6;
            self.dy = -SPEED * 0.8;
        }
    }

    /// Lets some time pass.
    pub fn advance(&mut self, seconds: f64) {
        let slices = (seconds * 500.0).ceil().max(1.0);
        for _ in 0..slices as u32 {
            if self.flying && self.outcome() == Outcome::Playing {
                self.fly(seconds / slices);
                self.bounce();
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

impl GameLogic {
    /// The lives that are left.
    pub fn lives(&self) -> u32 {
        self.lives
    }

    fn rest_ball(&mut self) {
        self.ball = Rectangle2D::new(
            self.paddle.center().x - BALL_SIZE / 2.0,
            self.paddle.y - BALL_SIZE,
            BALL_SIZE,
            BALL_SIZE,
        );
    }

    fn fly(&mut self, seconds: f64) {
        self.ball.x += self.dx * seconds;
        if self.smash() {
            self.ball.x -= self.dx * seconds;
            self.dx = -self.dx;
        }
        self.ball.y += self.dy * seconds;
        if self.smash() {
            self.ball.y -= self.dy * seconds;
            self.dy = -self.dy;
        }
    }

    fn smash(&mut self) -> bool {
        let mut hit = false;
        for (column, row) in cells_under(self.ball) {
            if self.board.has_block(column, row) {
                self.board.remove(column, row);
                hit = true;
            }
        }
        hit
    }

    fn bounce(&mut self) {
        if self.ball.x < 0.0 {
            self.dx = self.dx.abs();
        }
        if self.ball.right() > FIELD_WIDTH {
            self.dx = -self.dx.abs();
        }
        if self.ball.y < 0.0 {
            self.dy = self.dy.abs();
        }
        if self.dy > 0.0 && self.ball.intersects(&self.paddle) {
            let speed = self.dx.hypot(self.dy);
            let angle = ((self.ball.center().x - self.paddle.center().x) / PADDLE_WIDTH * 1.7)
                .clamp(-1.0, 1.0);
            self.dx = speed * angle.sin();
            self.dy = -speed * angle.cos();
        }
        if self.ball.y > FIELD_HEIGHT {
            self.lives -= 1;
            self.flying = false;
            self.rest_ball();
        }
    }
}
