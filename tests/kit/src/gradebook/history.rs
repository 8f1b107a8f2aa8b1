//! What `gradebook` last wrote in each cell. A cell that holds anything else was changed on the
//! platform. Without this record no mark is replaced, so losing it is safe.

use crate::files;
use crate::points::Points;
use crate::store::{Key, PRIVATE_FOLDER};
use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

/// The cells written from one results directory, by column heading and then by student.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct FillHistory {
    columns: BTreeMap<String, BTreeMap<String, WrittenCell>>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct WrittenCell {
    pub mark: Points,
    /// The text that the mark replaced.
    pub replaced_text: String,
    /// The digest of the export in which it did.
    pub export_digest: Key,
}

impl FillHistory {
    /// Reads the history in `results_directory`. It is empty before the first fill.
    pub fn read(results_directory: &Path) -> Result<FillHistory> {
        let path = get_path(results_directory);
        let bytes = match std::fs::read(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(FillHistory::default()),
            result => result.with_context(|| format!("cannot read {}", path.display()))?,
        };
        serde_json::from_slice(&bytes).with_context(|| {
            format!(
                "{} is damaged. Delete it: marks already in the gradebook are then kept",
                path.display()
            )
        })
    }

    /// Saves it in `results_directory`.
    pub fn save(&self, results_directory: &Path) -> Result<()> {
        files::update(&get_path(results_directory), serde_json::to_vec(self)?)
    }

    pub(super) fn get_column(&mut self, heading: &str) -> &mut BTreeMap<String, WrittenCell> {
        self.columns.entry(heading.to_owned()).or_default()
    }

    pub(super) fn has_column(&self, heading: &str) -> bool {
        self.columns.contains_key(heading)
    }
}

fn get_path(results_directory: &Path) -> PathBuf {
    results_directory
        .join(PRIVATE_FOLDER)
        .join("gradebook.json")
}
