//! The rules' names in rubrics and results.
#![expect(missing_docs, reason = "the handout states each rule")]

pub const BLOCKS: &str = "blocks";
pub const PADDLE: &str = "paddle";
pub const SERVE: &str = "serve";
pub const BALL_SPEED: &str = "ball-speed";
pub const WALL_BOUNCE: &str = "wall-bounce";
pub const PADDLE_BOUNCE: &str = "paddle-bounce";
pub const BLOCK_REMOVED: &str = "block-removed";
pub const BLOCK_BOUNCE: &str = "block-bounce";
pub const STATUS: &str = "status";
pub const SCORE: &str = "score";
pub const LIVES: &str = "lives";
pub const GAME_OVER: &str = "game-over";
pub const ZONES: &str = "zones";
pub const LEVELS: &str = "levels";
pub const CONTINUOUS: &str = "continuous";
