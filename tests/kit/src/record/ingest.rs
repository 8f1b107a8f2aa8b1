//! Adding a download to the record. Nothing that is there is dropped.

use super::attempt::Attempt;
use super::checkout::read_working_copy;
use super::data::Record;
use super::matching::match_entries;
use super::student::Student;
use crate::files;
use crate::intake::{Entry, Unpacked, Wanted};
use crate::overrides::hash_version;
use crate::store::{PRIVATE_FOLDER, Snapshot, Store};
use anyhow::Result;
use breakout_student::submission::Files;
use rayon::prelude::*;
use std::collections::{BTreeSet, HashSet};

/// Stores every attempt in `entries`, which were found in the paths `origins`.
pub fn add_entries(
    record: &mut Record,
    store: &Store,
    entries: &[Entry],
    spec: Wanted,
    origins: &BTreeSet<String>,
) -> Result<()> {
    let store_entry = |entry: &Entry| {
        (entry.unpack_attempts(spec))
            .map(|unpacked| store_attempt(store, unpacked, origins))
            .collect()
    };
    let entries: Vec<Vec<Attempt>> = entries.par_iter().map(store_entry).collect::<Result<_>>()?;
    let matches = match_entries(&record.students, &entries);
    let mut ids: HashSet<String> = record.students.iter().map(|it| it.id.clone()).collect();
    let mut slugs: HashSet<String> = record
        .students
        .iter()
        .map(|it| fold_case(&it.slug))
        .collect();
    for (attempts, found) in entries.into_iter().zip(matches) {
        let index = found.unwrap_or(record.students.len());
        if found.is_none() {
            let student = create_student(store, &attempts, &mut ids, &mut slugs);
            record.students.push(student);
        }
        let student = &mut record.students[index];
        restore_missing_originals(store, student, &attempts)?;
        merge_attempts(&mut student.attempts, attempts);
    }
    record.students.sort_by(|a, b| a.id.cmp(&b.id));
    Ok(())
}

fn store_attempt(store: &Store, unpacked: Unpacked, origins: &BTreeSet<String>) -> Result<Attempt> {
    let Unpacked {
        identity,
        mut upload,
        files,
    } = unpacked;
    let snapshots = store.snapshots();
    if upload.problem.is_none() && !snapshots.contains(&Snapshot::new(&files)) {
        upload.problem = find_extraction_problem(store, &files)?;
    }
    let original = upload.problem.is_none().then(|| snapshots.save(&files));
    Ok(Attempt {
        identity,
        upload,
        original: original.transpose()?,
        origins: origins.clone(),
        ..Attempt::default()
    })
}

/// A name that this file system cannot hold must not stop the rest of the class.
fn find_extraction_problem(store: &Store, files: &Files) -> Result<Option<String>> {
    let directory = tempfile::tempdir_in(store.folder().join(PRIVATE_FOLDER))?;
    let error = files::write_all(directory.path(), files).err();
    Ok(error.map(|error| format!("The files cannot be extracted: {}.", error.root_cause())))
}

/// A student with no attempts yet. Their slug avoids any directory that the instructor added.
fn create_student(
    store: &Store,
    attempts: &[Attempt],
    ids: &mut HashSet<String>,
    slugs: &mut HashSet<String>,
) -> Student {
    let sources = store.sources();
    let is_available = |slug: &str| {
        let is_own_copy = |files: Files| {
            let snapshot = Some(Snapshot::new(&files));
            attempts.iter().any(|attempt| attempt.original == snapshot)
        };
        files::is_vacant(&sources.get_directory(slug))
            || read_working_copy(&sources, slug).is_ok_and(is_own_copy)
    };
    let identity = &attempts[0].identity;
    let numbered_ids = (2..).map(|number| format!("{} ({number})", identity.id));
    let numbered_slugs = (2..).map(|number| format!("{}-{number}", identity.slug));
    let id =
        ([identity.id.clone()].into_iter().chain(numbered_ids)).find(|id| ids.insert(id.clone()));
    let slug = ([identity.slug.clone()].into_iter().chain(numbered_slugs))
        .find(|slug| is_available(slug) && slugs.insert(fold_case(slug)));
    Student {
        id: id.unwrap_or_default(),
        slug: slug.unwrap_or_default(),
        attempts: Vec::new(),
        checkout: None,
    }
}

/// Upper case first, since some letters have two lower-case forms.
fn fold_case(slug: &str) -> String {
    slug.to_uppercase().to_lowercase()
}

