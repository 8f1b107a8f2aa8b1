//! The public checks: a module for each rule of Breakout.

pub mod ball_moves;
pub mod block_bounce;
pub mod block_removed;
pub mod blocks;
pub mod colors;
pub mod game_over;
pub mod id;
pub mod paddle_bounce;
pub mod paddle_moves;
pub mod paddle_stays_inside;
pub mod start;
pub mod wall_bounce;
