//! The crates that a template needs, and no others.

use super::tree::Tree;
use super::{COMMAND_CRATES, SUPPORT, manifest};
use crate::embedded;
use anyhow::Result;
use breakout_student::submission::Files;
use std::collections::{BTreeMap, BTreeSet};

/// What a crate's folder may hold that students do not get.
const WITHHELD: [&str; 6] = [
    "benches/",
    "examples/",
    "hidden/",
    "src/hidden.rs",
    "src/hidden/",
    "tests/",
];

/// The `support` folder for the template in the checkout's folder `template`.
pub fn files(tree: &Tree, template: &str) -> Result<Files> {
    let mut waiting = manifest::paths_needed(&mut manifest::read(tree, template)?, template);
    waiting.extend(COMMAND_CRATES.map(str::to_owned));
    let mut done = BTreeSet::new();
    let mut files = Files::new();
    while let Some(folder) = waiting.pop() {
        if done.insert(folder.clone()) {
            let mut flattened = manifest::flattened(tree, &folder)?;
            waiting.extend(manifest::paths_needed(&mut flattened, &folder));
            let place = |path| format!("{SUPPORT}/{folder}/{path}");
            files.extend(shipped(tree, &folder).map(|(path, bytes)| (place(path), bytes.into())));
            files.insert(place("Cargo.toml"), flattened.to_string().into());
        }
    }
    for licence in ["LICENSE-APACHE", "LICENSE-MIT"] {
        files.insert(
            format!("{SUPPORT}/{licence}"),
            embedded::file(licence)?.into(),
        );
    }
    files.insert(
        format!("{SUPPORT}/template.json"),
        sources_as_json(tree, template)?,
    );
    Ok(files)
}

/// `cargo test` quotes changed signatures from this. As Rust files they could be edited by mistake.
fn sources_as_json(tree: &Tree, template: &str) -> Result<Vec<u8>> {
    let sources: BTreeMap<_, _> = (tree.list_files(template).into_iter())
        .filter(|(path, _)| path.starts_with("src/"))
        .map(|(path, bytes)| (path, String::from_utf8_lossy(bytes)))
        .collect();
    Ok(serde_json::to_vec(&sources)?)
}

fn shipped<'a>(
    tree: &'a Tree,
    folder: &str,
) -> impl Iterator<Item = (&'a str, &'a [u8])> + use<'a> {
    let inner_crates: Vec<&str> = (tree.list_files(folder).into_iter())
        .filter_map(|(path, _)| path.strip_suffix("Cargo.toml"))
        .filter(|inner| !inner.is_empty())
        .collect();
    (tree.list_files(folder).into_iter()).filter(move |(path, _)| {
        let mut withheld = WITHHELD.iter().chain(&inner_crates);
        !path.ends_with("/tests.rs") && !withheld.any(|start| path.starts_with(start))
    })
}
