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
        let mut logic = GameLogic {
            board: Board::new(level),
            ball: Rectangle2D::new(0.0, 12.2, 0.8, 0.8),
            paddle: Rectangle2D::new(11.5, 13.0, 5.0, 0.7),
            lives: 5,
            ..GameLogic::default()
        };
        logic.move_paddle(14.0);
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
        self.paddle.x = (x - 2.5).clamp(0.0, FIELD_WIDTH - 5.0);
        if self.is_waiting() {
            self.attach_ball();
        }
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
        if self.is_waiting() {
            self.dy = -11.0;
        }
    }

    /// Lets some time pass.
    pub fn advance(&mut self, seconds: f64) {
        if self.is_waiting() {
            return;
        }
        let substep_count = (seconds / 0.005).ceil();
        for _ in 0..substep_count as u32 {
            self.advance_substep(seconds / substep_count);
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

    /// Sets the remaining lives.
    pub fn set_lives(&mut self, lives: u32) {
        self.lives = lives;
    }

    fn is_waiting(&self) -> bool {
        self.dx == 0.0 && self.dy == 0.0
    }

    fn attach_ball(&mut self) {
        self.place_ball(self.paddle.center().x - 0.4, 12.2, 0.0, 0.0);
    }

    fn remove_blocks(&mut self, area: Rectangle2D) -> bool {
        let cells: Vec<_> = cells_under(area)
            .filter(|&(column, row)| self.board.has_block(column, row))
            .collect();
        for &(column, row) in &cells {
            self.board.remove(column, row);
        }
        !cells.is_empty()
    }

    fn advance_substep(&mut self, seconds: f64) {
        let moved = self.ball.moved(0.0, self.dy * seconds);
        if self.remove_blocks(moved) {
            self.dy = -self.dy;
        } else {
            self.ball = moved;
        }
        let moved = self.ball.moved(self.dx * seconds, 0.0);
        if self.remove_blocks(moved) {
            self.dx = -self.dx;
        } else {
            self.ball = moved;
        }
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
            let angle = (self.ball.center().x - self.paddle.center().x) * 0.35;
            let speed = self.dx.hypot(self.dy);
            (self.dx, self.dy) = (speed * angle.sin(), -speed * angle.cos());
        }
        if self.ball.y > FIELD_HEIGHT {
            self.lives = self.lives.saturating_sub(1);
            self.attach_ball();
        }
    }
}
