//! The record's file.

use super::student::Student;
use crate::files;
use crate::intake::Deadline;
use crate::store::{self, Key, PRIVATE_FOLDER};
use crate::typed_file::nearest;
use anyhow::{Context, Result, bail, ensure};
use serde::{Deserialize, Serialize};
use std::fs;
use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};

/// Everything that was handed in for one assignment.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    /// Random. It tells this record's working copies from those of other results.
    pub(super) id: Key,
    /// The last `--due`.
    pub due: Option<Deadline>,
    /// The last `--through-step`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub through_step: Option<usize>,
    /// In the order of their ids.
    pub students: Vec<Student>,
}

impl Record {
    pub(super) fn new() -> Record {
        Record {
            id: Key::of([("", &RandomState::new().hash_one(()).to_le_bytes()[..])]),
            due: None,
            through_step: None,
            students: Vec::new(),
        }
    }

    /// The record in the results directory `out`. A new or version 1 directory has none.
    pub fn read(out: &Path) -> Result<Option<Record>> {
        let path = get_record_path(out);
        if !path.exists() && !store::has_record(out) {
            return Ok(None);
        }
        let parse = || -> Result<Record> {
            let record: Record = serde_json::from_slice(&fs::read(&path)?)?;
            for student in &record.students {
                ensure!(student.is_valid(), "{:?} is invalid", student.id);
            }
            Ok(record)
        };
        parse().map(Some).with_context(|| {
            format!(
                "cannot read {}. Restore it from a backup, or grade into a new --out and copy \
                 overrides.toml there",
                path.display()
            )
        })
    }

    /// Saves it in `out`, atomically.
    pub(super) fn save(&self, out: &Path) -> Result<()> {
        files::update(&get_record_path(out), serde_json::to_vec(self)?)
    }

    /// Takes out the student `id`, and returns them.
    pub fn remove_student(&mut self, id: &str) -> Result<Student> {
        let ids = self.students.iter().map(|student| student.id.as_str());
        match ids.clone().position(|known| known == id) {
            Some(index) => Ok(self.students.remove(index)),
            None => {
                let hint = nearest(id, ids).map(|near| format!(" Did you mean {near:?}?"));
                bail!(
                    "no submission has the id {id:?}, so nothing was removed.{}",
                    hint.unwrap_or_default()
                )
            }
        }
    }
}

fn get_record_path(out: &Path) -> PathBuf {
    out.join(PRIVATE_FOLDER).join("record.json")
}
