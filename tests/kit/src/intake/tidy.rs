//! Undoing what editors, browsers and platforms do to source files on their way here.

use super::Wanted;
use super::contents::few;
use super::names::{pattern, without_copy_suffix};
use super::node::split_extension;
use breakout_student::submission::{self, Files};
use std::collections::BTreeSet;

pub(super) const LIB: &str = "src/lib.rs";
pub(super) const MAIN: &str = "src/main.rs";

/// The path with a plain `.rs`, if it is a Rust file's. Some platforms accept only `.txt`.
pub(super) fn rust_path(path: &str) -> Option<String> {
    let (stem, extension) = split_extension(path.strip_suffix(".txt").unwrap_or(path));
    (extension.eq_ignore_ascii_case(".rs")).then(|| format!("{stem}.rs"))
}

/// The path, if it is part of a submission and every system can hold a file of that name.
pub(super) fn portable(path: &str) -> Option<String> {
    let is_portable =
        breakout_builder::is_portable_path(path) && path.split('/').all(|part| part.len() <= 200);
    submission::name_of(path).filter(|_| is_portable)
}

/// UTF-8 with no byte order mark and Unix line ends, which is how the compiler sees it anyway.
pub fn plain_text(bytes: &[u8]) -> Vec<u8> {
    let text = encoding_rs::UTF_8.decode(bytes).0;
    text.replace("\r\n", "\n").into_bytes()
}

/// The words of the code, leaving out line comments.
fn words(code: &[u8]) -> impl Iterator<Item = &str> {
    let lines = str::from_utf8(code).unwrap_or_default().lines();
    lines
        .map(|line| line.split_once("//").map_or(line, |(code, _)| code))
        .flat_map(|line| line.split(|c: char| !c.is_alphanumeric() && c != '_'))
        .filter(|word| !word.is_empty())
}

/// The words that follow one of the keywords.
fn named_by<'a>(keywords: &'a [&str], code: &'a [u8]) -> impl Iterator<Item = &'a str> {
    let mut previous = "";
    words(code).filter(move |&word| keywords.contains(&std::mem::replace(&mut previous, word)))
}

pub(super) fn defines_game(files: &Files, wanted: Wanted) -> bool {
    let mut types =
        (files.values()).flat_map(|code| named_by(&["struct", "enum", "type", "as"], code));
    types.any(|name| name == wanted.game_type)
}

/// Renames `Ball.rs` and `ball-1.rs` to the `ball.rs` that `mod ball;` asks for. The first builds
/// on the student's Windows or macOS, and the second was not their doing.
pub(super) fn match_module_names(code: &mut Files, template: &Files) -> Vec<String> {
    let is_plain = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || "_/.".contains(c);
    let odd: Vec<String> = (code
        .keys()
        .filter(|path| !path.chars().all(is_plain))
        .cloned())
    .collect();
    if odd.is_empty() {
        return Vec::new();
    }
    let modules: BTreeSet<String> = (code.values().chain(template.get(LIB)))
        .flat_map(|text| named_by(&["mod"], text))
        .chain(["lib", "main", "mod"])
        .map(str::to_owned)
        .collect();
    let mut notes = Vec::new();
    // The highest suffix is the newest copy, and sorts last.
    for path in odd.into_iter().rev() {
        let parts: Vec<String> = path
            .split('/')
            .map(|part| as_declared(part, &modules))
            .collect();
        let declared = parts.join("/");
        if !code.contains_key(&declared)
            && let Some(text) = code.remove(&path)
        {
            notes.push(format!("{path} was taken as {declared}."));
            code.insert(declared, text);
        }
    }
    notes
}

fn as_declared(name: &str, modules: &BTreeSet<String>) -> String {
    let plain = without_copy_suffix(name);
    let (stem, extension) = split_extension(&plain);
    let similar = || {
        modules
            .iter()
            .find(|module| module.eq_ignore_ascii_case(stem))
    };
    let module = modules.get(stem).or_else(similar);
    module.map_or(name.to_owned(), |module| format!("{module}{extension}"))
}

/// Completes loose files that came without a `lib.rs`, and says how.
pub(super) fn supply_lib(files: &mut Files, wanted: Wanted) -> String {
    let needs_others = pattern(r"\b(crate|super)::");
    let own: Vec<&String> = files.keys().filter(|path| *path != MAIN).collect();
    if let [only] = own[..]
        && defines_game(files, wanted)
        && !needs_others.is_match(&String::from_utf8_lossy(&files[only]))
    {
        let path = only.clone();
        let text = files.remove(&path).unwrap_or_default();
        files.insert(LIB.to_owned(), text);
        return format!("There was no lib.rs, so {path} was taken as that.");
    }
    let is_missing = |path: &&String| path.starts_with("src/") && !files.contains_key(*path);
    let missing: Vec<&String> = wanted.template.keys().filter(is_missing).collect();
    files.extend(
        missing
            .iter()
            .map(|&path| (path.clone(), wanted.template[path].clone())),
    );
    let missing = few(missing.iter().map(|path| path.as_str()));
    format!("Some files were not sent, so the template's stand in: {missing}.")
}
