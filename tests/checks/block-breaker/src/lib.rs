//! The checks for Block Breaker.
//!
//! [`game`] starts a game, [`scenarios`] arranges what several rules share, and [`rules`] has a
//! module for each rule.

pub mod game;
#[cfg(feature = "hidden")]
pub mod hidden;
pub mod rules;
pub mod scenarios;
mod suite;

pub use suite::SUITE;
