//! What staff have decided about one submission, once their changes are merged.

use crate::marking::{Field, Target, Value};
use crate::overrides::{self, Change, Override, OverridesOfOne};
use crate::points::Points;
use crate::rubric::{HandRow, LATE, Rubric, TOTAL};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// The mark for a row that is marked by hand.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HandMark {
    /// The row's id.
    pub id: String,
    /// What it judges.
    pub title: String,
    /// `None` while it is unmarked, in conflict, or marked for other code.
    pub score: Option<Points>,
    /// What it is worth.
    pub max_score: Points,
    /// The level that was chosen.
    pub level: Option<String>,
    /// The marker's comment.
    pub comment: String,
    /// Who marked it.
    pub author: Option<String>,
}

/// An amount that is added to the total.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Adjustment {
    /// Where it comes from.
    pub kind: AdjustmentKind,
    /// Negative for a deduction.
    pub points: Points,
    /// Why, in words for the student.
    pub reason: String,
}

/// The sorts of [`Adjustment`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum AdjustmentKind {
    /// A challenge's points.
    Bonus,
    /// The late penalty.
    Late,
    /// From staff.
    Manual,
}

/// A marker's comment on a line of code.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LineComment {
    /// Such as `src/ball.rs`.
    pub file: String,
    /// From 1.
    pub line: usize,
    /// The line as the marker saw it.
    pub code: String,
    /// The marker's words.
    pub comment: String,
    /// Whether it was written on other code than is marked now.
    #[serde(rename = "outdated")]
    pub is_outdated: bool,
}

/// Why a field needs a human.
#[derive(Debug)]
pub enum FieldProblem {
    Conflict,
    /// It gives points for other code, and is not applied.
    OutdatedMark,
    /// It was written on other code, and is still shown.
    OutdatedNote,
    /// The rubric no longer allows its value.
    Invalid(String),
}

/// The values of a submission's fields that apply.
#[derive(Debug, Default)]
pub struct Decisions<'a> {
    /// By a rule's id, [`TOTAL`] or [`LATE`].
    pub overrides: OverridesOfOne,
    pub hand_marks: Vec<HandMark>,
    pub adjustments: Vec<Adjustment>,
    pub comment: Option<String>,
    pub line_comments: Vec<LineComment>,
    /// The text of each concern that a marker has accepted.
    pub dismissed: BTreeSet<&'a str>,
    pub problems: Vec<(&'a Field, FieldProblem)>,
}

impl<'a> Decisions<'a> {
    pub fn new(rubric: &Rubric, fields: &'a [Field]) -> Decisions<'a> {
        let mut decisions = Decisions {
            hand_marks: rubric.hand_rows.iter().map(HandMark::new).collect(),
            ..Decisions::default()
        };
        let mut fields = Vec::from_iter(fields);
        fields.sort_by_key(|field| &field.heads[0].time);
        for field in fields {
            let problem = decisions.add_field(rubric, field);
            decisions.problems.extend(problem.map(|it| (field, it)));
        }
        (decisions.line_comments).sort_by(|a, b| (&a.file, a.line).cmp(&(&b.file, b.line)));
        decisions
    }

    fn add_field(&mut self, rubric: &Rubric, field: &'a Field) -> Option<FieldProblem> {
        match &field.target {
            Target::Mark { name } if !is_mark_name(rubric, name) => return None,
            Target::Reviewed => {
                for head in field.heads.iter().filter(|_| !field.is_outdated) {
                    if let Some(Value::Reviewed { concerns }) = &head.edit.value {
                        self.dismissed.extend(concerns.iter().map(String::as_str));
                    }
                }
                return None;
            }
            _ if field.is_conflict => return Some(FieldProblem::Conflict),
            Target::Submission => return None,
            _ => {}
        }
        let value = field.get_value()?;
        let is_from_file = field.heads[0].author == overrides::FILE_NAME;
        if let Some(error) = field
            .target
            .find_error(value, rubric)
            .filter(|_| !is_from_file)
        {
            return Some(FieldProblem::Invalid(error));
        }
        match (&field.target, value.clone()) {
            (Target::Mark { .. }, _) if field.is_outdated => {
                return Some(FieldProblem::OutdatedMark);
            }
            (Target::Mark { name }, value) => self.add_mark(rubric, name, value, field),
            (_, Value::Add { points, comment }) => self.adjustments.push(Adjustment {
                kind: AdjustmentKind::Manual,
                points,
                reason: comment,
            }),
            (_, Value::Text { comment }) => self.comment = Some(comment),
            (
                _,
                Value::Line {
                    file,
                    line,
                    code,
                    comment,
                },
            ) => self.line_comments.push(LineComment {
                file,
                line,
                code,
                comment,
                is_outdated: field.is_outdated,
            }),
            _ => {}
        }
        field.is_outdated.then_some(FieldProblem::OutdatedNote)
    }

    fn add_mark(&mut self, rubric: &Rubric, name: &str, value: Value, field: &Field) {
        let (change, level, comment) = match value {
            Value::Points { points, comment } => (Change::Points(points), None, comment),
            Value::Add { points, comment } => (Change::Add(points), None, comment),
            Value::Level { level, comment } => {
                let row = rubric.find_hand_row(name);
                let Some(level) = row.and_then(|row| row.find_level(&level)) else {
                    return;
                };
                (Change::Points(level.points), Some(&level.name), comment)
            }
            _ => return,
        };
        match self.hand_marks.iter_mut().find(|mark| mark.id == name) {
            Some(mark) => {
                mark.score = Some(change.applied_to(Points::ZERO));
                (mark.level, mark.comment) = (level.cloned(), comment);
                mark.author = Some(field.heads[0].author.clone());
            }
            None => _ = (self.overrides).insert(name.to_owned(), Override { change, comment }),
        }
    }
}

/// A mark for a row that has left the rubric is kept, and has no effect.
fn is_mark_name(rubric: &Rubric, name: &str) -> bool {
    [TOTAL, LATE].contains(&name)
        || rubric.entry(name).is_some()
        || rubric.find_hand_row(name).is_some()
}

impl HandMark {
    fn new(row: &HandRow) -> HandMark {
        HandMark {
            id: row.id.clone(),
            title: row.title.clone(),
            score: None,
            max_score: row.points,
            level: None,
            comment: String::new(),
            author: None,
        }
    }
}
