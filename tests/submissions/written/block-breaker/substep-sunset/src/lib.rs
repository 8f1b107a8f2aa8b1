mod block_breaker;
mod options;

pub use block_breaker::BlockBreaker;
