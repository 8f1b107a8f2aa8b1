//! The findings that no check gives: style, the time log, and rules that could not be tried.

use crate::assessment::{
    Findings, RuleFinding, STYLE, STYLE_TITLE, Status, TIME_LOG, TimeLogFinding,
};
use breakout_harness::{Rule, Suite};
use breakout_student::submission::Files;

pub(super) const STYLE_RULE: Rule = Rule {
    id: STYLE,
    title: STYLE_TITLE,
};

const TIME_LOG_RULE: Rule = Rule {
    id: TIME_LOG,
    title: "The time log says when the work was done, and how long it took",
};

/// A rule that earns all or nothing, for a reason other than a check.
pub(super) fn settled(rule: Rule, status: Status, summary: &str) -> RuleFinding {
    RuleFinding {
        id: rule.id.to_owned(),
        title: rule.title.to_owned(),
        status,
        share: f64::from(status == Status::Passed),
        summary: Some(summary.to_owned()),
        checks: Vec::new(),
        deciding_check: None,
    }
}

/// Every rule that needs a build, with one status for one reason.
pub(super) fn all_settled(suite: &Suite, status: Status, summary: &str) -> Findings {
    let rules = suite.rules.iter().chain([&STYLE_RULE]);
    Findings {
        rules: rules.map(|&rule| settled(rule, status, summary)).collect(),
        ..Findings::default()
    }
}

/// The findings for an upload that cannot be marked.
pub fn unmarked(suite: &Suite, problem: &str) -> Findings {
    let mut findings = all_settled(suite, Status::Blocked, problem);
    findings
        .rules
        .push(settled(TIME_LOG_RULE, Status::Blocked, problem));
    findings
}

/// Completes findings with the time log. It is marked apart, so that a new log replays no game.
pub fn add_time_log(findings: &mut Findings, files: &Files) {
    let (status, summary) = match breakout_student::submission::parse_time_log(files) {
        Ok(log) => {
            findings.time_log = TimeLogFinding {
                entries: log.entry_count,
                minutes: log.total_minutes.unwrap_or(0) as f64,
                problems: Vec::new(),
            };
            (Status::Passed, log.to_string())
        }
        Err(problem) => {
            findings.time_log.problems = vec![problem.to_string()];
            (Status::Failed, problem.to_string())
        }
    };
    findings
        .rules
        .push(settled(TIME_LOG_RULE, status, &summary));
}
