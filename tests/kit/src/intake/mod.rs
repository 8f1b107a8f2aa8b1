//! From whatever was uploaded to each student's source files. `docs/uploads.md` has the rules.
//!
//! [`discover`] says who is there and reads little but names. [`Entry::unpack_attempts`] then reads one
//! student's files, so that a class is never in memory all at once.

mod archive;
mod canvas;
mod contents;
mod deadline;
mod download;
mod extension;
pub mod limits;
mod names;
mod node;
mod project;
mod receipt;
mod remarks;
mod roster;
mod students;
mod survey;
mod tidy;
mod timestamp;

pub use deadline::{Deadline, Lateness};
pub use extension::Extension;
pub use names::{DownloadName, without_copy_suffix};
pub use students::slug;
pub use tidy::plain_text;
pub use timestamp::{get_time_sort_key, parse_time};

use crate::assessment::{Identity, Upload};
use anyhow::{Result, ensure};
use breakout_student::submission::Files;
use contents::Contents;
use node::Node;
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use survey::Survey;

/// What intake needs to know of an assignment.
#[derive(Clone, Copy, Debug)]
pub struct Wanted<'a> {
    /// The type that the game's crate defines.
    pub game_type: &'a str,
    /// The template's files, to tell an untouched copy from the student's work.
    pub template: &'a Files,
}

/// Everyone who handed something in.
pub struct Discovery {
    /// In the order of their ids.
    pub entries: Vec<Entry>,
    /// Files beside the submissions that were taken for the instructor's own.
    pub skipped: Vec<String>,
}

/// One student's uploads, not yet read.
pub struct Entry {
    identity: Identity,
    /// The latest is last.
    attempts: Vec<Attempt>,
    doubts: Vec<String>,
}

#[derive(Default)]
struct Attempt {
    /// As the download has them.
    names: Vec<String>,
    /// Under the names that the student gave them.
    nodes: Vec<Node>,
    time: Option<String>,
    utc_offset_minutes: Option<i16>,
    newest_file_id: Option<u64>,
    late: bool,
    notes: Vec<String>,
}

/// One student's upload, read.
#[derive(Clone, Debug)]
pub struct Unpacked {
    /// Whose it is.
    pub identity: Identity,
    /// How it came, and what is wrong with it.
    pub upload: Upload,
    /// The submission. It is empty if the upload has a problem.
    pub files: Files,
}

/// Finds the students in `paths`, each of which is a submission, a folder of them or a download.
pub fn discover(paths: &[PathBuf], assignment: &str) -> Result<Discovery> {
    let mut seen = HashSet::new();
    let mut nodes = Vec::new();
    for path in paths {
        let node = Node::at(path)?;
        let is_empty = || node.children().is_ok_and(|children| children.is_empty());
        ensure!(
            paths.len() > 1 || !node.is_folder() || !is_empty(),
            "{} is empty. Name a submission, a folder of them, or a bulk download",
            path.display()
        );
        if seen.insert(path.canonicalize()?) {
            nodes.push(node);
        }
    }
    let Survey {
        members, skipped, ..
    } = Survey::of(nodes, assignment)?;
    let entries = students::entries(members);
    Ok(Discovery { entries, skipped })
}

/// Reads a folder or an archive that is known to be one student's.
pub fn single(path: &Path, wanted: Wanted) -> Result<Unpacked> {
    let mut entry = students::plain(Node::at(path)?);
    entry.identity.slug = students::slug(&entry.identity.id);
    Ok(entry.read(&entry.attempts[0], wanted))
}

impl Entry {
    fn new(identity: Identity, attempts: Vec<Attempt>) -> Entry {
        Entry {
            identity,
            attempts,
            doubts: Vec::new(),
        }
    }

    /// Whose it is. The attempt's time and late mark come with each attempt.
    pub fn identity(&self) -> &Identity {
        &self.identity
    }

    /// Reads every attempt, one at a time, from the earliest.
    pub fn unpack_attempts(&self, spec: Wanted) -> impl Iterator<Item = Unpacked> {
        (self.attempts.iter()).map(move |attempt| self.read(attempt, spec))
    }

    fn read(&self, attempt: &Attempt, wanted: Wanted) -> Unpacked {
        let mut upload = Upload {
            names: attempt.names.clone(),
            problem: None,
            doubts: self.doubts.clone(),
            notes: attempt.notes.clone(),
        };
        let files = Contents::of(&attempt.nodes)
            .and_then(|contents| project::choose(&contents, wanted, &mut upload))
            .unwrap_or_else(|error| {
                upload.problem = Some(format!("{error:#}."));
                Files::new()
            });
        let identity = Identity {
            submitted_at: attempt.time.clone(),
            utc_offset_minutes: attempt.utc_offset_minutes,
            late: attempt.late,
            ..self.identity.clone()
        };
        Unpacked {
            identity,
            upload,
            files,
        }
    }
}
