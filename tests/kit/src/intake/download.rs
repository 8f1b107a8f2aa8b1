//! Parses the names at the top of a bulk download. They are parsed together, because a name that
//! fits a platform's pattern by chance is recognisable only beside the others.

use super::canvas::{self, MIN_LIKELY_FILE_ID};
use super::names::{DownloadName, pattern};
use super::node::Node;
use super::receipt::Receipt;
use super::timestamp::parse_time;
use crate::assessment::Platform;
use regex_lite::Regex;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

/// What a node at the top of a download could be.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum NodeRole {
    /// A whole submission: a directory or an archive.
    Project,
    SourceFile,
    /// A file of the instructor's or the platform's.
    Paperwork,
    Other,
}

impl DownloadName {
    /// Parses one name, if it follows a platform's pattern. Gradescope's names carry no
    /// information without its list of submitters.
    pub fn parse(name: &str) -> Option<DownloadName> {
        (parse_moodle(name))
            .or_else(|| parse_brightspace(name))
            .or_else(|| canvas::select_reading(canvas::list_readings(name), None))
            .or_else(|| Some(parse_blackboard(name)?.0))
    }
}

/// The parsed name of each of `nodes`, where it belongs to a platform's download.
pub(super) fn parse_names(
    nodes: &[Node],
    get_role: fn(&Node) -> NodeRole,
) -> Vec<Option<DownloadName>> {
    let mut names = parse_blackboard_names(nodes, get_role);
    for (node, name) in nodes.iter().zip(&mut names) {
        if let Some(other) = parse_moodle(&node.name).or_else(|| parse_brightspace(&node.name)) {
            *name = Some(other);
        }
    }
    let readings: Vec<Vec<DownloadName>> = (nodes.iter().zip(&names))
        .map(|(node, name)| match name {
            Some(_) => Vec::new(),
            None => canvas::list_readings(&node.name),
        })
        .collect();
    let unambiguous = readings.iter().filter(|it| it.len() == 1).flatten();
    let reference = unambiguous
        .max_by_key(|reading| reading.file_id)
        .filter(|it| it.file_id.is_some())
        .cloned();
    let canvas_names: Vec<_> = (readings.into_iter())
        .map(|readings| canvas::select_reading(readings, reference.as_ref()))
        .collect();
    if is_canvas_download(nodes, &canvas_names, get_role) {
        for (name, canvas_name) in names.iter_mut().zip(canvas_names) {
            *name = name.take().or(canvas_name);
        }
    }
    names
}

/// `{name}_{participant or group id}_assignsubmission_{plugin}[_{file}]`, in every language.
fn parse_moodle(name: &str) -> Option<DownloadName> {
    static NAME: LazyLock<Regex> = LazyLock::new(|| {
        pattern(r"(?s)^(?<who>.*?)(_(?<number>\d+))?_assignsubmission_[a-z]+(_(?<file>.*))?$")
    });
    let parts = NAME.captures(name)?;
    let get_part = |name| parts.name(name).map(|found| found.as_str());
    Some(DownloadName {
        number: get_part("number").map(str::to_owned),
        ..DownloadName::new(Platform::Moodle, &parts["who"], get_part("file"))
    })
}

/// `{user id}-{assignment id} - {name} - {time}[ - {file}]`. The name may contain separators too.
fn parse_brightspace(name: &str) -> Option<DownloadName> {
    static PREFIX: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?s)^(\d+)-\d+ - (.+)$"));
    static YEAR: LazyLock<Regex> = LazyLock::new(|| pattern(r"\b20\d\d\b"));
    let parts = PREFIX.captures(name)?;
    let rest = parts.get(2)?.as_str();
    rest.match_indices("- ").find_map(|(index, separator)| {
        let after = &rest[index + separator.len()..];
        let (time, file) = after.split_once(" - ").unwrap_or((after, ""));
        let numbers = time
            .split(|c: char| !c.is_ascii_digit())
            .filter(|it| !it.is_empty());
        let is_time = YEAR.is_match(time) && numbers.count() >= 3 && !time.contains("- ");
        is_time.then(|| DownloadName {
            number: Some(parts[1].to_owned()),
            time: parse_time(time),
            time_text: time.to_owned(),
            ..DownloadName::new(Platform::Brightspace, &rest[..index], Some(file))
        })
    })
}

