//! Unused: the implementation is in `block_breaker.rs`.
