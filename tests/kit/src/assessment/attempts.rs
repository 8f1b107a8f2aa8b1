//! The attempts behind one row of the results.

use crate::store::Snapshot;
use serde::{Deserialize, Serialize};

/// How the marked files were chosen from all that a student handed in.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct AttemptHistory {
    /// From the earliest to the latest.
    pub attempts: Vec<AttemptSummary>,
    /// For staff: why they may prefer another attempt.
    pub warnings: Vec<String>,
    /// The instructor's comment, if they chose the attempt.
    pub comment: Option<String>,
    /// How staff changed the counted attempt.
    pub diffs: Vec<FileDiff>,
    /// The files that are marked, unless the upload has a problem.
    pub snapshot: Option<Snapshot>,
    /// How many days after the student's deadline the counted attempt was made, if that is known.
    pub days_late: Option<u32>,
}

/// One attempt, as the results list it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct AttemptSummary {
    /// From 1, in the order in which the kit first saw them. It never changes.
    pub number: usize,
    /// When it was made, if the download says.
    pub submitted_at: Option<String>,
    /// Whether it was late.
    pub late: bool,
    /// Its names in the download.
    pub uploads: Vec<String>,
    /// Why it cannot be marked.
    pub problem: Option<String>,
    /// Whether staff edited its files.
    #[serde(rename = "edited")]
    pub is_edited: bool,
    /// Whether the mark is for this one.
    #[serde(rename = "counted")]
    pub is_counted: bool,
}

/// The changes to one file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FileDiff {
    /// Such as `src/ball.rs`.
    pub path: String,
    /// The changed lines with their context. An asset has none.
    pub lines: Vec<DiffLine>,
}

/// One line of a [`FileDiff`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DiffLine {
    /// Whether it changed.
    pub kind: DiffKind,
    /// From 1. A removed line has its number in the original.
    pub number: usize,
    /// Without its line end.
    pub text: String,
    /// Whether unchanged lines were left out before it.
    pub follows_gap: bool,
}

/// What happened to a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum DiffKind {
    /// It is in both versions.
    Context,
    /// It is only in the original.
    Removed,
    /// It is only in the edited version.
    Added,
}