/// Completes an attempt from version 1 whose files had been edited or deleted in `sources`.
fn restore_missing_originals(store: &Store, student: &mut Student, seen: &[Attempt]) -> Result<()> {
    for known in (student.attempts.iter_mut()).filter(|it| it.missing_version.is_some()) {
        for snapshot in seen.iter().filter_map(|attempt| attempt.original.as_ref()) {
            let texts = store.snapshots().load_texts(snapshot)?;
            let texts = texts.iter().map(|(path, bytes)| (&**path, &**bytes));
            let version = hash_version(known.identity.submitted_at.as_deref(), None, texts);
            if known.missing_version.take_if(|it| *it == version).is_some() {
                known.original = Some(snapshot.clone());
                known.upload.problem = None;
                student.checkout = None;
            }
        }
    }
    Ok(())
}

/// Adds those of `seen` that are new to `known`, which stays in chronological order. Where the
/// downloads do not show the order, what the kit saw last is the latest.
fn merge_attempts(known: &mut Vec<Attempt>, seen: Vec<Attempt>) {
    let is_in_download = |attempt: &Attempt| seen.iter().any(|it| is_same_upload(it, attempt));
    let previous_latest = known.last();
    // The paths that held the latest attempt were read again, and now hold something else.
    let is_replaced = (previous_latest.zip(seen.last())).is_some_and(|(latest, current)| {
        latest.origins.is_subset(&current.origins) && !is_in_download(latest)
    });
    let has_row = previous_latest.is_some();
    for mut attempt in seen {
        let position = known.iter().position(|it| is_same_upload(it, &attempt));
        match position {
            Some(index) => {
                let existing = &mut known[index];
                existing.identity = attempt.identity;
                existing.upload = attempt.upload;
                existing.origins = attempt.origins;
                if !is_replaced {
                    continue;
                }
                attempt = known.remove(index);
            }
            None => {
                let is_changed_in_place = is_replaced && attempt.identity.platform.is_none();
                attempt.number = known.len() + 1;
                attempt.is_from_later_download = has_row && !is_changed_in_place;
            }
        }
        let first_later = known.iter().position(|it| it.is_later_than(&attempt));
        known.insert(first_later.unwrap_or(known.len()), attempt);
    }
}

fn is_same_upload(a: &Attempt, b: &Attempt) -> bool {
    a.original == b.original && a.upload.problem == b.upload.problem && a.is_simultaneous(b)
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    fn create_attempt(content: u8, day: Option<u8>, origin: &str) -> Attempt {
        let files = Files::from([("src/lib.rs".to_owned(), vec![content])]);
        let mut attempt = Attempt {
            original: Some(Snapshot::new(&files)),
            origins: [origin.to_owned()].into(),
            ..Attempt::default()
        };
        attempt.identity.submitted_at = day.map(|day| format!("2025-10-1{day} 12:00:00"));
        attempt
    }

    fn merge_each(attempts: impl IntoIterator<Item = Attempt>) -> Vec<Attempt> {
        let mut known = Vec::new();
        for attempt in attempts {
            merge_attempts(&mut known, vec![attempt]);
        }
        known
    }

    #[test]
    fn an_undated_attempt_is_the_latest_again_only_if_its_path_was_reverted() {
        for (second_origin, expected) in [("class", [2, 1]), ("late", [1, 2])] {
            let runs = [(1, "class"), (2, second_origin), (1, "class")];
            let known = merge_each(runs.map(|(byte, origin)| create_attempt(byte, None, origin)));
            assert!(known.iter().map(|it| it.number).eq(expected), "{known:?}");
        }
    }

    proptest! {
        #![proptest_config(Config {
            rng_seed: RngSeed::Fixed(7),
            failure_persistence: None,
            ..Config::default()
        })]

        #[test]
        fn dated_attempts_are_kept_once_and_in_order_whatever_the_order_of_runs(
            runs in prop::collection::vec((0..6u8, "[ab]"), 1..12)
        ) {
            let create = |(day, origin): &(u8, String)| create_attempt(day % 2, Some(*day), origin);
            let known = merge_each(runs.iter().map(create));
            let times: BTreeSet<_> = runs.iter().map(|run| create(run).identity.submitted_at).collect();
            prop_assert!(known.iter().map(|it| &it.identity.submitted_at).eq(&times));
            let numbers: BTreeSet<usize> = known.iter().map(|it| it.number).collect();
            prop_assert!(numbers.into_iter().eq(1..=times.len()));
        }
    }
}
