//! Moodle's grading worksheet. Its headings follow the site's language, but its columns have a
//! fixed order: identifier, name (unless marking is blind), user fields, status, group, marker,
//! grade, maximum or scale, and then dates and comments.

use super::people::squashed;
use super::sheet::Line;

/// The indexes of a worksheet's columns.
#[derive(Clone, Copy, Debug)]
pub struct Worksheet {
    pub identifier: usize,
    pub grade: Option<usize>,
    pub maximum: Option<usize>,
    /// The column that lists the permitted grades, one on each line.
    pub scale: Option<usize>,
}

impl Worksheet {
    /// `has_other_role` is whether the first heading is known as another kind of column.
    pub fn detect(headings: &Line, rows: &[Line], has_other_role: bool) -> Option<Worksheet> {
        let find_heading = |name| headings.texts().position(|it| squashed(it) == name);
        let identifier = find_heading("identifier")
            .or_else(|| (!has_other_role && has_participant_ids(rows)).then_some(0))?;
        let is_participant =
            |row: &&Line| row.get(identifier).ends_with(|c: char| c.is_ascii_digit());
        let rows: Vec<&Line> = rows.iter().filter(is_participant).collect();
        let get_constant = |column: usize| {
            let first = rows.first()?.get(column);
            rows.iter()
                .all(|row| row.get(column) == first)
                .then_some(first)
        };
        let follows_grades = |column: usize, is_grade: &dyn Fn(&str) -> bool| {
            let mut grades = rows.iter().map(|row| row.get(column - 1));
            grades.all(|text| text.is_empty() || is_grade(text))
        };
        let columns = identifier + 2..headings.texts().count();
        let is_maximum = |&column: &usize| {
            get_constant(column).is_some_and(is_number) && follows_grades(column, &is_number)
        };
        let is_scale = |&column: &usize| {
            get_constant(column).is_some_and(|scale| {
                scale.contains('\n')
                    && follows_grades(column, &|text| scale.lines().any(|it| it.trim() == text))
            })
        };
        // The last one, because every student may already have the same grade.
        let maximum = find_heading("maximumgrade").or_else(|| columns.clone().rfind(is_maximum));
        let scale = find_heading("scale").or_else(|| columns.clone().find(is_scale));
        // A comment that is the same for everyone can look like a scale.
        let scale = scale.filter(|_| maximum.is_none());
        Some(Worksheet {
            identifier,
            grade: find_heading("grade").or_else(|| maximum.or(scale)?.checked_sub(1)),
            maximum,
            scale,
        })
    }
}

/// The word before the number in an identifier such as `Participant 11` or `Teilnehmer/in11`.
pub fn get_identifier_prefix(identifier: &str) -> Option<&str> {
    let prefix = identifier.trim_end_matches(|c: char| c.is_ascii_digit());
    (prefix.len() < identifier.len()).then_some(prefix.trim_end())
}

fn has_participant_ids(rows: &[Line]) -> bool {
    let mut prefixes = rows
        .iter()
        .filter_map(|row| get_identifier_prefix(row.get(0)));
    let Some(prefix) = prefixes.next() else {
        return false;
    };
    is_capitalized_word(prefix)
        && 2 * (1 + prefixes.filter(|other| *other == prefix).count()) > rows.len()
}

/// Whether `prefix` is unlike the start of a username or a student number: `student01`, `N007`.
pub fn is_capitalized_word(prefix: &str) -> bool {
    prefix.starts_with(|c: char| c.is_alphabetic() && !c.is_ascii_lowercase())
        && (!prefix.is_ascii() || prefix.len() > 3 && prefix.contains(char::is_lowercase))
}

fn is_number(text: &str) -> bool {
    let is_part = |c: char| c.is_ascii_digit() || c.is_whitespace() || ".,".contains(c);
    text.contains(|c: char| c.is_ascii_digit()) && text.chars().all(is_part)
}
