//! `wall-bounce`: the sides and the top turn the ball back.

use super::start::BALL_SETS_OFF;
use super::{ball_speed, blocks, id};
use crate::game::{describe_turn, fail_at, is_same_velocity, start_game};
use crate::scenarios::bounces::bounce_off_wall;
use breakout_harness::ball_game::{BALL, BallRun, WALLS_TURN_THE_BALL};
use breakout_harness::{Check, Side, Verdict};

/// Each wall, once.
pub const WALLS_TURN: Check = Check::new(
    id::WALL_BOUNCE,
    "The sides reverse dx, and the top sends the ball down",
    |examiner| require_walls(&mut start_game(examiner)?, 0.5, 1.0),
)
.requires(&[BALL_SETS_OFF, ball_speed::SERVE_SPEED, blocks::GRID]);

/// Requires each wall to mirror the ball's velocity, `fraction` of the way along. `sign` is that of
/// the velocity along the wall.
pub fn require_walls(game: &mut BallRun, fraction: f64, sign: f64) -> Verdict {
    for side in [Side::Right, Side::Left, Side::Top] {
        let Some(bounce) = bounce_off_wall(game, side, fraction, sign)? else {
            return Err(game
                .now()
                .fail(
                    WALLS_TURN_THE_BALL,
                    format!("The ball cannot get to the {side} wall."),
                )
                .into());
        };
        let (before, after) = (bounce.before.velocity, bounce.after.velocity);
        if !is_same_velocity(
            after,
            before - side.outward() * (2.0 * before.dot(side.outward())),
        ) {
            let happened = describe_turn(&format!("At the {side} wall"), before, after);
            return Err(fail_at(
                &bounce.snapshot,
                BALL,
                "A wall turns the ball back at the same speed.",
                happened,
            )
            .because("A wall changes the sign of `dx` or of `dy`, and nothing else.")
            .into());
        }
    }
    Ok(())
}
