//! The checkout as it would be with one course's assignment in it.

use crate::assignments::{Assignment, built_in};
use crate::embedded;
use anyhow::{Context, Result};
use std::collections::BTreeMap;

/// The support crates and one assignment's template and checks, by their paths in the checkout.
pub struct Tree<'a>(BTreeMap<String, &'a [u8]>);

impl<'a> Tree<'a> {
    pub fn new(assignment: &'a Assignment) -> Tree<'a> {
        let mut files: BTreeMap<_, _> = (embedded::FILES.iter())
            .filter(|(path, _)| !built_in::is_assignment_path(path))
            .map(|&(path, bytes)| (path.to_owned(), bytes))
            .collect();
        let id = assignment.suite.id;
        for (layer, parent) in [("template", "student-template"), ("checks", "tests/checks")] {
            let own = assignment.source.list_layer(layer);
            files.extend(own.map(|(path, bytes)| (format!("{parent}/{id}/{path}"), bytes)));
        }
        Tree(files)
    }

    pub fn read_text(&self, path: &str) -> Result<&'a str> {
        let bytes = self.0.get(path);
        let bytes = bytes.with_context(|| format!("a handout cannot have {path}"))?;
        Ok(str::from_utf8(bytes)?)
    }

    /// The files in `directory` and below it, by their paths from there.
    pub fn list_files(&self, directory: &str) -> Vec<(&str, &'a [u8])> {
        let prefix = format!("{directory}/");
        (self.0.iter())
            .filter_map(|(path, bytes)| Some((path.strip_prefix(&prefix)?, *bytes)))
            .collect()
    }
}
