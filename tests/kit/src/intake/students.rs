//! From the members of a class to one entry for each student, with their attempts in order.

use super::names::{DownloadName, pattern, without_copy_suffix};
use super::node::Node;
use super::receipt::Receipt;
use super::survey::Member;
use super::timestamp::get_time_sort_key;
use super::{Attempt, Entry};
use crate::assessment::{Identity, Platform};
use regex_lite::Regex;
use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::sync::LazyLock;
use unicode_normalization::UnicodeNormalization;

/// Names agree in all of this before they count as one student's.
type Student = (Platform, String, Option<String>);
/// The time as the name spells it, if it does, and the number of the download.
type AttemptKey = (String, usize);
type Parts = Vec<(Node, DownloadName)>;

/// Everyone, in the order of their ids.
pub(super) fn entries(members: Vec<(usize, Member)>) -> Vec<Entry> {
    let mut entries = Vec::new();
    let mut named: BTreeMap<Student, BTreeMap<AttemptKey, Parts>> = BTreeMap::new();
    let mut listed: BTreeMap<Vec<String>, Entry> = BTreeMap::new();
    for (download, member) in members {
        match member {
            Member::Plain(node) => entries.push(plain(node)),
            Member::Named(node, name) => {
                let student = (name.platform, name.who.nfc().collect(), name.number.clone());
                let attempt = (name.time_text.clone(), download);
                let attempts = named.entry(student).or_default();
                attempts.entry(attempt).or_default().push((node, name));
            }
            Member::Listed(folder, node, listing) => {
                let (people, mut entry) = from_gradescope(&folder, node, listing);
                if let Some(earlier) = listed.remove(&people) {
                    entry.attempts.extend(earlier.attempts);
                }
                listed.insert(people, entry);
            }
        }
    }
    let title = blackboard_title(named.keys());
    let from_names = |(student, attempts)| from_names(student, attempts, title);
    entries.extend(named.into_iter().map(from_names));
    entries.extend(listed.into_values());
    for entry in &mut entries {
        let order = |attempt: &Attempt| {
            let time = get_time_sort_key(attempt.time.as_deref(), attempt.utc_offset_minutes);
            (time, attempt.newest_file_id)
        };
        entry.attempts.sort_by_key(order);
    }
    make_unique(&mut entries);
    entries
}

pub(super) fn plain(node: Node) -> Entry {
    let id = node.stem().to_owned();
    let identity = Identity {
        name: id.clone(),
        id,
        ..Identity::default()
    };
    let attempt = Attempt {
        names: vec![node.name.clone()],
        nodes: vec![node],
        ..Attempt::default()
    };
    Entry::new(identity, vec![attempt])
}

/// The entry, and what tells its people from all others.
fn from_gradescope(
    folder: &str,
    node: Option<Node>,
    listing: super::roster::Listing,
) -> (Vec<String>, Entry) {
    let people = &listing.submitters;
    let mut keys: Vec<String> = (people.iter())
        .filter(|person| person.email.is_some() || person.student_id.is_some())
        .map(|person| format!("{person:?}"))
        .collect();
    keys.sort();
    if keys.is_empty() || keys.len() < people.len() {
        keys.push(folder.to_owned());
    }
    let names: Vec<&str> = people.iter().map(|person| person.name.as_str()).collect();
    let id = (people.first()).and_then(|first| first.email.clone().or(first.student_id.clone()));
    let identity = Identity {
        id: id.unwrap_or(folder.to_owned()),
        name: Some(names.join(", "))
            .filter(|name| !name.is_empty())
            .unwrap_or(folder.to_owned()),
        platform: Some(Platform::Gradescope),
        platform_id: folder.strip_prefix("submission_").map(str::to_owned),
        submitters: people.clone(),
        ..Identity::default()
    };
    let attempt = Attempt {
        names: vec![folder.to_owned()],
        nodes: node.into_iter().collect(),
        time: listing.time.clone(),
        utc_offset_minutes: listing.utc_offset_minutes,
        ..Attempt::default()
    };
    let mut entry = Entry::new(identity, vec![attempt]);
    if people.is_empty() {
        let doubt = "Gradescope's list does not say whose this folder is.";
        entry.doubts.push(doubt.to_owned());
    }
    (keys, entry)
}

fn from_names(student: Student, attempts: BTreeMap<AttemptKey, Parts>, title: usize) -> Entry {
    let (platform, who, number) = student;
    let (id, name, platform_id) = match number {
        Some(number) => (format!("{who}_{number}"), who, Some(number)),
        None if platform == Platform::Moodle => (who.clone(), who, None),
        None => {
            let receipt = (attempts.values().flatten())
                .filter(|(_, name)| name.file_name.is_empty())
                .find_map(|(node, _)| Receipt::read(node, &who));
            let username = || who[title..].to_owned();
            let (name, username) = receipt.map_or_else(
                || (username(), username()),
                |it| (it.full_name, it.username),
            );
            (username.clone(), name, Some(username))
        }
    };
    let identity = Identity {
        name: if name.is_empty() { id.clone() } else { name },
        id,
        platform: Some(platform),
        platform_id,
        ..Identity::default()
    };
    let is_undated = |parts: &Parts| parts[0].1.time.is_none();
    let is_unordered =
        platform != Platform::Canvas && attempts.len() > 1 && attempts.values().any(is_undated);
    let mut entry = Entry::new(
        identity,
        attempts.into_values().flat_map(attempts_in).collect(),
    );
    if is_unordered {
        let doubt =
            "There are several attempts, and the download does not show which is the latest.";
        entry.doubts.push(doubt.to_owned());
    }
    entry
}

