//! The positions that the checks load.

use crate::table::{Ball, BallOn, KINDS, at};
use breakout_harness::Vector;
use std::fmt;

/// Where shots are played from. The table is clear for 450 mm all round it.
pub const CUE_START: Vector = at(1800.0, -400.0);

/// A position. Balls that take no part are parked in a row near the lower cushion.
#[derive(Clone, Debug)]
pub struct Layout {
    pub placed: Vec<(Ball, Vector)>,
    pub ball_on: BallOn,
    pub red_count: usize,
    pub scores: [i64; 2],
    pub striker: usize,
}

impl Layout {
    /// Red is on, and the cue ball is in hand.
    pub fn in_hand() -> Layout {
        Layout {
            placed: Vec::new(),
            ball_on: BallOn::Only(Ball::Red),
            red_count: 1,
            scores: [0, 0],
            striker: 0,
        }
    }

    pub fn with_cue_at(position: Vector) -> Layout {
        Layout::in_hand().with(Ball::Cue, position)
    }

    pub fn with(mut self, ball: Ball, position: Vector) -> Layout {
        self.placed.push((ball, position));
        self
    }

    /// Where the ball of a kind with this `index` belongs, whether placed or parked.
    pub fn get_position(&self, ball: Ball, index: usize) -> Vector {
        let mut placed = self.placed.iter().filter(|placed| placed.0 == ball);
        let slot = if ball == Ball::Red {
            6 + index
        } else {
            (ball as usize).saturating_sub(2)
        };
        (placed.nth(index)).map_or(at(1000.0 + 90.0 * slot as f64, 620.0), |placed| placed.1)
    }

    pub fn count(&self, ball: Ball) -> usize {
        let placed_count = self.placed.iter().filter(|placed| placed.0 == ball).count();
        match (ball, self.ball_on) {
            (Ball::Cue, _) => placed_count,
            (Ball::Red, _) => placed_count.max(self.red_count),
            (_, BallOn::Only(lowest)) => usize::from(ball >= lowest),
            (_, BallOn::AnyColour) => 1,
        }
    }

    pub fn list_balls(&self) -> impl Iterator<Item = (Ball, Vector)> {
        KINDS.into_iter().flat_map(move |ball| {
            (0..self.count(ball)).map(move |index| (ball, self.get_position(ball, index)))
        })
    }
}

/// The text of its file.
impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [first, second] = self.scores;
        writeln!(f, "snooker-position 1\nscores {first} {second}")?;
        writeln!(f, "turn {}\non {}", self.striker + 1, self.ball_on)?;
        for (ball, Vector { x, y }) in self.list_balls() {
            writeln!(f, "{} {x:.3} {y:.3}", ball.name().trim_end_matches(" ball"))?;
        }
        Ok(())
    }
}
