//! From the harness's results to findings that can be stored.

use super::filming;
use crate::assessment::{
    ChallengeFinding, CheckFinding, Exhibit, Findings, Moment, Outcome, RuleFinding, Status,
};
use breakout_framework::engine::CallbackError;
use breakout_harness::{
    self as harness, CheckOutcome, Evidence, GameDriver, Objection, RuleOutcome, SuiteResult,
    record_failure,
};

/// The findings for the suite's own rules. The game is played again to film its failures.
pub(super) fn record(suite_result: &SuiteResult, driver: &mut dyn GameDriver) -> Findings {
    let rules = suite_result
        .rules
        .iter()
        .map(|rule| record_rule(rule, driver));
    let challenges = suite_result
        .challenges
        .iter()
        .map(|extra| ChallengeFinding {
            id: extra.id.to_owned(),
            title: extra.title.to_owned(),
        });
    let checks = suite_result.rules.iter().flat_map(|rule| &rule.checks);
    let mut grader_faults: Vec<String> = checks
        .filter_map(|outcome| match &outcome.verdict {
            Err(Objection::Broken(reason)) => Some(format!("A check went wrong: {reason}")),
            _ => None,
        })
        .collect();
    grader_faults.dedup();
    Findings {
        rules: rules.collect(),
        challenges: challenges.collect(),
        grader_faults,
        is_state_missing: suite_result.is_state_missing,
        ..Findings::default()
    }
}

fn record_rule(outcome: &RuleOutcome, driver: &mut dyn GameDriver) -> RuleFinding {
    let checks = &outcome.checks;
    let is_deciding = |check: &CheckOutcome| {
        outcome
            .deciding_check()
            .is_some_and(|it| std::ptr::eq(it, check))
    };
    // One film explains a rule. Public checks come first, so it is one that the student may see.
    let filmed = checks.iter().position(|check| {
        matches!(&check.verdict, Err(Objection::Failed(evidence)) if evidence.snapshot.is_some())
    });
    let record = |(index, check): (usize, &CheckOutcome)| CheckFinding {
        title: check.check.title.to_owned(),
        step: check.step,
        outcome: match &check.verdict {
            Ok(()) => Outcome::Passed,
            Err(Objection::Failed(evidence)) => {
                Outcome::Failed(Box::new(exhibit(evidence, driver, filmed == Some(index))))
            }
            Err(Objection::Blocked { by, reason }) => Outcome::Blocked {
                by: (*by).to_owned(),
                reason: reason.clone(),
            },
            Err(Objection::Undecided(reason)) => Outcome::Undecided(reason.clone()),
            Err(Objection::Broken(reason)) => Outcome::Broken(reason.clone()),
        },
    };
    RuleFinding {
        id: outcome.rule.id.to_owned(),
        title: outcome.rule.title.to_owned(),
        status: match outcome.status() {
            harness::Status::Passed => Status::Passed,
            harness::Status::Undecided => Status::Undecided,
            harness::Status::Blocked => Status::Blocked,
            harness::Status::Failed => Status::Failed,
        },
        share: outcome.share(),
        summary: None,
        checks: checks.iter().enumerate().map(record).collect(),
        deciding_check: checks.iter().position(is_deciding),
    }
}

fn exhibit(evidence: &Evidence, driver: &mut dyn GameDriver, is_filmed: bool) -> Exhibit {
    let moment = evidence.snapshot.as_ref().map(|snapshot| {
        let recording = (is_filmed.then(|| record_failure(driver, evidence)))
            .flatten()
            .unwrap_or_else(|| filming::record_still(driver, snapshot));
        Moment {
            tick: snapshot.replay.end,
            replay: snapshot.replay.to_string(),
            film: filming::compress_recording(snapshot, &recording),
        }
    });
    Exhibit {
        expected: evidence.expected.clone(),
        happened: evidence.happened.clone(),
        cause: evidence.cause.clone(),
        unwritten: evidence.unwritten.iter().map(describe_stub).collect(),
        moment,
    }
}

/// Says where, and not in which callback: a probe reaches stubs outside any.
fn describe_stub(stub: &CallbackError) -> String {
    let location = stub
        .location
        .as_ref()
        .map(|location| format!(" at {location}"));
    format!(
        "`todo!({:?})`{}",
        stub.message,
        location.unwrap_or_default()
    )
}
