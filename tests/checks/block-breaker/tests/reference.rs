//! The checks, tried on the reference solution.

use block_breaker::BlockBreaker;
use block_breaker_checks::{SUITE, hidden};
use breakout_framework::Settings;
use breakout_framework::engine::{CallbackError, Setup};
use breakout_harness::{Action, GameDriver, InProcessDriver, ProbeError, RunError, View, judge};
use std::path::Path;

/// The grader's game is in another process, so each round trip has a cost.
const MAX_ROUND_TRIP_COUNT: usize = 6_000;

struct CountingDriver {
    inner: InProcessDriver,
    round_trip_count: usize,
}

impl GameDriver for CountingDriver {
    fn start(&mut self, setup: &Setup) -> Result<Settings, RunError> {
        self.round_trip_count += 1;
        self.inner.start(setup)
    }

    fn play(&mut self, actions: &[Action], views: &mut Vec<View>) -> Result<(), RunError> {
        self.round_trip_count += 1;
        self.inner.play(actions, views)
    }

    fn unwritten(&self) -> Vec<CallbackError> {
        self.inner.unwritten()
    }

    fn ask(
        &mut self,
        probe: &str,
        question: &str,
        numbers: &[f64],
    ) -> Result<Vec<f64>, ProbeError> {
        self.inner.ask(probe, question, numbers)
    }

    fn directory(&self) -> Option<&Path> {
        self.inner.directory()
    }
}

#[test]
fn it_passes_every_check_whatever_the_seed() {
    for seed in 0..10 {
        let mut reference = InProcessDriver::new(BlockBreaker::default);
        let suite_result = judge(&mut reference, &SUITE, hidden::CHECKS, seed);
        for outcome in suite_result.rules.iter().flat_map(|rule| &rule.checks) {
            if let Err(objection) = &outcome.verdict {
                panic!("seed {seed}, {}: {objection}", outcome.check.title);
            }
        }
    }
}

#[test]
fn judging_it_takes_few_round_trips() {
    let inner = InProcessDriver::new(BlockBreaker::default);
    let mut driver = CountingDriver {
        inner,
        round_trip_count: 0,
    };
    judge(&mut driver, &SUITE, hidden::CHECKS, 0);
    let count = driver.round_trip_count;
    assert!(count <= MAX_ROUND_TRIP_COUNT, "{count} round trips");
}
