//! From the verdicts of checks to the status of each rule.

use crate::driver::GameDriver;
use crate::evaluation::{Evaluation, complete_verdict, evaluate, to_failure, try_check};
use crate::examiner::{Effort, Examiner};
use crate::run_log::PanicRecord;
use crate::suite::{ADVICE, Challenge, Check, DESIGN, Rule, Step, Suite};
use crate::verdict::{Objection, Verdict};
use breakout_framework::engine::{Callback, CallbackError, catch_panic};

/// How a rule came out. A rule takes the last, in this order, that any of its checks has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    /// Seen to hold.
    Passed,
    /// Cannot be arranged, because of a named failure.
    Blocked,
    /// Seen to break.
    Failed,
    /// The game's state could not be read, or the kit is at fault. A human must settle it.
    Undecided,
}

impl Status {
    /// The status that a verdict stands for.
    pub fn of(verdict: &Verdict) -> Status {
        match verdict {
            Ok(()) => Status::Passed,
            Err(Objection::Undecided(_) | Objection::Broken(_)) => Status::Undecided,
            Err(Objection::Blocked { .. }) => Status::Blocked,
            Err(Objection::Failed(_)) => Status::Failed,
        }
    }
}

/// How one check came out.
#[derive(Clone, Debug)]
pub struct CheckOutcome {
    /// The check.
    pub check: Check,
    /// The number of its step if it is public, and `None` if it is hidden.
    pub step: Option<usize>,
    /// What it concluded.
    pub verdict: Verdict,
    panics: Vec<PanicRecord>,
}

impl CheckOutcome {
    /// An outcome that was reached elsewhere.
    pub fn new(check: Check, step: Option<usize>, verdict: Verdict) -> CheckOutcome {
        CheckOutcome {
            check,
            step,
            verdict,
            panics: Vec::new(),
        }
    }
}

/// How one rule came out.
#[derive(Clone, Debug)]
pub struct RuleOutcome {
    /// The rule.
    pub rule: Rule,
    /// Its checks, public ones first.
    pub checks: Vec<CheckOutcome>,
}

impl RuleOutcome {
    /// The first check that has the rule's status.
    pub fn deciding_check(&self) -> Option<&CheckOutcome> {
        (self.checks.iter().rev()).max_by_key(|outcome| Status::of(&outcome.verdict))
    }

    /// The status of the deciding check.
    pub fn status(&self) -> Status {
        self.deciding_check()
            .map_or(Status::Undecided, |outcome| Status::of(&outcome.verdict))
    }

    /// The share of its points that it earns, from 0 to 1. Only the design is marked in parts.
    pub fn share(&self) -> f64 {
        let passed = self.checks.iter().filter(|outcome| outcome.verdict.is_ok());
        match (self.status(), self.rule.id) {
            (Status::Passed, _) => 1.0,
            (Status::Blocked | Status::Failed, DESIGN) => {
                passed.count() as f64 / self.checks.len() as f64
            }
            _ => 0.0,
        }
    }
}

/// All that the checks have to say about one game.
#[derive(Clone, Debug)]
pub struct SuiteResult {
    /// Every rule of the suite, in its order.
    pub rules: Vec<RuleOutcome>,
    /// The challenges that were found.
    pub challenges: Vec<Challenge>,
    /// Whether the game has no `inspect` of its own, so that its rules are undecided.
    pub is_state_missing: bool,
}

/// Runs the public checks, then the hidden ones with `seed`, and looks for challenges.
pub fn judge(
    driver: &mut dyn GameDriver,
    suite: &Suite,
    hidden: &[Check],
    seed: u64,
) -> SuiteResult {
    let mut outcomes = Vec::new();
    let mut examiner = Examiner::new(driver, Effort::PUBLIC);
    for (number, step) in (1..).zip(suite.steps) {
        for check in step.checks.iter().filter(|check| check.rule != ADVICE) {
            outcomes.push((evaluate(check, &mut examiner), Some(number)));
        }
    }
    let is_state_missing = examiner.session.is_state_missing.get();
    if !hidden.is_empty() {
        examiner = Examiner::new(driver, Effort::hidden(seed));
        examiner.session.is_state_missing.set(is_state_missing);
    }
    outcomes.extend(
        hidden
            .iter()
            .map(|check| (evaluate(check, &mut examiner), None)),
    );
    let is_state_missing = examiner.session.is_state_missing.get();
    let challenges = (suite.challenges.iter().copied())
        .filter(|challenge| !is_state_missing && is_met(challenge, &mut examiner))
        .collect();

    let mut rules: Vec<RuleOutcome> = (suite.rules.iter())
        .map(|&rule| RuleOutcome {
            rule,
            checks: Vec::new(),
        })
        .collect();
    for (evaluation, step) in &outcomes {
        find_rule(&mut rules, evaluation)
            .checks
            .push(to_outcome(evaluation, *step));
    }
    // A prerequisite can fail with the hidden seed alone, and its rule must then show that.
    for cause in outcomes
        .iter()
        .filter_map(|(evaluation, _)| evaluation.root_cause.as_ref())
    {
        let rule = find_rule(&mut rules, cause);
        if rule.status() < Status::Failed {
            rule.checks.push(to_outcome(cause, None));
        }
    }
    charge_unexplained_panics(&mut rules);
    charge_each_crash_once(&mut rules);
    trace_blocks_to_failures(&mut rules);
    for outcome in rules.iter_mut().flat_map(|rule| &mut rule.checks) {
        complete_verdict(&mut examiner, &mut outcome.verdict);
    }
    SuiteResult {
        rules,
        challenges,
        is_state_missing,
    }
}

