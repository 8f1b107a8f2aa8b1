//! The files that a command line names.

use crate::engine::Replay;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

/// Hours of mouse movement fit in this many bytes.
const LARGEST_TEXT: u64 = 64 << 20;

/// A text file, with no byte order mark and with `\n` for its line ends.
pub(super) fn read_text(path: &Path) -> Result<String, String> {
    let name = path.display();
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(LARGEST_TEXT + 1).read_to_end(&mut bytes))
        .map_err(|error| format!("cannot read {name}: {error}"))?;
    if bytes.len() as u64 > LARGEST_TEXT {
        return Err(format!(
            "{name} is larger than {} MB. Is it the right file?",
            LARGEST_TEXT >> 20
        ));
    }
    let text = String::from_utf8(bytes).map_err(|error| {
        let sound = &error.as_bytes()[..error.utf8_error().valid_up_to()];
        let line = sound.split(|&byte| byte == b'\n').count();
        format!("{name}, line {line}: this is not UTF-8 text. Save it as plain text in UTF-8")
    })?;
    Ok(text
        .trim_start_matches('\u{feff}')
        .replace("\r\n", "\n")
        .replace('\r', "\n"))
}

pub(super) fn read_replay(path: &Path) -> Result<Replay, String> {
    read_text(path)?
        .parse()
        .map_err(|error| format!("{}, {error}", path.display()))
}

/// Makes the folder for a file now, so that a long run does not end with nowhere to be saved.
pub(super) fn prepare(path: &Path) -> Result<(), String> {
    if path.is_dir() {
        return Err(format!(
            "{} is a folder. Give the name of a file",
            path.display()
        ));
    }
    fs::create_dir_all(path.parent().unwrap_or(path)).map_err(|error| cannot_write(path, &error))
}

pub(super) fn write(path: &Path, bytes: &[u8]) -> Result<(), String> {
    fs::write(path, bytes).map_err(|error| cannot_write(path, &error))
}

pub(super) fn cannot_write(path: &Path, error: &io::Error) -> String {
    format!("cannot write {}: {error}", path.display())
}
