//! `junit.xml`: a suite for each submission, and a case for each rule.

use super::{DisplayStatus, Grades, Row, RuleMark, State};
use crate::assessment::Status;
use anyhow::Result;
use askama::Template;
use breakout_student::text::one_line;

#[derive(Template)]
#[template(path = "junit.xml")]
struct Report<'a> {
    title: &'a str,
    suites: Vec<TestSuite<'a>>,
}

struct TestSuite<'a> {
    name: String,
    row: &'a Row,
    cases: Vec<TestCase<'a>>,
}

struct TestCase<'a> {
    name: &'a str,
    /// `failure`, `error` or `skipped`, unless it passed.
    element: Option<&'static str>,
    message: String,
    output: String,
}

impl TestSuite<'_> {
    fn count(&self, element: &str) -> usize {
        let cases = self.cases.iter();
        cases.filter(|case| case.element == Some(element)).count()
    }
}

/// The whole file.
pub fn of(grades: &Grades) -> Result<String> {
    let suites = grades.submissions.iter().map(suite_of).collect();
    let title = &grades.title;
    Ok(Report { title, suites }.render()?)
}

fn suite_of(row: &Row) -> TestSuite<'_> {
    let error = |name| TestCase {
        name,
        element: Some("error"),
        message: one_line(row.reason.as_deref().unwrap_or_default()),
        output: String::new(),
    };
    let rules = row.marks.rules.iter().map(case_of);
    let cases = match row.state {
        State::NotMarked
            if !row.is_awaiting_marker()
                && row
                    .marks
                    .rules
                    .iter()
                    .all(|it| it.status == Status::Blocked) =>
        {
            vec![error("upload")]
        }
        State::NotMarked => [error("not-marked")].into_iter().chain(rules).collect(),
        State::NoBuild => [error("build")].into_iter().chain(rules).collect(),
        State::Marked => rules.collect(),
    };
    let name = one_line(&row.identity.id);
    TestSuite { name, row, cases }
}

fn case_of(rule: &RuleMark) -> TestCase<'_> {
    let element = match rule.get_display_status() {
        DisplayStatus::Passed => None,
        DisplayStatus::Undecided => Some("skipped"),
        DisplayStatus::Partial | DisplayStatus::Failed | DisplayStatus::Blocked => Some("failure"),
    };
    let comment = rule.by_hand.as_ref().map(|entry| entry.comment.as_str());
    let by_hand = comment.map(|comment| format!(" Set by hand: {comment}"));
    let (score, most) = (rule.score, rule.max_score);
    TestCase {
        name: &rule.id,
        element,
        message: one_line(comment.or(rule.reason.as_deref()).unwrap_or_default()),
        output: one_line(&format!(
            "{score} of {most} points.{}",
            by_hand.unwrap_or_default()
        )),
    }
}
