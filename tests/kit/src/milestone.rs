//! Marking only the first steps of an assignment.
//!
//! Every game is judged by every check, so that a bug is charged to the step that has it. A milestone
//! then selects from those findings, and so changing it regrades nothing.

use crate::assessment::{CheckFinding, Findings, Outcome, RuleFinding, STYLE, Status, TIME_LOG};
use anyhow::{Result, ensure};
use breakout_harness::{ADVICE, Check, DESIGN, Suite};
use breakout_student::style::Progress;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

/// The checks that work through one step must pass.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Milestone {
    /// The number of the last step that counts, from 1.
    pub last_step: usize,
    /// The titles of the checks that count, by their rule's id.
    check_titles: BTreeMap<String, BTreeSet<String>>,
}

impl Milestone {
    /// The milestone at `last_step`, or `None` if that is the assignment's last.
    ///
    /// It has the public checks of its steps, and the `hidden` ones that declare such a step.
    pub fn new(suite: &Suite, hidden: &[Check], last_step: usize) -> Result<Option<Milestone>> {
        let step_count = suite.steps.len();
        if last_step == step_count {
            return Ok(None);
        }
        ensure!(
            (1..step_count).contains(&last_step),
            "{} has steps 1 to {step_count}, so it cannot be marked through step {last_step}",
            suite.title
        );
        let public = suite.steps[..last_step].iter().flat_map(|step| step.checks);
        let is_due = |check: &&Check| check.first_step.is_some_and(|step| step <= last_step);
        let checks = public.chain(hidden.iter().filter(is_due));
        let mut check_titles: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
        for check in checks.filter(|check| check.rule != ADVICE) {
            let titles = check_titles.entry(check.rule.to_owned()).or_default();
            titles.insert(check.title.to_owned());
        }
        Ok(Some(Milestone {
            last_step,
            check_titles,
        }))
    }

    /// Whether the rule `id` counts. It does once any of its checks does, with all of its points.
    pub fn includes_rule(&self, id: &str) -> bool {
        [STYLE, TIME_LOG].contains(&id) || self.check_titles.contains_key(id)
    }

    /// Removes all that belongs to later steps from `findings`, and decides each rule again.
    pub fn restrict_findings(&self, findings: &mut Findings) {
        let mut later: Vec<(String, Outcome)> = Vec::new();
        for rule in &mut findings.rules {
            let excluded = (rule.checks).extract_if(.., |it| !self.includes_check(&rule.id, it));
            later.extend(excluded.map(|check| (rule.id.clone(), check.outcome)));
        }
        findings.rules.retain(|rule| self.includes_rule(&rule.id));
        reassign_later_causes(&mut findings.rules, &later);
        for rule in &mut findings.rules {
            decide_rule(rule, findings.is_legacy);
        }
        let checks = || findings.rules.iter().flat_map(|rule| &rule.checks);
        findings.grader_faults.retain(|fault| {
            let is_cause =
                |it: &Outcome| matches!(it, Outcome::Broken(why) if fault.ends_with(why));
            checks().any(|it| is_cause(&it.outcome)) || !later.iter().any(|it| is_cause(&it.1))
        });
        // Without a build, or after a fault, style has no measured mark to scale.
        if checks().next().is_some() && findings.grader_faults.is_empty() {
            let progress = self.measure_progress(checks());
            findings.rescale_style(progress);
        }
    }

    fn includes_check(&self, rule_id: &str, check: &CheckFinding) -> bool {
        match check.step {
            Some(step) => step <= self.last_step,
            None => (self.check_titles.get(rule_id)).is_some_and(|it| it.contains(&check.title)),
        }
    }

    fn measure_progress<'a>(&self, checks: impl Iterator<Item = &'a CheckFinding>) -> Progress {
        let mut steps: BTreeMap<usize, Vec<Status>> = BTreeMap::new();
        for (step, check) in checks.filter_map(|check| Some((check.step?, check))) {
            steps.entry(step).or_default().push(check.outcome.status());
        }
        let is_done = |it: &&Vec<Status>| it.iter().all(|status| *status == Status::Passed);
        let is_undecided = |it: &&Vec<Status>| it.contains(&Status::Undecided);
        // A step that has no marked check can never be done, so it is not required.
        let required_count = steps.len().div_ceil(2).max(1);
        Progress {
            done_count: steps.values().filter(is_done).count().min(required_count),
            undecided_count: steps.values().filter(is_undecided).count(),
            required_count,
        }
    }
}

/// A blocked check must lead to a failure that the student is shown. Where that failure is among
/// the `later` outcomes, an unwritten step becomes the check's own evidence. Any other cause may be
/// a bug in work that does not count yet, which only a human can tell.
fn reassign_later_causes(rules: &mut [RuleFinding], later: &[(String, Outcome)]) {
    let has_failed = |rule: &&RuleFinding| {
        (rule.checks.iter()).any(|check| check.outcome.status() == Status::Failed)
    };
    let failed_ids = Vec::from_iter(rules.iter().filter(has_failed).map(|it| it.id.clone()));
    for check in rules.iter_mut().flat_map(|rule| &mut rule.checks) {
        if let Outcome::Blocked { by, reason } = &check.outcome
            && !failed_ids.contains(by)
            && let Some((_, cause)) =
                (later.iter()).find(|(id, outcome)| id == by && outcome.status() == Status::Failed)
        {
            check.outcome = match cause {
                Outcome::Failed(exhibit) if !exhibit.unwritten.is_empty() => cause.clone(),
                _ => Outcome::Undecided(format!(
                    "{reason} That was charged to a check of `{by}` which does not count yet."
                )),
            };
        }
    }
}

/// Gives `rule` the status and the share that the harness gives for its remaining checks.
fn decide_rule(rule: &mut RuleFinding, is_legacy: bool) {
    let statuses = Vec::from_iter(rule.checks.iter().map(|check| check.outcome.status()));
    let by_precedence = [
        Status::Undecided,
        Status::Failed,
        Status::Blocked,
        Status::Passed,
    ];
    let Some(status) = by_precedence.into_iter().find(|it| statuses.contains(it)) else {
        return;
    };
    let passed_count = statuses.iter().filter(|it| **it == Status::Passed).count();
    rule.status = status;
    rule.deciding_check = statuses.iter().position(|it| *it == status);
    rule.share = match status {
        Status::Undecided => f64::from(is_legacy),
        _ if rule.id == DESIGN => passed_count as f64 / statuses.len() as f64,
        _ => f64::from(status == Status::Passed),
    };
}
