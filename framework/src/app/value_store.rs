//! The file that holds a game's saved values.

use super::files;
use crate::engine::SavedValues;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::{env, process};

const FILE_NAME: &str = "saved-values.txt";

pub(super) struct ValueStore {
    path: PathBuf,
    values: SavedValues,
    /// Started by the first change, so a game that saves nothing pays nothing.
    writer: Option<Writer>,
}

/// A thread, so that the disk never delays a tick.
struct Writer {
    sender: Sender<SavedValues>,
    thread: JoinHandle<io::Result<()>>,
}

impl ValueStore {
    /// Reads the file beside `Cargo.toml` or, for a program that was copied elsewhere, beside that.
    pub fn open() -> Result<ValueStore, String> {
        let program = env::current_exe().unwrap_or_default();
        let target_directory = program.ancestors().find(|path| path.ends_with("target"));
        let path = match env::var_os("CARGO_MANIFEST_DIR") {
            Some(directory) => Path::new(&directory).join(FILE_NAME),
            None => (target_directory.unwrap_or(&program)).with_file_name(FILE_NAME),
        };
        let mut values = SavedValues::default();
        if path.exists() {
            values = files::read_text(&path)?
                .parse()
                .map_err(|error| format!("{}, {error}. Fix or delete the file", path.display()))?;
        }
        Ok(ValueStore {
            path,
            values,
            writer: None,
        })
    }

    pub fn values(&self) -> &SavedValues {
        &self.values
    }

    pub fn update(&mut self, values: &SavedValues) {
        if *values == self.values {
            return;
        }
        self.values.clone_from(values);
        let writer = self.writer.get_or_insert_with(|| {
            let (sender, receiver) = mpsc::channel();
            let path = self.path.clone();
            let thread = thread::spawn(move || write_updates(&path, &receiver));
            Writer { sender, thread }
        });
        _ = writer.sender.send(values.clone());
    }

    /// Waits until the latest values are written.
    pub fn flush(&mut self) -> Result<(), String> {
        let Some(Writer { sender, thread }) = self.writer.take() else {
            return Ok(());
        };
        drop(sender);
        (thread.join().expect("the writer does not panic"))
            .map_err(|error| files::cannot_write(&self.path, &error))
    }
}

/// Returns the result of the last write, which makes up for any before it.
fn write_updates(path: &Path, receiver: &Receiver<SavedValues>) -> io::Result<()> {
    let mut result = Ok(());
    for values in receiver {
        let latest = receiver.try_iter().last().unwrap_or(values);
        result = replace_file(path, &latest.to_string());
    }
    result
}

/// A crash at any point leaves the old file or the new one, whole.
fn replace_file(path: &Path, text: &str) -> io::Result<()> {
    let temporary_path = path.with_extension(format!("{}.tmp", process::id()));
    let mut file = File::create(&temporary_path)?;
    file.write_all(text.as_bytes())?;
    file.sync_all()?;
    drop(file);
    fs::rename(temporary_path, path)
}
