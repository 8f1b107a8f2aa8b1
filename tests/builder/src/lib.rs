//! Compiles a submission to a WebAssembly module without cargo, and plays that module.
//!
//! A [`Builder`] holds the toolchain and the framework's core, which is compiled once. Each
//! [`Build`] has a [`Launcher`], which provides its directory and starts its compiler.
//!
//! ```no_run
//! # use breakout_builder::*;
//! # fn grade(files: &Files, suite: &breakout_harness::Suite) -> Result<(), InternalError> {
//! let cache = std::path::Path::new("target/builder");
//! let support = Support::read("framework".as_ref(), "tests/guest".as_ref())?;
//! let builder = Builder::new(&support, cache)?;
//! let job = Job { files, suite, lint_arguments: &[] };
//! match builder.build(&job, Box::new(Unconfined::new(cache)?))?.game {
//!     Ok(mut game) => println!("{:?}", breakout_harness::judge(&mut game, suite, &[], 0)),
//!     Err(failure) => println!("{failure}"),
//! }
//! # Ok(()) }
//! ```

mod build;
mod cache;
mod compiler;
mod diagnostic;
mod error;
mod fault;
mod files;
mod game;
mod glue;
mod guard;
mod launcher;
mod process;
mod rename;
mod support;
mod tokens;
mod toolchain;

pub use build::{Build, Job, MAX_MODULE_BYTES};
pub use cache::ensure_cache_entry;
pub use diagnostic::{BuildFailure, Diagnostic};
pub use error::InternalError;
pub use files::{Files, files_under};
pub use game::{FrameDecoder, Game, Output};
pub use guard::is_portable_path;
pub use launcher::{Launcher, Monitor, Scratch, Unconfined};
pub use process::POLL_INTERVAL;
pub use rename::rename;
pub use support::{Builder, Support};
pub use tokens::{MAX_SOURCE_BYTES, Token, TokenKind, tokenize};
pub use toolchain::Toolchain;
