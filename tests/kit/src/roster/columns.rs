//! The columns that a roster has besides those that identify a student.

use crate::gradebook::people::squashed;

/// What a column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    Partner,
    Team,
    Extension,
    Marker,
    Section,
}

/// A heading belongs to the first column that has one of its words. "Group" is a section: taking a
/// tutorial group for partners would give marks to students who handed nothing in.
const KEYWORDS: [(Column, &[&str]); 5] = [
    (Column::Partner, &["partner", "teammate"]),
    (
        Column::Extension,
        &["extension", "extended", "deadline", "due"],
    ),
    (
        Column::Marker,
        &["marker", "grader", "ta", "tutor", "assistant"],
    ),
    (Column::Team, &["team", "pair"]),
    (
        Column::Section,
        &["section", "group", "lab", "tutorial", "class"],
    ),
];

/// A keyword of this length is still recognised with a typing error.
const MIN_FUZZY_LENGTH: usize = 7;

impl Column {
    /// The column that `heading` names, as "Partner's e-mail" or "Extension (days)" do.
    pub fn parse_heading(heading: &str) -> Option<Column> {
        let words = heading.split(|c: char| !c.is_alphabetic()).map(squashed);
        let words: Vec<String> = words.collect();
        let has_keyword = |keyword: &&str| {
            words.iter().any(|word| {
                word.strip_suffix('s').unwrap_or(word) == *keyword
                    || word == keyword
                    || keyword.len() >= MIN_FUZZY_LENGTH
                        && (word.starts_with(keyword)
                            || strsim::damerau_levenshtein(word, keyword) <= 1)
            })
        };
        // A platform's export names its assignments "Lab 1 (4711)" or "Pair work [Total Pts: 10]".
        let is_assignment = heading.contains('[')
            || (heading.rsplit_once('(')).is_some_and(|(_, it)| it.starts_with(char::is_numeric));
        let found = KEYWORDS.iter().find(|(_, it)| it.iter().any(has_keyword));
        found.map(|(column, _)| *column).filter(|_| !is_assignment)
    }
}
