//! Situations that several rules judge. Each records what happened, and leaves the verdict to them.

pub mod bounces;
pub mod clearing;
pub mod fall;
pub mod flight;
pub mod misses;
pub mod status_line;
