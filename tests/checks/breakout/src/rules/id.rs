//! The rules' names in rubrics and results.
#![expect(missing_docs, reason = "the handout states each rule")]

pub const BLOCKS: &str = "blocks";
pub const COLORS: &str = "colors";
pub const PADDLE_MOVES: &str = "paddle-moves";
pub const PADDLE_STAYS_INSIDE: &str = "paddle-stays-inside";
pub const BALL_MOVES: &str = "ball-moves";
pub const WALL_BOUNCE: &str = "wall-bounce";
pub const PADDLE_BOUNCE: &str = "paddle-bounce";
pub const BLOCK_BOUNCE: &str = "block-bounce";
pub const BLOCK_REMOVED: &str = "block-removed";
pub const GAME_OVER: &str = "game-over";
