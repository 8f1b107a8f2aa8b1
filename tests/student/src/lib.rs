//! What a student runs. The grader uses the same code, so the two cannot disagree.

#[cfg(feature = "style")]
pub mod interface;
pub mod readiness;
pub mod replay;
#[cfg(feature = "steps")]
mod steps;
#[cfg(feature = "style")]
pub mod style;
pub mod submission;
pub mod terminal;
pub mod text;
pub mod time_log;

#[cfg(feature = "steps")]
pub use steps::{run_live, run_steps};
