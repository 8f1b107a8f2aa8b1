//! Lighthouse Breakouts that differ in all that the handout leaves open.

mod building;
mod choice;
mod faults;
mod game;
mod levels;
mod movers;
mod paint;
mod quirks;
#[cfg(test)]
mod regressions;
mod round;
mod traits;

use crate::{Case, Corpus, Fault};
use breakout_harness::InProcessDriver;
use faults::FAULTS;
use game::Game;
use quirks::Quirks;
use traits::Traits;

/// The Lighthouse corpus.
pub static CORPUS: Corpus = Corpus {
    suite: &lighthouse_checks::SUITE,
    hidden: lighthouse_checks::hidden::CHECKS,
    faults: || Fault::list(FAULTS),
    case: |seed, fault| case(seed, quirks::choose(seed), fault),
};

fn case(seed: u64, quirks: Quirks, fault: Option<usize>) -> Case {
    let traits = Traits::choose(seed, quirks, fault.map(|index| FAULTS[index].0));
    Case {
        description: format!("{traits:?}"),
        driver: InProcessDriver::new(move || Game::new(traits)),
    }
}
