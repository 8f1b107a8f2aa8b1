//! Marking through a step.

mod commands;
mod cut;

use crate::desk::load_assignment;
use crate::written::load_game;
use breakout_kit::assess::Assessor;
use breakout_kit::assessment::{Findings, Status};
use breakout_kit::assignments::Assignment;
use breakout_kit::confine::{BuildEnvironment, Trust};
use breakout_kit::milestone::Milestone;
use breakout_student::submission::Files;
use cut::cut_reference;

fn assess(assignment: &'static Assignment, files: &Files) -> Findings {
    let environment = BuildEnvironment::open(Trust::Trusted).unwrap();
    let (findings, _) = Assessor::new(assignment, 1, &environment).assess_code(files);
    assert_eq!(findings.build_failure, None);
    findings
}

fn restrict(assignment: &Assignment, findings: &Findings, step: usize) -> Findings {
    let mut findings = findings.clone();
    if let Some(milestone) = Milestone::new(assignment.suite, assignment.hidden, step).unwrap() {
        milestone.restrict_findings(&mut findings);
    }
    findings
}

fn list_short_rules(findings: &Findings) -> Vec<(&str, Status)> {
    let rules = findings.rules.iter().filter(|rule| rule.share < 1.0);
    rules.map(|rule| (rule.id.as_str(), rule.status)).collect()
}

/// Work through each step has full marks there and at every earlier step. At every later step it
/// loses marks, with no human needed. `unseparated_steps` cannot be taken out of the reference.
fn check_every_step(id: &str, unseparated_steps: &[usize]) {
    let assignment = load_assignment(id);
    let step_count = assignment.suite.steps.len();
    let mut errors = Vec::new();
    for done in (0..=step_count).filter(|done| !unseparated_steps.contains(&(done + 1))) {
        let findings = assess(assignment, &cut_reference(assignment, done));
        for step in 1..=step_count {
            let restricted = restrict(assignment, &findings, step);
            let short = list_short_rules(&restricted);
            let is_undecided = short.iter().any(|rule| rule.1 == Status::Undecided);
            if short.is_empty() != (step <= done) || is_undecided {
                let reasons = restricted.rules.iter().filter(|it| it.share < 1.0);
                let reasons = Vec::from_iter(reasons.map(breakout_kit::results::reason_of));
                errors.push(format!(
                    "done {done}, due {step}: {short:?} {reasons:?} {:?}",
                    restricted.deductions
                ));
            }
        }
    }
    assert!(errors.is_empty(), "{}", errors.join("\n"));
}

#[test]
fn breakout_is_marked_through_each_step() {
    check_every_step("breakout", &[]);
}

#[test]
fn block_breaker_is_marked_through_each_step() {
    check_every_step("block-breaker", &[]);
}

#[test]
fn air_hockey_is_marked_through_each_step() {
    check_every_step("air-hockey", &[12]);
}

#[test]
fn lighthouse_is_marked_through_each_step() {
    check_every_step("lighthouse", &[7, 14]);
}

#[test]
fn snooker_is_marked_through_each_step() {
    check_every_step("snooker", &[]);
}

#[test]
fn a_bug_in_a_later_step_costs_nothing_until_that_step() {
    let assignment = load_assignment("breakout");
    for (name, step) in [
        ("missing-break", 14),
        ("game-over-inverted", 15),
        ("right-wall-sends-ball-up", 12),
    ] {
        let findings = assess(assignment, &load_game(assignment, name).files);
        let count_short_rules = |step| {
            let findings = restrict(assignment, &findings, step);
            let rules = list_short_rules(&findings);
            rules.iter().filter(|rule| rule.0 != "style").count()
        };
        assert_eq!(count_short_rules(step - 1), 0, "{name}");
        assert_ne!(count_short_rules(step), 0, "{name}");
    }
}
