//! The rules of one level, and the only way into the model.

use crate::Board;
use crate::supplied::{FIELD_HEIGHT, FIELD_WIDTH, Level, all_cells, cell_bounds};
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

const SPEED: f64 = 9.0;
const ZONE_ANGLES: [f64; 6] = [-0.95, -0.6, -0.25, 0.25, 0.6, 0.95];

/// One level in play.
#[derive(Debug, Default)]
pub struct GameLogic {
    board: Board,
    ball: Rectangle2D,
    dx: f64,
    dy: f64,
    paddle: Rectangle2D,
    lives: u32,
    is_moving: bool,
    serve_delay: f64,
}

impl GameLogic {
    /// The start of a level.
    pub fn new(level: &Level) -> GameLogic {
        GameLogic {
            board: Board::new(level),
            ball: Rectangle2D::new(13.6, 12.2, 0.8, 0.8),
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

    pub fn lives(&self) -> u32 {
        self.lives
    }

    pub fn move_paddle(&mut self, x: f64) {
        self.paddle.x = x.clamp(3.0, FIELD_WIDTH - 3.0) - 3.0;
        if !self.is_moving {
            self.ball.x = self.paddle.x + 2.6;
        }
    }

    pub fn serve(&mut self) {
        if !self.is_moving && self.serve_delay <= 0.0 {
            self.is_moving = true;
            (self.dx, self.dy) = (0.0, -SPEED);
        }
    }

    /// Advances the model by `seconds`.
    pub fn advance(&mut self, seconds: f64) {
        self.serve_delay -= seconds;
        if !self.is_moving {
            return;
        }
        let previous = self.ball;
        self.ball = previous.moved(self.dx * seconds, self.dy * seconds);
        self.collide_with_blocks(previous);
        self.collide_with_paddle();
        self.collide_with_edges();
    }

    fn collide_with_blocks(&mut self, previous: Rectangle2D) {
        let hits: Vec<_> = all_cells()
            .filter(|&(column, row)| {
                self.board.has_block(column, row) && cell_bounds(column, row).intersects(&self.ball)
            })
            .collect();
        if hits.is_empty() {
            return;
        }
        // A hit is on the side if `previous` already overlapped the block's row.
        let is_side_hit = hits
            .iter()
            .all(|&(_, row)| previous.bottom() > row as f64 && previous.y < row as f64 + 1.0);
        if is_side_hit {
            self.dx = -self.dx;
        } else {
            self.dy = -self.dy;
        }
        for (column, row) in hits {
            self.board.remove(column, row);
        }
    }

    fn collide_with_paddle(&mut self) {
        if self.dy > 0.0 && self.ball.intersects(&self.paddle) {
            let angle = ZONE_ANGLES[((self.ball.center().x - self.paddle.x) as usize).min(5)];
            (self.dx, self.dy) = (SPEED * angle.sin(), -SPEED * angle.cos());
        }
    }

    fn collide_with_edges(&mut self) {
        if self.ball.x < 0.0 {
            self.dx = self.dx.abs();
        }
        if self.ball.right() > FIELD_WIDTH {
            self.dx = -self.dx.abs();
        }
        if self.ball.y < 0.0 {
            self.dy = self.dy.abs();
        }
        if self.ball.bottom() > FIELD_HEIGHT {
            self.lives = self.lives.saturating_sub(1);
            self.is_moving = false;
            self.serve_delay = 1.0;
            (self.dx, self.dy) = (0.0, 0.0);
            (self.ball.x, self.ball.y) = (self.paddle.x + 2.6, 12.2);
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
