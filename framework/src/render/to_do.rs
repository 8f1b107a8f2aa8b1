//! What is still to be written in a template.

use crate::engine::{CallbackError, SourceLocation};
use std::fs;
use std::path::{Path, PathBuf};

/// One `todo!()`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ToDo {
    /// The N of `todo!("step N: ...")`.
    pub step: Option<u32>,
    /// What is to be done.
    pub task: String,
    /// Where, if that is known.
    pub location: Option<SourceLocation>,
}

impl ToDo {
    /// The list to show for the `todo!()`s that a game has reached, lowest step first.
    ///
    /// The lowest step is often in a method that nothing calls yet. So if the game's source is in
    /// `crate_folder`, its numbered steps are listed too.
    pub fn list(reached: &[CallbackError], crate_folder: &Path) -> Vec<ToDo> {
        let mut list: Vec<ToDo> = reached.iter().map(ToDo::reached).collect();
        let mut locations = reached.iter().filter_map(|error| error.location.as_ref());
        if locations.any(|location| {
            Path::new(&location.file).starts_with("src")
                && crate_folder.join(&location.file).is_file()
        }) {
            list.extend(ToDo::in_source(crate_folder));
        }
        list.sort_by_cached_key(|to_do| {
            let location = to_do
                .location
                .as_ref()
                .map(|location| (PathBuf::from(&location.file), location.line));
            (to_do.step.unwrap_or(u32::MAX), location)
        });
        list.dedup_by(|a, b| a.location == b.location);
        list
    }

    /// The numbered `todo!()`s in a crate's `src`, whether or not they have been reached.
    pub fn in_source(crate_folder: &Path) -> Vec<ToDo> {
        let mut list = Vec::new();
        add_from_folder(&mut list, crate_folder, Path::new("src"));
        list
    }

    /// "Step 3", or "To do" if it has no number.
    pub fn label(&self) -> String {
        self.step
            .map_or("To do".to_owned(), |step| format!("Step {step}"))
    }

    /// The `todo!()` that a callback came to.
    pub fn reached(error: &CallbackError) -> ToDo {
        let mut to_do = ToDo::new(&error.message, error.location.clone());
        if to_do.task.is_empty() {
            to_do.task = format!("write the code that `{}` needs", error.callback);
        }
        to_do
    }

    fn new(note: &str, location: Option<SourceLocation>) -> ToDo {
        let numbered = note.strip_prefix("step ").and_then(|rest| {
            let (number, task) = rest.split_once(':').unwrap_or((rest, ""));
            Some((Some(number.parse().ok()?), task.trim()))
        });
        let (step, task) = numbered.unwrap_or((None, note));
        ToDo {
            step,
            task: task.to_owned(),
            location,
        }
    }
}

fn add_from_folder(list: &mut Vec<ToDo>, crate_folder: &Path, folder: &Path) {
    for entry in fs::read_dir(crate_folder.join(folder))
        .into_iter()
        .flatten()
        .flatten()
    {
        let name = folder.join(entry.file_name());
        if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            add_from_folder(list, crate_folder, &name);
        } else if name.extension().is_some_and(|ending| ending == "rs") {
            let source = fs::read_to_string(entry.path()).unwrap_or_default();
            list.extend(numbered_in(&source, &name.to_string_lossy()));
        }
    }
}

fn numbered_in(source: &str, file: &str) -> Vec<ToDo> {
    let to_dos = source.match_indices("todo!(").filter_map(|(at, call)| {
        let (before, after) = (&source[..at], &source[at + call.len()..]);
        let is_comment =
            before.rsplit('\n').next()?.contains("//") || before.rfind("/*") > before.rfind("*/");
        let (note, _) = after.trim_start().strip_prefix('"')?.split_once('"')?;
        let note: Vec<&str> = note
            .split_whitespace()
            .filter(|&word| word != "\\")
            .collect();
        let line = before.matches('\n').count() as u32 + 1;
        let location = SourceLocation {
            file: file.to_owned(),
            line,
        };
        (!is_comment).then(|| ToDo::new(&note.join(" "), Some(location)))
    });
    to_dos.filter(|to_do| to_do.step.is_some()).collect()
}
