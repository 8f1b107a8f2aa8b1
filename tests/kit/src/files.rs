//! Writing files so that an interruption never leaves half of one.

use anyhow::{Context, Result};
use breakout_builder::rename;
use breakout_student::submission::Files;
use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::Path;

/// Replaces `path` with `bytes`, whole or not at all, and makes its folder if need be.
pub fn write(path: &Path, bytes: impl AsRef<[u8]>) -> Result<()> {
    write_with(path, |file| Ok(file.write_all(bytes.as_ref())?))
}

/// Like [`write()`], but keeps a file that is there. It prints which it did.
pub fn write_if_missing(path: &Path, bytes: impl AsRef<[u8]>) -> Result<()> {
    let is_new = !path.exists();
    if is_new {
        write(path, bytes)?;
    }
    let verb = if is_new { "Wrote" } else { "Kept " };
    println!("{verb} {}", path.display());
    Ok(())
}

/// Writes each file below `folder`.
pub fn write_all(folder: &Path, files: &Files) -> Result<()> {
    (files.iter()).try_for_each(|(path, bytes)| write(&folder.join(path), bytes))
}

/// Creates `directory` with `files` in it, whole or not at all.
pub fn write_directory(directory: &Path, files: &Files) -> Result<()> {
    let parent = directory.parent().context("the directory has no parent")?;
    let name = directory.file_name().unwrap_or_default().display();
    let draft = parent.join(format!("{DRAFT_PREFIX}{name}"));
    write_all(&draft, files)?;
    rename(draft, directory).with_context(|| format!("cannot write {}", directory.display()))
}

/// Like [`write()`], but leaves the file and its date alone if it holds these bytes already.
pub fn update(path: &Path, bytes: impl AsRef<[u8]>) -> Result<()> {
    if fs::read(path).is_ok_and(|old| old == bytes.as_ref()) {
        return Ok(());
    }
    write(path, bytes)
}

/// Like [`write()`], for content that is too big to hold in memory.
pub fn write_with(
    path: &Path,
    fill: impl FnOnce(&mut BufWriter<&File>) -> Result<()>,
) -> Result<()> {
    let attempt = || -> Result<()> {
        let whole_path = std::path::absolute(path)?;
        let folder = whole_path.parent().context("it is not a file's name")?;
        fs::create_dir_all(folder)?;
        // `File::create_new` gives the usual permissions, where a temporary file's are private.
        let draft = tempfile::Builder::new()
            .prefix(DRAFT_PREFIX)
            .make_in(folder, |path| File::create_new(path))?;
        let mut writer = BufWriter::new(draft.as_file());
        fill(&mut writer)?;
        writer.flush()?;
        drop(writer);
        let mut draft = draft.into_temp_path();
        rename(&draft, path)?;
        draft.disable_cleanup(true);
        Ok(())
    };
    attempt().with_context(|| format!("cannot write {}", path.display()))
}

/// Whether there is nothing at `path`, or only an empty folder.
pub fn is_vacant(path: &Path) -> bool {
    !path.exists() || fs::read_dir(path).is_ok_and(|mut inside| inside.next().is_none())
}

/// How the name of a file starts until it is complete.
pub const DRAFT_PREFIX: &str = ".breakout-kit-draft-";
