//! What each rule is worth, how much of its result a student sees, and the course's policy.

mod late;
mod manual;
#[cfg(test)]
pub(crate) mod tests;
mod visibility;

pub use late::{AttemptPolicy, LatePolicy};
pub use manual::{HandRow, Level};
pub use visibility::{Release, Visibility};

use crate::assessment::{STYLE, TIME_LOG};
use crate::milestone::Milestone;
use crate::points::Points;
use crate::typed_file::{TypedFile, plain_spelling, unknown};
use anyhow::Result;
use breakout_harness::{Check, Suite};
use late::TypedLatePolicy;
use manual::TypedHandRow;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::path::Path;
use toml::Spanned;

const FORMAT: u32 = 1;

/// Comments that explain the file, to put above a rubric that is handed to an instructor.
pub const HELP: &str = include_str!("help.toml");

/// The name of the whole mark.
pub const TOTAL: &str = "total";

/// The name of the late penalty.
pub const LATE: &str = "late";

/// The names that `overrides.toml` gives another meaning, which no hand row may have.
pub const RESERVED_NAMES: [&str; 5] = [TOTAL, LATE, "adjustment", "attempt", "reviewed"];

/// How one assignment is marked. It needs nothing else of the assignment, so results can store it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rubric {
    /// The assignment's id.
    pub assignment: String,
    /// Its name for people.
    pub title: String,
    /// The suite's rules in its order, then [`STYLE`] and [`TIME_LOG`].
    pub entries: Vec<Entry>,
    /// The rows that a human marks, in the file's order.
    pub hand_rows: Vec<HandRow>,
    /// The challenges that earn a bonus.
    pub challenges: Vec<Bonus>,
    /// The late policy.
    pub late: LatePolicy,
    /// The steps that it is limited to. `entries` then has only their rules.
    pub milestone: Option<Milestone>,
}

/// One rule of a rubric.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    /// The rule's id.
    pub id: String,
    /// A sentence that states it. [`STYLE`] and [`TIME_LOG`] have none.
    pub title: String,
    /// The numbers of the handout's steps that check it.
    pub steps: Vec<usize>,
    /// What it is worth.
    pub points: Points,
    /// What a student sees of it.
    pub visibility: Visibility,
}

/// The points for a challenge, which are no part of the maximum.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bonus {
    /// The challenge's id.
    pub id: String,
    /// A sentence that describes it.
    pub title: String,
    /// What it earns.
    pub points: Points,
}

type TypedEntries = BTreeMap<Spanned<String>, TypedEntry>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct TypedRubric {
    format: Option<Spanned<u32>>,
    through_step: Option<Spanned<usize>>,
    #[serde(default)]
    visibility: Visibility,
    #[serde(default)]
    rules: TypedEntries,
    #[serde(default)]
    manual: BTreeMap<Spanned<String>, TypedHandRow>,
    #[serde(default)]
    challenges: TypedEntries,
    late: Option<TypedLatePolicy>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table with `points = N`")]
struct TypedEntry {
    points: Spanned<Points>,
    visibility: Option<Visibility>,
}

impl Rubric {
    /// Reads an instructor's file.
    pub fn read(path: &Path, suite: &Suite) -> Result<Rubric> {
        Rubric::from_file(&TypedFile::read(path)?, suite)
    }

    /// Reads a rubric that is not on disk, such as an assignment's own.
    pub fn parse(text: &str, suite: &Suite) -> Result<Rubric> {
        Rubric::from_file(&TypedFile::new("rubric.toml", text), suite)
    }

    /// The points of its rules and its hand rows together.
    pub fn max_score(&self) -> Points {
        self.sum_rule_points() + self.hand_rows.iter().map(|row| row.points).sum()
    }

    /// The points that the checks can give, without a bonus.
    pub fn sum_rule_points(&self) -> Points {
        self.entries.iter().map(|entry| entry.points).sum()
    }

    /// The entry of the rule `id`.
    pub fn entry(&self, id: &str) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.id == id)
    }

    /// The hand row `id`.
    pub fn find_hand_row(&self, id: &str) -> Option<&HandRow> {
        self.hand_rows.iter().find(|row| row.id == id)
    }

    /// The last step that counts, unless they all do.
    pub fn get_through_step(&self) -> Option<usize> {
        self.milestone.as_ref().map(|it| it.last_step)
    }

    /// Reads the text of a rubric's file, for the whole assignment.
    pub fn from_file(file: &TypedFile, suite: &Suite) -> Result<Rubric> {
        Rubric::from_file_through(file, suite, &[], Some(suite.steps.len()))
    }

    /// Like [`Self::from_file`], limited to `through_step` or else to the file's key of that name.
    pub fn from_file_through(
        file: &TypedFile,
        suite: &Suite,
        hidden: &[Check],
        through_step: Option<usize>,
    ) -> Result<Rubric> {
        let typed: TypedRubric = file.parse()?;
        file.check_format(typed.format.as_ref(), FORMAT)?;
        let mut milestone = None;
        if let Some(step) = &typed.through_step {
            milestone = Milestone::new(suite, hidden, *step.get_ref())
                .map_err(|error| file.error_at(step.span(), error))?;
        }
        if let Some(step) = through_step {
            milestone = Milestone::new(suite, hidden, step)?;
        }
        let mut rubric = Rubric {
            assignment: suite.id.to_owned(),
            title: suite.title.to_owned(),
            entries: parse_rules(file, &typed, suite)?,
            hand_rows: Vec::new(),
            challenges: parse_challenges(file, &typed.challenges, suite)?,
            late: LatePolicy::default(),
            milestone,
        };
        let mut typed_rows = Vec::from_iter(&typed.manual);
        typed_rows.sort_by_key(|(name, _)| name.span().start);
        for (name, typed_row) in typed_rows {
            let row = HandRow::parse(file, name, typed_row)?;
            if RESERVED_NAMES.contains(&&*row.id)
                || rubric.entry(&row.id).is_some()
                || rubric.find_hand_row(&row.id).is_some()
            {
                let message = format!("the id `{}` is in use. Choose another", row.id);
                return Err(file.error_at(name.span(), message));
            }
            rubric.hand_rows.push(row);
        }
        if let Some(milestone) = &rubric.milestone {
            rubric.title += &format!(" through step {}", milestone.last_step);
            rubric.entries.retain(|it| milestone.includes_rule(&it.id));
        }
        if rubric.max_score() == Points::ZERO {
            return Err(file.error("every rule is worth 0 points. Give at least one some"));
        }
        if let Some(late) = &typed.late {
            rubric.late = LatePolicy::parse(file, late, rubric.max_score())?;
        }
        Ok(rubric)
    }
}

