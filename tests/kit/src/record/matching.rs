//! Which student of the record each entry of a download is.

use super::attempt::Attempt;
use super::student::Student;
use crate::assessment::{Identity, Platform};
use crate::store::Key;
use std::collections::{HashMap, HashSet};

/// Evidence that an entry and a student are the same.
#[derive(Clone, PartialEq, Eq, Hash)]
enum MatchKey {
    /// The very same file of a download, however an earlier kit or run read its name.
    Upload {
        name: String,
        digest: Option<Key>,
    },
    /// Uploads of one name are numbered by their order in a run, so their content tells them apart.
    Content {
        base_id: String,
        digest: Key,
    },
    Id(String),
    /// It outlasts a change of name. Gradescope's number is a submission's, not a student's.
    Account(Platform, String),
    /// A copy of a directory in `sources` is named after the slug.
    Slug(String),
}

/// For each of `entries`, the index of its student, if the record has them. No student is matched
/// twice, and stronger evidence is used first.
pub(super) fn match_entries(students: &[Student], entries: &[Vec<Attempt>]) -> Vec<Option<usize>> {
    let mut candidates: HashMap<MatchKey, Vec<usize>> = HashMap::new();
    for (index, student) in students.iter().enumerate() {
        let mut keys = list_content_keys(&student.id, &student.attempts);
        keys.extend(list_upload_keys(&student.attempts));
        keys.push(MatchKey::Id(student.id.clone()));
        if let Some(attempt) = student.find_platform_attempt() {
            keys.extend(get_account_key(&attempt.identity));
            keys.push(MatchKey::Slug(student.slug.clone()));
        }
        for key in keys {
            candidates.entry(key).or_default().push(index);
        }
    }
    let mut matches = vec![None; entries.len()];
    let mut matched_students = HashSet::new();
    for pass in PASSES {
        for (attempts, found) in entries.iter().zip(&mut matches) {
            let (None, Some(latest)) = (*found, attempts.last()) else {
                continue;
            };
            let identity = &latest.identity;
            let keys = match pass {
                Pass::IdAndContent | Pass::Content => list_content_keys(&identity.id, attempts),
                Pass::Upload => list_upload_keys(attempts),
                Pass::Account => Vec::from_iter(get_account_key(identity)),
                Pass::Id => vec![MatchKey::Id(identity.id.clone())],
                Pass::Slug if identity.platform.is_some() => Vec::new(),
                Pass::Slug => vec![MatchKey::Slug(identity.id.clone())],
            };
            let indexes = keys.iter().filter_map(|key| candidates.get(key)).flatten();
            *found = indexes.copied().find(|index| {
                let student = &students[*index];
                !matched_students.contains(index)
                    && (pass != Pass::IdAndContent || student.id == identity.id)
                    && (pass == Pass::Upload || !has_other_account(student, identity))
            });
            matched_students.extend(*found);
        }
    }
    matches
}

#[derive(Clone, Copy, PartialEq)]
enum Pass {
    IdAndContent,
    Upload,
    Content,
    Id,
    Account,
    Slug,
}

const PASSES: [Pass; 6] = [
    Pass::IdAndContent,
    Pass::Upload,
    Pass::Content,
    Pass::Id,
    Pass::Account,
    Pass::Slug,
];

fn list_upload_keys(attempts: &[Attempt]) -> Vec<MatchKey> {
    let mut keys = Vec::new();
    for attempt in attempts.iter().filter(|it| it.identity.platform.is_some()) {
        keys.extend(attempt.upload.names.iter().map(|name| MatchKey::Upload {
            name: name.clone(),
            digest: attempt.original.as_ref().map(|it| it.digest.clone()),
        }));
    }
    keys
}

fn list_content_keys(id: &str, attempts: &[Attempt]) -> Vec<MatchKey> {
    let is_number = |text: &str| text.parse::<usize>().is_ok();
    let base_id = match id.strip_suffix(')').and_then(|rest| rest.rsplit_once(" (")) {
        Some((base_id, number)) if is_number(number) => base_id,
        _ => id,
    };
    (attempts.iter().filter_map(|it| it.original.as_ref()))
        .map(|snapshot| MatchKey::Content {
            base_id: base_id.to_owned(),
            digest: snapshot.digest.clone(),
        })
        .collect()
}

fn get_account_key(identity: &Identity) -> Option<MatchKey> {
    let platform = identity.platform.filter(|&it| it != Platform::Gradescope)?;
    Some(MatchKey::Account(platform, identity.platform_id.clone()?))
}

fn has_other_account(student: &Student, identity: &Identity) -> bool {
    let known = (student.find_platform_attempt()).and_then(|it| get_account_key(&it.identity));
    (known.zip(get_account_key(identity))).is_some_and(|(known, given)| known != given)
}
