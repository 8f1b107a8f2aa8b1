//! The public checks, with a file for each rule.

pub mod ball_moves;
pub mod earlier_steps;
pub mod edge_bounce;
pub mod field;
pub mod goals;
pub mod id;
pub mod new_game;
pub mod paddle;
pub mod paddle_bounce;
pub mod random_start;
pub mod resize;
pub mod scores;
pub mod scoring;
pub mod trail;
pub mod winner;
