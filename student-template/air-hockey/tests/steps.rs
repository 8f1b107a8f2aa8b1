//! `cargo test` runs this. It tries the handout's steps in order, and says what to do next.

use std::process::ExitCode;

fn main() -> ExitCode {
    breakout_student::run_steps::<air_hockey::AirHockey>(&air_hockey_checks::SUITE)
}
