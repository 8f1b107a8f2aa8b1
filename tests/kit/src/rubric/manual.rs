//! The rows of a rubric that a human marks.

use crate::points::Points;
use crate::typed_file::{TypedFile, plain_spelling};
use anyhow::Result;
use serde::{Deserialize, Serialize};
use toml::Spanned;

/// A row that is marked by hand.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HandRow {
    /// Its name in `overrides.toml` and the grades.
    pub id: String,
    /// What is judged, in words for the student.
    pub title: String,
    /// What it is worth.
    pub points: Points,
    /// The marks to choose from. With none, a marker types the points.
    pub levels: Vec<Level>,
    /// Comments that markers can reuse.
    pub comments: Vec<String>,
}

/// One named mark of a [`HandRow`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Level {
    /// Unique in its row. A mark stores the name, so it follows a change of `points`.
    pub name: String,
    /// What it earns.
    pub points: Points,
    /// What work at this level looks like.
    #[serde(default)]
    pub description: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table with `title` and `points`")]
pub(super) struct TypedHandRow {
    title: Option<String>,
    points: Option<Points>,
    #[serde(default)]
    levels: Vec<Spanned<Level>>,
    #[serde(default)]
    comments: Vec<String>,
}

impl HandRow {
    /// The level called `name`.
    pub fn find_level(&self, name: &str) -> Option<&Level> {
        let spelling = plain_spelling(name);
        (self.levels.iter()).find(|level| plain_spelling(&level.name) == spelling)
    }

    pub(super) fn parse(
        file: &TypedFile,
        name: &Spanned<String>,
        typed: &TypedHandRow,
    ) -> Result<HandRow> {
        let id = plain_spelling(name.get_ref());
        if id.is_empty() || !id.chars().all(|c| c.is_alphanumeric() || c == '-') {
            let message = "a row's id may have only letters, digits and hyphens";
            return Err(file.error_at(name.span(), message));
        }
        let highest_level = typed.levels.iter().map(|it| it.get_ref().points).max();
        let Some(points) = (typed.points.or(highest_level)).filter(|&it| it > Points::ZERO) else {
            return Err(file.error_at(name.span(), format!("`{id}` needs `points` above 0")));
        };
        let mut row = HandRow {
            title: (typed.title.clone()).unwrap_or_else(|| name.get_ref().clone()),
            id,
            points,
            levels: Vec::new(),
            comments: typed.comments.clone(),
        };
        for typed_level in &typed.levels {
            let level = typed_level.get_ref();
            let message = if !(Points::ZERO..=points).contains(&level.points) {
                format!("the level {:?} must have 0 to {points} points", level.name)
            } else if row.find_level(&level.name).is_some() {
                format!("the level {:?} is given twice", level.name)
            } else {
                row.levels.push(level.clone());
                continue;
            };
            return Err(file.error_at(typed_level.span(), message));
        }
        Ok(row)
    }
}
