//! The work of earlier terms: results directories, or anything that `grade` accepts.

use crate::assignments::Assignment;
use crate::intake::{self, Wanted};
use crate::store::{self, SOURCES_DIRECTORY, Sources};
use anyhow::{Result, ensure};
use breakout_student::submission::Files;
use breakout_student::text::one_line;
use rayon::prelude::*;
use std::fs;
use std::path::{Path, PathBuf};

/// The directory in `sources` for earlier work that has been matched. It starts that work's ids.
pub const EARLIER_DIRECTORY: &str = "_earlier";

/// One submission of an earlier term.
pub struct EarlierSubmission {
    /// `_earlier/NUMBER/SLUG`, where the number is its path's in the course's list, from 1.
    pub id: String,
    /// Its Rust files.
    pub files: Files,
}

/// The submissions in `paths`. A path that cannot be read gives a warning, because no mark depends
/// on it.
pub fn read_earlier_terms(
    paths: &[PathBuf],
    assignment: &Assignment,
    warnings: &mut Vec<String>,
) -> Vec<EarlierSubmission> {
    let mut submissions = Vec::new();
    for (number, path) in (1..).zip(paths) {
        match read_term(path, assignment) {
            Ok(term) => submissions.extend(term.into_iter().map(|(slug, files)| {
                let id = format!("{EARLIER_DIRECTORY}/{number}/{slug}");
                EarlierSubmission { id, files }
            })),
            Err(error) => warnings.push(one_line(&format!(
                "Nothing was compared with {}, which the course lists in `[earlier]`: {error:#}.",
                path.display()
            ))),
        }
    }
    submissions
}

/// The slug and the Rust files of each submission in `path`.
fn read_term(path: &Path, assignment: &Assignment) -> Result<Vec<(String, Files)>> {
    let retain_code = |slug: String, mut files: Files| {
        files.retain(|name, _| name.starts_with("src/"));
        (slug, files)
    };
    let id = assignment.suite.id;
    if let Some(other) = store::assignment_in(path) {
        ensure!(other == id, "it holds the results of {other}");
        let mut slugs = Vec::new();
        for entry in fs::read_dir(path.join(SOURCES_DIRECTORY))? {
            let entry = entry?;
            let slug = entry.file_name().to_string_lossy().into_owned();
            slugs.extend((!slug.starts_with('_') && entry.path().is_dir()).then_some(slug));
        }
        slugs.sort();
        let sources = Sources::new(path);
        let read = |slug: String| Ok(retain_code(slug.clone(), sources.read(&slug)?));
        return slugs.into_par_iter().map(read).collect();
    }
    let spec = Wanted {
        game_type: assignment.suite.game_type,
        template: &assignment.template(),
    };
    let entries = intake::discover(&[path.to_owned()], id)?.entries;
    let unpacked = (entries.par_iter()).filter_map(|entry| {
        entry
            .unpack_attempts(spec)
            .filter(|it| it.upload.problem.is_none())
            .last()
    });
    Ok((unpacked.map(|it| retain_code(it.identity.slug, it.files))).collect())
}
