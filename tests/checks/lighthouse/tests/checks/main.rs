//! The reference solution, its supplied parts, and the design rule. The corpus tries the rest.

mod design;
mod letters;
mod level_files;
mod physics;
mod reference;

#[path = "../../probes/block.rs"]
mod block_probe;
#[path = "../../probes/board.rs"]
mod board_probe;
#[path = "../../probes/logic.rs"]
mod logic_probe;

use breakout_harness::InProcessDriver;
use proptest::prelude::ProptestConfig;
use proptest::test_runner::RngSeed;
use std::path::{Path, PathBuf};

fn in_checkout(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("../../..")
        .join(path)
}

/// The reference, with its probes and its source.
fn reference() -> InProcessDriver {
    InProcessDriver::new(game::Lighthouse::default)
        .with_probe("block", block_probe::answer)
        .with_probe("board", board_probe::answer)
        .with_probe("logic", logic_probe::answer)
        .with_directory(in_checkout("reference-solution/lighthouse"))
}

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}
