//! Block Breaker: Breakout with a mouse, lives, a score and levels.

mod ball;
mod block_breaker;
mod board;
mod options;
mod paddle;
mod spark;
mod status;

pub use block_breaker::BlockBreaker;