/// The attempt that these files make. Before it, if some replace older copies, is the one without them.
fn attempts_in(parts: Parts) -> Vec<Attempt> {
    let mut copies: BTreeMap<String, BTreeSet<u64>> = BTreeMap::new();
    for (_, name) in &parts {
        let ids = copies.entry(without_copy_suffix(&name.file_name));
        ids.or_default().extend(name.file_id);
    }
    let replaces_another = |name: &DownloadName| {
        let ids = &copies[&without_copy_suffix(&name.file_name)];
        ids.len() > 1 && ids.last().copied() == name.file_id
    };
    let mut before = parts.clone();
    before.retain(|(_, name)| !replaces_another(name));
    let earlier = (before.len() < parts.len()).then(|| attempt(before));
    earlier.into_iter().chain([attempt(parts)]).collect()
}

fn attempt(mut parts: Parts) -> Attempt {
    parts.sort_by_key(|(node, name)| (std::cmp::Reverse(name.file_id), node.is_folder()));
    let mut attempt = Attempt {
        time: parts[0].1.time.clone(),
        late: parts[0].1.late,
        newest_file_id: parts[0].1.file_id,
        ..Attempt::default()
    };
    let mut seen = HashSet::new();
    for (node, name) in parts {
        attempt.names.push(node.name.clone());
        let is_older_copy =
            name.file_id.is_some() && !seen.insert(without_copy_suffix(&name.file_name));
        if is_older_copy {
            let note = format!(
                "{} was left out for a later upload of that name.",
                name.file_name
            );
            attempt.notes.push(note);
        } else if !name.file_name.is_empty() {
            attempt.nodes.push(node.renamed(&name.file_name));
        } else if name.platform != Platform::Blackboard {
            attempt.nodes.push(node);
        }
    }
    attempt
}

/// How many bytes of `{title}_{username}` are the title. Both may hold underscores, so it is what
/// all the students have in common.
fn blackboard_title<'a>(students: impl Iterator<Item = &'a Student>) -> usize {
    let stems: Vec<&str> = students
        .filter(|student| student.0 == Platform::Blackboard)
        .map(|student| student.1.as_str())
        .collect();
    let first = stems.first().copied().unwrap_or_default();
    let is_shared = |&end: &usize| {
        (stems.iter()).all(|stem| stem.len() > end && stem.starts_with(&first[..end]))
    };
    let mut ends = first.rmatch_indices('_').map(|(at, _)| at + 1);
    ends.find(is_shared).unwrap_or(0)
}

/// Gives every entry an id and a slug of its own.
fn make_unique(entries: &mut [Entry]) {
    entries.sort_by(|a, b| a.identity.id.cmp(&b.identity.id));
    let mut ids: HashSet<String> = (entries.iter())
        .map(|entry| entry.identity.id.clone())
        .collect();
    for namesakes in entries.chunk_by_mut(|a, b| a.identity.id == b.identity.id) {
        if namesakes.len() == 1 {
            continue;
        }
        let id = namesakes[0].identity.id.clone();
        let mut free = (2..)
            .map(|n| format!("{id} ({n})"))
            .filter(|id| ids.insert(id.clone()));
        for (index, entry) in namesakes.iter_mut().enumerate() {
            let doubt = format!("Several uploads are called {id}. Each has its own row.");
            entry.doubts.push(doubt);
            if index > 0 {
                entry.identity.id = free.next().unwrap_or_default();
            }
        }
    }
    entries.sort_by(|a, b| a.identity.id.cmp(&b.identity.id));
    let mut slugs = HashSet::new();
    for Entry { identity, .. } in entries {
        let base = slug(&identity.id);
        let numbered = (2..).map(|n| format!("{base}-{n}"));
        let mut choices = std::iter::once(base.clone()).chain(numbered);
        // Upper case first, since some letters have two lower-case forms.
        let is_free = |slug: &String| slugs.insert(slug.to_uppercase().to_lowercase());
        identity.slug = choices.find(is_free).unwrap_or_default();
    }
}

/// An id as a file name that every system and every link accepts.
pub fn slug(id: &str) -> String {
    static RESERVED: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"(?i)^(con|prn|aux|nul|com\d|lpt\d|index|)$"));
    let is_safe = |c: char| c.is_alphanumeric() || c == '_';
    let safe: String = (id.nfkc().take(48))
        .map(|c| if is_safe(c) { c } else { '-' })
        .collect();
    // No slug starts with an underscore, which leaves such names free for the kit.
    match safe.trim_matches(['-', '_']) {
        reserved if RESERVED.is_match(reserved) => format!("student-{reserved}"),
        slug => slug.to_owned(),
    }
}
