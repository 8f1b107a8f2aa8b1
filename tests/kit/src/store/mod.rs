//! The folder that `grade` writes to: whose it is, and what it remembers between runs.

mod cache;
mod course_note;
mod key;
mod modules;
mod snapshots;
mod sources;

pub use cache::Cache;
pub use course_note::{CourseNote, get_relative_path};
pub use key::Key;
pub use modules::{BuiltGame, Modules};
pub use snapshots::{Snapshot, Snapshots};
pub use sources::{REFERENCE, SOURCES_DIRECTORY, Sources};

use crate::files;
use anyhow::{Context, Result, bail, ensure};
use serde::{Deserialize, Serialize};
use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

/// The folder, inside the results, that only the kit reads.
pub const PRIVATE_FOLDER: &str = ".kit";
const LABEL_FILE: &str = "folder.json";
/// Exists from a run's first change until its results are written.
const UNFINISHED_FILE: &str = "unfinished";

/// A run waits this long for the lock, which `review` holds while it rewrites the results.
const LOCK_TIMEOUT: Duration = Duration::from_secs(5);

/// Where `feedback` writes, unless told otherwise.
pub const FEEDBACK_FILE: &str = "feedback.zip";

/// All that a run writes or replaces at the top of the results.
const OUR_NAMES: [&str; 11] = [
    PRIVATE_FOLDER,
    "index.html",
    "grades.json",
    "grades.csv",
    "junit.xml",
    FEEDBACK_FILE,
    "students",
    "staff",
    SOURCES_DIRECTORY,
    sources::BASE_DIRECTORY,
    sources::BASE_FILE,
];

/// The format of a directory with no record: version 1's, or one whose first run has saved nothing.
const FORMAT_WITHOUT_RECORD: u32 = 1;

/// Version 1 refuses it, and so cannot remove students or revert edits.
const FORMAT: u32 = 2;

#[derive(Serialize, Deserialize)]
struct Label {
    format: u32,
    assignment: String,
}

/// A results folder, held for one run. The system frees it however the run ends.
pub struct Store {
    folder: PathBuf,
    assignment: String,
    _lock: File,
}

impl Store {
    /// Takes `folder` for the results of one assignment, unless that would destroy something.
    pub fn claim(folder: &Path, assignment: &str) -> Result<Store> {
        let shown = folder.display();
        ensure!(
            !folder.is_file(),
            "--out must be a folder, and {shown} is a file"
        );
        let private = folder.join(PRIVATE_FOLDER);
        let is_taken = |name: &&&str| folder.join(name).symlink_metadata().is_ok();
        if let Some(name) = OUR_NAMES
            .iter()
            .find(is_taken)
            .filter(|_| !private.is_dir())
        {
            bail!(
                "{shown} holds a {name} that the kit did not write. Choose another --out, or move it"
            );
        }
        fs::create_dir_all(&private).with_context(|| format!("cannot write in {shown}"))?;
        let lock = File::create(private.join("lock"))
            .with_context(|| format!("cannot write in {shown}"))?;
        // Some network drives cannot lock. Writes are atomic, so the run is still safe there.
        let deadline = Instant::now() + LOCK_TIMEOUT;
        while let Err(TryLockError::WouldBlock) = lock.try_lock() {
            ensure!(
                Instant::now() < deadline,
                "another run is grading into {shown}. Wait for it to end, or choose another --out"
            );
            std::thread::sleep(LOCK_TIMEOUT / 100);
        }
        Store::check_assignment(folder, assignment)?;
        remove_drafts(folder, &OUR_NAMES);
        let store = Store {
            folder: folder.to_owned(),
            assignment: assignment.to_owned(),
            _lock: lock,
        };
        if label_in(folder).is_none() {
            store.write_label(FORMAT_WITHOUT_RECORD)?;
        }
        Ok(store)
    }

    /// Notes that the directory has a record.
    pub fn set_current_format(&self) -> Result<()> {
        self.write_label(FORMAT)
    }

    /// Marks the results as out of date, until [`finish_update`](Self::finish_update).
    pub fn begin_update(&self) -> Result<()> {
        files::update(&get_unfinished_path(&self.folder), "")
    }

