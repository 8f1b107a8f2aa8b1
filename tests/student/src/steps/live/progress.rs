//! The steps' results, as the window shows them.

use crate::steps::message::{ACTION, Finding};
use crate::steps::player::{self, Findings};
use crate::steps::{apart, report};
use crate::submission;
use breakout_framework::live::{NextStep, StepProgress};
use breakout_harness::Suite;
use std::error::Error;
use std::path::Path;

/// Runs the checks of `cargo test`.
pub fn check_steps(suite: &Suite, directory: &Path) -> Result<StepProgress, Box<dyn Error>> {
    let numbers = Vec::from_iter(1..=suite.steps.len());
    let findings = match &mut apart::build(suite, &submission::read(directory)?, directory)?.game {
        Ok(game) => player::play(game, suite, &numbers, directory),
        Err(failure) => Findings::from_build_failure(failure, &numbers),
    };
    let describe_step = |number: usize| {
        let (step, finding) = (&suite.steps[number - 1], &findings.steps[&number]);
        NextStep {
            number: Some(number),
            heading: format!("Step {number}: {}", step.title),
            hint: format!("{}: {}", step.file, write_hint(finding)),
            replay: finding.replay.clone(),
        }
    };
    let describe_panic = |finding: &Finding| NextStep {
        number: None,
        heading: "Your game stops while it is played".to_owned(),
        hint: write_hint(finding),
        replay: finding.replay.clone(),
    };
    let next_step = report::find_next_step(&findings.steps).map(describe_step);
    Ok(StepProgress {
        is_step_done: (findings.steps.values().map(|it| !it.standing.needs_work())).collect(),
        next_step: next_step.or(findings.panic.as_ref().map(describe_panic)),
    })
}

/// The most useful two of a finding's paragraphs, since the window has room for few words.
fn write_hint(finding: &Finding) -> String {
    let labels = [
        "It says",
        "Expected",
        "Likely cause",
        "Because",
        ACTION,
        "Done when",
    ];
    let texts = labels.iter().filter_map(|label| finding.get_field(label));
    texts.take(2).collect::<Vec<_>>().join("  ·  ")
}
