//! The reference's challenges are found, and cost nothing.

#[path = "../../../../reference-solution/breakout/examples/challenges/effects.rs"]
mod effects;
#[path = "../../../../reference-solution/breakout/examples/challenges/game.rs"]
mod example;
#[path = "../../../../reference-solution/breakout/examples/challenges/patterns.rs"]
mod patterns;
#[path = "../../../../reference-solution/breakout/examples/challenges/view.rs"]
mod view;

extern crate game as breakout;

use breakout_checks::{SUITE, hidden};
use breakout_harness::{DESIGN, InProcessDriver, Status, judge};

#[test]
fn all_three_are_found_and_cost_nothing() {
    for seed in 0..5 {
        let mut driver = InProcessDriver::new(example::Challenges::default);
        let suite_result = judge(&mut driver, &SUITE, hidden::CHECKS, seed);
        for outcome in suite_result
            .rules
            .iter()
            .filter(|outcome| outcome.rule.id != DESIGN)
        {
            assert_eq!(
                outcome.status(),
                Status::Passed,
                "seed {seed}: {outcome:#?}"
            );
        }
        let found: Vec<_> = suite_result
            .challenges
            .iter()
            .map(|challenge| challenge.id)
            .collect();
        assert_eq!(
            found,
            ["new-ball", "smooth-paddle", "patterns"],
            "seed {seed}"
        );
    }
}
