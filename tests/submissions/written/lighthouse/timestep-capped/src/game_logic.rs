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

const SIZE: f64 = 0.5;
const EPSILON: f64 = 1e-9;

#[derive(Clone, Copy)]
struct Contact {
    time: f64,
    reverses_dx: bool,
    cell: Option<(usize, usize)>,
}

/// One level in play.
#[derive(Debug, Default)]
pub struct GameLogic {
    board: Board,
    ball: Rectangle2D,
    dx: f64,
    dy: f64,
    paddle: Rectangle2D,
    lives: u8,
    is_waiting: bool,
}

/// Returns the entry and exit times of `position` in the interval from `low` to `high`.
fn compute_interval(position: f64, velocity: f64, low: f64, high: f64) -> (f64, f64) {
    if velocity == 0.0 {
        return if position > low && position < high {
            (f64::NEG_INFINITY, f64::INFINITY)
        } else {
            (f64::INFINITY, f64::NEG_INFINITY)
        };
    }
    let (first, second) = ((low - position) / velocity, (high - position) / velocity);
    (first.min(second), first.max(second))
}

impl GameLogic {
    /// The start of a level.
    pub fn new(level: &Level) -> GameLogic {
        let mut logic = GameLogic {
            board: Board::new(level),
            paddle: Rectangle2D::new(7.0, 13.0, 14.0, 1.0),
            lives: 20,
            ..GameLogic::default()
        };
        logic.reset_ball();
        logic
    }

    fn reset_ball(&mut self) {
        self.ball = Rectangle2D::new(13.25, 12.25, SIZE, SIZE);
        (self.dx, self.dy) = (0.0, 0.0);
        self.is_waiting = true;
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

    pub fn lives(&self) -> u8 {
        self.lives
    }

    pub fn move_paddle(&mut self, x: f64) {
        self.paddle.x = (x - 7.0).clamp(0.0, 14.0);
    }

    pub fn serve(&mut self) {
        if std::mem::take(&mut self.is_waiting) {
            (self.dx, self.dy) = (if self.lives % 2 == 0 { 13.0 } else { -13.0 }, -30.0);
        }
    }

    /// Returns the earliest contact within `seconds`.
    fn find_contact(&self, seconds: f64) -> Option<Contact> {
        let ball = self.ball;
        let mut contacts = Vec::new();
        let mut add_contact = |time: f64, reverses_dx, cell| {
            contacts.push(Contact {
                time: time.max(0.0),
                reverses_dx,
                cell,
            })
        };
        if self.dx != 0.0 {
            let limit = if self.dx < 0.0 {
                0.0
            } else {
                FIELD_WIDTH - SIZE
            };
            add_contact((limit - ball.x) / self.dx, true, None);
        }
        if self.dy < 0.0 {
            add_contact(-ball.y / self.dy, false, None);
        }
        if self.dy > 0.0 && ball.y < self.paddle.y {
            let time = ((self.paddle.y - ball.bottom()) / self.dy).max(0.0);
            let x = ball.x + self.dx * time;
            if x + SIZE >= self.paddle.x && x <= self.paddle.right() {
                add_contact(time, false, None);
            }
        }
        let swept_area = ball
            .union(&ball.moved(self.dx * seconds, self.dy * seconds))
            .grown(0.01);
        for (column, row) in
            cells_under(swept_area).filter(|&(column, row)| self.board.has_block(column, row))
        {
            let cell = cell_bounds(column, row);
            let (entry_x, exit_x) = compute_interval(ball.x, self.dx, cell.x - SIZE, cell.right());
            let (entry_y, exit_y) = compute_interval(ball.y, self.dy, cell.y - SIZE, cell.bottom());
            let (entry, exit) = (entry_x.max(entry_y), exit_x.min(exit_y));
            if entry < exit && exit > EPSILON {
                add_contact(entry, entry_x > entry_y + EPSILON, Some((column, row)));
            }
        }
        contacts
            .into_iter()
            .filter(|contact| contact.time <= seconds)
            .min_by(|first, second| first.time.total_cmp(&second.time))
    }

    /// Advances the model by `seconds`, one contact at a time.
    pub fn advance(&mut self, seconds: f64) {
        if self.is_waiting {
            return;
        }
        let mut remaining = seconds.min(1.0 / 30.0);
        while let Some(contact) = self.find_contact(remaining) {
            self.ball = self
                .ball
                .moved(self.dx * contact.time, self.dy * contact.time);
            remaining -= contact.time;
            if contact.reverses_dx {
                self.dx = -self.dx;
            } else {
                self.dy = -self.dy;
            }
            if let Some((column, row)) = contact.cell {
                self.board.remove(column, row);
            }
        }
        self.ball = self.ball.moved(self.dx * remaining, self.dy * remaining);
        if self.ball.y > FIELD_HEIGHT {
            self.lives = self.lives.saturating_sub(1);
            self.reset_ball();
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
