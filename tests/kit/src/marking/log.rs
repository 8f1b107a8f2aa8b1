//! Reads the files of all markers.

use super::change::Change;
use crate::store::Key;
use anyhow::{Context, Result, ensure};
use std::collections::{BTreeMap, BTreeSet};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::{fs, io};

/// The directory of the markers' files, in the results.
pub const DIRECTORY: &str = "marking";

/// How often to list the directory again because a writer renamed its file during the read.
const MAX_READ_ATTEMPTS: usize = 20;

/// The union of the changes in a results directory.
#[derive(Debug, Default)]
pub struct Log {
    directory: PathBuf,
    /// How many bytes of each file have been read.
    file_sizes: BTreeMap<PathBuf, u64>,
    by_student: BTreeMap<String, BTreeMap<Key, Change>>,
    /// Those whose new changes `refresh` has read, and not yet reported.
    changed_students: BTreeSet<String>,
    /// The number of the first damaged line of each file that has one.
    damaged_lines: BTreeMap<PathBuf, usize>,
}

impl Log {
    /// Reads every marker's file in the results directory `out`.
    pub fn read(out: &Path) -> Result<Log> {
        let mut log = Log {
            directory: out.join(DIRECTORY),
            ..Log::default()
        };
        log.refresh()?;
        Ok(log)
    }

    /// Reads the files that are new or have another size. Returns the students with a new change.
    pub fn refresh(&mut self) -> Result<BTreeSet<String>> {
        let mut result = self.read_files();
        for _ in 1..MAX_READ_ATTEMPTS {
            match &result {
                Err(error) if error.kind() == ErrorKind::NotFound => result = self.read_files(),
                _ => break,
            }
        }
        result.with_context(|| format!("cannot read a file in {}", self.directory.display()))?;
        Ok(std::mem::take(&mut self.changed_students))
    }

    /// Adds `change`, and returns whether it is new.
    pub fn insert(&mut self, change: Change) -> bool {
        let changes = self.by_student.entry(change.edit.student.clone());
        (changes.or_default().insert(change.id.clone(), change)).is_none()
    }

    /// The changes of `student`, in the order of their ids.
    pub fn list_changes<'a>(&'a self, student: &str) -> impl Iterator<Item = &'a Change> + use<'a> {
        let changes = self.by_student.get(student);
        changes.into_iter().flat_map(BTreeMap::values)
    }

    /// The change with this `id`.
    pub fn find_change(&self, id: &Key) -> Option<&Change> {
        self.by_student.values().find_map(|changes| changes.get(id))
    }

    /// A sentence for each file with a complete line that is not a change.
    pub fn list_warnings(&self) -> Vec<String> {
        let describe = |(path, number): (&PathBuf, &usize)| {
            format!(
                "Line {number} of {DIRECTORY}/{} is damaged or from a newer kit, so a change may \
                 be missing. Copy the file again from its marker.",
                path.file_name().unwrap_or_default().display()
            )
        };
        self.damaged_lines.iter().map(describe).collect()
    }

    /// Fails if a marker's file lies in `out` itself, where it would be ignored.
    pub fn check_misplaced_files(out: &Path) -> Result<()> {
        for path in fs::read_dir(out)?.flatten().map(|entry| entry.path()) {
            let is_change = |line: &str| serde_json::from_str::<Change>(line).is_ok();
            ensure!(
                !is_marker_file(&path)
                    || !fs::read_to_string(&path).is_ok_and(|it| it.lines().any(is_change)),
                "{} would be ignored. Move it into {}",
                path.display(),
                out.join(DIRECTORY).display()
            );
        }
        Ok(())
    }

    /// Subdirectories are read too, because copying one `marking` onto another may nest it.
    fn read_files(&mut self) -> io::Result<()> {
        let mut directories =
            Vec::from_iter(self.directory.exists().then(|| self.directory.clone()));
        let mut paths = BTreeSet::new();
        while let Some(directory) = directories.pop() {
            for entry in fs::read_dir(directory)? {
                let entry = entry?;
                let path = entry.path();
                if entry.file_type()?.is_dir() {
                    directories.push(path);
                } else if is_marker_file(&path) {
                    if self.file_sizes.get(&path) != Some(&fs::metadata(&path)?.len()) {
                        self.read_file(&path)?;
                    }
                    paths.insert(path);
                }
            }
        }
        self.file_sizes.retain(|path, _| paths.contains(path));
        self.damaged_lines.retain(|path, _| paths.contains(path));
        Ok(())
    }

    fn read_file(&mut self, path: &Path) -> io::Result<()> {
        let bytes = fs::read(path)?;
        self.damaged_lines.remove(path);
        for (line, number) in bytes.split_inclusive(|&byte| byte == b'\n').zip(1..) {
            match serde_json::from_slice::<Change>(line) {
                Ok(change) => {
                    let student = change.edit.student.clone();
                    if self.insert(change) {
                        self.changed_students.insert(student);
                    }
                }
                // A line with no end was never acknowledged, or has yet to be synchronised.
                Err(_) if !line.ends_with(b"\n") || line.trim_ascii().is_empty() => {}
                Err(_) => _ = self.damaged_lines.entry(path.to_owned()).or_insert(number),
            }
        }
        self.file_sizes.insert(path.to_owned(), bytes.len() as u64);
        Ok(())
    }
}

/// macOS writes a `._NAME` beside each file on some drives.
fn is_marker_file(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.contains(".jsonl") && !name.starts_with('.')
}
