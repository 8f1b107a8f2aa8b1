//! The checks, tried on the reference solution.

#[path = "../probes/ball.rs"]
mod ball;
#[path = "../probes/block.rs"]
mod block;
#[path = "../probes/model.rs"]
mod model;
#[path = "../probes/paddle.rs"]
mod paddle;
#[path = "../probes/shape.rs"]
mod shape;

use breakout_checks::{SUITE, hidden};
use breakout_framework::Key;
use breakout_harness::{Examiner, InProcessDriver, Verdict, assert_passes, judge};
use game::Breakout;

fn reference() -> InProcessDriver {
    InProcessDriver::new(Breakout::default)
        .with_probe("shape", shape::answer)
        .with_probe("block", block::answer)
        .with_probe("paddle", paddle::answer)
        .with_probe("ball", ball::answer)
        .with_probe("model", model::answer)
}

#[test]
fn it_passes_every_check_whatever_the_seed() {
    for seed in 0..10 {
        let suite_result = judge(&mut reference(), &SUITE, hidden::CHECKS, seed);
        for outcome in suite_result.rules.iter().flat_map(|rule| &rule.checks) {
            if let Err(objection) = &outcome.verdict {
                panic!("seed {seed}, {}: {objection}", outcome.check.title);
            }
        }
        assert!(
            suite_result.challenges.is_empty(),
            "{:?}",
            suite_result.challenges
        );
    }
}

/// The example in docs/new-assignment.md.
fn check_keys_leave_blocks_alone(examiner: &mut Examiner) -> Verdict {
    let mut run = examiner.start()?;
    let before = run.now().clone();
    let after = run.tap(Key::Left).tap(Key::Space).inspect()?;
    if after.entities("block").eq(before.entities("block")) {
        return Ok(());
    }
    Err(after
        .fail("The keys move only the paddle.", "The blocks moved.")
        .because("`key_pressed` moves every shape.")
        .into())
}

#[test]
fn a_new_check_is_an_ordinary_test() {
    assert_passes::<Breakout>(check_keys_leave_blocks_alone);
}
