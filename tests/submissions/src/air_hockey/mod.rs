//! One Air Hockey with many traits.

mod bugs;
mod game;
mod motion;
mod quirks;
#[cfg(test)]
mod regressions;
mod scoring;
mod traits;
mod view;

use crate::{Case, Corpus, Fault};
use breakout_harness::InProcessDriver;
use bugs::BUGS;
use game::Game;
use quirks::Quirks;
use traits::Traits;

/// The directory whose `assets` every case uses.
const DIRECTORY: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/air_hockey");

/// Correct and faulty Air Hockeys.
pub static CORPUS: Corpus = Corpus {
    suite: &air_hockey_checks::SUITE,
    hidden: air_hockey_checks::hidden::CHECKS,
    faults: || Fault::list(BUGS),
    case: |seed, fault| case(seed, quirks::choose(seed), fault),
};

fn case(seed: u64, quirks: Quirks, fault: Option<usize>) -> Case {
    let traits = Traits::new(seed, quirks, fault.map(|index| BUGS[index].0));
    Case {
        description: format!("{traits:?}"),
        driver: InProcessDriver::new(move || Game::new(traits)).with_directory(DIRECTORY),
    }
}
