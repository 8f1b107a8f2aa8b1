//! Matches Moodle's downloads to rows. A directory is named `{name}_{number}` for a participant
//! and for a group alike, and a group's number may also be some participant's. So the number
//! counts only where the name shows that it is a participant's.

use super::book::{Book, Student};
use super::people::squashed;
use super::worksheet::get_identifier_prefix;
use std::collections::BTreeMap;
use unicode_normalization::UnicodeNormalization;

/// The fewest ASCII letters from which two names are compared.
const MIN_ASCII_LETTERS: usize = 3;

/// The members of each group, as indexes of students, by the group's name.
pub struct Groups(BTreeMap<String, Vec<usize>>);

impl Groups {
    /// The column that holds the most of `names`, and how many it holds.
    pub fn detect(book: &Book, names: &[&str]) -> Option<(Groups, usize)> {
        let inferred = book
            .worksheet
            .into_iter()
            .flat_map(|sheet| sheet.identifier + 2..sheet.grade.unwrap_or(book.roles.len()));
        let columns = inferred.filter(|&column| book.roles[column].is_none());
        let read_column = |column| {
            let mut members: BTreeMap<_, Vec<usize>> = BTreeMap::new();
            for (index, student) in book.students.iter().enumerate() {
                members
                    .entry(normalize_group_name(student.line.get(column)))
                    .or_default()
                    .push(index);
            }
            members.remove("");
            let groups = Groups(members);
            let count = names
                .iter()
                .filter(|name| groups.find_members(name).is_some())
                .count();
            (groups, count)
        };
        columns
            .chain(book.column("group"))
            .map(read_column)
            .max_by_key(|(_, count)| *count)
    }

    pub fn find_members(&self, name: &str) -> Option<&[usize]> {
        let name = normalize_group_name(name);
        if let Some(members) = self.0.get(&name) {
            return Some(members);
        }
        let ascii = keep_ascii(&name);
        let is_comparable = !name.is_ascii() && count_letters(&ascii) >= MIN_ASCII_LETTERS;
        let is_similar =
            |other: &str| is_garbled(&name) != is_garbled(other) && keep_ascii(other) == ascii;
        let mut similar = self
            .0
            .iter()
            .filter(|(other, _)| is_comparable && is_similar(other));
        similar
            .next()
            .filter(|_| similar.next().is_none())
            .map(|(_, members)| members.as_slice())
    }
}

/// Removes what Moodle removes from a group's name to make a directory's.
fn normalize_group_name(name: &str) -> String {
    let name: String = name.nfc().collect();
    let name = name.replace("amp;", "").replace('_', " ");
    let name = name.replace(|c| "&<>\"`|':\\/".contains(c), "");
    name.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Whether `directory_name` is the name of the student at `index`, or the word that replaces
/// names under blind marking.
pub fn is_participant_name(book: &Book, index: usize, directory_name: &str) -> bool {
    let student = &book.students[index];
    let name = squashed(directory_name);
    let prefix = (book.worksheet)
        .and_then(|sheet| get_identifier_prefix(student.line.get(sheet.identifier)));
    // Older versions put the group before the name, and some sites the username.
    let is_in_name = |listed: &str| !listed.is_empty() && name.contains(listed);
    prefix.is_some_and(|prefix| squashed(prefix) == name)
        || student.person.names.iter().any(|listed| is_in_name(listed))
        || is_in_name(&squashed(get_listed_name(book, index)))
}

/// Whether a number may be trusted although [`is_participant_name`] is false, given that no
/// column lists the download's groups.
pub fn may_be_participant(book: &Book, index: usize, directory_name: &str) -> bool {
    let is_in_row = |student: &Student| student.line.texts().any(|it| it == directory_name);
    if is_in_row(&book.students[index]) {
        return true;
    }
    let has_room_for_groups = book
        .worksheet
        .is_some_and(|it| it.grade.unwrap_or(book.roles.len() - 1) > it.identifier + 2);
    let is_plausible = match book.name_column {
        Some(_) => differ_only_by_encoding(directory_name, get_listed_name(book, index)),
        None => !has_room_for_groups,
    };
    is_plausible && !book.students.iter().any(is_in_row)
}

fn get_listed_name(book: &Book, index: usize) -> &str {
    book.name_column
        .map_or("", |column| book.students[index].line.get(column))
}

/// A legacy code page turns each non-ASCII letter into another character, into a `?`, or into up
/// to two characters that may be ASCII. The other letters survive.
fn differ_only_by_encoding(a: &str, b: &str) -> bool {
    let is_comparable =
        |ascii: &str| count_letters(ascii) >= MIN_ASCII_LETTERS || is_garbled(a) || is_garbled(b);
    [(a, b), (b, a)].into_iter().any(|(shorter, longer)| {
        let lost_count = shorter.nfc().filter(|&c| !c.is_ascii() || c == '?').count();
        let (shorter, longer) = (keep_ascii(shorter), keep_ascii(longer));
        let mut rest = longer.chars();
        lost_count > 0
            && is_comparable(&shorter)
            && longer.len() <= shorter.len() + 2 * lost_count
            && shorter
                .chars()
                .all(|letter| rest.any(|other| other == letter))
    })
}

/// Whether `name` has characters that no name has, which shows that it was decoded wrongly.
fn is_garbled(name: &str) -> bool {
    name.nfc()
        .any(|c| c == '?' || !c.is_ascii() && !c.is_alphabetic() && !c.is_whitespace())
}

fn keep_ascii(name: &str) -> String {
    name.nfc()
        .filter(char::is_ascii_alphanumeric)
        .map(|c| c.to_ascii_lowercase())
        .collect()
}

fn count_letters(ascii: &str) -> usize {
    ascii.bytes().filter(u8::is_ascii_alphabetic).count()
}
