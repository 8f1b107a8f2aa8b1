//! Which course a results directory was marked with, and how to find it after either has moved.

use super::PRIVATE_FOLDER;
use super::key::Key;
use crate::assignments::AssignmentSource;
use crate::course::{Course, RUBRIC_FILE};
use crate::files;
use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use std::fs;
use std::path::{Path, PathBuf};

const FILE_NAME: &str = "course.json";

/// What is remembered of the course. Results marked with the kit's defaults have no note.
#[derive(Debug, Serialize, Deserialize)]
pub struct CourseNote {
    #[serde(rename = "folder")]
    absolute_path: PathBuf,
    /// From the results directory. It still holds when both move, as they do with a container.
    #[serde(default)]
    relative_path: Option<PathBuf>,
    /// Recognises the course at any other path.
    seed: Key,
    rubric: Option<Key>,
    /// See [`AssignmentSource::hash_changes`].
    #[serde(default)]
    checks: Option<Key>,
}

impl CourseNote {
    /// Notes that the results in `out` are marked with `course`.
    pub fn write(out: &Path, course: &Course, assignment: &str, checks: Option<Key>) -> Result<()> {
        let Some(directory) = course.folder() else {
            return Ok(());
        };
        let note = CourseNote {
            absolute_path: resolve_path(directory),
            relative_path: Some(get_relative_path(directory, out).into()),
            seed: Key::from_seed(course.seed()),
            rubric: hash_rubric(course, assignment),
            checks,
        };
        files::update(&get_note_path(out), serde_json::to_vec(&note)?)
    }

    /// The digest of the course's checks that all the games in `out` were played with.
    pub fn read_checks(out: &Path) -> Option<Key> {
        CourseNote::read(out).ok()??.checks
    }

    /// Fails unless the games in `out` were played with the checks and parameters of `source`.
    pub fn check_same_checks(out: &Path, source: &AssignmentSource) -> Result<()> {
        ensure!(
            source.hash_changes() == CourseNote::read_checks(out),
            "the checks or parameters of {0} have changed since these marks were written. Run \
             `breakout-kit grade {0} --out {1:?}` first, where code can be run",
            source.id,
            out.display().to_string()
        );
        Ok(())
    }

    /// The note in `out`, if it has one.
    pub fn read(out: &Path) -> Result<Option<CourseNote>> {
        let path = get_note_path(out);
        let parse = || -> Result<_> { Ok(serde_json::from_slice(&fs::read(&path)?)?) };
        (path.exists().then(parse).transpose()).with_context(|| {
            let path = path.display();
            format!("cannot read {path}. Name the course with `breakout-kit report --course DIR`")
        })
    }

    /// Fails if `course` is the one that `out` was marked with, and has lost its rubric.
    pub fn check_rubric_exists(&self, out: &Path, course: &Course, assignment: &str) -> Result<()> {
        let path = course.get_path(assignment, RUBRIC_FILE).unwrap_or_default();
        ensure!(
            self.rubric.is_none() || path.exists() || !self.has_same_seed(course),
            "{} is missing, and {} was marked with it. Restore it, or write the default with \
             `breakout-kit init {assignment}`",
            path.display(),
            out.display()
        );
        Ok(())
    }

    /// Whether `course` still has the seed that the results were marked with.
    pub fn has_same_seed(&self, course: &Course) -> bool {
        Key::from_seed(course.seed()) == self.seed
    }

    /// Whether `course` still has the rubric that the results were marked with.
    pub fn has_same_rubric(&self, course: &Course, assignment: &str) -> bool {
        hash_rubric(course, assignment) == self.rubric
    }

    /// Finds the course of the results in `out`. It fails rather than guess.
    pub fn find_course(&self, out: &Path, assignment: &str) -> Result<Course> {
        let results = resolve_path(out);
        let relative = (self.relative_path.iter()).map(|path| resolve_path(&results.join(path)));
        if let Some(course) = self.open_matching(relative)?.pop() {
            return Ok(course);
        }
        let parents = [Path::new("."), results.parent().unwrap_or(&results)];
        let nearby = parents.into_iter().flat_map(Course::list_candidates);
        let candidates = nearby.map(|path| resolve_path(&path));
        let mut courses = self.open_matching(candidates.chain([self.absolute_path.clone()]))?;
        courses.dedup_by_key(|course| hash_rubric(course, assignment));
        let paths: Vec<_> = courses.iter().filter_map(Course::folder).collect();
        ensure!(
            paths.len() <= 1,
            "{0} could belong to any of the courses {paths:?}, whose rubrics differ. Name the \
             right one: breakout-kit report {0:?} --course DIR",
            out.display()
        );
        courses.pop().with_context(|| {
            format!(
                "{0} was marked with another course's rubric and seed than any that is here. That \
                 course was at {1}. Say where it is now, or name the course that is to replace \
                 it: add --course DIR to `grade`, or run `breakout-kit report {0:?} --course DIR`",
                out.display(),
                self.absolute_path.display()
            )
        })
    }

    /// The courses among `paths` that have this seed, or that never moved.
    fn open_matching(&self, paths: impl Iterator<Item = PathBuf>) -> Result<Vec<Course>> {
        let mut courses = Vec::new();
        for path in paths.filter(|path| path.is_dir()) {
            let is_unmoved = path == self.absolute_path;
            match Course::open(&shorten_path(&path)) {
                Ok(course) if is_unmoved || self.has_same_seed(&course) => courses.push(course),
                Err(error) if is_unmoved => return Err(error),
                _ => {}
            }
        }
        Ok(courses)
    }
}

/// `path` as seen from `base`, with forward slashes on every system.
pub fn get_relative_path(path: &Path, base: &Path) -> String {
    let path = resolve_path(path);
    let relative = pathdiff::diff_paths(&path, resolve_path(base)).unwrap_or(path);
    (relative.to_string_lossy()).replace(std::path::MAIN_SEPARATOR, "/")
}

fn get_note_path(out: &Path) -> PathBuf {
    out.join(PRIVATE_FOLDER).join(FILE_NAME)
}

/// The canonical path, as text that JSON can hold. It is empty if `path` does not exist.
fn resolve_path(path: &Path) -> PathBuf {
    let canonical = Path::new(".").join(path).canonicalize().unwrap_or_default();
    canonical.to_string_lossy().into_owned().into()
}

/// A path below the current directory reads better in messages without that prefix.
fn shorten_path(path: &Path) -> PathBuf {
    match path.strip_prefix(resolve_path(Path::new("."))) {
        Ok(rest) if !rest.as_os_str().is_empty() => rest.to_owned(),
        _ => path.to_owned(),
    }
}

fn hash_rubric(course: &Course, assignment: &str) -> Option<Key> {
    let bytes = fs::read(course.get_path(assignment, RUBRIC_FILE)?).ok()?;
    Some(Key::of([(RUBRIC_FILE, &bytes[..])]))
}
