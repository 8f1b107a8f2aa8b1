//! Breakouts, as different from each other as beginners' are.

mod faults;
mod game;
mod kinds;
mod motion;
mod paint;
mod quirks;
#[cfg(test)]
mod regressions;
mod traits;

use crate::bricks::Quirks;
use crate::{Case, Corpus, Fault};
use breakout_harness::InProcessDriver;
use faults::FAULTS;
use game::Game;
use traits::Traits;

/// The Breakout corpus.
pub static CORPUS: Corpus = Corpus {
    suite: &breakout_checks::SUITE,
    hidden: breakout_checks::hidden::CHECKS,
    faults: || Fault::list(FAULTS),
    case: |seed, fault| case(seed, Quirks::with_decoration(seed, quirks::OWN), fault),
};

fn case(seed: u64, quirks: Quirks, fault: Option<usize>) -> Case {
    let bug = fault.map(|index| FAULTS[index].0);
    let traits = Traits::choose(seed, quirks, bug);
    let description = format!("{traits:?}");
    Case {
        driver: InProcessDriver::new(move || Game::new(traits.clone(), bug)),
        description,
    }
}
