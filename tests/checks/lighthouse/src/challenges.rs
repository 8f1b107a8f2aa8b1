//! The extras that are reported when they are found.

use crate::game::{remove_block, start_game};
use crate::level::{Cell, Level};
use breakout_harness::{Challenge, Examiner, Objection, Vector};

pub const ALL: [Challenge; 2] = [
    Challenge {
        id: "steering",
        title: "The ball's angle follows where it hit the paddle",
        is_met: |examiner| detect_steering(examiner).unwrap_or(false),
    },
    Challenge {
        id: "faster",
        title: "The ball gains speed during a rally",
        is_met: |examiner| detect_speed_up(examiner).unwrap_or(false),
    },
];

/// The same ball leaves the paddle's two ends at different slopes.
fn detect_steering(examiner: &mut Examiner) -> Result<bool, Objection> {
    let mut game = start_game(examiner, &[Level::create_sparse()])?;
    let mut measure_slope = |fraction| {
        let velocity = game
            .check_paddle_bounce(fraction, 1.0, f64::INFINITY)?
            .after
            .velocity;
        Ok::<_, Objection>(velocity.x / velocity.y.abs())
    };
    Ok(measure_slope(0.9)? - measure_slope(0.1)? > 0.3)
}

/// The ball leaves the same point of the paddle faster, after a rally that keeps its velocity.
fn detect_speed_up(examiner: &mut Examiner) -> Result<bool, Objection> {
    let mut game = start_game(examiner, &[Level::new(Cell::list_rows(3..4))])?;
    let mut rises = Vec::new();
    for column in [1, 3, 5, 7, 9] {
        let velocity = game
            .check_paddle_bounce(0.6, 1.0, f64::INFINITY)?
            .after
            .velocity;
        rises.push(velocity.y.abs());
        game.heading = Vector::new(velocity.x.abs(), velocity.y.abs());
        remove_block(&mut game, Cell::new(column, 3))?;
        let velocity = game.ball()?.velocity;
        game.heading = Vector::new(velocity.x.abs(), velocity.y.abs());
    }
    Ok(rises[4] > 1.02 * rises[1])
}
