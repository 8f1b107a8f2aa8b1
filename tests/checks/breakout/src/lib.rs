//! The checks for the Breakout assignment.
//!
//! [`rules`] has a module for each rule, and [`design`] tries the student's types. Any check is
//! also an ordinary test:
//!
//! ```no_run
//! use breakout_checks::rules::wall_bounce;
//! use breakout_framework::BreakoutMvc;
//!
//! fn the_walls_work<G: BreakoutMvc + Default + 'static>() {
//!     breakout_harness::assert_passes::<G>(wall_bounce::WALLS_TURN.run);
//! }
//! ```

mod advice;
mod challenges;
pub mod design;
pub mod game;
#[cfg(feature = "hidden")]
pub mod hidden;
pub mod parameters;
pub mod rules;
mod suite;

pub use suite::SUITE;
