//! The checks for Snooker.
//!
//! They load a position, play a shot with the mouse, and edit the rolling balls into the situation
//! under test. `rules` has a module for each rule.

mod challenges;
mod design;
mod game;
#[cfg(feature = "hidden")]
pub mod hidden;
mod layout;
mod motion;
mod power;
mod referee;
mod rules;
mod scene;
mod scenes;
mod state;
mod suite;
mod table;

pub use suite::SUITE;
