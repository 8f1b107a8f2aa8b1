//! `sources`: a working copy of each student's counted attempt.
//!
//! Only the files that make up a submission are read or replaced. All others are left alone.

use super::key::Key;
use crate::assignments::Assignment;
use crate::files;
use anyhow::{Context, Result};
use breakout_student::submission::{self, Files};
use std::fs;
use std::path::{Path, PathBuf};

/// The directory's name in the results.
pub const SOURCES_DIRECTORY: &str = "sources";
pub(super) const BASE_DIRECTORY: &str = "base-code";
pub(super) const BASE_FILE: &str = "base-code.rs";

/// The reference solution's name in `sources`. No student's slug starts with an underscore.
pub const REFERENCE: &str = "_reference";

/// Holds the id of the record that wrote a working copy. Version 1 lists the files in it.
const OWNER_FILE: &str = ".extracted";

/// The working copies in a results directory.
pub struct Sources {
    results_directory: PathBuf,
}

impl Sources {
    /// The working copies in `results_directory`.
    pub fn new(results_directory: &Path) -> Sources {
        let results_directory = results_directory.to_owned();
        Sources { results_directory }
    }

    /// The working copy of `slug`.
    pub fn get_directory(&self, slug: &str) -> PathBuf {
        self.results_directory.join(SOURCES_DIRECTORY).join(slug)
    }

    /// Writes the template as base code, and the reference as one more entry.
    pub fn write_assignment(&self, assignment: &Assignment) -> Result<()> {
        let template = assignment.template();
        replace_submission(&self.results_directory.join(BASE_DIRECTORY), &template)?;
        let code = template.iter().filter(|(path, _)| path.ends_with(".rs"));
        let joined: Vec<u8> = code.flat_map(|(_, bytes)| bytes).copied().collect();
        files::update(&self.results_directory.join(BASE_FILE), joined)?;
        replace_submission(&self.get_directory(REFERENCE), &assignment.reference())
    }

    /// The submission in the working copy of `slug`, which is empty if there is none.
    pub fn read(&self, slug: &str) -> Result<Files> {
        read_submission(&self.get_directory(slug))
    }

    /// Makes the working copy of `slug` hold `files`, for the record `owner`.
    pub fn write(&self, slug: &str, files: &Files, owner: &Key) -> Result<()> {
        let directory = self.get_directory(slug);
        replace_submission(&directory, files)?;
        if files.is_empty() {
            remove_file(&directory, OWNER_FILE)
        } else {
            files::update(&directory.join(OWNER_FILE), owner.to_string())
        }
    }

    /// Whether the working copy of `slug` was copied from results other than those of `owner`.
    pub fn is_imported(&self, slug: &str, owner: &Key) -> bool {
        let text = fs::read(self.get_directory(slug).join(OWNER_FILE));
        text.is_ok_and(|text| text != owner.to_string().as_bytes())
    }

    /// Renames the working copy of `slug` to a name that no student can have, and returns its path.
    pub fn move_aside(&self, slug: &str) -> Result<PathBuf> {
        let mut candidates = (1..).map(|number| self.get_directory(&format!("_{slug}-{number}")));
        let target = candidates.find(|path| !path.exists()).unwrap_or_default();
        let directory = self.get_directory(slug);
        breakout_builder::rename(&directory, &target)
            .with_context(|| format!("cannot rename {}", directory.display()))?;
        Ok(target)
    }
}

fn read_submission(directory: &Path) -> Result<Files> {
    if !directory.exists() {
        return Ok(Files::new());
    }
    submission::read(directory).with_context(|| format!("cannot read {}", directory.display()))
}

fn replace_submission(directory: &Path, files: &Files) -> Result<()> {
    for path in read_submission(directory)?.keys() {
        if !files.contains_key(path) {
            remove_file(directory, path)?;
        }
    }
    (files.iter()).try_for_each(|(path, bytes)| files::update(&directory.join(path), bytes))
}

/// Removes `path` if it exists, and the directories up to `directory` that this leaves empty.
fn remove_file(directory: &Path, path: &str) -> Result<()> {
    let path = directory.join(path);
    if path.exists() {
        fs::remove_file(&path).with_context(|| format!("cannot remove {}", path.display()))?;
    }
    let parents = path.ancestors().skip(1);
    for parent in parents.take_while(|parent| parent.starts_with(directory)) {
        fs::remove_dir(parent).ok();
    }
    Ok(())
}
