//! Builds small submissions with the real compiler, and plays them unconfined.

mod building;
mod caching;
mod callback_errors;
mod common;
mod decoding;
mod faults;
mod guard;
mod playing;
mod state;
