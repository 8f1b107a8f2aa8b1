//! Gradescope's `results.json`.
//!
//! Each rule has one test that carries its points. The checks are tests without points, so that
//! public ones can be shown at once while the marks wait for publication.

use super::evidence::{self, LONGEST_OUTPUT};
use crate::assessment::{
    CheckFinding, Findings, Outcome, RuleFinding, STYLE, Status, TIME_LOG, Upload,
};
use crate::points::Points;
use crate::report::withhold;
use crate::results::{
    Marks, RuleMark, describe_blocked_rules, explanation_of, find_unmarked_reason, list_bonuses,
    reason_of,
};
use crate::rubric::{Release, Rubric, Visibility};
use anyhow::Result;
use serde::Serialize;
use std::path::Path;

/// The tag of a rule that the checks could not decide.
const UNDECIDED: &str = "undecided";

/// The tag of whatever a human should look at.
const NEEDS_STAFF: &str = "needs-staff";

const NOT_A_MARK: &str = "This upload has not been marked, so the 0 is not your mark.";
const UNDECIDED_NOTICE: &str =
    "The checks could not decide every rule, through no fault of yours. Tell the course staff.";

/// The whole file.
#[derive(Debug, Serialize)]
pub struct Results {
    score: Points,
    output: String,
    output_format: Format,
    stdout_visibility: &'static str,
    tests: Vec<Test>,
}

/// Gradescope's default would read `Vec<T>` as a tag.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "lowercase")]
enum Format {
    Text,
    Html,
}

#[derive(Debug, Serialize)]
struct Test {
    name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    score: Option<Points>,
    #[serde(skip_serializing_if = "Option::is_none")]
    max_score: Option<Points>,
    status: &'static str,
    output: String,
    output_format: Format,
    visibility: &'static str,
    tags: Vec<&'static str>,
}

impl Results {
    /// For an upload that was checked. `assets` holds the images that it draws.
    pub fn of(
        rubric: &Rubric,
        upload: &Upload,
        findings: &Findings,
        assets: &Path,
    ) -> Result<Results> {
        let shown = withhold::for_student(findings, rubric);
        let marks = Marks::of(rubric, findings);
        let unmarked_reason = find_unmarked_reason(findings, &marks);
        let mut sheet = Sheet::default();
        for (entry, mark) in rubric.entries.iter().zip(&marks.rules) {
            let find = |all: &Findings| all.rules.iter().find(|rule| rule.id == entry.id).cloned();
            let Some(whole) = find(findings) else {
                continue;
            };
            // A rule that is withheld altogether is in tests that only staff see.
            let rule = find(&shown).unwrap_or_else(|| whole.clone());
            sheet.add_public_checks(&rule, findings, entry.visibility, assets)?;
            sheet
                .marks
                .push(Test::of_mark(&rule, mark, entry.visibility.of_mark()));
            let release = entry.visibility.of_hidden_checks();
            sheet.add_hidden_checks(
                if release == Release::Never {
                    &whole
                } else {
                    &rule
                },
                release,
                assets,
            )?;
        }
        sheet.public.sort_by_key(|(step, _)| *step);
        let mut tests: Vec<Test> = sheet.public.into_iter().map(|(_, test)| test).collect();
        tests.extend(sheet.marks);
        let shared_reason = withhold::find_shared_reason(findings);
        if let Some(reason) = &shared_reason {
            for test in &mut tests {
                test.output = test.output.replace(reason, "The first test says why.");
            }
        }
        let staff_notes = (unmarked_reason.iter().chain(&upload.doubts))
            .chain(&findings.grader_faults)
            .cloned()
            .chain(describe_blocked_rules(findings, &marks));
        tests.extend(Test::for_staff(&Vec::from_iter(staff_notes).join("\n")));
        if unmarked_reason.is_none() {
            tests.splice(..0, build_failure(findings));
            let mut score = marks.score;
            for bonus in list_bonuses(rubric, findings) {
                let mut test = Test::new(
                    "Bonus",
                    Status::Passed,
                    &bonus.reason,
                    Release::AfterPublication,
                );
                (test.score, test.max_score) = (Some(bonus.points), Some(Points::ZERO));
                score = score + bonus.points;
                tests.push(test);
            }
            return Ok(Results::new(
                score,
                greeting(rubric, upload, findings),
                tests,
            ));
        }
        // The sum of the decided rules would pass for a mark.
        for test in &mut tests {
            (test.score, test.max_score) = (None, None);
        }
        let mut results =
            Results::unmarked(shared_reason.as_deref().unwrap_or(UNDECIDED_NOTICE), "");
        results.tests.extend(tests);
        Ok(results)
    }

    /// For an upload that could not be marked. Gradescope needs a number, so the words say that
    /// its zero is no mark.
    pub fn unmarked(for_student: &str, for_staff: &str) -> Results {
        let mut notice = Test::new("Not marked", Status::Failed, for_student, Release::AtOnce);
        notice.tags.push(NEEDS_STAFF);
        let mut tests = vec![notice];
        tests.extend(Test::for_staff(for_staff));
        Results::new(Points::default(), NOT_A_MARK.to_owned(), tests)
    }

