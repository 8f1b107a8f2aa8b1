//! Takes out of the findings whatever a student may not see, before any page is made from them.

use crate::assessment::{Findings, Outcome, RuleFinding, STYLE, Status, TIME_LOG};
use crate::results::reason_of;
use crate::rubric::{Release, Rubric, Visibility};

const DECIDED_UNSEEN: &str = "A hidden check decided this. Ask your instructor for the details.";
const BLOCKED_UNSEEN: &str = "It could not be tried, because of a failure that is not shown here.";
const GRADER_FAULT: &str = "this costs you nothing, and your instructor has been told.";

/// The findings as the student may see them once marks are published.
pub fn for_student(findings: &Findings, rubric: &Rubric) -> Findings {
    // What the rubric does not know of, it has not agreed to show.
    let visibility = |id: &str| {
        rubric
            .entry(id)
            .map_or(Visibility::Hidden, |it| it.visibility)
    };
    let is_shown = |id: &str| visibility(id).of_mark() != Release::Never;
    let mut shown = findings.clone();
    shown.grader_faults.clear();
    shown.rules.retain(|rule| is_shown(&rule.id));
    for rule in &mut shown.rules {
        if visibility(&rule.id).of_hidden_checks() == Release::Never {
            drop_hidden_checks(rule);
        }
        for check in &mut rule.checks {
            match &mut check.outcome {
                Outcome::Blocked { by, reason } if !is_shown(by) => {
                    (*by, *reason) = (String::new(), BLOCKED_UNSEEN.to_owned());
                }
                // It may quote the hidden checks' code, or a path on the grader's machine.
                Outcome::Broken(reason) => *reason = GRADER_FAULT.to_owned(),
                _ => {}
            }
        }
    }
    if !is_shown(STYLE) {
        shown.deductions.clear();
    }
    if !is_shown(TIME_LOG) {
        shown.time_log = Default::default();
    }
    shown
}

/// The reason that every rule gives when the game as a whole could not be judged. Whoever shows
/// `findings` gives it once.
pub fn find_shared_reason(findings: &Findings) -> Option<String> {
    let status = match findings.build_failure {
        Some(_) => Status::Blocked,
        None if findings.is_state_missing => Status::Undecided,
        None => return None,
    };
    reason_of(findings.rules.iter().find(|rule| rule.status == status)?)
}

fn drop_hidden_checks(rule: &mut RuleFinding) {
    // Public checks come first, so those that stay keep their indices.
    rule.checks.retain(|check| check.step.is_some());
    let unseen = rule.deciding_check.take_if(|at| *at >= rule.checks.len());
    if unseen.is_some() && rule.status != Status::Passed {
        rule.summary = Some(DECIDED_UNSEEN.to_owned());
    }
}
