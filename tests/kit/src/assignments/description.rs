//! The description of an assignment's checks: finding it without a compiler, and validating it.

use super::compiler;
use super::entry_point::build_crate;
use super::source::AssignmentSource;
use crate::assessment::{STYLE, TIME_LOG};
use crate::files;
use crate::store::{Key, PRIVATE_FOLDER};
use crate::typed_file::{plain_spelling, unknown};
use anyhow::{Context, Result, anyhow, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use breakout_harness::{ADVICE, Check};
use breakout_plugin::Description;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

const FILE_NAME: &str = "suite.json";

/// A description, in the cache or in a results directory.
#[derive(Deserialize, Serialize)]
struct StoredDescription {
    /// Covers the checks and `base64`, so other checks' description or a damaged one is not used.
    digest: Key,
    base64: String,
}

/// The description of the checks in `source`, and its bytes.
pub fn load(
    source: &AssignmentSource,
    results_directory: Option<&Path>,
) -> Result<(Description, Vec<u8>)> {
    let key = compute_key(source)?;
    let stored = results_directory.and_then(|it| read(&it.join(PRIVATE_FOLDER), &key));
    let bytes = stored.map(Ok).unwrap_or_else(|| {
        let name = format!("suite-{}", source.id);
        let entry = compiler::ensure_entry(&name, &key, |entry| {
            compiler::check_files_are_used(source)?;
            let bytes = compiler::load_checks(source)?.describe();
            write(entry, &key, &bytes.map_err(|message| anyhow!(message))?)
        })?;
        read(&entry, &key).with_context(|| format!("cannot read {}", entry.display()))
    })?;
    let description = Description::from_bytes(&bytes);
    validate(&description, &source.id)
        .with_context(|| format!("the checks for {} are inconsistent", source.id))?;
    Ok((description, bytes))
}

/// Writes `bytes` where [`load`] finds them.
pub fn store(source: &AssignmentSource, bytes: &[u8], results_directory: &Path) -> Result<()> {
    let directory = results_directory.join(PRIVATE_FOLDER);
    write(&directory, &compute_key(source)?, bytes)
}

/// It does not depend on the compiler. It does on which files are the course's: those must be used.
fn compute_key(source: &AssignmentSource) -> Result<Key> {
    let files = build_crate(source)?;
    let own_paths = (source.overlay.keys()).filter(|path| path.starts_with("checks/"));
    let checks = files.iter().map(|(path, bytes)| (&**path, &**bytes));
    let mut parts: Vec<(&str, &[u8])> = compiler::list_support_files().collect();
    parts.extend(checks.chain(own_paths.map(|path| (&**path, &[][..]))));
    Ok(Key::of(parts))
}

fn compute_digest(key: &Key, base64: &str) -> Key {
    Key::of([(&*key.to_string(), base64.as_bytes())])
}

fn read(directory: &Path, key: &Key) -> Option<Vec<u8>> {
    let StoredDescription { digest, base64 } =
        serde_json::from_slice(&fs::read(directory.join(FILE_NAME)).ok()?).ok()?;
    (BASE64_STANDARD.decode(&base64).ok()).filter(|_| digest == compute_digest(key, &base64))
}

fn write(directory: &Path, key: &Key, bytes: &[u8]) -> Result<()> {
    let base64 = BASE64_STANDARD.encode(bytes);
    let digest = compute_digest(key, &base64);
    let json = serde_json::to_vec(&StoredDescription { digest, base64 })?;
    files::update(&directory.join(FILE_NAME), json)
}

fn validate(description: &Description, id: &str) -> Result<()> {
    let Description { suite, hidden, .. } = description;
    ensure!(
        suite.id == id,
        "SUITE has the id `{}`, but its directory is called `{id}`",
        suite.id
    );
    ensure!(!suite.steps.is_empty(), "SUITE has no steps");
    let public: Vec<&Check> = suite.steps.iter().flat_map(|step| step.checks).collect();
    let ids: Vec<&str> = suite.rules.iter().map(|rule| rule.id).collect();
    for (index, &rule) in ids.iter().enumerate() {
        ensure!(
            !rule.is_empty()
                && (rule.bytes()).all(|it| it.is_ascii_alphanumeric() || it == b'-')
                && rule == plain_spelling(rule),
            "the rule {rule:?} needs an id of lower-case letters, digits and hyphens"
        );
        ensure!(
            ![STYLE, TIME_LOG, ADVICE].contains(&rule) && !ids[..index].contains(&rule),
            "the id `{rule}` is already taken"
        );
        ensure!(
            (public.iter().copied().chain(*hidden)).any(|check| check.rule == rule),
            "the rule `{rule}` has no check, in a step or hidden"
        );
    }
    for checks in [public, hidden.iter().collect()] {
        let mut seen = BTreeSet::new();
        for Check { rule, title, .. } in checks {
            ensure!(
                *rule == ADVICE || ids.contains(rule),
                "in the check {title:?}, {}",
                unknown("rule", rule, &ids)
            );
            ensure!(
                seen.insert((rule, title)),
                "two checks of `{rule}` have the title {title:?}, so only one would run"
            );
        }
    }
    Ok(())
}
