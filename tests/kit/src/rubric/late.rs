//! The `[late]` table of a rubric.

use crate::intake::Deadline;
use crate::points::Points;
use crate::typed_file::TypedFile;
use anyhow::Result;
use serde::{Deserialize, Serialize};
use toml::{Spanned, Value};

/// When work is due, and what being late costs. The default costs nothing.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct LatePolicy {
    /// It has a time zone, and replaces `--due`.
    pub deadline: Option<Deadline>,
    /// How long after the deadline work is still on time.
    pub grace_minutes: u32,
    /// The penalty for each day that has begun since the deadline.
    pub per_day: Option<Points>,
    /// The penalty where `per_day` is absent, or the number of days is unknown.
    pub flat: Option<Points>,
    /// The limit of the penalty.
    pub max_penalty: Option<Points>,
    /// Which attempt counts.
    pub attempt: AttemptPolicy,
}

/// Which of a student's attempts counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum AttemptPolicy {
    /// The latest.
    #[default]
    Latest,
    /// The latest that was on time, or else the latest.
    LatestOnTime,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct TypedLatePolicy {
    deadline: Option<Spanned<Value>>,
    #[serde(default)]
    grace_minutes: u32,
    per_day: Option<Spanned<Value>>,
    flat: Option<Spanned<Value>>,
    max_penalty: Option<Spanned<Value>>,
    #[serde(default)]
    attempt: AttemptPolicy,
}

impl LatePolicy {
    /// Whether being late costs anything.
    pub fn has_penalty(&self) -> bool {
        self.per_day.or(self.flat).is_some()
    }

    /// The penalty for late work, or `None` if that depends on a `day_count` which is unknown.
    pub fn compute_penalty(&self, day_count: Option<u32>) -> Option<Points> {
        let by_days = (self.per_day.zip(day_count)).map(|(it, count)| it.times(count.into()));
        let penalty = by_days.or(self.flat)?;
        Some(penalty.min(self.max_penalty.unwrap_or(penalty)))
    }

    /// The policy in words for students, unless it is the default.
    pub fn describe(&self) -> Option<String> {
        let grace = Some(self.grace_minutes).filter(|&minutes| minutes > 0);
        let sentences = [
            (self.deadline.as_ref()).map(|deadline| format!("The deadline is {deadline}.")),
            grace.map(|minutes| {
                format!("Work is on time for {minutes} minutes after the deadline.")
            }),
            (self
                .per_day
                .map(|points| format!("Each day or part of a day late costs {points} points.")))
            .or(self
                .flat
                .map(|points| format!("Late work loses {points} points."))),
            (self.max_penalty).map(|points| format!("The penalty is at most {points} points.")),
            (self.attempt == AttemptPolicy::LatestOnTime)
                .then(|| "A late attempt counts only if none was on time.".to_owned()),
        ];
        Some(Vec::from_iter(sentences.into_iter().flatten()).join(" ")).filter(|it| !it.is_empty())
    }

    /// A percentage in `typed` is of `max_score`.
    pub(super) fn parse(
        file: &TypedFile,
        typed: &TypedLatePolicy,
        max_score: Points,
    ) -> Result<LatePolicy> {
        let parse_penalty = |value: &Option<Spanned<Value>>| {
            let parse = |value: &Spanned<Value>| {
                let message = format!(
                    "a penalty is 0 to {max_score} points, or a share of those such as \"10%\""
                );
                parse_points(value.get_ref(), max_score)
                    .filter(|points| (Points::ZERO..=max_score).contains(points))
                    .ok_or_else(|| file.error_at(value.span(), message))
            };
            value.as_ref().map(parse).transpose()
        };
        let parse_deadline = |value: &Spanned<Value>| {
            parse_zoned_deadline(value.get_ref()).map_err(|it| file.error_at(value.span(), it))
        };
        Ok(LatePolicy {
            deadline: typed.deadline.as_ref().map(parse_deadline).transpose()?,
            grace_minutes: typed.grace_minutes,
            per_day: parse_penalty(&typed.per_day)?,
            flat: parse_penalty(&typed.flat)?,
            max_penalty: parse_penalty(&typed.max_penalty)?,
            attempt: typed.attempt,
        })
    }
}

fn parse_points(value: &Value, max_score: Points) -> Option<Points> {
    let number = match value {
        Value::String(text) => {
            let percentage: f64 = text.trim().strip_suffix('%')?.trim().parse().ok()?;
            f64::from(max_score) * percentage / 100.0
        }
        Value::Integer(number) => *number as f64,
        _ => value.as_float()?,
    };
    number.try_into().ok()
}

/// Without a time zone, a penalty would depend on the computer that grades.
fn parse_zoned_deadline(value: &Value) -> Result<Deadline, &'static str> {
    let deadline: Deadline = match value {
        Value::Datetime(time) => time.to_string().parse()?,
        _ => value.as_str().unwrap_or_default().parse()?,
    };
    (deadline.has_time_zone().then_some(deadline))
        .ok_or("`deadline` needs a time zone, as in \"2025-10-10 23:59 America/Los_Angeles\"")
}
