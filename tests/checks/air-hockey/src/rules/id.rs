//! The ids of the rules, as rubrics and results have them.

pub const FIELD: &str = "field";
pub const GOALS: &str = "goals";
pub const PADDLE: &str = "paddle";
pub const BALL_MOVES: &str = "ball-moves";
pub const EDGE_BOUNCE: &str = "edge-bounce";
pub const PADDLE_BOUNCE: &str = "paddle-bounce";
pub const SCORES: &str = "scores";
pub const SCORING: &str = "scoring";
pub const WINNER: &str = "winner";
pub const NEW_GAME: &str = "new-game";
pub const RESIZE: &str = "resize";
pub const RANDOM_START: &str = "random-start";
