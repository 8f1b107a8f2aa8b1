//! Trying games that once got a wrong verdict. Each names its quirks, and so stays the same game
//! when the corpus gains new ones.

use crate::quirks::Quirks;
use crate::{Case, Corpus, Trial};
use rayon::prelude::*;
use std::fmt::Debug;

/// Makes the game that has a seed, some quirks, and the fault of some index.
type Maker<Q> = fn(u64, Quirks<Q>, Option<usize>) -> Case;

impl Corpus {
    /// Each seed and its quirks come with what misled the checks.
    pub(crate) fn assert_all_pass<Q: Copy + Sync>(
        &self,
        case: Maker<Q>,
        games: &[(u64, &[Q], &str)],
    ) {
        games.par_iter().for_each(|&(seed, quirks, trap)| {
            let game = case(seed, quirks.iter().copied().collect(), None);
            let trial = self.try_case(game, seed, None);
            assert!(trial.is_ideal(), "{trap}: {}", trial.explanation());
        });
    }

    /// Each seed and its quirks come with a mistake.
    pub(crate) fn assert_all_fail_their_rule_alone<Q: Copy + Sync>(
        &self,
        case: Maker<Q>,
        games: &[(u64, &[Q], impl Debug + Sync)],
    ) {
        games.par_iter().for_each(|(seed, quirks, bug)| {
            let trial = self.try_faulty(case, *seed, quirks, bug);
            assert!(trial.is_ideal(), "{}", trial.explanation());
        });
    }

    pub(crate) fn try_faulty<Q: Copy>(
        &self,
        case: Maker<Q>,
        seed: u64,
        quirks: &[Q],
        bug: impl Debug,
    ) -> Trial {
        let name = format!("{bug:?}");
        let fault = (self.faults)().iter().position(|it| it.name == name);
        assert!(fault.is_some(), "{name} is not among the faults");
        let game = case(seed, quirks.iter().copied().collect(), fault);
        self.try_case(game, seed, fault)
    }
}
