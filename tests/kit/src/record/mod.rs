//! The record of the homework: every student, every attempt, and every edit by staff.
//!
//! It holds facts and no points. Attempts are only added, their files are immutable
//! [`Snapshot`](crate::store::Snapshot)s, and which one counts is computed on each run by
//! [`Student::select_attempt`]. Decisions by staff are in `overrides.toml`. Every page and grades
//! file is derived from those two, the rubric and the findings.

mod attempt;
mod checkout;
mod data;
mod diff;
mod ingest;
mod matching;
mod migration;
mod schedule;
mod student;

pub use attempt::Attempt;
pub use checkout::{capture_edits, find_edited_copies, remove_files, save_and_check_out};
pub use data::Record;
pub use diff::compare_files;
pub use ingest::add_entries;
pub use schedule::Schedule;
pub use student::Student;

use crate::store::Store;
use anyhow::Result;

/// The record in `store`. That of a version 1 directory is rebuilt from its results.
pub fn load(store: &Store) -> Result<Record> {
    match Record::read(store.folder())? {
        Some(record) => Ok(record),
        None => migration::migrate(store),
    }
}