/// `{title}_{username}_{word}_{time}_{file}`, or `.txt` after the time for a receipt. Also returns
/// the word, which is "attempt" in the site's language.
fn parse_blackboard(name: &str) -> Option<(DownloadName, &str)> {
    static NAME: LazyLock<Regex> = LazyLock::new(|| {
        pattern(r"(?s)^(?<who>.+?)_(?<word>[^_]+)_(?<time>\d{4}(-\d\d){5})(\.txt|_(?<file>.+))$")
    });
    let parts = NAME.captures(name)?;
    let file_name = parts.name("file").map(|found| found.as_str());
    let parsed = DownloadName {
        time: parse_time(&parts["time"]),
        time_text: parts["time"].to_owned(),
        ..DownloadName::new(Platform::Blackboard, &parts["who"], file_name)
    };
    Some((parsed, parts.name("word")?.as_str()))
}

/// A student's own `game_backup_{time}_2.zip` fits Blackboard's pattern too. So a word other than
/// "attempt" is accepted only from a receipt, or if every upload has it.
fn parse_blackboard_names(
    nodes: &[Node],
    get_role: fn(&Node) -> NodeRole,
) -> Vec<Option<DownloadName>> {
    let parsed: Vec<_> = nodes
        .iter()
        .map(|node| parse_blackboard(&node.name))
        .collect();
    let mut words = BTreeSet::from(["attempt"]);
    let mut listed_files: BTreeMap<String, Vec<DownloadName>> = BTreeMap::new();
    for (node, parsed) in nodes.iter().zip(&parsed) {
        if let Some((name, word)) = parsed
            && name.file_name.is_empty()
            && let Some(receipt) = Receipt::read(node, &name.who)
        {
            words.insert(word);
            for (original_name, download_name) in receipt.list_files() {
                let file_name = original_name
                    .rsplit(['/', '\\'])
                    .next()
                    .unwrap_or_default()
                    .to_owned();
                let owners = listed_files.entry(download_name.to_owned()).or_default();
                owners.push(DownloadName {
                    file_name,
                    ..name.clone()
                });
            }
        }
    }
    if let Some((_, word)) = parsed.iter().flatten().next() {
        let has_word = |(node, parsed): (&Node, &Option<(DownloadName, &str)>)| match parsed {
            Some((name, other)) => {
                other == word
                    && name.who.contains('_')
                    && canvas::list_readings(&node.name).is_empty()
            }
            None => get_role(node) == NodeRole::Paperwork,
        };
        if nodes.iter().zip(&parsed).all(has_word) {
            words.insert(word);
        }
    }
    let select_name = |(node, parsed): (&Node, Option<(DownloadName, &str)>)| {
        match (parsed, listed_files.get(&node.name).map(Vec::as_slice)) {
            (Some((name, word)), _) if words.contains(word) => Some(name),
            // Blackboard renames a file whose name it cannot store, and drops the prefix.
            (_, Some([only_owner])) => Some(only_owner.clone()),
            _ => None,
        }
    };
    nodes.iter().zip(parsed).map(select_name).collect()
}

/// Canvas's pattern also fits `hw_1_2_ann.zip` and `shot_2025_10_1.png`, so it is accepted only
/// for a set of names that looks like Canvas's as a whole.
fn is_canvas_download(
    nodes: &[Node],
    names: &[Option<DownloadName>],
    get_role: fn(&Node) -> NodeRole,
) -> bool {
    if names.iter().all(Option::is_none) {
        return false;
    }
    let (mut match_count, mut upload_count, mut has_work, mut is_as_sent) = (0, 0, false, false);
    let mut projects_by_file_id: BTreeMap<_, BTreeSet<&str>> = BTreeMap::new();
    for (node, name) in nodes.iter().zip(names) {
        let role = get_role(node);
        upload_count += usize::from(role != NodeRole::Paperwork);
        let Some(name) = name else {
            continue;
        };
        match_count += 1;
        // Canvas sends no directories, though an instructor may have unzipped every upload.
        is_as_sent |= !node.is_folder() || name.late || name.file_id >= Some(MIN_LIKELY_FILE_ID);
        has_work |= matches!(role, NodeRole::Project | NodeRole::SourceFile);
        if role == NodeRole::Project {
            let key = (&name.who, &name.number, name.file_id);
            projects_by_file_id
                .entry(key)
                .or_default()
                .insert(node.stem());
        }
    }
    is_as_sent
        && (has_work && 2 * match_count >= upload_count || match_count >= upload_count)
        && projects_by_file_id.values().all(|stems| stems.len() == 1)
}
