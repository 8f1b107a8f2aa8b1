//! `paddle-stays-inside`: no part of the paddle passes a side wall.

use super::{id, paddle_moves};
use crate::game::open_level;
use crate::grid::Grid;
use crate::level::{FIELD, Level};
use crate::pointer::{estimate_grid, move_pointer};
use breakout_harness::ball_game::BallRun;
use breakout_harness::{Check, Examiner, Side, Verdict};

const EXPECTED: &str = "All of the paddle stays between the walls.";

/// About a pixel.
const TOLERANCE: f64 = 0.05;

pub const STOPS_AT_WALLS: Check = define_check!(
    id::PADDLE_STAYS_INSIDE,
    "The paddle stops at the walls",
    check_walls
)
.requires(&[paddle_moves::REACHES_WALLS]);

/// A paddle that stands still has not been seen to stop.
pub const MOVES_AT_ALL: Check = define_check!(
    id::PADDLE_STAYS_INSIDE,
    "The paddle moves, so that it can be stopped",
    check_motion
)
.requires(&[paddle_moves::REACHES_WALLS]);

fn check_walls(examiner: &mut Examiner) -> Verdict {
    let (grid, setup) = (estimate_grid(examiner)?, examiner.setup());
    check_positions(
        &mut open_level(examiner, &setup, &[Level::create_sparse()])?,
        grid,
        &[0.2, 27.8, -12.0, 40.0],
    )
}

fn check_motion(examiner: &mut Examiner) -> Verdict {
    let (grid, setup) = (estimate_grid(examiner)?, examiner.setup());
    let mut game = open_level(examiner, &setup, &[Level::create_sparse()])?;
    let (first, second) = (
        move_pointer(&mut game, grid, -12.0)?,
        move_pointer(&mut game, grid, 40.0)?,
    );
    if first == second {
        return Err(game
            .now()
            .fail(
                EXPECTED,
                "The paddle does not move, so it never gets to a wall.",
            )
            .into());
    }
    Ok(())
}

/// Requires the paddle to be between the walls with the pointer at each of `positions`.
pub fn check_positions(game: &mut BallRun, grid: Grid, positions: &[f64]) -> Verdict {
    for &x in positions {
        let paddle = move_pointer(game, grid, x)?;
        for side in [Side::Left, Side::Right] {
            let depth = side.of(&paddle) - side.of(&FIELD);
            if depth > TOLERANCE {
                let evidence = game.now().fail(
                    EXPECTED,
                    format!("It is {depth:.1} windows past the {side} wall."),
                );
                return Err(evidence
                    .because("Keep its left edge from 0 to FIELD_WIDTH minus the paddle's width.")
                    .mark(paddle, "paddle")
                    .into());
            }
        }
    }
    Ok(())
}
