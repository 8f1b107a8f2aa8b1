//! The checkout's files, as the kit carries them. `build.rs` chooses them.

use anyhow::{Context, Result};
use breakout_student::submission::{self, Files};

/// Each file's path in the checkout, in order, and its content.
pub static FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/files.rs"));

/// The file at `path` in the checkout.
pub fn file(path: &str) -> Result<&'static [u8]> {
    let found = FILES.iter().find(|(known, _)| *known == path);
    let (_, bytes) = found.with_context(|| format!("this kit was built without {path}"))?;
    Ok(bytes)
}

/// The text file at `path` in the checkout.
pub fn text(path: &str) -> Result<&'static str> {
    str::from_utf8(file(path)?).with_context(|| format!("{path} is not UTF-8"))
}

/// The files in `folder` and below it, by their paths from there.
pub fn under(folder: &str) -> impl Iterator<Item = (&'static str, &'static [u8])> + use<> {
    let prefix = format!("{folder}/");
    (FILES.iter()).filter_map(move |&(path, bytes)| Some((path.strip_prefix(&prefix)?, bytes)))
}

/// The crate in `folder`, as a submission.
pub fn submission(folder: &str) -> Files {
    let mut files = Files::new();
    for (path, bytes) in under(folder) {
        files.extend(submission::name_of(path).map(|name| (name, bytes.to_vec())));
    }
    files
}
