//! `block-bounce`: a block that is hit sends the ball down.

use super::start::BALL_SETS_OFF;
use super::{ball_speed, block_removed, blocks, id};
use crate::game::{describe_turn, fail_at, is_same_velocity, start_game};
use crate::scenarios::clearing::{
    Strike, aim_at_central_block, clear_first_board, strike_block, strike_other_faces,
};
use breakout_harness::ball_game::BALL;
use breakout_harness::{Check, Vector, Verdict};

const PREREQUISITES: &[Check] = &[
    BALL_SETS_OFF,
    ball_speed::SERVE_SPEED,
    blocks::GRID,
    block_removed::GOES_AT_FIRST_HIT,
];

/// One block, from below.
pub const SENDS_DOWN: Check = Check::new(
    id::BLOCK_BOUNCE,
    "A block sends the ball down, and leaves dx as it was",
    |examiner| {
        let mut game = start_game(examiner)?;
        let shot = aim_at_central_block(&game)?;
        require_bounce(&strike_block(&mut game, shot)?)
    },
)
.requires(PREREQUISITES);

/// A whole board from below, and some blocks from above and from the sides.
pub const OTHER_FACES: Check = Check::new(
    id::BLOCK_BOUNCE,
    "Every block sends the ball down, whichever side is hit",
    |examiner| {
        let (clearing, others) = (clear_first_board(examiner)?, strike_other_faces(examiner)?);
        // A block that the ball flies through is `block-removed`'s to report.
        let strikes = clearing.strikes.iter().chain(others.iter());
        strikes
            .filter(|strike| has_effect(strike))
            .try_for_each(require_bounce)
    },
)
.waived_by(PREREQUISITES);

/// Whether the game noticed the hit at all.
pub fn has_effect(strike: &Strike) -> bool {
    strike.hit.bounce.is_some() || !strike.hit.removed.is_empty()
}

/// Requires the ball to have left the block downwards, at the speed that it came with.
pub fn require_bounce(strike: &Strike) -> Verdict {
    let hit = &strike.hit;
    let Some(ball) = hit
        .end
        .entity(BALL)
        .filter(|_| !strike.is_last && !hit.is_refilled && !strike.is_near_wall)
    else {
        return Ok(());
    };
    let before = hit.shot.velocity;
    if is_same_velocity(ball.velocity, Vector::new(before.x, before.y.abs())) {
        return Ok(());
    }
    let happened = describe_turn(
        &format!("At this block's {} side", hit.shot.face),
        before,
        ball.velocity,
    );
    let cause = match hit.bounce {
        None if ball.velocity.y < 0.0 => "`dy` is not made positive when a block is removed.",
        _ => "Write `dy = dy.abs()`, not `dy = -dy`, and leave `dx` alone.",
    };
    Err(fail_at(
        &hit.end,
        BALL,
        "A block sends the ball down, whichever side is hit, and leaves dx as it was.",
        happened,
    )
    .because(cause)
    .mark(hit.shot.target.bounds, "block")
    .into())
}
