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
    sparks: Vec<(Rectangle2D, Color, f64)>,
    has_bonus_lives: bool,
    hit_count: u32,
}

impl GameLogic {
    /// The start of a level.
    pub fn new(level: &Level) -> GameLogic {
        GameLogic {
            board: Board::new(level),
            ball: Rectangle2D::new(13.65, 12.3, 0.7, 0.7),
            paddle: Rectangle2D::new(11.0, 13.1, 6.0, 0.8),
            lives: 3,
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
        if self.dy >= 0.0 {
            self.dx = if self.ball.x < 14.0 { 6.0 } else { -6.0 };
            self.dy = -10.0;
        }
    }

    /// Lets some time pass.
    pub fn advance(&mut self, seconds: f64) {
        self.sparks.retain_mut(|spark| {
            spark.2 += seconds;
            spark.2 < 0.6
        });
        if self.dx == 0.0 && self.dy == 0.0 {
            self.ball.x = self.paddle.center().x - 0.35;
            self.ball.y = 12.3;
            return;
        }
        for _ in 0..4 {
            self.move_ball(seconds / 4.0);
        }
        if self.ball.y > FIELD_HEIGHT {
            self.lives = self.lives.saturating_sub(1);
            self.place_ball(self.paddle.center().x - 0.35, 12.3, 0.0, 0.0);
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
    /// Grants a life for every twentieth block if `is_enabled`.
    pub fn set_bonus_lives(&mut self, is_enabled: bool) {
        self.has_bonus_lives = is_enabled;
    }

    /// The origin, colour and age in seconds of each particle burst.
    pub fn sparks(&self) -> &[(Rectangle2D, Color, f64)] {
        &self.sparks
    }

    fn move_ball(&mut self, seconds: f64) {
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
        if self.dy > 0.0 && self.ball.intersects(&self.paddle) {
            let zone = (((self.ball.center().x - self.paddle.x) / 1.5) as usize).min(3);
            let angle = [-50.0_f64, -22.0, 22.0, 50.0][zone].to_radians();
            let speed = self.dx.hypot(self.dy);
            self.dx = speed * angle.sin();
            self.dy = -speed * angle.cos();
        }
        let center = self.ball.center();
        let nearest = cells_under(self.ball)
            .filter(|&(column, row)| self.board.has_block(column, row))
            .min_by_key(|&(column, row)| {
                (cell_bounds(column, row).center().distance(center) * 1000.0) as u32
            });
        if let Some((column, row)) = nearest {
            let cell = cell_bounds(column, row);
            self.sparks
                .push((cell, self.board.color_at(column, row), 0.0));
            self.board.remove(column, row);
            if previous.bottom() > cell.y && previous.y < cell.bottom() {
                self.dx = -self.dx;
            } else {
                self.dy = -self.dy;
            }
            self.ball = previous;
            self.hit_count += 1;
            if self.has_bonus_lives && self.hit_count % 20 == 0 {
                self.lives += 1;
            }
        }
    }
}
