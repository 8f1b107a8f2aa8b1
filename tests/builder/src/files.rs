//! Source trees in memory.

use crate::InternalError;
use crate::error::IoContext;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Component, Path};

/// Files by their relative paths, which are written with `/`.
pub type Files = BTreeMap<String, Vec<u8>>;

/// Every ordinary file in `root/folder`, named from `root`. Links are not followed.
pub fn files_under(root: &Path, folder: &str) -> Result<Files, InternalError> {
    let (mut files, place) = (Files::new(), root.join(folder));
    for entry in fs::read_dir(&place).or_cannot("read", &place)? {
        let entry = entry.or_cannot("read", &place)?;
        let (path, name) = (entry.path(), entry.file_name());
        let name = format!("{folder}/{}", name.to_string_lossy());
        let kind = entry.file_type().or_cannot("read", &path)?;
        if kind.is_dir() {
            files.append(&mut files_under(root, &name)?);
        } else if kind.is_file() {
            files.insert(name, fs::read(&path).or_cannot("read", &path)?);
        }
    }
    Ok(files)
}

pub fn write(folder: &Path, name: &str, content: impl AsRef<[u8]>) -> Result<(), InternalError> {
    let is_plain = |part| matches!(part, Component::Normal(_));
    if !Path::new(name).components().all(is_plain) {
        return Err(InternalError(format!(
            "{name:?} would lie outside its folder"
        )));
    }
    let path = folder.join(name);
    let parent = path.parent().unwrap_or(folder);
    fs::create_dir_all(parent).or_cannot("create", parent)?;
    fs::write(&path, content).or_cannot("write", &path)
}

pub fn write_all(folder: &Path, files: &Files) -> Result<(), InternalError> {
    (files.iter()).try_for_each(|(name, content)| write(folder, name, content))
}

/// Whether one of the Rust files has one of these words in it, other than as a lifetime or in a
/// line that is a comment.
pub fn mention(files: &Files, words: &[&str]) -> bool {
    let is_gap = |byte: &u8| !(byte.is_ascii_alphanumeric() || b"_'".contains(byte));
    (files.iter().filter(|(name, _)| name.ends_with(".rs")))
        .flat_map(|(_, content)| content.split(|&byte| byte == b'\n'))
        .filter(|line| !line.trim_ascii_start().starts_with(b"//"))
        .flat_map(|line| line.split(is_gap))
        .any(|found| words.iter().any(|word| word.as_bytes() == found))
}
