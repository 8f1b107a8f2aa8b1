//! What else was in an upload, and whether a human should look at it.

use super::Wanted;
use super::contents::{Contents, few};
use super::node::split_extension;
use super::project::{self, Project};
use super::tidy;
use crate::assessment::Upload;
use breakout_student::submission::{self, Files};

/// What `cargo submit` writes.
const HANDED_IN: &str = "submission.zip";

const SPREADSHEETS: [&str; 5] = [".xlsx", ".xls", ".ods", ".numbers", ".csv"];

/// Notes what was left out or guessed in taking `files` from the `chosen` project.
pub(super) fn on_the_rest(
    contents: &Contents,
    projects: &[Project],
    chosen: &Project,
    files: &Files,
    wanted: Wanted,
    upload: &mut Upload,
) {
    let Upload { notes, doubts, .. } = upload;
    notes.extend(chosen.notes.iter().cloned());
    if chosen.is_loose() {
        notes.push("The Rust files were not in a src folder, and were put in one.".to_owned());
    }
    let documents = Vec::from_iter(contents.with_extension(&[".pdf", ".doc", ".docx", ".odt"]));
    if !documents.is_empty() {
        notes.push(format!("Also sent, and not marked: {}.", few(documents)));
    }
    if chosen.is_untouched(wanted.template) {
        doubts.push("The code is the untouched template. Was the wrong folder sent?".to_owned());
    }
    let marked = chosen.place();
    let others = projects
        .iter()
        .filter(|other| is_another_version(&other.code, chosen, wanted));
    let zip = differing_zip(contents, chosen, wanted);
    doubts.extend(others.map(Project::place).chain(zip).map(|left_out| {
        format!("The code in {marked} was marked. Another version in {left_out} was not.")
    }));
    doubts.extend(find_unread_time_log(contents, files));
    doubts.extend(
        contents
            .refusals
            .iter()
            .map(|refusal| format!("{refusal}.")),
    );
    if !contents.links.is_empty() {
        let links = few(contents.links.iter().map(String::as_str));
        doubts.push(format!(
            "Links are never followed, so these were left out: {links}."
        ));
    }
}

fn is_another_version(code: &Files, chosen: &Project, wanted: Wanted) -> bool {
    code.iter().any(|(path, bytes)| {
        let is_known = |files: &Files| files.get(path) == Some(bytes);
        // Every example has a main.rs, and none is marked.
        path != tidy::MAIN
            && chosen.code.contains_key(path)
            && !is_known(&chosen.code)
            && !is_known(wanted.template)
    })
}

/// A student who zips their whole folder may have gone on editing after `cargo submit`.
fn differing_zip<'a>(contents: &'a Contents, chosen: &Project, wanted: Wanted) -> Option<&'a str> {
    let path = format!("{}{HANDED_IN}", chosen.folder);
    let zip = contents.files.iter().find(|file| file.path == path)?;
    let inside = Contents::of(std::slice::from_ref(&zip.node)).ok()?;
    let codes = project::all_code(&inside, wanted).ok()?;
    (codes
        .iter()
        .any(|code| is_another_version(code, chosen, wanted)))
    .then_some(&zip.path)
}

/// A file that may be the real log, if the one that was read earns no marks.
fn find_unread_time_log(contents: &Contents, files: &Files) -> Option<String> {
    submission::parse_time_log(files).err()?;
    let is_unread_log = |path: &&str| {
        let name = path.rsplit('/').next().unwrap_or(path);
        let is_spreadsheet = SPREADSHEETS.contains(&&*split_extension(name).1.to_lowercase());
        let is_ignored = submission::name_of(name).is_none() && tidy::rust_path(name).is_none();
        is_ignored
            && (submission::mentions_time_log(name) || is_spreadsheet && !path.contains("assets/"))
    };
    let path = (contents.files.iter().map(|file| file.path.as_str())).find(is_unread_log)?;
    Some(format!(
        "The time log may have been sent as {path}, which is not read for `time-log`."
    ))
}
