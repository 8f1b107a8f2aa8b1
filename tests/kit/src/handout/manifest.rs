//! The checkout's manifests, made to stand without its workspace.

use super::tree::Tree;
use super::{COMMAND_CRATES, SUPPORT};
use crate::embedded;
use anyhow::{Context, Result};
use std::collections::BTreeSet;
use toml_edit::{Array, DocumentMut, Item, Table, TableLike, value};

const PROFILE_NOTE: &str = "\n# These make a plain `cargo run` quick to build and quick to play. Leave them as they are.\n";

/// Optimised for grading. A student's checks hardly use them, and should not wait for that.
const BUSY_ONLY_IN_THE_GRADER: [&str; 2] = ["breakout-builder", "breakout-guest"];

/// The manifest of the crate in the checkout's `folder`.
pub fn read(tree: &Tree, folder: &str) -> Result<DocumentMut> {
    Ok(tree.read_text(&format!("{folder}/Cargo.toml"))?.parse()?)
}

fn root() -> Result<DocumentMut> {
    Ok(embedded::text("Cargo.toml")?.parse()?)
}

/// A support crate's manifest, with what it inherits written out, and nothing for its own tests.
pub fn flattened(tree: &Tree, folder: &str) -> Result<DocumentMut> {
    let (root, mut manifest) = (root()?, read(tree, folder)?);
    let package = manifest["package"].as_table_mut();
    for (key, item) in package.context("a manifest has no package")?.iter_mut() {
        if item.get("workspace").is_some() {
            *item = root["workspace"]["package"][key.get()].clone();
        }
    }
    for key in ["bench", "dev-dependencies", "example", "lints", "test"] {
        manifest.remove(key);
    }
    for platform in platforms(&mut manifest) {
        platform.remove("dev-dependencies");
    }
    // A newer Rust may find something to say of these crates, which would only alarm a student.
    Ok(format!("{manifest}\n[lints.rust]\nwarnings = \"allow\"\n").parse()?)
}

/// The student's own manifest, with no profiles yet.
pub fn of_student(tree: &Tree, template: &str) -> Result<DocumentMut> {
    let mut manifest = read(tree, template)?;
    manifest.remove("profile");
    manifest["package"]["rust-version"] = root()?["workspace"]["package"]["rust-version"].clone();
    for path in path_items(manifest.as_table_mut()) {
        let folder = resolved(template, path.as_str().unwrap_or_default());
        *path = value(format!("{SUPPORT}/{folder}"));
    }
    // What is not a member is left alone by `cargo fmt` and `cargo clippy`.
    let mut workspace = Table::new();
    let members = COMMAND_CRATES.map(|directory| format!("{SUPPORT}/{directory}"));
    workspace["members"] = value(Array::from_iter(members));
    workspace["exclude"] = value(Array::from_iter([SUPPORT]));
    manifest["workspace"] = Item::Table(workspace);
    Ok(manifest)
}

/// Adds the checkout's profiles. Cargo warns of a package that is named there and is not built.
pub fn add_profiles(manifest: &mut DocumentMut, packages: &BTreeSet<String>) -> Result<()> {
    let mut root = root()?;
    root.retain(|key, _| key == "profile");
    let profiles = root["profile"].as_table_mut();
    let profiles = profiles.context("the workspace has no profiles")?;
    profiles.retain(|name, _| ["dev", "test"].contains(&name));
    // The student's crate has its solution's name, but must stay quick to rebuild.
    let own = manifest["package"]["name"].as_str();
    for (_, profile) in profiles.iter_mut() {
        if let Some(named) = profile.get_mut("package").and_then(Item::as_table_mut) {
            named.retain(|name, _| name == "*" || (packages.contains(name) && Some(name) != own));
            named.retain(|name, _| !BUSY_ONLY_IN_THE_GRADER.contains(&name));
        }
    }
    if let Some(dev) = profiles["dev"].as_table_mut() {
        // A debugger needs the variables. The libraries have their own setting.
        dev["debug"] = value(true);
        dev.decor_mut().set_prefix(PROFILE_NOTE);
    }
    *manifest = format!("{manifest}{root}").parse()?;
    Ok(())
}

/// The checkout's folders on which the manifest of `folder` depends.
pub fn paths_needed(manifest: &mut DocumentMut, folder: &str) -> Vec<String> {
    (path_items(manifest.as_table_mut()).into_iter())
        .filter_map(|path| Some(resolved(folder, path.as_str()?)))
        .collect()
}

fn platforms(manifest: &mut Table) -> impl Iterator<Item = &mut dyn TableLike> {
    let all = manifest.get_mut("target").and_then(Item::as_table_like_mut);
    (all.into_iter().flat_map(TableLike::iter_mut)).filter_map(|(_, one)| one.as_table_like_mut())
}

/// The `path` of each dependency that has one, for any platform.
fn path_items(table: &mut dyn TableLike) -> Vec<&mut Item> {
    let mut found = Vec::new();
    for (key, item) in table.iter_mut() {
        let Some(inner) = item.as_table_like_mut() else {
            continue;
        };
        if key.ends_with("dependencies") {
            let dependencies = inner.iter_mut().filter_map(|(_, d)| d.as_table_like_mut());
            found.extend(dependencies.filter_map(|dependency| dependency.get_mut("path")));
        } else {
            found.extend(path_items(inner));
        }
    }
    found
}

/// Where the relative `path` leads from `folder`.
pub fn resolved(folder: &str, path: &str) -> String {
    let mut parts: Vec<&str> = folder.split('/').collect();
    for part in path.split('/') {
        match part {
            "." | "" => {}
            ".." => drop(parts.pop()),
            _ => parts.push(part),
        }
    }
    parts.join("/")
}
