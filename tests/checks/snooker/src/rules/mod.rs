//! A module for each rule.

pub mod ball_on;
pub mod basics;
pub mod breaks;
pub mod collisions;
pub mod cushions;
pub mod fouls;
pub mod frame_end;
pub mod friction;
pub mod guides;
pub mod id;
pub mod in_hand;
pub mod penalties;
pub mod pockets;
pub mod position;
pub mod respotting;
pub mod rulings;
pub mod scoring;
pub mod shooting;
pub mod solid_balls;
pub mod time_based;
pub mod turns;
