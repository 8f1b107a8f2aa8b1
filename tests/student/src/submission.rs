//! Which files make up a submission: `src/**/*.rs`, `assets/**`, the student's own tests and the time log.

use crate::time_log::{self, TimeLog, TimeLogError};
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

/// The time log's name.
pub const TIME_LOG: &str = time_log::FILE_NAME;

/// The most files in a submission.
pub const MOST_FILES: usize = 1000;

/// The most bytes in a submission, unpacked.
pub const MOST_BYTES: u64 = 50 * 1024 * 1024;

/// A submission's files, by their paths from the crate's folder, with `/` between the parts.
pub type Files = BTreeMap<String, Vec<u8>>;

/// The student's crate. Like cargo, this works from any directory in it.
pub fn find_crate_directory() -> io::Result<PathBuf> {
    let current_directory = env::current_dir()?;
    let mut directories = current_directory.ancestors();
    (directories.find(|directory| directory.join("Cargo.toml").is_file()))
        .filter(|directory| directory.join("src/lib.rs").is_file())
        .map(Path::to_owned)
        .ok_or_else(|| {
            io::Error::other("there is no src/lib.rs here. Run this in your game's folder")
        })
}

/// The name under which the file at `path` is submitted, or `None` if it is no part of a submission.
///
/// ```
/// use breakout_student::submission::name_of;
///
/// assert_eq!(name_of("src/ball.rs").as_deref(), Some("src/ball.rs"));
/// assert_eq!(name_of("Time_Log.csv.csv").as_deref(), Some("time-log.csv"));
/// assert_eq!(name_of("build.rs"), None);
/// ```
pub fn name_of(path: &str) -> Option<String> {
    if path.split('/').any(is_litter) {
        return None;
    }
    match path.split_once('/') {
        Some(("src", rest)) if rest.ends_with(".rs") => Some(path.to_owned()),
        Some(("tests", "steps.rs" | "live.rs")) => None,
        Some(("tests", rest)) if rest.ends_with(".rs") => Some(path.to_owned()),
        Some(("assets", _)) => Some(path.to_owned()),
        None if is_time_log_name(path) => Some(TIME_LOG.to_owned()),
        _ => None,
    }
}

/// What editors and file managers leave behind. This covers `.` and `..` too.
fn is_litter(name: &str) -> bool {
    name.is_empty()
        || name.starts_with('.')
        || name.contains('\\')
        || ["__MACOSX", "Thumbs.db", "desktop.ini"].contains(&name)
}

/// Whether a file name contains "time log", however it is punctuated.
pub fn mentions_time_log(name: &str) -> bool {
    let letters = name
        .to_lowercase()
        .replace(|c: char| !c.is_alphabetic(), "");
    letters.contains("timelog")
}

/// Spreadsheets, browsers and editors add to the name, and change or double the extension.
fn is_time_log_name(name: &str) -> bool {
    let extension = name.rsplit_once('.').map_or("", |(_, extension)| extension);
    mentions_time_log(name) && ["csv", "tsv", "txt", "md", ""].contains(&&*extension.to_lowercase())
}

/// Reads the submission in a crate's folder. Links are not followed.
///
/// # Errors
/// If a file cannot be read, or the submission is past [`MOST_FILES`] or [`MOST_BYTES`].
pub fn read(folder: &Path) -> io::Result<Files> {
    let mut found = BTreeMap::new();
    let mut folders = vec![String::new()];
    while let Some(prefix) = folders.pop() {
        for entry in fs::read_dir(folder.join(&prefix))? {
            let entry = entry?;
            let path = format!("{prefix}{}", entry.file_name().to_string_lossy());
            let about = entry.metadata()?;
            if about.is_dir() && name_of(&format!("{path}/lib.rs")).is_some() {
                folders.push(path + "/");
            } else if about.is_file() && name_of(&path).is_some() {
                found.insert(path, (entry.path(), about.len()));
            }
        }
    }
    check_size(found.len(), found.values().map(|(_, size)| size).sum())?;
    let mut files = Files::new();
    let mut time_logs = Files::new();
    for (path, (place, _)) in found {
        let bytes = fs::read(place)
            .map_err(|error| io::Error::new(error.kind(), format!("{path}: {error}")))?;
        if path.contains('/') {
            files.insert(path, bytes);
        } else {
            time_logs.insert(path, bytes);
        }
    }
    files.extend(select_time_log(time_logs, "").map(|(_, bytes)| (TIME_LOG.to_owned(), bytes)));
    Ok(files)
}

/// The path and content of the log to mark among `candidates`. A log that earns the marks wins,
/// then the one in or nearest to `crate_directory`, then the one named [`TIME_LOG`].
/// `crate_directory` is empty or ends in `/`.
pub fn select_time_log(candidates: Files, crate_directory: &str) -> Option<(String, Vec<u8>)> {
    candidates.into_iter().min_by_key(|(path, bytes)| {
        let (directory, name) = path.split_at(path.rfind('/').map_or(0, |slash| slash + 1));
        let log = time_log::parse(bytes);
        (
            log.is_err(),
            // An incomplete log gives a more useful error than the template's empty one.
            log == Err(TimeLogError::Empty),
            directory != crate_directory,
            directory.matches('/').count(),
            name != TIME_LOG,
            Reverse(log.map_or(0, |log| log.entry_count)),
        )
    })
}

/// Parses a submission's time log. `Ok` earns the marks.
pub fn parse_time_log(files: &Files) -> Result<TimeLog, TimeLogError> {
    time_log::parse(files.get(TIME_LOG).ok_or(TimeLogError::Missing)?)
}

fn check_size(files: usize, bytes: u64) -> io::Result<()> {
    if files <= MOST_FILES && bytes <= MOST_BYTES {
        return Ok(());
    }
    Err(io::Error::other(format!(
        "src and assets hold {files} files and {} MB, but the limit is {MOST_FILES} files and {} MB. \
         Remove or shrink what the game does not need",
        bytes.div_ceil(1 << 20),
        MOST_BYTES >> 20,
    )))
}
