//! The assignments that the kit carries, laid out as a course's are.

use crate::embedded;
use anyhow::{Context, Result};
use breakout_student::submission;
use std::collections::BTreeMap;

/// The assignment that a course starts with.
const FIRST_ID: &str = "breakout";

/// Their ids: Breakout's, and the others in alphabetical order.
pub fn list_ids() -> Vec<&'static str> {
    let mut ids: Vec<_> = (embedded::under("tests/checks"))
        .filter_map(|(path, _)| path.strip_suffix("/src/lib.rs"))
        .collect();
    ids.sort_by_key(|id| *id != FIRST_ID);
    ids
}

/// Whether the checkout's `path` is part of an assignment.
pub fn is_assignment_path(path: &str) -> bool {
    let directories = ["student-template/", "reference-solution/", "tests/checks/"];
    directories.iter().any(|it| path.starts_with(it))
}

/// The files of the assignment `id`, without parameters applied. There are none for any other id.
pub fn list_files(id: &str) -> BTreeMap<String, &'static [u8]> {
    let mut files = BTreeMap::new();
    for (path, bytes) in embedded::under(&format!("student-template/{id}")) {
        files.insert(format!("template/{path}"), bytes);
    }
    for (path, bytes) in embedded::under(&format!("reference-solution/{id}")) {
        files.extend(submission::name_of(path).map(|path| (format!("solution/{path}"), bytes)));
    }
    for (path, bytes) in embedded::under(&format!("tests/checks/{id}")) {
        let is_code = path.contains('/') || path == "Cargo.toml";
        let prefix = if is_code { "checks/" } else { "" };
        files.insert(format!("{prefix}{path}"), bytes);
    }
    let handout = embedded::file(&format!("docs/assignments/{id}.md"));
    files.extend(handout.map(|bytes| ("handout.md".to_owned(), bytes)));
    files
}

/// One of [`list_files`], as text.
pub fn read_text(id: &str, path: &str) -> Result<&'static str> {
    let bytes = list_files(id).remove(path);
    Ok(str::from_utf8(
        bytes.with_context(|| format!("{id} has no {path}"))?,
    )?)
}
