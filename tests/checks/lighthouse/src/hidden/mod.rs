//! The hidden checks: the same rules, in situations that the public checks do not try.

mod collisions;
mod progress;
mod views;

use breakout_harness::Check;

/// Every hidden check.
pub static CHECKS: &[Check] = &[
    views::MORE_LEVELS_ARE_DRAWN.from_step(4),
    views::LATER_LEVEL_IS_DRAWN.from_step(13),
    views::PADDLE_FOLLOWS_IN_FLIGHT.from_step(13),
    views::PADDLE_STAYS_INSIDE_LATER.from_step(13),
    views::LATER_BALL_IS_DRAWN.from_step(13),
    views::MORE_LEVELS_ARE_LIT.from_step(10),
    views::LATER_LEVEL_IS_LIT.from_step(13),
    progress::BALL_WAITS_LONG.from_step(6),
    progress::BALL_WAITS_ON_EVERY_LEVEL.from_step(13),
    collisions::SPEED_AT_EXTREME_RATES.from_step(6),
    collisions::WALLS_TURN_EVERYWHERE.from_step(7),
    collisions::CORNERS_TURN.from_step(7),
    collisions::WHOLE_PADDLE_IS_SOLID.from_step(11),
    collisions::EVERY_BLOCK_TURNS.from_step(9),
    collisions::EVERY_SEAM_TURNS.from_step(9),
    collisions::EVERY_BLOCK_GOES.from_step(9),
    collisions::NO_TURN_IN_EMPTY_SPACE.from_step(12),
    collisions::NO_BLOCK_GOES_UNHIT.from_step(12),
    progress::MORE_LEVELS_FOLLOW.from_step(11),
    progress::ANY_BLOCK_KEEPS_THE_LEVEL.from_step(11),
    progress::LIVES_ARE_RESTORED.from_step(13),
    progress::YOU_WIN_AFTER_MANY_LEVELS.from_step(13),
];
