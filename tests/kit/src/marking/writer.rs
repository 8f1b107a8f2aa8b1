//! Appends one marker's changes to a file that nobody else writes.

use super::change::{Change, Edit};
use super::log::DIRECTORY;
use crate::store::Key;
use anyhow::{Context, Result, ensure};
use std::fs::{self, File};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// The most characters of an author's name that go into a file name.
const MAX_NAME_LENGTH: usize = 40;

/// The most bytes in one change.
const MAX_CHANGE_SIZE: usize = 64 << 10;

/// Writes `marking/AUTHOR.RANDOM.COUNT.jsonl`.
///
/// `RANDOM` is new for each writer, so one marker's copies never share a file. `COUNT` is the number
/// of lines, so an earlier copy of the file has another name and cannot overwrite a later one.
#[derive(Debug)]
pub struct Writer {
    directory: PathBuf,
    author: String,
    file: Option<OwnFile>,
}

#[derive(Debug)]
struct OwnFile {
    stem: String,
    path: PathBuf,
    line_count: usize,
}

impl Writer {
    /// A writer for `author` in the results directory `out`. It creates no file yet.
    pub fn new(out: &Path, author: &str) -> Result<Writer> {
        ensure!(!author.trim().is_empty(), "the marker's name is empty");
        Ok(Writer {
            directory: out.join(DIRECTORY),
            author: author.trim().to_owned(),
            file: None,
        })
    }

    /// Whose changes it writes.
    pub fn get_author(&self) -> &str {
        &self.author
    }

    /// Saves `edit`. It is on the disk when this returns.
    pub fn append(&mut self, edit: Edit) -> Result<Change> {
        let change = Change {
            id: create_random_key(),
            author: self.author.clone(),
            time: format!("{:.3}", jiff::Timestamp::now()),
            edit,
        };
        let line = serde_json::to_string(&change)? + "\n";
        ensure!(
            line.len() <= MAX_CHANGE_SIZE,
            "the comment is longer than {} kB",
            MAX_CHANGE_SIZE >> 10
        );
        (self.write_line(&line))
            .with_context(|| format!("cannot write in {}", self.directory.display()))?;
        Ok(change)
    }

    /// After an error the file is abandoned, so only its last line can be incomplete.
    fn write_line(&mut self, line: &str) -> io::Result<()> {
        let mut own = match self.file.take().filter(|own| own.path.exists()) {
            Some(own) => own,
            None => self.create_file()?,
        };
        let mut file = File::options().append(true).open(&own.path)?;
        file.write_all(line.as_bytes())?;
        file.sync_all()?;
        drop(file);
        own.line_count += 1;
        let path = (self.directory).join(format!("{}.{}.jsonl", own.stem, own.line_count));
        // Where another program holds the file, it keeps its name and the next line starts a new one.
        if fs::rename(&own.path, &path).is_ok() {
            self.file = Some(OwnFile { path, ..own });
        }
        // Windows cannot open a directory, and journals its entries itself.
        File::open(&self.directory)
            .and_then(|it| it.sync_all())
            .ok();
        Ok(())
    }

    fn create_file(&self) -> io::Result<OwnFile> {
        let name: String = (self.author.chars().take(MAX_NAME_LENGTH))
            .map(|c| if c.is_alphanumeric() { c } else { '_' })
            .collect();
        let stem = format!("{name}.{:.12}", create_random_key().to_string());
        let path = self.directory.join(format!("{stem}.0.jsonl"));
        fs::create_dir_all(&self.directory)?;
        File::create_new(&path)?;
        Ok(OwnFile {
            stem,
            path,
            line_count: 0,
        })
    }
}

fn create_random_key() -> Key {
    let halves = [0, 1].map(|index| RandomState::new().hash_one(index).to_le_bytes());
    Key::of([("", halves.as_flattened())])
}
