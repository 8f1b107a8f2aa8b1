//! Builds the record of a version 1 results directory, from its `grades.json` and `sources`.

use super::attempt::Attempt;
use super::checkout::read_working_copy;
use super::data::Record;
use super::student::Student;
use crate::assessment::{Identity, Status, TIME_LOG, Upload};
use crate::overrides::{History, hash_version};
use crate::store::Store;
use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use std::fs;

/// Version 1 ended some problems with an instruction for staff, which students must not be shown.
const STAFF_INSTRUCTIONS: [&str; 3] = [
    " Replace it with a zip or a folder of the same name, and grade again.",
    " Remove all but the right one, and grade again.",
    " If it is sound, override `time-log`.",
];

const FILES_MISSING: &str = "The uploaded files are no longer among the results.";

#[derive(Deserialize)]
struct StoredGrades {
    submissions: Vec<StoredRow>,
}

#[derive(Deserialize)]
struct StoredRow {
    #[serde(flatten)]
    identity: Identity,
    reason: Option<String>,
    review: Vec<StoredConcern>,
    rules: Vec<StoredRule>,
    uploads: Vec<String>,
}

#[derive(Deserialize)]
struct StoredConcern {
    kind: String,
    text: String,
}

#[derive(Deserialize)]
struct StoredRule {
    id: String,
    status: Status,
}

/// The record that the results in `store` imply. With no results, it is empty.
pub(super) fn migrate(store: &Store) -> Result<Record> {
    let mut record = Record::new();
    let path = store.folder().join("grades.json");
    if !path.exists() {
        return Ok(record);
    }
    let parse = || -> Result<StoredGrades> { Ok(serde_json::from_slice(&fs::read(&path)?)?) };
    let grades = parse().with_context(|| {
        let path = path.display();
        format!("cannot read {path}. Delete it, and grade every download again")
    })?;
    let mut history = History::read(store.folder())?;
    for row in grades.submissions {
        let student = migrate_row(store, row, &mut history)?;
        ensure!(student.is_valid(), "{} has an invalid slug", path.display());
        record.students.push(student);
    }
    history.save(store.folder())?;
    Ok(record)
}

fn migrate_row(store: &Store, row: StoredRow, history: &mut History) -> Result<Student> {
    let mut identity = row.identity;
    let (id, slug) = (identity.id.clone(), identity.slug.clone());
    let time = identity.submitted_at.clone();
    // Only a problem with the upload blocks the time log.
    let is_unusable =
        (row.rules.iter()).any(|it| it.id == TIME_LOG && it.status == Status::Blocked);
    let old_problem = row.reason.filter(|_| is_unusable);
    let doubts = row.review.iter().filter(|concern| concern.kind == "upload");
    // A download with times has no late flag of its own.
    let is_late_in_version_1 = time.is_some() && std::mem::take(&mut identity.late);
    let mut attempt = Attempt {
        number: 1,
        identity,
        upload: Upload {
            names: row.uploads,
            problem: old_problem.as_deref().map(remove_staff_instructions),
            doubts: doubts
                .map(|it| remove_staff_instructions(&it.text))
                .collect(),
            notes: Vec::new(),
        },
        is_late_in_version_1,
        ..Attempt::default()
    };
    if old_problem.is_some() {
        let [old, new] = [&old_problem, &attempt.upload.problem]
            .map(|problem| hash_version(time.as_deref(), problem.as_deref(), []));
        history.rename_version(&id, &old, &new);
    } else {
        let files = read_working_copy(&store.sources(), &slug)?;
        let snapshot = (!files.is_empty()).then(|| store.snapshots().save(&files));
        let snapshot = snapshot.transpose()?;
        let texts = files
            .iter()
            .filter(|(path, _)| !path.starts_with("assets/"));
        let texts = texts.map(|(path, bytes)| (&**path, &**bytes));
        let version = hash_version(time.as_deref(), None, texts);
        let marked_version = history.get_version(&id).unwrap_or(&version);
        if snapshot.is_some() && *marked_version == version {
            attempt.original = snapshot;
        } else {
            attempt.revisions.extend(snapshot);
            attempt.missing_version = Some(marked_version.clone());
            attempt.upload.problem = Some(FILES_MISSING.to_owned());
        }
    }
    Ok(Student {
        id,
        slug,
        attempts: vec![attempt],
        checkout: None,
    })
}

fn remove_staff_instructions(text: &str) -> String {
    (STAFF_INSTRUCTIONS.iter()).fold(text.to_owned(), |text, it| text.replace(it, ""))
}