    fn new(score: Points, output: String, tests: Vec<Test>) -> Results {
        Results {
            score,
            output,
            output_format: Format::Text,
            stdout_visibility: word_for(Release::Never),
            tests,
        }
    }
}

#[derive(Default)]
struct Sheet {
    /// Each with its step.
    public: Vec<(usize, Test)>,
    /// Each rule's mark, followed by its hidden checks that did not pass.
    marks: Vec<Test>,
}

impl Sheet {
    fn add_public_checks(
        &mut self,
        rule: &RuleFinding,
        findings: &Findings,
        visibility: Visibility,
        assets: &Path,
    ) -> Result<()> {
        let release = visibility.of_public_checks();
        for check in &rule.checks {
            if let Some(step) = check.step {
                let test = Test::of_check(&format!("Step {step}"), check, release, assets)?;
                self.public.push((step, test));
            }
        }
        let mut lines = Vec::from_iter(rule.summary.clone());
        match rule.id.as_str() {
            STYLE if findings.build_failure.is_none() => {
                let remarks = findings.deductions.iter();
                lines
                    .extend(remarks.map(|it| {
                        format!("{}:{}: {} ({})", it.file, it.line, it.message, it.lint)
                    }));
            }
            TIME_LOG => {}
            _ => return Ok(()),
        }
        self.public.push((
            usize::MAX,
            Test::new(&rule.title, rule.status, &lines.join("\n"), release),
        ));
        Ok(())
    }

    fn add_hidden_checks(
        &mut self,
        rule: &RuleFinding,
        release: Release,
        assets: &Path,
    ) -> Result<()> {
        for check in &rule.checks {
            if check.step.is_none() && check.outcome != Outcome::Passed {
                let label = format!("Hidden check of {}", rule.id);
                self.marks
                    .push(Test::of_check(&label, check, release, assets)?);
            }
        }
        Ok(())
    }
}

impl Test {
    fn new(name: &str, status: Status, text: &str, release: Release) -> Test {
        Test {
            name: name.to_owned(),
            score: None,
            max_score: None,
            status: if status == Status::Passed {
                "passed"
            } else {
                "failed"
            },
            output: text.chars().take(LONGEST_OUTPUT).collect(),
            output_format: Format::Text,
            visibility: word_for(release),
            tags: Vec::new(),
        }
    }

    fn of_check(
        label: &str,
        check: &CheckFinding,
        release: Release,
        assets: &Path,
    ) -> Result<Test> {
        let (name, status) = (format!("{label}: {}", check.title), check.outcome.status());
        let text = prefixed(status, explanation_of(&check.outcome));
        let mut test = Test::new(&name, status, &text, release);
        if let Outcome::Failed(exhibit) = &check.outcome {
            (test.output, test.output_format) = (evidence::html(exhibit, assets)?, Format::Html);
        }
        Ok(test)
    }

    fn of_mark(rule: &RuleFinding, mark: &RuleMark, release: Release) -> Test {
        let (name, text) = (
            format!("{}: {}", rule.id, rule.title),
            prefixed(rule.status, reason_of(rule)),
        );
        let mut test = Test::new(&name, rule.status, &text, release);
        (test.score, test.max_score) = (Some(mark.score), Some(mark.max_score));
        if rule.status == Status::Undecided {
            test.tags = vec![UNDECIDED, NEEDS_STAFF];
        }
        test
    }

    fn for_staff(text: &str) -> Option<Test> {
        let mut test = Test::new("For staff", Status::Failed, text, Release::Never);
        test.tags.push(NEEDS_STAFF);
        (!text.is_empty()).then_some(test)
    }
}

/// Gradescope has only two statuses, so the words give the other two.
fn prefixed(status: Status, reason: Option<String>) -> String {
    let start = match status {
        Status::Undecided => "The checks could not tell. ",
        Status::Blocked => "This could not be tried. ",
        Status::Passed | Status::Failed => "",
    };
    format!("{start}{}", reason.unwrap_or_default())
}

fn word_for(release: Release) -> &'static str {
    match release {
        Release::AtOnce => "visible",
        Release::AfterPublication => "after_published",
        Release::Never => "hidden",
    }
}

fn build_failure(findings: &Findings) -> Option<Test> {
    let failure = findings.build_failure.as_ref()?;
    let text = format!("{}\n\n{}", failure.summary, failure.messages);
    Some(Test::new(
        "The code compiles.",
        Status::Failed,
        &text,
        Release::AtOnce,
    ))
}

fn greeting(rubric: &Rubric, upload: &Upload, findings: &Findings) -> String {
    let mut lines = vec![match findings.build_failure {
        Some(_) => {
            "Your game could not be built, so it was not played. The reason is below.".to_owned()
        }
        None => "Your game was built and played. The steps below are the checks of `cargo test`."
            .to_owned(),
    }];
    lines.extend(upload.doubts.iter().chain(&upload.notes).cloned());
    lines.extend(
        findings
            .challenges
            .iter()
            .map(|it| format!("Challenge met: {}", it.title)),
    );
    lines.extend((rubric.hand_rows.iter()).map(|row| {
        let (points, title) = (row.points, &row.title);
        format!("Not in this score, because staff mark it by hand ({points} points): {title}")
    }));
    if rubric.late.has_penalty() {
        lines.push("This score is before any late penalty.".to_owned());
    }
    lines.join("\n")
}
