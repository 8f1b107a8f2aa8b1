//! Findings on disk, by the digest of the game's files.

use super::key::Key;
use super::modules::Modules;
use crate::assessment::{Findings, Status};
use crate::files;
use anyhow::{Context, Result};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::fs;
use std::path::{Path, PathBuf};

/// The latest findings for each game that was played.
pub struct Cache {
    directory: PathBuf,
    /// Version 1's findings, in a directory for each grader. Nothing here is changed or removed.
    legacy_directory: PathBuf,
    modules: Modules,
    seed: Key,
}

#[derive(Serialize, Deserialize)]
struct CacheEntry {
    grader: Key,
    seed: Key,
    findings: Findings,
}

impl Cache {
    pub(super) fn new(private_directory: &Path, seed: u64) -> Cache {
        Cache {
            directory: private_directory.join("games"),
            legacy_directory: private_directory.join("findings"),
            modules: Modules::new(private_directory),
            seed: Key::from_seed(seed),
        }
    }

    /// Whether `grader` has played `game`, and playing it again could add nothing.
    pub fn is_current(&self, game: &Key, grader: &Key) -> bool {
        self.read_entry(game).is_some_and(|entry| {
            let findings = &entry.findings;
            let is_decided = (findings.rules.iter()).all(|rule| rule.status != Status::Undecided);
            entry.grader == *grader
                && findings.grader_faults.is_empty()
                && (findings.build_failure.is_some() || self.modules.get_module_path(game).exists())
                && (is_decided || findings.is_state_missing)
        })
    }

    /// The findings that count for `game`, unless it has yet to be played with this seed.
    ///
    /// Version 1's findings count until a grader can judge the same files again.
    pub fn load(&self, game: &Key) -> Option<Findings> {
        let Some(CacheEntry { seed, findings, .. }) = self.read_entry(game) else {
            return self.read_legacy_findings(game);
        };
        let legacy = if findings.is_state_missing {
            self.read_legacy_findings(game)
        } else if !findings.grader_faults.is_empty() {
            // Version 1 cannot build a game that uses a later API, so that says nothing of it.
            (self.read_legacy_findings(game)).filter(|legacy| legacy.build_failure.is_none())
        } else {
            None
        };
        legacy.or((seed == self.seed).then_some(findings))
    }

    /// Saves what `grader` found in `game`, atomically.
    pub fn save(&self, game: &Key, grader: &Key, findings: Findings) -> Result<()> {
        let entry = CacheEntry {
            grader: grader.clone(),
            seed: self.seed.clone(),
            findings,
        };
        let json = serde_json::to_vec(&entry).context("cannot serialize the findings")?;
        files::write(&self.directory.join(format!("{game}.json")), json)
    }

    fn read_entry(&self, game: &Key) -> Option<CacheEntry> {
        read_json(&self.directory.join(format!("{game}.json")))
    }

    /// An interrupted run of version 1 leaves several graders' findings. The newest count.
    fn read_legacy_findings(&self, game: &Key) -> Option<Findings> {
        let graders = fs::read_dir(&self.legacy_directory).ok()?.flatten();
        let (_, path) = graders
            .map(|grader| grader.path().join(format!("{game}.json")))
            .filter_map(|path| Some((path.metadata().ok()?.modified().ok()?, path)))
            .max()?;
        Some(Findings {
            is_legacy: true,
            ..read_json(&path)?
        })
    }
}

/// A damaged file counts as absent, so that its game is played again.
fn read_json<T: DeserializeOwned>(path: &Path) -> Option<T> {
    serde_json::from_slice(&fs::read(path).ok()?).ok()
}
