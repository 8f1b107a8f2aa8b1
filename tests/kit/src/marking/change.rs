//! One line of a marker's file.

use crate::points::Points;
use crate::rubric::{LATE, Rubric, TOTAL};
use crate::store::Key;
use serde::{Deserialize, Serialize};
use std::fmt;

/// An edit that has been saved.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Change {
    /// Unique among all markers and copies.
    pub id: Key,
    /// Who made it.
    pub author: String,
    /// RFC 3339, by the author's clock. It is only displayed.
    pub time: String,
    /// What it does.
    #[serde(flatten)]
    pub edit: Edit,
}

/// A new value for one target.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Edit {
    /// The id of a row of the results. It is empty for a reusable comment.
    pub student: String,
    /// What is changed.
    pub target: Target,
    /// `None` removes the value.
    pub value: Option<Value>,
    /// The ids of the target's heads that the author saw.
    #[serde(default)]
    pub replaces: Vec<Key>,
    /// The version of the code that the author saw.
    pub version: Option<Key>,
}

/// Something that has one value at a time. A `key` is any text that its creator chooses.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[expect(missing_docs, reason = "the variants describe their fields")]
pub enum Target {
    /// A hand row, a rule, the total or the late penalty.
    Mark { name: String },
    /// One of the amounts that are added to the total.
    Adjustment { key: String },
    /// One comment on a line of code.
    LineComment { key: String },
    /// The comment on the whole submission.
    Comment,
    /// The concerns that a marker has accepted.
    Reviewed,
    /// Whose submission counts, where partners handed in different code.
    Submission,
    /// A comment that every marker can insert.
    ReusableComment { key: String },
}

/// What a [`Target`] holds. Every `comment` is for the student.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[expect(missing_docs, reason = "the variants describe their fields")]
pub enum Value {
    /// A level of a hand row, by its name.
    Level { level: String, comment: String },
    /// Replaces a mark.
    Points { points: Points, comment: String },
    /// Moves a mark.
    Add { points: Points, comment: String },
    /// A comment alone.
    Text { comment: String },
    /// A comment on `line` of `file`, from 1, where the author saw `code`.
    Line {
        file: String,
        line: usize,
        #[serde(default)]
        code: String,
        comment: String,
    },
    /// The text of each concern.
    Reviewed {
        #[serde(default)]
        concerns: Vec<String>,
    },
    /// A partner's id.
    Submission { id: String },
}

impl Target {
    /// Why it cannot hold `value` under `rubric`, if it cannot.
    pub fn find_error(&self, value: &Value, rubric: &Rubric) -> Option<String> {
        let comment = match (self, value) {
            (Target::Mark { name }, _) => return find_mark_error(name, value, rubric),
            (Target::Adjustment { .. }, Value::Add { .. }) => {
                return find_mark_error(TOTAL, value, rubric);
            }
            (Target::LineComment { .. }, Value::Line { comment, .. })
            | (Target::Comment | Target::ReusableComment { .. }, Value::Text { comment }) => {
                comment
            }
            (Target::Reviewed, Value::Reviewed { .. })
            | (Target::Submission, Value::Submission { .. }) => return None,
            _ => return Some(format!("{self} cannot be {value}")),
        };
        (comment.trim().is_empty()).then(|| "the comment is empty".to_owned())
    }
}

fn find_mark_error(name: &str, value: &Value, rubric: &Rubric) -> Option<String> {
    let hand_row = rubric.find_hand_row(name);
    let row_points = (hand_row.map(|it| it.points)).or(rubric.entry(name).map(|it| it.points));
    let is_of_total = [TOTAL, LATE].contains(&name);
    let Some(max_score) = row_points.or(is_of_total.then(|| rubric.max_score())) else {
        return Some(format!("the rubric has no `{name}`"));
    };
    match (value, hand_row) {
        (Value::Level { level, .. }, Some(row)) => {
            (row.find_level(level).is_none()).then(|| format!("`{name}` has no level {level:?}"))
        }
        (Value::Points { points, .. }, _) if !(Points::ZERO..=max_score).contains(points) => {
            Some(format!("`{name}` takes 0 to {max_score}, not {points}"))
        }
        (Value::Add { points, .. }, None) if is_of_total && *points > max_score => Some(format!(
            "{points} is more than the maximum total, {max_score}"
        )),
        (Value::Points { .. }, Some(_)) => None,
        (Value::Add { .. }, None) if name == LATE => Some("give the penalty as points".to_owned()),
        (Value::Points { comment, .. } | Value::Add { comment, .. }, None) => {
            (comment.trim().is_empty()).then(|| "give the reason in a comment".to_owned())
        }
        _ => Some(format!("`{name}` cannot be {value}")),
    }
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Target::Mark { name } => return write!(f, "`{name}`"),
            Target::Adjustment { .. } => "an adjustment",
            Target::LineComment { .. } => "a line comment",
            Target::Comment => "the comment",
            Target::Reviewed => "`reviewed`",
            Target::Submission => "the choice of submission",
            Target::ReusableComment { .. } => "a reusable comment",
        })
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (summary, comment) = match self {
            Value::Level { level, comment } => (level.clone(), comment),
            Value::Points { points, comment } => (points.to_string(), comment),
            Value::Add { points, comment } => (format!("{points:+}"), comment),
            Value::Line {
                file,
                line,
                comment,
                ..
            } => (format!("{file}:{line}"), comment),
            Value::Text { comment } => return write!(f, "\"{comment}\""),
            Value::Reviewed { .. } => return f.write_str("reviewed"),
            Value::Submission { id } => return f.write_str(id),
        };
        match comment.as_str() {
            "" => f.write_str(&summary),
            _ => write!(f, "{summary} (\"{comment}\")"),
        }
    }
}
