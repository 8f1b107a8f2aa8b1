//! How much of the style mark is available.
//!
//! Only steps that pass their public checks count, so code that does nothing earns nothing. Half of
//! the steps make the whole mark available, because one bug can fail or block several steps.

use breakout_harness::{GameDriver, Status, Suite, judge_steps};

/// How many of an assignment's steps a game has done, counted no further than is required.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    /// The steps whose checks all pass.
    pub done_count: usize,
    /// The steps with an undecided check.
    pub undecided_count: usize,
    /// The `done_count` that makes the whole style mark available.
    pub required_count: usize,
}

impl Progress {
    /// Runs the public checks. Call it on a fresh `driver`, so that `cargo submit` and the grader
    /// start with the same time budget.
    pub fn measure(driver: &mut dyn GameDriver, suite: &Suite) -> Progress {
        let statuses = judge_steps(driver, suite.steps, Progress::get_required_count(suite));
        Progress::from_statuses(&statuses, suite)
    }

    /// The number of passed steps after which [`judge_steps`] may stop.
    pub fn get_required_count(suite: &Suite) -> usize {
        suite.steps.len().div_ceil(2).max(1)
    }

    /// Counts what [`judge_steps`] returned.
    pub fn from_statuses(statuses: &[Option<Status>], suite: &Suite) -> Progress {
        let count = |status| statuses.iter().filter(|it| **it == Some(status)).count();
        Progress {
            done_count: count(Status::Passed),
            undecided_count: count(Status::Undecided),
            required_count: Progress::get_required_count(suite),
        }
    }

    /// The share of the style mark that can be earned, from 0 to 1.
    pub fn get_available_share(self) -> f64 {
        self.done_count as f64 / self.required_count as f64
    }

    /// Whether the available share depends on steps that could not be judged.
    pub fn is_undecided(self) -> bool {
        self.done_count < self.required_count && self.undecided_count > 0
    }

    /// Says why the whole mark is not available, if it is not.
    pub fn describe_shortfall(self) -> Option<String> {
        let Progress {
            done_count,
            required_count,
            ..
        } = self;
        if self.is_undecided() {
            return Some(
                "Style is earned on steps that work, and some could not be judged.".into(),
            );
        }
        (done_count < required_count).then(|| {
            format!(
                "Style is earned on steps that work. With {done_count} done, {:.0}% of the mark is \
                 available; {required_count} make all of it available.",
                self.get_available_share() * 100.0
            )
        })
    }
}
