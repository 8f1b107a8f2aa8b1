//! Immutable copies of submissions, stored by content. A file that many students share is stored once.

use super::key::Key;
use crate::files;
use anyhow::{Context, Result};
use breakout_student::submission::{Files, TIME_LOG};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

/// Identifies one version of a submission's files.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Snapshot {
    /// The digest of every file.
    pub digest: Key,
    /// The key of its findings. It leaves out the time log, which is marked without playing.
    pub game: Key,
}

impl Snapshot {
    /// Identifies `files`, without storing them.
    pub fn new(files: &Files) -> Snapshot {
        let played = files.iter().filter(|(path, _)| *path != TIME_LOG);
        Snapshot {
            digest: Key::from_files(files),
            game: Key::of(played.map(|(path, bytes)| (&**path, &**bytes))),
        }
    }
}

/// The digest of each file's content, by its path.
type Manifest = BTreeMap<String, Key>;

/// The snapshots of a results directory: a manifest for each, and an object for each file.
pub struct Snapshots {
    directory: PathBuf,
}

impl Snapshots {
    /// The snapshots in `private_directory`. Reading them needs no lock.
    pub fn new(private_directory: &Path) -> Snapshots {
        let directory = private_directory.join("objects");
        Snapshots { directory }
    }

    /// Whether `snapshot` has been saved.
    pub fn contains(&self, snapshot: &Snapshot) -> bool {
        self.get_manifest_path(snapshot).is_file()
    }

    /// Stores `files`, which repairs a damaged copy. The manifest is written last.
    pub fn save(&self, files: &Files) -> Result<Snapshot> {
        let mut manifest = Manifest::new();
        for (path, bytes) in files {
            let key = hash_content(bytes);
            files::update(&self.get_object_path(&key), bytes)?;
            manifest.insert(path.clone(), key);
        }
        let snapshot = Snapshot::new(files);
        let json = serde_json::to_vec(&manifest)?;
        files::update(&self.get_manifest_path(&snapshot), json)?;
        Ok(snapshot)
    }

    /// Every file of `snapshot`.
    pub fn load(&self, snapshot: &Snapshot) -> Result<Files> {
        self.load_matching(snapshot, |_| true)
    }

    /// The code and the time log of `snapshot`.
    pub fn load_texts(&self, snapshot: &Snapshot) -> Result<Files> {
        self.load_matching(snapshot, |path| !path.starts_with("assets/"))
    }

    /// Deletes every snapshot and object that `retained` does not need.
    pub fn retain<'a>(&self, retained: impl Iterator<Item = &'a Snapshot>) -> Result<()> {
        let mut needed = HashSet::new();
        for snapshot in retained {
            let manifest = self.read_manifest(snapshot)?;
            needed.extend(manifest.values().map(|key| self.get_object_path(key)));
            needed.insert(self.get_manifest_path(snapshot));
        }
        for entry in fs::read_dir(&self.directory).into_iter().flatten() {
            let path = entry?.path();
            if !needed.contains(&path) {
                fs::remove_file(path)?;
            }
        }
        Ok(())
    }

    fn load_matching(&self, snapshot: &Snapshot, is_included: fn(&str) -> bool) -> Result<Files> {
        let load_file = |(path, key): (String, Key)| {
            let object_path = self.get_object_path(&key);
            let bytes = (fs::read(&object_path).ok())
                .filter(|bytes| hash_content(bytes) == key)
                .with_context(|| describe_damage(&object_path))?;
            Ok((path, bytes))
        };
        (self.read_manifest(snapshot)?.into_iter())
            .filter(|(path, _)| is_included(path))
            .map(load_file)
            .collect()
    }

    fn read_manifest(&self, snapshot: &Snapshot) -> Result<Manifest> {
        let path = self.get_manifest_path(snapshot);
        let bytes = fs::read(&path).with_context(|| describe_damage(&path))?;
        serde_json::from_slice(&bytes).with_context(|| describe_damage(&path))
    }

    fn get_manifest_path(&self, snapshot: &Snapshot) -> PathBuf {
        self.directory.join(format!("{}.json", snapshot.digest))
    }

    fn get_object_path(&self, key: &Key) -> PathBuf {
        self.directory.join(key.to_string())
    }
}

fn hash_content(bytes: &[u8]) -> Key {
    Key::of([("", bytes)])
}

fn describe_damage(path: &Path) -> String {
    format!(
        "{} is missing or damaged. Restore it from a backup, or grade its download again",
        path.display()
    )
}