    /// Notes that the results follow from the record again.
    pub fn finish_update(&self) -> Result<()> {
        let path = get_unfinished_path(&self.folder);
        fs::remove_file(&path).with_context(|| format!("cannot remove {}", path.display()))
    }

    fn write_label(&self, format: u32) -> Result<()> {
        let assignment = self.assignment.clone();
        let json = serde_json::to_vec(&Label { format, assignment })?;
        files::update(&self.folder.join(PRIVATE_FOLDER).join(LABEL_FILE), json)
    }

    /// Refuses a folder that holds the results of another assignment or version.
    pub fn check_assignment(folder: &Path, assignment: &str) -> Result<()> {
        let Some(label) = label_in(folder) else {
            return Ok(());
        };
        let folder = folder.display();
        ensure!(
            [FORMAT_WITHOUT_RECORD, FORMAT].contains(&label.format),
            "another version of the kit wrote {folder}. Use that one, or choose another --out"
        );
        ensure!(
            label.assignment == assignment,
            "{folder} holds the results of {}. Give each assignment its own --out",
            label.assignment
        );
        Ok(())
    }

    /// Refuses submissions that lie where results go, which the next run would mistake or remove.
    pub fn check_apart(folder: &Path, submissions: &[PathBuf]) -> Result<()> {
        let Ok(out) = folder.canonicalize() else {
            return Ok(());
        };
        for path in submissions {
            let overlaps = path.canonicalize().is_ok_and(|path| {
                path == out
                    || OUR_NAMES
                        .iter()
                        .any(|name| path.starts_with(out.join(name)))
            });
            ensure!(
                !overlaps,
                "the results would be written over {}. Choose another --out",
                path.display()
            );
        }
        Ok(())
    }

    /// The folder itself.
    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// The findings of games that were played with `seed`.
    pub fn cache(&self, seed: u64) -> Cache {
        Cache::new(&self.folder.join(PRIVATE_FOLDER), seed)
    }

    /// The files of every attempt.
    pub fn snapshots(&self) -> Snapshots {
        Snapshots::new(&self.folder.join(PRIVATE_FOLDER))
    }

    /// The modules of the games that were played.
    pub fn modules(&self) -> Modules {
        Modules::open(&self.folder)
    }

    /// The working copies.
    pub fn sources(&self) -> Sources {
        Sources::new(&self.folder)
    }
}

/// Whether `grade` has written to this folder.
pub fn is_results_folder(folder: &Path) -> bool {
    folder.join(PRIVATE_FOLDER).join(LABEL_FILE).is_file()
}

/// The assignment whose results are in this folder.
pub fn assignment_in(folder: &Path) -> Option<String> {
    Some(label_in(folder)?.assignment)
}

/// Whether a record has been saved in `directory`.
pub fn has_record(directory: &Path) -> bool {
    label_in(directory).is_some_and(|label| label.format != FORMAT_WITHOUT_RECORD)
}

/// Whether a run on `directory` is under way, or was interrupted.
pub fn is_update_unfinished(directory: &Path) -> bool {
    get_unfinished_path(directory).exists()
}

fn get_unfinished_path(directory: &Path) -> PathBuf {
    directory.join(PRIVATE_FOLDER).join(UNFINISHED_FILE)
}

fn label_in(folder: &Path) -> Option<Label> {
    serde_json::from_slice(&fs::read(folder.join(PRIVATE_FOLDER).join(LABEL_FILE)).ok()?).ok()
}

/// Removes the half-written files of a run that was killed. A draft that stays does no harm.
fn remove_drafts(folder: &Path, only_inside: &[&str]) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name();
        let name = name.to_string_lossy();
        if name.starts_with(files::DRAFT_PREFIX) {
            fs::remove_file(entry.path()).ok();
        } else if entry.file_type().is_ok_and(|kind| kind.is_dir())
            && (only_inside.is_empty() || only_inside.contains(&&*name))
        {
            remove_drafts(&entry.path(), &[]);
        }
    }
}
