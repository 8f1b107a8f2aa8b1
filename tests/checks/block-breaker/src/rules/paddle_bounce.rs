//! `paddle-bounce`: the paddle sends the ball up.

use super::start::BALL_SETS_OFF;
use super::{ball_speed, id, paddle};
use crate::game::{describe_turn, fail_at, is_same_speed, start_game};
use crate::scenarios::fall::{Fall, fall_at, is_at_floor, move_paddle};
use breakout_harness::ball_game::{BALL, BallRun, Motion};
use breakout_harness::{Check, Examiner, Side, Verdict};

/// How far from the paddle's end the outermost ball lands, in pixels.
const END_MARGIN: f64 = 4.0;

/// How far a ball that must miss stays from the paddle, in pixels, beyond half its own width.
const MISS_MARGIN: f64 = 6.0;

/// Every part of the top.
pub const TOP_TURNS: Check = Check::new(
    id::PADDLE_BOUNCE,
    "A ball that falls onto the paddle goes up again",
    |examiner| require_bounces(&mut start_game(examiner)?, 0.5),
)
.requires(&[
    BALL_SETS_OFF,
    ball_speed::SERVE_SPEED,
    paddle::STARTS_AT_CENTER,
]);

/// On either side.
pub const MISS_PASSES: Check = Check::new(
    id::PADDLE_BOUNCE,
    "A ball that misses the paddle falls past it",
    check_miss,
)
.requires(&[BALL_SETS_OFF, paddle::STARTS_AT_CENTER]);

/// Moves the paddle `position` of the way across the board, and requires its top to send the ball up.
pub fn require_bounces(game: &mut BallRun, position: f64) -> Verdict {
    let end = END_MARGIN / move_paddle(game, position)?.bounds.width;
    let mut bounces = Vec::new();
    // At the ends the ball heads inwards, so that it stays over the paddle however deep it goes.
    for (fraction, sign) in [
        (0.5, 1.0),
        (0.5, -1.0),
        (end, 1.0),
        (0.3, 1.0),
        (0.7, -1.0),
        (1.0 - end, -1.0),
    ] {
        game.park(game.run.ticks_in(0.25))?;
        bounces.push(game.check_paddle_bounce(fraction, sign, f64::INFINITY)?);
    }
    // Once a game has any zones, what they do to the ball is part two's to judge.
    let keeps_speed = |bounce: &Motion| {
        is_same_speed(
            bounce.before.velocity.x.abs(),
            bounce.after.velocity.x.abs(),
        )
    };
    let has_zones = !bounces.iter().all(keeps_speed);
    for bounce in &bounces[..2] {
        let (before, after) = (bounce.before.velocity, bounce.after.velocity);
        if !is_same_speed(after.y, -before.y) || !has_zones && !is_same_speed(after.x, before.x) {
            let happened = describe_turn("At the paddle's middle", before, after);
            return Err(fail_at(
                &bounce.snapshot,
                BALL,
                "The paddle sends the ball up, and changes nothing else.",
                happened,
            )
            .because("Only the sign of `dy` should change.")
            .into());
        }
    }
    Ok(())
}

fn check_miss(examiner: &mut Examiner) -> Verdict {
    for (side, position) in [(Side::Right, 0.4), (Side::Left, 0.6)] {
        let mut game = start_game(examiner)?;
        let paddle = move_paddle(&mut game, position)?.bounds;
        let sign = side.outward().x;
        let x = sign * (side.of(&paddle) + game.ball()?.bounds.width + MISS_MARGIN);
        let dx = sign * game.heading.x;
        // A bounce off the floor is the lives' to judge.
        if let Fall::Bounced(ball) = fall_at(&mut game, x, dx)?
            && !is_at_floor(&game, &ball)
        {
            let happened = format!("The ball went up again, to the {side} of the paddle.");
            return Err(fail_at(
                game.now(),
                BALL,
                "A ball that misses the paddle falls past it.",
                happened,
            )
            .mark(paddle, "paddle")
            .because("The test looks at the paddle's height, and not at its left and right ends.")
            .into());
        }
    }
    Ok(())
}
