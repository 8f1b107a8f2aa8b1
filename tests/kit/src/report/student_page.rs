//! The page of one submission.

use super::dressing::{self, Dressing, percent, prose, word, word_for_mark};
use super::excerpts::{self, Excerpt};
use super::images::Images;
use super::reel::Reel;
use super::shapes::Shape;
use super::withhold;
use crate::assessment::{
    Assessment, CheckFinding, Deduction, DiffKind, DiffLine, Exhibit, Findings, Outcome,
    RuleFinding, STYLE, Status,
};
use crate::points::Points;
use crate::results::{
    AdjustmentKind, DisplayStatus, HandMark, LineComment, Row, RuleMark, explanation_of, reason_of,
};
use crate::rubric::Rubric;
use askama::Template;

/// Whom a page is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reader {
    Student,
    Staff,
}

#[derive(Template)]
#[template(path = "student.html")]
pub struct StudentPage<'a> {
    dressing: &'static Dressing,
    reader: Reader,
    title: &'a str,
    rubric: &'a Rubric,
    one: &'a Assessment,
    row: &'a Row,
    findings: &'a Findings,
    /// The reason that the whole game could not be judged, which is given once and not for each rule.
    shared_reason: Option<String>,
    rules: Vec<ShownRule<'a>>,
    excerpts: Vec<Excerpt<'a, Deduction>>,
    commented_excerpts: Vec<Excerpt<'a, LineComment>>,
    images: Vec<String>,
}

struct ShownRule<'a> {
    finding: &'a RuleFinding,
    mark: &'a RuleMark,
    /// Not the mark's own reason, which may come from a hidden check.
    reason: Option<String>,
    failures: Vec<Failure<'a>>,
}

struct Failure<'a> {
    check: &'a CheckFinding,
    exhibit: &'a Exhibit,
    reel: Option<Reel>,
    replay_name: String,
}

impl<'a> StudentPage<'a> {
    /// A page that shows `findings`, which stand in for the assessment's own.
    pub fn new(
        reader: Reader,
        rubric: &'a Rubric,
        one: &'a Assessment,
        findings: &'a Findings,
        row: &'a Row,
    ) -> StudentPage<'a> {
        let mut images = Images::new(one.folder.as_deref());
        let shared_reason = withhold::find_shared_reason(findings);
        let rules = (row.marks.rules.iter())
            .filter_map(|mark| {
                let finding = findings.rules.iter().find(|rule| rule.id == mark.id)?;
                Some(ShownRule {
                    finding,
                    mark,
                    reason: (reason_of(finding).or_else(|| finding.summary.clone()))
                        .filter(|reason| Some(reason) != shared_reason.as_ref()),
                    failures: failures_of(finding, &mut images),
                })
            })
            .collect();
        StudentPage {
            dressing: &dressing::STUDENT,
            reader,
            title: &rubric.title,
            rubric,
            one,
            row,
            findings,
            shared_reason,
            rules,
            excerpts: excerpts::of(
                (findings.deductions.iter()).map(|it| (&*it.file, it.line as usize, it)),
                &one.sources,
            ),
            commented_excerpts: excerpts::of(
                (row.line_comments.iter().filter(|it| !it.is_outdated))
                    .map(|it| (&*it.file, it.line, it)),
                &one.sources,
            ),
            images: images.addresses,
        }
    }

    fn rule(&self, id: &str) -> Option<&ShownRule<'a>> {
        self.rules.iter().find(|rule| rule.mark.id == id)
    }

    fn has_failures(&self) -> bool {
        self.rules.iter().any(|rule| !rule.failures.is_empty())
    }

    fn has_checks(&self) -> bool {
        self.rules
            .iter()
            .any(|rule| !rule.finding.checks.is_empty())
    }

    fn has_details(&self, rule: &ShownRule) -> bool {
        match rule.mark.id.as_str() {
            STYLE => !self.excerpts.is_empty(),
            _ => !rule.failures.is_empty(),
        }
    }

    fn is_edited(&self) -> bool {
        self.row.is_edited()
    }

    /// Whether the override of the total gave a mark that the rules alone would not.
    fn is_total_adjusted(&self) -> bool {
        let marks = &self.row.marks;
        marks.score != marks.compute_subtotal()
            || (marks.is_set_by_hand() && !self.has_sum_of_rules())
    }

    /// Whether the rules' points add up to a mark.
    fn has_sum_of_rules(&self) -> bool {
        let marks = &self.row.marks;
        self.one.upload.problem.is_none()
            && !marks.rules.iter().any(|it| it.is_pending)
            && marks.list_unmarked_rows().is_empty()
    }

    fn find_level_description(&self, mark: &HandMark) -> Option<&str> {
        let row = self.rubric.find_hand_row(&mark.id)?;
        Some(&row.find_level(mark.level.as_ref()?)?.description)
    }

    fn explain_check(&self, check: &CheckFinding) -> Option<String> {
        explanation_of(&check.outcome).filter(|reason| Some(reason) != self.shared_reason.as_ref())
    }

    fn points_not_shown(&self) -> Option<Points> {
        let shown: Points = self.rules.iter().map(|rule| rule.mark.max_score).sum();
        Some(self.rubric.sum_rule_points() - shown).filter(|&rest| rest > Points::ZERO)
    }

    fn cost_of(&self, note: &Deduction) -> Option<Points> {
        let cost = self.rule(STYLE)?.mark.max_score.times(note.cost);
        (cost > Points::ZERO).then_some(cost)
    }
}

/// The class in the styles, which is also a word for people.
fn get_hand_status(mark: &HandMark) -> &'static str {
    match mark.score {
        None => "undecided",
        Some(score) if score == mark.max_score => "passed",
        Some(Points::ZERO) => "failed",
        Some(_) => "partial",
    }
}

/// With a real minus sign.
fn format_signed(points: &Points) -> String {
    match *points {
        Points::ZERO => points.to_string(),
        _ => format!("{points:+}").replace('-', "−"),
    }
}

/// The class of a line in the styles, and its sign.
fn describe_line(line: &DiffLine) -> (&'static str, char) {
    match line.kind {
        DiffKind::Context => ("context", ' '),
        DiffKind::Removed => ("removed", '−'),
        DiffKind::Added => ("added", '+'),
    }
}

/// A rule's failed checks in order, leaving out any that only says the same again.
fn failures_of<'a>(rule: &'a RuleFinding, images: &mut Images) -> Vec<Failure<'a>> {
    let mut failures: Vec<Failure> = Vec::new();
    for check in &rule.checks {
        let Outcome::Failed(exhibit) = &check.outcome else {
            continue;
        };
        let says_the_same = |earlier: &Failure<'a>| {
            let words = |it: &'a Exhibit| (&it.expected, &it.happened);
            words(earlier.exhibit) == words(exhibit)
        };
        if failures.iter().any(says_the_same) {
            continue;
        }
        let replay_name = match failures.len() {
            0 => format!("{}.replay", rule.id),
            earlier => format!("{}-{}.replay", rule.id, earlier + 1),
        };
        failures.push(Failure {
            check,
            exhibit,
            reel: exhibit.moment.as_ref().map(|at| Reel::new(at, images)),
            replay_name,
        });
    }
    failures
}
