//! Unused: the implementation is in `air_hockey.rs`.
