//! The rules of one level, and the only way into the model.

use crate::Board;
use crate::supplied::{FIELD_HEIGHT, FIELD_WIDTH, Level, cell_bounds, cells_under};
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

const SPEED: f64 = 13.0;
const BALL_SIZE: f64 = 0.8;

/// A decorative particle.
#[derive(Clone, Copy, Debug)]
pub struct Spark {
    pub origin: Point2D,
    pub angle: f64,
    pub age: f64,
    pub color: Color,
}

/// One level in play.
#[derive(Debug, Default)]
pub struct GameLogic {
    board: Board,
    ball: Rectangle2D,
    dx: f64,
    dy: f64,
    paddle: Rectangle2D,
    lives: u32,
    is_flying: bool,
    trail: Vec<Point2D>,
    trail_timer: f64,
    sparks: Vec<Spark>,
}

impl GameLogic {
    /// The start of a level.
    pub fn new(level: &Level) -> GameLogic {
        let mut logic = GameLogic {
            board: Board::new(level),
            paddle: Rectangle2D::new(11.5, 13.0, 5.0, 0.7),
            lives: 5,
            ..GameLogic::default()
        };
        logic.attach_ball();
        logic
    }

    /// Replaces the number of lives with `lives`.
    pub fn with_lives(self, lives: u32) -> GameLogic {
        GameLogic { lives, ..self }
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

    pub fn trail(&self) -> &[Point2D] {
        &self.trail
    }

    pub fn sparks(&self) -> &[Spark] {
        &self.sparks
    }

    fn attach_ball(&mut self) {
        self.ball = Rectangle2D::new(
            self.paddle.center().x - BALL_SIZE / 2.0,
            13.0 - BALL_SIZE,
            BALL_SIZE,
            BALL_SIZE,
        );
    }

    /// Centres the paddle on `x`, clamped to the field.
    pub fn move_paddle(&mut self, x: f64) {
        self.paddle.x = (x - self.paddle.width / 2.0).clamp(0.0, FIELD_WIDTH - self.paddle.width);
        if !self.is_flying {
            self.attach_ball();
        }
    }

    /// Sends a waiting ball upwards, towards the centre of the field.
    pub fn serve(&mut self) {
        if !self.is_flying {
            self.is_flying = true;
            self.launch_ball(if self.ball.x < 14.0 { 0.45 } else { -0.45 });
        }
    }

    fn launch_ball(&mut self, angle: f64) {
        (self.dx, self.dy) = (SPEED * angle.sin(), -SPEED * angle.cos());
    }

    /// Advances the model by `seconds`.
    pub fn advance(&mut self, seconds: f64) {
        self.sparks.retain_mut(|spark| {
            spark.age += seconds;
            spark.age < 0.6
        });
        if !self.is_flying {
            return;
        }
        self.trail_timer += seconds;
        if self.trail_timer > 0.025 {
            self.trail_timer = 0.0;
            self.trail.insert(0, self.ball.center());
            self.trail.truncate(10);
        }
        let substep_count = (seconds * 200.0).ceil();
        for _ in 0..substep_count as u32 {
            self.move_ball(seconds / substep_count);
        }
        if self.ball.y >= FIELD_HEIGHT {
            self.lives = self.lives.saturating_sub(1);
            self.is_flying = false;
            (self.dx, self.dy) = (0.0, 0.0);
            self.trail.clear();
            self.attach_ball();
        }
    }

    fn move_ball(&mut self, seconds: f64) {
        let next = self.ball.moved(self.dx * seconds, 0.0);
        if self.remove_blocks(next) {
            self.dx = -self.dx;
        } else {
            self.ball = next;
        }
        let next = self.ball.moved(0.0, self.dy * seconds);
        if self.remove_blocks(next) {
            self.dy = -self.dy;
        } else {
            self.ball = next;
        }
        if self.ball.x <= 0.0 {
            self.dx = self.dx.abs();
        } else if self.ball.right() >= FIELD_WIDTH {
            self.dx = -self.dx.abs();
        }
        if self.ball.y <= 0.0 {
            self.dy = self.dy.abs();
        }
        if self.dy > 0.0 && self.ball.intersects(&self.paddle) {
            self.launch_ball(
                ((self.ball.center().x - self.paddle.center().x) / 2.5).clamp(-1.0, 1.0),
            );
        }
    }

    /// Removes every block under `area`, and returns whether there was one.
    fn remove_blocks(&mut self, area: Rectangle2D) -> bool {
        let hits: Vec<_> = cells_under(area)
            .filter(|&(column, row)| self.board.has_block(column, row))
            .collect();
        for &(column, row) in &hits {
            let (origin, color) = (
                cell_bounds(column, row).center(),
                self.color_at(column, row),
            );
            self.sparks.extend((0..12).map(|index| Spark {
                origin,
                angle: f64::from(index) * 0.53,
                age: 0.0,
                color,
            }));
            self.board.remove(column, row);
        }
        !hits.is_empty()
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
