//! The copies in a results directory. They are found again only when some code has changed.

use super::earlier::{EARLIER_DIRECTORY, EarlierSubmission, read_earlier_terms};
use super::fingerprint::Fingerprint;
use super::search::{Origin, find_copies};
use super::windows::Template;
use crate::assignments::Assignment;
use crate::files;
use crate::store::{Key, PRIVATE_FOLDER, REFERENCE, Snapshot, Sources, Store};
use anyhow::{Context, Result};
use breakout_student::submission::Files;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeSet, HashMap};
use std::fs;
use std::path::{Path, PathBuf};

const CACHE_FILE: &str = "similarity.json";

/// A stored result holds only for the code that computed it.
const ALGORITHM: [&str; 4] = [
    include_str!("windows.rs"),
    include_str!("fingerprint.rs"),
    include_str!("index.rs"),
    include_str!("search.rs"),
];

/// One student's counted attempt.
pub struct ClassMember<'a> {
    /// The student's id.
    pub id: &'a str,
    /// Its files, unless the upload could not be used.
    pub snapshot: Option<&'a Snapshot>,
}

/// What each member of a class is the same as.
#[derive(Debug, Default)]
pub struct Similarities {
    /// The ids of the same work, by the member's id.
    pub similar_ids: HashMap<String, Vec<String>>,
    /// A sentence for each earlier term that could not be read.
    pub warnings: Vec<String>,
}

#[derive(Serialize, Deserialize)]
struct CacheEntry {
    inputs: Key,
    origins: Vec<Vec<Origin>>,
}

impl Similarities {
    /// Compares `members` with each other, with the reference and with the work in `earlier_paths`.
    /// Earlier work that is matched is copied into `sources`, so that the results stand alone.
    pub fn find(
        store: &Store,
        assignment: &Assignment,
        members: &[ClassMember],
        earlier_paths: &[PathBuf],
    ) -> Result<Similarities> {
        let mut warnings = Vec::new();
        let earlier = read_earlier_terms(earlier_paths, assignment, &mut warnings);
        let inputs = hash_inputs(assignment, members, &earlier);
        let cache_path = store.folder().join(PRIVATE_FOLDER).join(CACHE_FILE);
        let cached = (fs::read(&cache_path).ok())
            .and_then(|bytes| serde_json::from_slice::<CacheEntry>(&bytes).ok());
        let origins = match cached.filter(|entry| entry.inputs == inputs) {
            Some(entry) => entry.origins,
            None => {
                let origins = compare_all(store, assignment, members, &earlier)?;
                let entry = CacheEntry { inputs, origins };
                write_matched_work(store, &earlier, &entry.origins)?;
                files::write(&cache_path, serde_json::to_vec(&entry)?)?;
                entry.origins
            }
        };
        let get_id = |origin: &Origin| match *origin {
            Origin::Reference => REFERENCE.to_owned(),
            Origin::Earlier(index) => earlier[index].id.clone(),
            Origin::Classmate(index) => members[index].id.to_owned(),
        };
        let similar_ids = (members.iter().zip(&origins))
            .map(|(member, origins)| (member.id.to_owned(), origins.iter().map(get_id).collect()));
        Ok(Similarities {
            similar_ids: similar_ids.collect(),
            warnings,
        })
    }
}

/// The files behind `id`, from a `similar_to` in `results_directory`, unless it is a student's.
pub fn load_other_files(results_directory: &Path, id: &str) -> Result<Option<Files>> {
    let parts: Vec<&str> = id.split('/').collect();
    let is_plain = |part: &&str| !part.starts_with('.') && !part.contains(['\\', ':']);
    let is_other = matches!(parts[..], [REFERENCE] | [EARLIER_DIRECTORY, _, _]);
    (is_other && parts.iter().all(is_plain))
        .then(|| Sources::new(results_directory).read(id))
        .transpose()
}

fn hash_inputs(
    assignment: &Assignment,
    members: &[ClassMember],
    earlier: &[EarlierSubmission],
) -> Key {
    let given = [assignment.template(), assignment.reference()];
    let mut parts: Vec<String> = (given.iter().map(|it| Key::from_files(it).to_string())).collect();
    parts.extend(members.iter().map(|member| {
        let game = member.snapshot.map(|snapshot| &snapshot.game);
        format!("{:?}", game)
    }));
    let describe = |it: &EarlierSubmission| format!("{} {}", it.id, Key::from_files(&it.files));
    parts.par_extend(earlier.par_iter().map(describe));
    let parts = parts.iter().map(String::as_str).chain(ALGORITHM);
    Key::of(parts.map(|part| ("", part.as_bytes())))
}

fn compare_all(
    store: &Store,
    assignment: &Assignment,
    members: &[ClassMember],
    earlier: &[EarlierSubmission],
) -> Result<Vec<Vec<Origin>>> {
    let (template, snapshots) = (Template::new(&assignment.template()), store.snapshots());
    let create_fingerprint = |member: &ClassMember| match member.snapshot {
        Some(it) => Ok(Fingerprint::new(&snapshots.load_texts(it)?, &template)),
        None => Ok(Fingerprint::default()),
    };
    let class: Vec<_> = (members.par_iter().map(create_fingerprint)).collect::<Result<_>>()?;
    let earlier = earlier.par_iter();
    Ok(find_copies(
        &class,
        &Fingerprint::new(&assignment.reference(), &template),
        &(earlier.map(|it| Fingerprint::new(&it.files, &template))).collect::<Vec<_>>(),
    ))
}

fn write_matched_work(
    store: &Store,
    earlier: &[EarlierSubmission],
    origins: &[Vec<Origin>],
) -> Result<()> {
    let sources = store.sources();
    let directory = sources.get_directory(EARLIER_DIRECTORY);
    if directory.exists() {
        fs::remove_dir_all(&directory)
            .with_context(|| format!("cannot remove {}", directory.display()))?;
    }
    for origin in BTreeSet::from_iter(origins.iter().flatten()) {
        if let Origin::Earlier(index) = *origin {
            let EarlierSubmission { id, files } = &earlier[index];
            files::write_all(&sources.get_directory(id), files)?;
        }
    }
    Ok(())
}
