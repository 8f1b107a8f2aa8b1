//! The hidden checks: the game after some goals, in free play, and after its end. With a hidden
//! examiner the public checks of `resize` and `random-start` also try other sizes and more starts.

mod after_goals;
mod free_play;
mod later_games;

use crate::rules::{random_start, resize};
use breakout_harness::Check;

/// Every hidden check.
pub static CHECKS: &[Check] = &[
    after_goals::PICTURE.from_step(8),
    after_goals::GOALS.from_step(8),
    after_goals::PADDLE.from_step(8),
    after_goals::BALL.from_step(8),
    after_goals::EDGES.from_step(8),
    after_goals::FACES.from_step(8),
    after_goals::MISSES.from_step(8),
    after_goals::EVERY_GOAL_COUNTS.from_step(8),
    free_play::BALL_FLIES_ON.from_step(8),
    free_play::BALL_STAYS_INSIDE.from_step(8),
    free_play::NO_STRAY_POINT.from_step(8),
    later_games::SHUTOUT.from_step(10),
    later_games::SECOND_WINNER.from_step(10),
    later_games::STEPS_HOLD.from_step(10),
    later_games::RESIZE_DURING_MESSAGE.from_step(11),
    later_games::RANDOM_STARTS,
    resize::STEPS_HOLD,
    random_start::AT_LAUNCH,
    random_start::ON_RESIZE,
];
