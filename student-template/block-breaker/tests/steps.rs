//! `cargo test` runs this. It tries the handout's steps in order, and says what to do next.

use std::process::ExitCode;

fn main() -> ExitCode {
    breakout_student::run_steps::<block_breaker::BlockBreaker>(&block_breaker_checks::SUITE)
}
