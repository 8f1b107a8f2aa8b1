//! Reading a course's `template`, `solution` and `checks`. A file that would go unused is an error.

use crate::typed_file::{TypedFile, read_at_most};
use anyhow::{Context, Result, bail, ensure};
use breakout_student::submission::{self, Files, MOST_BYTES, MOST_FILES};
use std::path::Path;

/// What a handout gets from the kit, or from a build.
const GENERATED: [&str; 5] = [".cargo", "Cargo.lock", "handout.html", "support", "target"];

/// The files under `layers` in the assignment's `directory`, by their paths from there.
pub fn read_layers(directory: &Path, layers: &[&str]) -> Result<Files> {
    let (mut files, mut entry_count, mut byte_count) = (Files::new(), 0, 0);
    let existing = layers.iter().filter(|it| directory.join(it).exists());
    let mut pending: Vec<String> = existing.map(|&layer| layer.to_owned()).collect();
    while let Some(parent) = pending.pop() {
        let parent_path = directory.join(&parent);
        let context = || format!("cannot read the directory {}", parent_path.display());
        for entry in parent_path.read_dir().with_context(context)? {
            let entry = entry.with_context(context)?;
            let name = format!("{parent}/{}", entry.file_name().display());
            if is_ignored(&name) {
                continue;
            }
            let path = entry.path();
            if let Some(reason) = find_unused_reason(&name, path.is_dir()) {
                bail!("{} would be ignored: {reason}", path.display());
            }
            if path.is_dir() {
                pending.push(name);
            } else {
                let bytes = match name.ends_with(".rs") || name.ends_with(".toml") {
                    true => TypedFile::read(&path)?.text().into(),
                    false => read_at_most(&path, MOST_BYTES)?,
                };
                byte_count += bytes.len() as u64;
                files.insert(name, bytes);
            }
            entry_count += 1;
            ensure!(
                entry_count <= MOST_FILES && byte_count <= MOST_BYTES,
                "{} holds more than {MOST_FILES} files or {} MB",
                directory.display(),
                MOST_BYTES >> 20
            );
        }
    }
    Ok(files)
}

/// What editors and file managers leave behind. A template may have other dotfiles, such as `.vscode`.
fn is_ignored(name: &str) -> bool {
    let file_name = name.rsplit('/').next().unwrap_or_default();
    let is_for_handout = name.starts_with("template/.") && !file_name.starts_with(".#");
    [".DS_Store", ".git", "Thumbs.db", "desktop.ini"].contains(&file_name)
        || file_name.starts_with("._")
        || ["~", ".swp", ".bak"]
            .iter()
            .any(|it| file_name.ends_with(it))
        || (file_name.starts_with('.') && !is_for_handout)
}

fn find_unused_reason(name: &str, is_directory: bool) -> Option<&'static str> {
    let (layer, path) = name.split_once('/')?;
    match layer {
        "template" if GENERATED.contains(&path) => Some("a handout gets its own. Remove it"),
        _ if is_directory => None,
        "template" if path.ends_with(".rs") && !path.contains('/') => {
            Some("a template's code belongs in template/src")
        }
        "solution" if submission::name_of(path).as_deref() != Some(path) => {
            Some("a solution is src/*.rs, assets/ and time-log.csv. The kit supplies the rest")
        }
        "checks" if !path.contains('/') && (path.ends_with(".rs") || path.ends_with(".toml")) => {
            Some("checks belong in checks/src or checks/hidden. The kit supplies the manifest")
        }
        _ => None,
    }
}
