//! Snookers that differ in all that the handout leaves open. They take the table, the positions
//! and the drawing that students are given, and have physics and rules of their own.

mod faults;
mod game;
mod ghosts;
mod motion;
mod paint;
mod quirks;
#[cfg(test)]
mod regressions;
mod traits;
mod umpire;

use crate::{Case, Corpus, Fault};
use breakout_harness::InProcessDriver;
use quirks::Quirks;

/// The Snooker corpus.
pub static CORPUS: Corpus = Corpus {
    suite: &snooker_checks::SUITE,
    hidden: snooker_checks::hidden::CHECKS,
    faults: || {
        let named = faults::all().map(|(bug, rule)| (format!("{bug:?}"), rule));
        named.map(|(name, rule)| Fault { name, rule }).collect()
    },
    case: |seed, fault| case(seed, quirks::choose(seed), fault),
};

fn case(seed: u64, quirks: Quirks, fault: Option<usize>) -> Case {
    let bug = fault.and_then(|index| faults::all().nth(index));
    let traits = traits::Traits::choose(seed, quirks, bug.map(|(bug, _)| bug));
    Case {
        driver: InProcessDriver::new(move || game::Game::new(traits)),
        description: format!("{traits:.2?}"),
    }
}
