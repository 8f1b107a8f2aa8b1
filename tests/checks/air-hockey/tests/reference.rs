//! The checks, tried on the reference solution.

use air_hockey::AirHockey;
use air_hockey_checks::{SUITE, hidden};
use breakout_harness::{InProcessDriver, judge};

#[test]
fn it_passes_every_check_whatever_the_seed() {
    for seed in 0..5 {
        let mut reference = InProcessDriver::new(AirHockey::default).with_directory(concat!(
            env!("CARGO_MANIFEST_DIR"),
            "/../../../reference-solution/air-hockey"
        ));
        let suite_result = judge(&mut reference, &SUITE, hidden::CHECKS, seed);
        for outcome in suite_result.rules.iter().flat_map(|rule| &rule.checks) {
            if let Err(objection) = &outcome.verdict {
                panic!("seed {seed}, {}: {objection}", outcome.check.title);
            }
        }
    }
}
