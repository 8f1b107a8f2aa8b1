//! One Block Breaker with many traits.

mod board;
mod bugs;
mod game;
mod motion;
mod quirks;
#[cfg(test)]
mod regressions;
mod traits;
mod view;

use crate::bricks::Quirks;
use crate::{Case, Corpus, Fault};
use breakout_harness::InProcessDriver;
use bugs::BUGS;
use game::Game;
use traits::Traits;

/// Correct and faulty Block Breakers.
pub static CORPUS: Corpus = Corpus {
    suite: &block_breaker_checks::SUITE,
    hidden: block_breaker_checks::hidden::CHECKS,
    faults: || Fault::list(BUGS),
    case: |seed, fault| case(seed, Quirks::with_decoration(seed, quirks::OWN), fault),
};

fn case(seed: u64, quirks: Quirks, fault: Option<usize>) -> Case {
    let traits = Traits::new(seed, quirks, fault.map(|index| BUGS[index].0));
    Case {
        description: format!("{traits:?}"),
        driver: InProcessDriver::new(move || Game::new(traits)),
    }
}
