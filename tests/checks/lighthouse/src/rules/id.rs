//! The ids of the rules.

pub const BOARD: &str = "board";
pub const PADDLE_MOVES: &str = "paddle-moves";
pub const PADDLE_STAYS_INSIDE: &str = "paddle-stays-inside";
pub const SERVE: &str = "serve";
pub const STEADY_SPEED: &str = "steady-speed";
pub const WALL_BOUNCE: &str = "wall-bounce";
pub const PADDLE_BOUNCE: &str = "paddle-bounce";
pub const BLOCK_BOUNCE: &str = "block-bounce";
pub const BLOCK_REMOVED: &str = "block-removed";
pub const BUILDING: &str = "building";
pub const LEVELS: &str = "levels";
pub const LIVES: &str = "lives";
pub const MESSAGES: &str = "messages";
