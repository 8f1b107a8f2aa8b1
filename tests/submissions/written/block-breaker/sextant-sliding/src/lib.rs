//! Block Breaker: Breakout with a mouse, lives, a score and levels.

mod block_breaker;
mod options;

pub use block_breaker::BlockBreaker;