fn parse_rules(file: &TypedFile, typed: &TypedRubric, suite: &Suite) -> Result<Vec<Entry>> {
    let suite_ids = suite.rules.iter().map(|rule| rule.id);
    let ids: Vec<&str> = suite_ids.chain([STYLE, TIME_LOG]).collect();
    let given = check_entries(file, "rule", &typed.rules, &ids)?;
    let missing: Vec<String> = (ids.iter())
        .filter(|&id| !given.contains_key(id))
        .map(|id| format!("[rules.{id}]"))
        .collect();
    if !missing.is_empty() {
        return Err(file.error(format!(
            "a rubric for {} also needs {}. For a rule that should not count, write `points = 0`",
            suite.title,
            missing.join(", ")
        )));
    }
    let create_entry = |id: &str| Entry {
        id: id.to_owned(),
        title: (suite.rules.iter().find(|rule| rule.id == id))
            .map_or(String::new(), |rule| rule.title.to_owned()),
        steps: (suite.steps.iter().zip(1..))
            .filter(|(step, _)| step.checks.iter().any(|check| check.rule == id))
            .map(|(_, number)| number)
            .collect(),
        points: *given[id].points.get_ref(),
        visibility: given[id].visibility.unwrap_or(typed.visibility),
    };
    Ok(ids.iter().copied().map(create_entry).collect())
}

fn parse_challenges(file: &TypedFile, typed: &TypedEntries, suite: &Suite) -> Result<Vec<Bonus>> {
    if let Some((name, _)) = typed.iter().find(|(_, it)| it.visibility.is_some()) {
        return Err(file.error_at(name.span(), "a challenge takes only `points`"));
    }
    let ids: Vec<&str> = suite.challenges.iter().map(|it| it.id).collect();
    let given = check_entries(file, "challenge", typed, &ids)?;
    let bonuses = suite.challenges.iter().filter_map(|challenge| {
        Some(Bonus {
            id: challenge.id.to_owned(),
            title: challenge.title.to_owned(),
            points: *given.get(challenge.id)?.points.get_ref(),
        })
    });
    Ok(bonuses.filter(|it| it.points > Points::ZERO).collect())
}

/// The entries of `typed` by their ids, each of which must be among `ids`.
fn check_entries<'a>(
    file: &TypedFile,
    kind: &str,
    typed: &'a TypedEntries,
    ids: &[&'a str],
) -> Result<BTreeMap<&'a str, &'a TypedEntry>> {
    let mut entries = BTreeMap::new();
    for (name, given) in typed {
        let spelling = plain_spelling(name.get_ref());
        let Some(&id) = ids.iter().find(|&&id| id == spelling) else {
            return Err(file.error_at(name.span(), unknown(kind, name.get_ref(), ids)));
        };
        if *given.points.get_ref() < Points::ZERO {
            let message = format!("`{id}` has negative points. Use 0 or more");
            return Err(file.error_at(given.points.span(), message));
        }
        if entries.insert(id, given).is_some() {
            return Err(file.error_at(name.span(), format!("`{id}` is given twice")));
        }
    }
    Ok(entries)
}
