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

const FADE_SECONDS: f64 = 0.7;
const RESPAWN_SECONDS: f64 = 2.0;
/// The number of lives in a new game.
pub const START_LIVES: u32 = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum BallState {
    #[default]
    Waiting,
    Flying,
    Respawning(f64),
}

/// One level in play.
#[derive(Debug, Default)]
pub struct GameLogic {
    board: Board,
    ball: Rectangle2D,
    dx: f64,
    dy: f64,
    paddle: Rectangle2D,
    target_x: f64,
    lives: u32,
    state: BallState,
    fades: Vec<(Rectangle2D, Color, f64)>,
}

impl GameLogic {
    /// The start of a level.
    pub fn new(level: &Level) -> GameLogic {
        GameLogic {
            board: Board::new(level),
            ball: Rectangle2D::new(13.55, 12.0, 0.9, 0.9),
            paddle: Rectangle2D::new(10.5, 13.0, 7.0, 1.0),
            target_x: 10.5,
            lives: START_LIVES,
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

    pub fn set_lives(&mut self, lives: u32) {
        self.lives = lives;
    }

    /// The bounds and translucent colour of each block that is fading out.
    pub fn fading_blocks(&self) -> impl Iterator<Item = (Rectangle2D, Color)> {
        self.fades.iter().map(|&(area, color, remaining)| {
            (
                area,
                color.with_alpha((255.0 * remaining / FADE_SECONDS) as u8),
            )
        })
    }

    /// Sets the position towards which the paddle's centre eases.
    pub fn move_paddle(&mut self, x: f64) {
        self.target_x = (x - 3.5).clamp(0.0, FIELD_WIDTH - 7.0);
    }

    pub fn serve(&mut self) {
        if self.state == BallState::Waiting {
            self.state = BallState::Flying;
            (self.dx, self.dy) = (-5.0, -7.5);
        }
    }

    /// Advances the model by `seconds`.
    pub fn advance(&mut self, seconds: f64) {
        let distance = self.target_x - self.paddle.x;
        self.paddle.x = if distance.abs() < 0.02 {
            self.target_x
        } else {
            self.paddle.x + distance * (1.0 - (-12.0 * seconds).exp())
        };
        self.fades.retain_mut(|fade| {
            fade.2 -= seconds;
            fade.2 > 0.0
        });
        match self.state {
            BallState::Waiting => self.ball.x = self.paddle.center().x - self.ball.width / 2.0,
            BallState::Flying => self.move_ball(seconds),
            BallState::Respawning(remaining) if remaining > seconds => {
                self.state = BallState::Respawning(remaining - seconds)
            }
            BallState::Respawning(_) => {
                self.state = BallState::Waiting;
                (self.ball.x, self.ball.y) = (self.paddle.center().x - self.ball.width / 2.0, 12.0);
            }
        }
    }

    fn move_ball(&mut self, seconds: f64) {
        self.ball = self.ball.moved(self.dx * seconds, self.dy * seconds);
        let mut hit_count = 0;
        for (column, row) in cells_under(self.ball) {
            if self.board.has_block(column, row) {
                self.fades.push((
                    cell_bounds(column, row),
                    self.color_at(column, row),
                    FADE_SECONDS,
                ));
                self.board.remove(column, row);
                hit_count += 1;
            }
        }
        if hit_count > 0 {
            self.dy = -self.dy;
        }
        if self.ball.x < 0.0 {
            self.ball.x = 0.0;
            self.dx = self.dx.abs();
        }
        if self.ball.right() > FIELD_WIDTH {
            self.ball.x = FIELD_WIDTH - self.ball.width;
            self.dx = -self.dx.abs();
        }
        if self.ball.y < 0.0 {
            self.ball.y = 0.0;
            self.dy = self.dy.abs();
        }
        if self.dy > 0.0 && self.paddle.intersects(&self.ball) {
            self.dy = -self.dy;
            self.dx = 2.5 * (self.ball.center().x - self.paddle.center().x);
        }
        if self.board.is_cleared() {
            (self.dx, self.dy) = (0.0, 0.0);
        } else if self.ball.y > FIELD_HEIGHT {
            self.lives = self.lives.saturating_sub(1);
            self.state = BallState::Respawning(RESPAWN_SECONDS);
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
