//! The hidden checks: the same rules, in situations that the public checks do not try.

mod ball;
mod blocks;
mod late_game;
mod paddle;
mod play;

use breakout_harness::Check;

/// Every hidden check.
pub static CHECKS: &[Check] = &[
    blocks::EVERY_GRID.from_step(3),
    late_game::BLOCKS_ARE_VISIBLE,
    blocks::EVERY_PALETTE.from_step(10),
    late_game::COLORS_DIFFER,
    late_game::PADDLE_MOVES,
    late_game::PADDLE_STOPS,
    paddle::STOPS_FROM_ANYWHERE.from_step(8),
    late_game::BALL_MOVES,
    ball::IGNORES_KEYS.from_step(11),
    play::BALL_KEEPS_MOVING.from_step(14),
    ball::WALLS_TURN_EVERYWHERE.from_step(12),
    ball::CORNERS_TURN.from_step(12),
    late_game::WALLS_TURN,
    late_game::PADDLE_TURNS,
    late_game::BLOCKS_TURN,
    late_game::BLOCKS_GO,
    late_game::GAME_ENDS,
    ball::FLOOR_TURNS_EVERY_TIME.from_step(12),
    paddle::WHOLE_TOP_IS_SOLID.from_step(13),
    paddle::MISS_PASSES_ON_THE_RIGHT.from_step(13),
    blocks::EVERY_FACE_TURNS.from_step(14),
    blocks::SEAM_TURNS.from_step(14),
    play::NO_TURN_IN_EMPTY_SPACE.from_step(14),
    blocks::EVERY_FACE_REMOVES.from_step(14),
    play::NO_BLOCK_GOES_UNHIT.from_step(14),
    ball::MISSES_DO_NOT_END_THE_GAME,
    play::NO_EARLY_END,
];
