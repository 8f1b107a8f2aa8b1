//! `wall-bounce`: the left, right and top edges turn the ball back.

use super::{board, id, paddle_bounce, serve};
use crate::game::start_game;
use crate::level::Level;
use breakout_harness::ball_game::{BallRun, WALLS_TURN_THE_BALL, WallOutcome, WallShot};
use breakout_harness::{Check, Side, Verdict};

pub const WALLS_TURN: Check = define_check!(
    id::WALL_BOUNCE,
    "The walls turn the ball back",
    |examiner| {
        let lanes = [(Side::Left, 8.0), (Side::Right, 8.0), (Side::Top, 5.0)];
        check_lanes(
            &mut start_game(examiner, &[Level::create_sparse()])?,
            &lanes,
        )
    }
)
.requires(&[
    serve::BALL_FLIES,
    board::LEVEL_IS_LOADED,
    paddle_bounce::BALL_SLANTS,
]);

/// Sends the ball into each wall of `lanes` at that position along it, in both directions along it.
pub fn check_lanes(game: &mut BallRun, lanes: &[(Side, f64)]) -> Verdict {
    for (&(side, lane), sign) in lanes.iter().flat_map(|lane| [(lane, 1.0), (lane, -1.0)]) {
        match game.send_to_wall(WallShot { side, lane, sign })? {
            WallOutcome::Bounced(_) => {}
            WallOutcome::Lost(evidence) => return Err(evidence.into()),
            WallOutcome::TurnedEarly(evidence) => {
                return Err(evidence
                    .because(
                        "The wall is in the wrong place. The field is 28 windows wide and 14 high.",
                    )
                    .into());
            }
            WallOutcome::Obstructed => {
                return Err(game
                    .now()
                    .fail(
                        WALLS_TURN_THE_BALL,
                        format!("The ball cannot get to the {side} wall."),
                    )
                    .into());
            }
        }
    }
    Ok(())
}
