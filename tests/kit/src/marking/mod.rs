//! What markers enter: an append-only log of changes, which merges by set union.
//!
//! Each [`Target`] of a student is a multi-value register. A change names the changes that it
//! replaces, so no clock orders anything. The changes that nothing replaces are the heads, and
//! heads with different values are a conflict.

mod change;
mod field;
mod log;
mod writer;

pub use change::{Change, Edit, Target, Value};
pub use field::{Field, merge_changes};
pub use log::{DIRECTORY, Log};
pub use writer::Writer;
