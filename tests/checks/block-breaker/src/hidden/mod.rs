//! The hidden checks: the same rules, in situations that the public checks do not try.

mod bounces;
mod later;
mod play;

use breakout_harness::Check;

/// Every hidden check.
pub static CHECKS: &[Check] = &[
    bounces::WALLS_ELSEWHERE.from_step(12),
    bounces::SERVE_LEAVES_WALL.from_step(5),
    bounces::PADDLE_ELSEWHERE.from_step(6),
    bounces::SEAM_REMOVES.from_step(7),
    bounces::SEAM_SCORES.from_step(9),
    bounces::SEAM_AND_FAST_BALL.from_step(12),
    later::PADDLE_AFTER_MISS.from_step(10),
    later::BALL_AFTER_MISS.from_step(10),
    later::HIGHER_LEVEL_OPTIONS,
    later::MISS_ON_LATER_LEVEL.from_step(13),
    later::LEVEL_AFTER_MISS.from_step(13),
    later::LATER_LEVEL_IS_DRAWN.from_step(13),
    later::BOUNCES_KEEP_LEVEL_SPEED.from_step(13),
    later::LEVELS_GO_ON.from_step(13),
    later::LATER_BLOCKS_GO.from_step(13),
    later::LATER_BLOCKS_SCORE.from_step(13),
    later::ZONES_ON_LATER_LEVEL.from_step(13),
    later::ANY_ROW_SHIFTS,
    play::BLOCKS_STAND_STILL.from_step(11),
    play::NO_TURN_IN_MID_AIR.from_step(11),
    play::NO_BLOCK_GOES_UNHIT.from_step(11),
    play::ONLY_MISSES_COST_LIVES.from_step(11),
    play::NO_EARLY_END.from_step(11),
];
