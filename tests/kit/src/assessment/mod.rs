//! All that is known about one submission. It holds no points, so a new rubric regrades nothing.

mod attempts;
mod drawing;
mod film;
mod findings;
mod style;

pub use attempts::{AttemptHistory, AttemptSummary, DiffKind, DiffLine, FileDiff};
pub use film::{Drawn, Film, Frame, Ring};
pub use findings::{
    BuildFailure, ChallengeFinding, CheckFinding, Deduction, Exhibit, Findings, Moment, Outcome,
    RuleFinding, STYLE, Status, TIME_LOG, TimeLogFinding,
};
pub use style::STYLE_TITLE;

use anyhow::Result;
use serde::{Deserialize, Serialize};
use std::path::PathBuf;

/// One row of the results.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Assessment {
    /// Whose it is.
    pub identity: Identity,
    /// What was handed in.
    pub upload: Upload,
    /// Their other attempts, and any edit by staff.
    pub history: AttemptHistory,
    /// What the checks found. If the upload has a problem, every rule is blocked by it.
    pub findings: Findings,
    /// The Rust files and the time log, in the order of their paths.
    pub sources: Vec<SourceFile>,
    /// Where the extracted `src` and `assets` lie, if any were found.
    pub folder: Option<PathBuf>,
    /// The ids of the work that has the same code. No student sees them.
    pub similar_to: Vec<String>,
}

/// The assessments of a class. They are loaded one at a time, so that memory stays flat.
pub trait Class: Sync {
    /// Everyone, in the order of their ids.
    fn identities(&self) -> Vec<&Identity>;

    /// The assessment of the one at `index` in [`identities`](Self::identities).
    fn load(&self, index: usize) -> Result<Assessment>;
}

impl Class for Vec<Assessment> {
    fn identities(&self) -> Vec<&Identity> {
        self.iter().map(|one| &one.identity).collect()
    }

    fn load(&self, index: usize) -> Result<Assessment> {
        Ok(self[index].clone())
    }
}

/// Whose a submission is, as far as the download tells.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Identity {
    /// Unique in the class. For a plain folder or zip, its name without `.zip`.
    pub id: String,
    /// The id as a file name that is safe everywhere, and unique even where case is ignored.
    pub slug: String,
    /// The name as the platform writes it, or else the id.
    pub name: String,
    /// Where the download came from, unless it is a plain folder or zip.
    pub platform: Option<Platform>,
    /// Canvas's user id, Moodle's participant or group id, Blackboard's username, Brightspace's
    /// first number or Gradescope's submission number.
    pub platform_id: Option<String>,
    /// The people behind a Gradescope submission: several for a group.
    pub submitters: Vec<Submitter>,
    /// When the marked attempt was made, as `2025-10-10 22:05:00` in the platform's time zone.
    pub submitted_at: Option<String>,
    /// The UTC offset of `submitted_at`, if the download states one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub utc_offset_minutes: Option<i16>,
    /// Whether it is late, by the platform's flag or the deadline.
    pub late: bool,
}

impl Identity {
    /// `submitted_at` with its UTC offset, if it has one: `2025-10-10 22:05:00 UTC-07:00`.
    pub fn format_submitted_at(&self) -> Option<String> {
        let time = self.submitted_at.as_ref()?;
        Some(match self.utc_offset_minutes {
            None => time.clone(),
            Some(0) => format!("{time} UTC"),
            Some(offset) => {
                let (sign, minutes) = (if offset < 0 { '-' } else { '+' }, offset.unsigned_abs());
                format!("{time} UTC{sign}{:02}:{:02}", minutes / 60, minutes % 60)
            }
        })
    }
}

/// A learning platform whose bulk download the kit reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[expect(missing_docs, reason = "they are proper names")]
pub enum Platform {
    Canvas,
    Moodle,
    Blackboard,
    Brightspace,
    Gradescope,
}

/// A person as Gradescope lists them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Submitter {
    /// Their name.
    pub name: String,
    /// Their student number.
    pub student_id: Option<String>,
    /// Their address.
    pub email: Option<String>,
}

/// What was handed in. Nothing here names another student.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Upload {
    /// The names at the top of the download that made up the marked attempt, exactly as they
    /// were. A platform wants feedback back under these names.
    pub names: Vec<String>,
    /// Why it could not be marked. Such a row needs a human, and is not a zero.
    pub problem: Option<String>,
    /// Guesses that a human should check, although it was marked.
    pub doubts: Vec<String>,
    /// What was tidied or left out.
    pub notes: Vec<String>,
}

/// A text file of the student's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SourceFile {
    /// Such as `src/ball.rs`, always with forward slashes.
    pub path: String,
    /// Its content.
    pub text: String,
}
