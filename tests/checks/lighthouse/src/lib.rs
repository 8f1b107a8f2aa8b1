//! The checks for Lighthouse Breakout.
//!
//! They pass levels of their own through `--level`, start and serve with the mouse, and then edit
//! only the ball. All lengths are in the building's windows, unless a name says pixels.

mod challenges;
mod design;
mod ending;
mod game;
mod grid;
#[cfg(feature = "hidden")]
pub mod hidden;
mod level;
mod pixels;
mod pointer;
mod rules;
mod suite;
mod visibility;

pub use suite::SUITE;
