//! Which version of a submission each entry of `overrides.toml` was written for.

use super::{ATTEMPT, AttemptChoice, Override, Overrides};
use crate::files;
use crate::store::{Key, PRIVATE_FOLDER};
use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

const FORMAT: u32 = 1;

/// What the kit remembers between runs, so that an instructor need not type version numbers.
#[derive(Debug, Serialize, Deserialize)]
pub struct History {
    format: u32,
    submissions: BTreeMap<String, SubmissionHistory>,
}

#[derive(Debug, Serialize, Deserialize)]
struct SubmissionHistory {
    /// The version in the last report.
    version: Key,
    /// The attempt numbers in the last report. Version 1 has none.
    #[serde(default)]
    attempt_numbers: Option<Vec<usize>>,
    overrides: BTreeMap<String, VersionedOverride>,
    #[serde(default)]
    attempt_choice: Option<VersionedChoice>,
    #[serde(default)]
    review: Option<Review>,
}

#[derive(Debug, Serialize, Deserialize)]
struct VersionedOverride {
    entry: Override,
    version: Key,
}

#[derive(Debug, Serialize, Deserialize)]
struct VersionedChoice {
    entry: AttemptChoice,
    attempt_count: usize,
}

#[derive(Debug, Serialize, Deserialize)]
struct Review {
    comment: String,
    version: Key,
    concerns: BTreeSet<String>,
}

/// The state of a submission in the report that is being written.
#[derive(Clone, Debug)]
pub struct SubmissionState {
    /// Changes with the files that are marked, or their time.
    pub version: Key,
    /// From the earliest to the latest.
    pub attempt_numbers: Vec<usize>,
    /// The text of each concern that a `reviewed` entry can dismiss.
    pub concerns: BTreeSet<String>,
}

/// What the history says of a submission's entries.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct EntryStatus {
    /// The names of the entries that were written for another version.
    pub outdated: Vec<String>,
    /// The concerns that the `reviewed` entry was written for.
    pub dismissed: BTreeSet<String>,
}

/// A digest of an upload's `time`, its `problem`, and the paths and decoded contents of its `texts`.
pub fn hash_version<'a>(
    time: Option<&str>,
    problem: Option<&str>,
    texts: impl IntoIterator<Item = (&'a str, &'a [u8])>,
) -> Key {
    let texts: Vec<_> = (texts.into_iter())
        .map(|(path, bytes)| (path, encoding_rs::UTF_8.decode(bytes).0))
        .collect();
    let facts = [time, problem].map(|fact| ("", fact.unwrap_or_default().as_bytes()));
    let texts = texts.iter().map(|(path, text)| (*path, text.as_bytes()));
    Key::of(facts.into_iter().chain(texts))
}

impl History {
    /// What was saved in `out`, if anything.
    pub fn read(out: &Path) -> Result<History> {
        let path = path_in(out);
        if !path.exists() {
            let submissions = BTreeMap::new();
            return Ok(History {
                format: FORMAT,
                submissions,
            });
        }
        let history = serde_json::from_slice(&std::fs::read(&path)?).ok();
        history
            .filter(|history: &History| history.format == FORMAT)
            .with_context(|| {
                let path = path.display();
                format!("{path} is damaged or from a newer kit. Delete it: no mark is in it")
            })
    }

    /// Saves it in `out`.
    pub fn save(&self, out: &Path) -> Result<()> {
        files::update(&path_in(out), serde_json::to_vec(self)?)
    }

    /// The version of the submission `id` in the last report.
    pub fn get_version(&self, id: &str) -> Option<&Key> {
        Some(&self.submissions.get(id)?.version)
    }

    /// Notes that `old` and `new` are the same version of the submission `id`.
    pub fn rename_version(&mut self, id: &str, old: &Key, new: &Key) {
        if let Some(history) = self.submissions.get_mut(id) {
            let versions = history.overrides.values_mut().map(|it| &mut it.version);
            let versions = versions.chain([&mut history.version]);
            (versions.filter(|it| *it == old)).for_each(|version| *version = new.clone());
        }
    }

    /// Notes the `state` of the submission `id`, and compares its entries in `overrides` with it.
    ///
    /// A new entry was typed while looking at the last report. If an attempt has arrived since, it
    /// was not written for that. Any other change is the instructor's own, and it was.
    pub fn update(
        &mut self,
        id: &str,
        state: SubmissionState,
        overrides: &Overrides,
    ) -> EntryStatus {
        let history = (self.submissions.entry(id.to_owned())).or_insert(SubmissionHistory {
            version: state.version.clone(),
            attempt_numbers: None,
            overrides: BTreeMap::new(),
            attempt_choice: None,
            review: None,
        });
        let last_version = std::mem::replace(&mut history.version, state.version.clone());
        let last_numbers = (history.attempt_numbers).replace(state.attempt_numbers.clone());
        let has_new_attempt = match &last_numbers {
            Some(numbers) => *numbers != state.attempt_numbers,
            None => last_version != state.version,
        };
        let known_version = match has_new_attempt {
            true => &last_version,
            false => &state.version,
        };

        let entries = overrides.of(id);
        (history.overrides).retain(|name, known| entries.get(name) == Some(&known.entry));
        for (name, entry) in entries {
            (history.overrides.entry(name.clone())).or_insert(VersionedOverride {
                entry: entry.clone(),
                version: known_version.clone(),
            });
        }
        let mut outdated: Vec<String> = (history.overrides.iter())
            .filter(|(_, known)| known.version != state.version)
            .map(|(name, _)| name.clone())
            .collect();

        history.attempt_choice = overrides.get_attempt_choice(id).map(|entry| {
            let known = history.attempt_choice.take();
            known
                .filter(|it| it.entry == *entry)
                .unwrap_or(VersionedChoice {
                    entry: entry.clone(),
                    attempt_count: last_numbers
                        .as_ref()
                        .unwrap_or(&state.attempt_numbers)
                        .len(),
                })
        });
        let choice = history.attempt_choice.as_ref();
        if choice.is_some_and(|it| it.attempt_count != state.attempt_numbers.len()) {
            outdated.push(ATTEMPT.to_owned());
        }

        history.review = overrides.get_review_comment(id).map(|comment| {
            let known = history.review.take();
            known.filter(|it| it.comment == comment).unwrap_or(Review {
                comment: comment.to_owned(),
                version: known_version.clone(),
                concerns: if has_new_attempt {
                    BTreeSet::new()
                } else {
                    state.concerns
                },
            })
        });
        let review = (history.review.as_ref()).filter(|it| it.version == state.version);
        EntryStatus {
            outdated,
            dismissed: review.map(|it| it.concerns.clone()).unwrap_or_default(),
        }
    }
}

fn path_in(out: &Path) -> PathBuf {
    out.join(PRIVATE_FOLDER).join("overrides.json")
}
