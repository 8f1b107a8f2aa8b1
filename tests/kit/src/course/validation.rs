//! Finds the files in a course that the kit would ignore, although they were meant for it.

use crate::assignments::{ASSIGNMENT_FILE, LAYERS};
use crate::typed_file::nearest;
use anyhow::{Context, Result, bail, ensure};
use std::fs;
use std::path::{Path, PathBuf};

/// The file that makes a directory a course.
pub const COURSE_FILE: &str = "course.toml";
/// An assignment's rubric, in its directory.
pub const RUBRIC_FILE: &str = "rubric.toml";
/// An assignment's handout text, in its directory.
pub const HANDOUT_FILE: &str = "handout.md";

/// What the kit reads in an assignment's directory.
const ASSIGNMENT_FILES: [&str; 3] = [RUBRIC_FILE, HANDOUT_FILE, ASSIGNMENT_FILE];

/// The file that makes a directory an assignment of the course's own.
const CHECKS_ROOT: &str = "checks/src/lib.rs";

/// The extensions of files that have no purpose in a course unless the kit reads them.
const SOURCE_EXTENSIONS: [&str; 2] = ["rs", "toml"];

/// What a text editor or a download gives a file in place of its own extension, or after it.
const TEXT_EXTENSIONS: [&str; 8] = ["", "txt", "text", "rtf", "markdown", "yaml", "yml", "json"];

/// Fails if `directory`, which has no `course.toml`, holds the rest of a course.
pub fn check_not_a_course(directory: &Path, assignment_ids: &[&str]) -> Result<()> {
    check_near_misses(directory, COURSE_FILE)?;
    let own_ids = list_own_ids(directory);
    for id in (assignment_ids.iter().copied()).chain(own_ids.iter().map(String::as_str)) {
        let rubric = directory.join(id).join(RUBRIC_FILE);
        ensure!(
            !rubric.exists(),
            "{} is missing, so {} would be ignored. Restore it: its seed decides the hidden \
             checks. `breakout-kit init {id} --out {:?}` writes one with a new seed",
            directory.join(COURSE_FILE).display(),
            rubric.display(),
            directory.display().to_string()
        );
    }
    Ok(())
}

/// Checks the top of the course in `directory`, and the subdirectory of `assignment_id`.
///
/// Other subdirectories may hold submissions or results, as when the course is the current
/// directory, so they are checked only for an assignment's files.
pub fn check_course(directory: &Path, assignment_id: &str, all_ids: &[String]) -> Result<()> {
    let entries = list_entries(directory)?;
    let own_directory = directory.join(assignment_id);
    check_near_misses(directory, COURSE_FILE)?;
    for path in &entries {
        let name = get_name(path);
        if name == assignment_id {
            check_assignment(path)?;
        } else if !path.is_dir() {
            let is_misplaced = ASSIGNMENT_FILES.contains(&&*name);
            if is_misplaced || (name != COURSE_FILE && is_source_file(&name)) {
                bail!(describe_unused_file(path, &own_directory));
            }
        } else if !all_ids.contains(&name) {
            let is_near_miss = nearest(&name, all_ids.iter().map(String::as_str)).is_some();
            let layers = LAYERS.iter().filter(|_| is_near_miss);
            let parts = [RUBRIC_FILE, ASSIGNMENT_FILE].iter().chain(layers);
            let misplaced_layer = LAYERS.contains(&&*name).then(|| path.clone());
            let mut unused = parts.map(|part| path.join(part)).chain(misplaced_layer);
            if let Some(unused) = unused.find(|path| path.exists()) {
                bail!(describe_unused_file(&unused, &own_directory));
            }
        }
    }
    Ok(())
}

/// The names of the subdirectories of the course `directory` that have checks of their own.
pub fn list_own_ids(directory: &Path) -> Vec<String> {
    let entries = list_entries(directory).unwrap_or_default();
    let own = entries.iter().filter(|it| it.join(CHECKS_ROOT).is_file());
    own.map(|path| get_name(path)).collect()
}

/// Fails if `directory`, which is no assignment, holds a part of one.
pub fn check_not_an_assignment(directory: &Path) -> Result<()> {
    ensure!(
        !LAYERS.iter().any(|layer| directory.join(layer).is_dir()),
        "{} is no assignment yet: it needs {CHECKS_ROOT}, and a name in lower case with hyphens. \
         `breakout-kit new ID` writes a complete one",
        directory.display()
    );
    Ok(())
}

