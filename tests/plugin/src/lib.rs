//! The C interface between the kit and an assignment's checks, which are a dynamic library.
//!
//! The two may come from different compilers, so only bytes cross it, and each side frees its own.
//! The library exports one [`EntryPoint`]. Through the [`Connection`] that it is given, it asks for
//! its task, has the kit play the game and paint the pictures, and sends its result. Both sides are
//! built from this source and trust each other. A student's code is in neither.

mod client;
mod codec;
mod description;
mod protocol;
mod server;
mod types;

pub use client::run_task;
pub use description::{Description, HiddenGroup};
pub use protocol::{Connection, ENTRY_POINT, EntryPoint};
pub use server::Plugin;
