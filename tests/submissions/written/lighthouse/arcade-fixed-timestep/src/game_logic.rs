//! The rules of one level, and the only way into the model.

use crate::Board;
use crate::supplied::{FIELD_HEIGHT, FIELD_WIDTH, Level, all_cells, cell_bounds, cells_under};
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

use std::f64::consts::{FRAC_PI_2, PI};

const TIMESTEP: f64 = 1.0 / 600.0;

/// One level in play.
#[derive(Debug, Default)]
pub struct GameLogic {
    board: Board,
    ball: Rectangle2D,
    speed: f64,
    heading: f64,
    paddle: Rectangle2D,
    lives: u32,
    is_served: bool,
    accumulator: f64,
    score: u32,
    popups: Vec<(Point2D, f64)>,
    armored_cells: Vec<(usize, usize)>,
}

impl GameLogic {
    /// The start of a level.
    pub fn new(level: &Level) -> GameLogic {
        GameLogic {
            board: Board::new(level),
            ball: Rectangle2D::new(13.65, 12.3, 0.7, 0.7),
            paddle: Rectangle2D::new(12.0, 13.0, 4.0, 0.8),
            lives: 3,
            ..GameLogic::default()
        }
    }

    /// An extra: each red block needs two hits.
    pub fn enable_armor(&mut self) {
        self.armored_cells = all_cells()
            .filter(|&(column, row)| self.color_at(column, row) == Color::rgb(255, 64, 80))
            .collect();
    }

    pub fn has_armor(&self, column: usize, row: usize) -> bool {
        self.armored_cells.contains(&(column, row))
    }

    /// The colour of a cell, which is black if it is empty.
    pub fn color_at(&self, column: usize, row: usize) -> Color {
        self.board.color_at(column, row)
    }

    pub fn paddle(&self) -> Rectangle2D {
        self.paddle
    }

    pub fn ball(&self) -> Rectangle2D {
        self.ball
    }

    pub fn lives(&self) -> u32 {
        self.lives
    }

    pub fn score(&self) -> u32 {
        self.score
    }

    /// The position and age in seconds of each score popup.
    pub fn popups(&self) -> &[(Point2D, f64)] {
        &self.popups
    }

    pub fn ball_velocity(&self) -> (f64, f64) {
        (
            self.speed * self.heading.cos(),
            self.speed * self.heading.sin(),
        )
    }

    /// Sets the ball's top left corner and its velocity.
    pub fn place_ball(&mut self, x: f64, y: f64, dx: f64, dy: f64) {
        (self.ball.x, self.ball.y) = (x, y);
        self.speed = dx.hypot(dy);
        self.heading = dy.atan2(dx);
    }

    pub fn move_paddle(&mut self, x: f64) {
        self.paddle.x = (x - 2.0).clamp(0.0, FIELD_WIDTH - 4.0);
    }

    pub fn serve(&mut self) {
        if !self.is_served {
            self.is_served = true;
            self.speed = 12.0;
            self.heading = -1.1;
        }
    }

    /// Runs as many fixed timesteps as fit in `seconds`.
    pub fn advance(&mut self, seconds: f64) {
        self.popups.retain_mut(|(_, age)| {
            *age += seconds;
            *age < 0.8
        });
        self.accumulator += seconds;
        while self.accumulator > TIMESTEP - 1e-9 {
            self.accumulator -= TIMESTEP;
            if self.is_served {
                self.simulate_timestep();
            } else {
                self.ball.x = self.paddle.center().x - 0.35;
            }
        }
    }

    fn simulate_timestep(&mut self) {
        let (dx, dy) = self.ball_velocity();
        self.ball = self.ball.moved(dx * TIMESTEP, dy * TIMESTEP);
        let mut reverses_dx =
            (self.ball.x < 0.0 && dx < 0.0) || (self.ball.right() > FIELD_WIDTH && dx > 0.0);
        let mut reverses_dy = self.ball.y < 0.0 && dy < 0.0;
        let mut has_hit = false;
        for (column, row) in cells_under(self.ball) {
            if !self.board.has_block(column, row) {
                continue;
            }
            let cell = cell_bounds(column, row);
            let depth_x = if dx > 0.0 {
                self.ball.right() - cell.x
            } else {
                cell.right() - self.ball.x
            };
            let depth_y = if dy > 0.0 {
                self.ball.bottom() - cell.y
            } else {
                cell.bottom() - self.ball.y
            };
            // The axis with the shorter penetration time is the collision normal.
            if depth_x * dy.abs() < depth_y * dx.abs() {
                reverses_dx = true;
            } else {
                reverses_dy = true;
            }
            has_hit = true;
            self.damage_block(column, row);
        }
        if has_hit {
            self.ball = self.ball.moved(-dx * TIMESTEP, -dy * TIMESTEP);
        }
        if reverses_dx {
            self.heading = PI - self.heading;
        }
        if reverses_dy {
            self.heading = -self.heading;
        }
        if dy > 0.0 && self.ball.intersects(&self.paddle) {
            self.heading = -FRAC_PI_2 + 0.42 * (self.ball.center().x - self.paddle.center().x);
            self.speed = (self.speed + 0.3).min(20.0);
        }
        if self.ball.y > FIELD_HEIGHT {
            self.lives = self.lives.saturating_sub(1);
            self.is_served = false;
            self.speed = 0.0;
            (self.ball.x, self.ball.y) = (self.paddle.center().x - 0.35, 12.3);
        }
    }

    fn damage_block(&mut self, column: usize, row: usize) {
        if self.has_armor(column, row) {
            self.armored_cells.retain(|&cell| cell != (column, row));
            return;
        }
        self.board.remove(column, row);
        self.score += 50;
        self.popups.push((cell_bounds(column, row).center(), 0.0));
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
