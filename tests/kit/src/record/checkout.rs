//! Keeps the working copies in `sources` and the record in step, and loses neither's changes.

use super::attempt::Attempt;
use super::data::Record;
use super::student::{Checkout, Student};
use crate::files;
use crate::intake;
use crate::store::{Key, Snapshot, Sources, Store};
use anyhow::{Context, Result};
use breakout_student::submission::Files;
use rayon::prelude::*;
use std::fs;
use std::path::{Path, PathBuf};

/// Holds a copy of each version for people to read, where a student has more than one.
const ATTEMPTS_DIRECTORY: &str = "attempts";

/// The working copy of `slug`. An editor's line ends or byte order mark are not an edit.
pub(super) fn read_working_copy(sources: &Sources, slug: &str) -> Result<Files> {
    let mut files = sources.read(slug)?;
    for (_, bytes) in (files.iter_mut()).filter(|(path, _)| path.starts_with("src/")) {
        *bytes = intake::plain_text(bytes);
    }
    Ok(files)
}

enum WorkingCopy {
    Unchanged,
    Edited(Files),
    /// Deleted, overwritten from other results, or never completely written.
    Invalid,
}

fn inspect_working_copy(sources: &Sources, student: &Student, owner: &Key) -> Result<WorkingCopy> {
    let Some(checkout) = &student.checkout else {
        return Ok(WorkingCopy::Invalid);
    };
    let files = read_working_copy(sources, &student.slug)?;
    Ok(if sources.is_imported(&student.slug, owner) {
        WorkingCopy::Invalid
    } else if Key::from_files(&files) == checkout.digest {
        WorkingCopy::Unchanged
    } else if files.is_empty() {
        WorkingCopy::Invalid
    } else {
        WorkingCopy::Edited(files)
    })
}

/// The working copies in `out` with edits that no run has seen.
pub fn find_edited_copies(record: &Record, out: &Path) -> Result<Vec<PathBuf>> {
    let sources = Sources::new(out);
    let mut directories = Vec::new();
    for student in &record.students {
        if let WorkingCopy::Edited(_) = inspect_working_copy(&sources, student, &record.id)? {
            directories.push(sources.get_directory(&student.slug));
        }
    }
    Ok(directories)
}

/// Adds each edited working copy to its attempt, as a revision. Returns those students' ids.
pub fn capture_edits(record: &mut Record, store: &Store) -> Result<Vec<String>> {
    let capture = |student: &mut Student| {
        let files = match inspect_working_copy(&store.sources(), student, &record.id)? {
            WorkingCopy::Unchanged => return Ok(None),
            WorkingCopy::Invalid => {
                student.checkout = None;
                return Ok(None);
            }
            WorkingCopy::Edited(files) => files,
        };
        let snapshot = store.snapshots().save(&files)?;
        // Checking it out again restores the owner file, if the whole directory was replaced.
        let number = student.checkout.take().map(|it| it.attempt_number);
        let attempt = (student.attempts.iter_mut())
            .find(|attempt| Some(attempt.number) == number)
            .with_context(|| format!("the record of {:?} lacks an attempt", student.id))?;
        attempt.revisions.push(snapshot);
        Ok(Some(student.id.clone()))
    };
    let students = record.students.par_iter_mut();
    students.filter_map(|it| capture(it).transpose()).collect()
}

/// Saves the record, and makes each working copy hold the attempt in `counted_numbers`, which has
/// one for each student. Returns a sentence for each directory that had to be moved.
pub fn save_and_check_out(
    record: &mut Record,
    store: &Store,
    counted_numbers: &[usize],
) -> Result<Vec<String>> {
    for (student, &number) in record.students.iter_mut().zip(counted_numbers) {
        (student.checkout).take_if(|checkout| checkout.attempt_number != number);
    }
    // Saved first, so that a working copy that an interruption left incomplete is not an edit.
    record.save(store.folder())?;
    store.set_current_format()?;
    let notices = (record.students.par_iter_mut().zip(counted_numbers))
        .filter_map(|(student, &number)| check_out(store, student, number, &record.id).transpose())
        .collect::<Result<_>>()?;
    record.save(store.folder())?;
    Ok(notices)
}

fn check_out(
    store: &Store,
    student: &mut Student,
    attempt_number: usize,
    owner: &Key,
) -> Result<Option<String>> {
    export_versions(store, student)?;
    if student.checkout.is_some() {
        return Ok(None);
    }
    let (sources, slug) = (store.sources(), &student.slug);
    let present = read_working_copy(&sources, slug)?;
    let mut notice = None;
    if !present.is_empty() && !student.has_snapshot_of(&present) {
        notice = Some(format!(
            "{} held files that are neither this student's nor an edit of them. They are now in {}.",
            sources.get_directory(slug).display(),
            sources.move_aside(slug)?.display()
        ));
    }
    let snapshot = student.get_attempt(attempt_number)?.get_snapshot();
    let files = snapshot.map(|it| store.snapshots().load(it)).transpose()?;
    sources.write(slug, &files.unwrap_or_default(), owner)?;
    student.checkout = Some(Checkout {
        attempt_number,
        digest: Key::from_files(&read_working_copy(&sources, slug)?),
    });
    Ok(notice)
}

/// Each directory is written once, and never read or replaced.
fn export_versions(store: &Store, student: &Student) -> Result<()> {
    if student.attempts.len() == 1 && student.attempts[0].revisions.is_empty() {
        return Ok(());
    }
    let parent = get_attempts_directory(store, student);
    for (name, snapshot) in student.attempts.iter().flat_map(list_versions) {
        let directory = parent.join(name);
        if !directory.exists() {
            files::write_directory(&directory, &store.snapshots().load(snapshot)?)?;
        }
    }
    Ok(())
}

fn list_versions(attempt: &Attempt) -> impl Iterator<Item = (String, &Snapshot)> {
    let number = attempt.number;
    let revisions = (attempt.revisions.iter().zip(1..))
        .map(move |(snapshot, edit)| (format!("{number}-edit-{edit}"), snapshot));
    (attempt
        .original
        .iter()
        .map(move |it| (number.to_string(), it)))
    .chain(revisions)
}

fn get_attempts_directory(store: &Store, student: &Student) -> PathBuf {
    store.folder().join(ATTEMPTS_DIRECTORY).join(&student.slug)
}

/// Deletes the files of the `removed` students, who are no longer in `record`.
pub fn remove_files(record: &Record, store: &Store, removed: &[Student]) -> Result<()> {
    if removed.is_empty() {
        return Ok(());
    }
    let sources = store.sources();
    for student in removed {
        let present = read_working_copy(&sources, &student.slug)?;
        if student.has_snapshot_of(&present) || !sources.is_imported(&student.slug, &record.id) {
            sources.write(&student.slug, &Files::new(), &record.id)?;
        }
        let parent = get_attempts_directory(store, student);
        for (name, _) in student.attempts.iter().flat_map(list_versions) {
            let directory = parent.join(name);
            if directory.exists() {
                fs::remove_dir_all(&directory)
                    .with_context(|| format!("cannot remove {}", directory.display()))?;
            }
        }
        fs::remove_dir(parent).ok();
    }
    let snapshots = || record.students.iter().flat_map(Student::list_snapshots);
    store.modules().retain(snapshots().map(|it| &it.game))?;
    store.snapshots().retain(snapshots())
}
