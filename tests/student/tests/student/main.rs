//! Tests of what a student runs.

#[cfg(feature = "steps")]
mod steps;
#[cfg(feature = "style")]
mod style;
mod submission;
mod time_log;

use proptest::test_runner::{Config, RngSeed};

fn seeded() -> Config {
    Config {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}
