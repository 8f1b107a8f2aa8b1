//! The code that makes a WebAssembly module of a submission, and the messages to and from it.
//!
//! It shares its memory with the student's code, so nothing here is a defence: the host enforces
//! the [`limits`], and trusts no response. `docs/module.md` describes the exports and imports.

pub mod exports;
pub mod limits;
mod server;
mod wasi;
pub mod wire;
