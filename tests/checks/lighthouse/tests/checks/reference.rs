//! The reference against the checks.

use crate::reference;
use breakout_harness::{Status, judge};
use lighthouse_checks::{SUITE, hidden};

#[test]
fn the_reference_passes_every_check_and_meets_both_challenges() {
    for seed in 2..8 {
        let suite_result = judge(&mut reference(), &SUITE, hidden::CHECKS, seed);
        for outcome in suite_result.rules.iter().flat_map(|rule| &rule.checks) {
            assert_eq!(
                Status::of(&outcome.verdict),
                Status::Passed,
                "{}: {}",
                outcome.check.title,
                outcome.verdict.as_ref().unwrap_err()
            );
        }
        assert_eq!(
            suite_result.challenges.len(),
            2,
            "{:?}",
            suite_result.challenges
        );
    }
}