/// The worst status among the public checks of each step, in order, until `passed_limit` steps have
/// passed. A step with no marked check has none.
pub fn judge_steps(
    driver: &mut dyn GameDriver,
    steps: &[Step],
    passed_limit: usize,
) -> Vec<Option<Status>> {
    let mut examiner = Examiner::new(driver, Effort::PUBLIC);
    let (mut statuses, mut passed_count) = (Vec::new(), 0);
    for step in steps {
        if passed_count == passed_limit {
            break;
        }
        let status = (step.checks.iter())
            .filter(|check| check.rule != ADVICE)
            .map(|check| Status::of(&try_check(check, &mut examiner)))
            .max();
        passed_count += usize::from(status == Some(Status::Passed));
        statuses.push(status);
    }
    statuses
}

fn is_met(challenge: &Challenge, examiner: &mut Examiner) -> bool {
    examiner.with_random_for(challenge.id, |examiner| {
        catch_panic(Callback::Default, || (challenge.is_met)(examiner)) == Ok(true)
    })
}

fn find_rule<'a>(rules: &'a mut [RuleOutcome], evaluation: &Evaluation) -> &'a mut RuleOutcome {
    let id = evaluation.check.rule;
    let rule = rules.iter_mut().find(|outcome| outcome.rule.id == id);
    rule.unwrap_or_else(|| panic!("a check names the rule `{id}`, which the suite lacks"))
}

fn to_outcome(evaluation: &Evaluation, step: Option<usize>) -> CheckOutcome {
    CheckOutcome {
        check: evaluation.check,
        step,
        verdict: evaluation.verdict.clone(),
        panics: evaluation.panics.clone(),
    }
}

fn get_crash(outcome: &CheckOutcome) -> Option<&CallbackError> {
    match &outcome.verdict {
        Err(Objection::Failed(evidence)) => evidence.crash.as_ref(),
        _ => None,
    }
}

/// A panic that explains no failure still stops a real game. It fails the first check that claims
/// it or, if none does, the first that met it.
fn charge_unexplained_panics(rules: &mut [RuleOutcome]) {
    let mut outcomes: Vec<_> = rules.iter_mut().flat_map(|rule| &mut rule.checks).collect();
    let mut charged: Vec<CallbackError> = outcomes
        .iter()
        .filter_map(|outcome| get_crash(outcome))
        .cloned()
        .collect();
    for is_claimed in [true, false] {
        for outcome in outcomes
            .iter_mut()
            .filter(|outcome| outcome.check.rule != DESIGN)
        {
            let is_due = |panic: &&PanicRecord| {
                panic.is_claimed == is_claimed
                    && !charged
                        .iter()
                        .any(|error| error.has_origin_of(&panic.error))
            };
            let due: Vec<_> = outcome.panics.iter().filter(is_due).collect();
            if let (Ok(()), Some(first)) = (&outcome.verdict, due.first()) {
                outcome.verdict = to_failure(first);
            }
            charged.extend(due.iter().map(|panic| panic.error.clone()));
        }
    }
}

/// A crash fails one of the rules that it broke, and blocks the others. That is one that claims it,
/// or else the one whose situation brings it about soonest, and so is likeliest to be its cause.
fn charge_each_crash_once(rules: &mut [RuleOutcome]) {
    let mut outcomes: Vec<_> = rules.iter_mut().flat_map(|rule| &mut rule.checks).collect();
    outcomes.sort_by_key(|outcome| {
        let Err(Objection::Failed(evidence)) = &outcome.verdict else {
            return None;
        };
        let is_claimed = outcome.panics.iter().any(|panic| panic.is_claimed);
        (evidence.snapshot.as_ref()).map(|snapshot| (!is_claimed, snapshot.replay.end))
    });
    let mut charged: Vec<(CallbackError, &'static str)> = Vec::new();
    for outcome in outcomes {
        let Some(crash) = get_crash(outcome) else {
            continue;
        };
        match charged.iter().find(|(known, _)| known.has_origin_of(crash)) {
            None => charged.push((crash.clone(), outcome.check.rule)),
            Some(&(_, by)) if by == outcome.check.rule => {}
            Some(&(_, by)) => {
                let reason = format!("{}.", crash.to_string().trim_end_matches('.'));
                outcome.verdict = Err(Objection::blocked(by, reason));
            }
        }
    }
}

/// Marks are only lost to a failure with evidence, so each block must lead to one.
fn trace_blocks_to_failures(rules: &mut [RuleOutcome]) {
    let before = rules.to_vec();
    for outcome in rules.iter_mut().flat_map(|rule| &mut rule.checks) {
        if let Err(Objection::Blocked { by, reason }) = &mut outcome.verdict {
            match find_root_failure(&before, by) {
                Some(root) => *by = root,
                None => outcome.verdict = Err(Objection::undecided(reason.clone())),
            }
        }
    }
}

fn find_root_failure(rules: &[RuleOutcome], mut id: &'static str) -> Option<&'static str> {
    for _ in rules {
        let outcome = rules.iter().find(|outcome| outcome.rule.id == id)?;
        match outcome.deciding_check()?.verdict {
            Err(Objection::Failed(_)) => return Some(id),
            Err(Objection::Blocked { by, .. }) => id = by,
            _ => return None,
        }
    }
    None
}
