//! The public checks, in a module for each rule.

pub mod ball_speed;
pub mod block_bounce;
pub mod block_removed;
pub mod blocks;
pub mod continuous;
pub mod game_over;
pub mod id;
pub mod levels;
pub mod lives;
pub mod paddle;
pub mod paddle_bounce;
pub mod score;
pub mod serve;
pub mod start;
pub mod status;
pub mod wall_bounce;
pub mod zones;