fn check_assignment(directory: &Path) -> Result<()> {
    let mut entries = list_entries(directory)?;
    entries.retain(|path| !LAYERS.contains(&&*get_name(path)));
    for path in entries.iter().filter(|path| path.is_dir()) {
        let name = get_name(path).to_lowercase();
        let is_typo = |layer: &&str| strsim::damerau_levenshtein(&name, layer) <= 1;
        // An assignment's pictures are in a directory with its own name.
        if LAYERS.iter().any(is_typo) && name != get_name(directory) {
            bail!(describe_unused_file(path, directory));
        }
    }
    for expected in ASSIGNMENT_FILES {
        check_near_misses(directory, expected)?;
    }
    let rubric = directory.join(RUBRIC_FILE);
    while let Some(path) = entries.pop() {
        if path.is_dir() && !path.is_symlink() {
            entries.extend(list_entries(&path)?);
        } else if is_source_file(&get_name(&path))
            && !ASSIGNMENT_FILES.iter().any(|it| path == directory.join(it))
        {
            bail!(describe_unused_file(&path, directory));
        }
    }
    ensure!(
        rubric.is_file(),
        "{} is missing. Restore it, or write the default with `breakout-kit init {}`",
        rubric.display(),
        get_name(directory)
    );
    Ok(())
}

/// Fails if a file in `directory` looks meant to be called `expected`.
pub fn check_near_misses(directory: &Path, expected: &str) -> Result<()> {
    // It may not exist yet, or be a current directory that cannot be listed.
    let entries = list_entries(directory).unwrap_or_default();
    let mut files = entries.iter().filter(|path| !path.is_dir());
    match files.find(|path| is_near_miss(&get_name(path), expected)) {
        Some(path) => bail!(
            "{} would be ignored: the kit reads {}. Rename it, or move it elsewhere",
            path.display(),
            directory.join(expected).display()
        ),
        None => Ok(()),
    }
}

/// Whether `name` is `expected` in another case, with a typing error, or with a text extension.
/// An export (`handout.pdf`) or an editor's backup (`rubric.toml~`) is not.
fn is_near_miss(name: &str, expected: &str) -> bool {
    let lowercase = name.to_lowercase();
    let (stem, extensions) = lowercase.split_once('.').unwrap_or((&lowercase, ""));
    let (expected_stem, expected_extension) = expected.split_once('.').unwrap_or_default();
    let is_typo = |typed, correct| strsim::damerau_levenshtein(typed, correct) <= 1;
    let is_text =
        |extension| TEXT_EXTENSIONS.contains(&extension) || is_typo(extension, expected_extension);
    let stem = stem.trim_end_matches(|c: char| !c.is_alphabetic());
    // `courses.json` differs in both parts, and is some other file.
    let has_same_extension = extensions.split('.').any(|it| it == expected_extension);
    name != expected
        && !name.ends_with('~')
        && (stem == expected_stem || has_same_extension && is_typo(stem, expected_stem))
        && extensions.split('.').all(is_text)
}

fn is_source_file(name: &str) -> bool {
    let lowercase = name.to_lowercase();
    (lowercase.rsplit_once('.')).is_some_and(|(_, last)| SOURCE_EXTENSIONS.contains(&last))
}

fn describe_unused_file(path: &Path, assignment_directory: &Path) -> String {
    format!(
        "{} would be ignored: the kit reads {} and {}/ in {}. Rename it, move it to one of those, \
         or move it out of the course",
        path.display(),
        ASSIGNMENT_FILES.join(", "),
        LAYERS.join("/, "),
        assignment_directory.display()
    )
}

/// The entries of `directory` in order, without hidden ones.
fn list_entries(directory: &Path) -> Result<Vec<PathBuf>> {
    let entries = fs::read_dir(Path::new(".").join(directory))
        .with_context(|| format!("cannot read {}", directory.display()))?;
    let mut paths: Vec<PathBuf> = (entries.flatten())
        .map(|entry| directory.join(entry.file_name()))
        .filter(|path| !get_name(path).starts_with('.'))
        .collect();
    paths.sort();
    Ok(paths)
}

fn get_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().display().to_string()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn near_misses_are_told_from_exports_and_backups() {
        let is_flagged = |name| ASSIGNMENT_FILES.iter().any(|it| is_near_miss(name, it));
        for name in [
            "rubric.toml.txt",
            "rubric.toml.toml",
            "Rubric.TOML",
            "rubirc.toml",
            "rubric.tml",
            "rubric (1).toml",
            "rubric.txt",
            "rubric",
            "handout.md.txt",
            "handouts.md",
            "handout.markdown",
        ] {
            assert!(is_flagged(name), "{name}");
        }
        for name in [
            "rubric.toml",
            "rubric.toml~",
            "rubric.toml.bak",
            "rubric.xlsx",
            "handout.md~",
            "handout.pdf",
            "handout.html",
            "notes.txt",
        ] {
            assert!(!is_flagged(name), "{name}");
        }
    }
}
