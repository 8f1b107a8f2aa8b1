//! An exported gradebook: its headings, and who is in it.

use super::people::{IdKind, Person, squashed};
use super::roles::{self, Role};
use super::sheet::{DELIMITERS, Line, Text};
use super::worksheet::{Worksheet, get_identifier_prefix, is_capitalized_word};
use anyhow::{Context, Result, ensure};

/// How far down the headings may be, below a title and the like.
const MOST_LINES_ABOVE: usize = 20;

const NO_PERSON_COLUMN: &str = "no heading says who is who, as ID, Username, Email address or Full \
    name would. Name the column that does with --match-on";

/// A gradebook.
#[derive(Debug)]
pub struct Book {
    pub text: Text,
    pub delimiter: u8,
    pub headings: Line,
    pub roles: Vec<Option<Role>>,
    /// Canvas's row of each column's maximum.
    pub points_possible: Option<Line>,
    pub students: Vec<Student>,
    /// Its layout, if it is Moodle's grading worksheet.
    pub worksheet: Option<Worksheet>,
    /// The column of full names, even if `--match-on` names another.
    pub name_column: Option<usize>,
}

/// A student's row.
#[derive(Debug)]
pub struct Student {
    pub line: Line,
    pub person: Person,
}

impl Book {
    /// Reads a file. `match_on` names a column that says who is who, in place of the usual ones.
    pub fn read(file: &[u8], match_on: Option<&str>) -> Result<Book> {
        let text = Text::new(file)?;
        let (delimiter, above) = find_headings(&text, match_on)?;
        let (headings, lines) = split_headings(&text, delimiter, above);
        let mut roles = roles::parse_headings(&headings, None);
        let has_other_role = roles
            .first()
            .is_some_and(|it| it.is_some_and(|it| it != Role::Chosen));
        let worksheet = Worksheet::detect(&headings, &lines, has_other_role);
        roles::infer(&mut roles, &headings, &lines, worksheet);
        let name_column = roles.iter().position(|it| *it == Some(Role::FullName));
        if match_on.is_some() {
            let chosen = roles::parse_headings(&headings, match_on);
            let keep_participant = |(chosen, inferred): (Option<Role>, Option<Role>)| match inferred
            {
                Some(Role::Id(IdKind::Participant)) => chosen.and(inferred),
                _ => chosen,
            };
            roles = chosen
                .into_iter()
                .zip(roles)
                .map(keep_participant)
                .collect();
        }
        ensure!(roles.iter().any(Option::is_some), NO_PERSON_COLUMN);
        let book = Book {
            text,
            delimiter,
            headings,
            roles,
            points_possible: None,
            students: Vec::new(),
            worksheet,
            name_column,
        };
        book.add_students(lines)
    }

    /// Reads a class list. No column whose heading `is_reserved` says who is who.
    pub fn read_roster(file: &[u8], is_reserved: fn(&str) -> bool) -> Result<Book> {
        let text = Text::new(file)?;
        let (delimiter, above) = find_named_headings(&text, None, 2)
            .or_else(|| find_named_headings(&text, None, 1))
            .context("no heading says who is who, as ID, Username, Email or Name would")?;
        let (headings, lines) = split_headings(&text, delimiter, above);
        let mut roles = roles::parse_headings(&headings, None);
        let is_from_canvas = headings.texts().any(|it| it.starts_with("SIS "));
        for (role, heading) in roles.iter_mut().zip(headings.texts()) {
            if is_reserved(heading) {
                *role = None;
            } else if squashed(heading) == "id" && !is_from_canvas {
                *role = Some(Role::Chosen);
            }
        }
        let book = Book {
            worksheet: Worksheet::detect(&headings, &lines, true),
            name_column: roles.iter().position(|it| *it == Some(Role::FullName)),
            text,
            delimiter,
            headings,
            roles,
            points_possible: None,
            students: Vec::new(),
        };
        let mut book = book.add_students(lines)?;
        (book.students).retain(|it| !["", "total"].contains(&&*squashed(&it.person.label)));
        for Student { line, person } in &mut book.students {
            for (text, _) in line.texts().zip(&book.roles).filter(|it| it.1.is_some()) {
                person.add_id(IdKind::Submission, text);
            }
        }
        Ok(book)
    }

    /// The first id in the row of `student`, or else the name.
    pub fn get_first_id<'a>(&self, student: &'a Student) -> &'a str {
        let is_id = |role: &Option<Role>| matches!(role, Some(Role::Id(_) | Role::Chosen));
        let mut cells = student.line.texts().zip(&self.roles);
        let cell = cells.find(|(text, role)| is_id(role) && !text.is_empty());
        cell.map_or(&student.person.label, |(text, _)| text)
    }

    fn add_students(self, lines: Vec<Line>) -> Result<Book> {
        let Book { text, roles, .. } = &self;
        let canvas_id = (roles.iter()).position(|it| *it == Some(Role::Id(IdKind::Canvas)));
        let (mut students, mut points_possible) = (Vec::new(), None);
        for line in lines {
            let number = line.number;
            ensure!(
                !text.has_open_quote(&line),
                "line {number} has a quotation mark that is not closed. Export it again"
            );
            ensure!(
                line.texts().skip(roles.len()).all(str::is_empty),
                "line {number} has more cells than there are headings. Export it again"
            );
            let person = person_in(&line, roles);
            if line.texts().any(|text| squashed(text) == "pointspossible")
                || canvas_id.is_some_and(|column| roles::is_points_possible(&line, column))
            {
                points_possible = Some(line);
            } else if !person.label.is_empty() {
                students.push(Student { line, person });
            }
        }
        Ok(Book {
            points_possible,
            students,
            ..self
        })
    }

    /// The column with this heading, spelt as [`squashed`] gives it.
    pub fn column(&self, heading: &str) -> Option<usize> {
        self.headings.texts().position(|it| squashed(it) == heading)
    }
}

/// The headings, which follow `above` records, and the records below them that are not empty.
fn split_headings(text: &Text, delimiter: u8, above: usize) -> (Line, Vec<Line>) {
    let mut lines = text.lines(delimiter).skip(above);
    let headings = lines.next().unwrap_or_default();
    let filled = lines.filter(|line| line.texts().any(|it| !it.is_empty()));
    (headings, filled.collect())
}

/// The separator, and how many records stand above the headings.
fn find_headings(text: &Text, match_on: Option<&str>) -> Result<(u8, usize)> {
    let named = find_named_headings(text, match_on, 2);
    match match_on {
        Some(heading) => named.with_context(|| format!("it has no column {heading:?}")),
        None => (named.or_else(|| find_widest_line(text))).context(NO_PERSON_COLUMN),
    }
}

/// The line with the most known headings, among those with at least `min_cell_count` filled cells.
fn find_named_headings(
    text: &Text,
    match_on: Option<&str>,
    min_cell_count: usize,
) -> Option<(u8, usize)> {
    let mut best = None;
    for delimiter in DELIMITERS {
        for (above, line) in text.lines(delimiter).take(MOST_LINES_ABOVE).enumerate() {
            let known = roles::parse_headings(&line, match_on)
                .iter()
                .flatten()
                .count();
            let is_table = line.texts().filter(|text| !text.is_empty()).count() >= min_cell_count;
            if is_table && known > best.map_or(0, |(most, _)| most) {
                best = Some((known, (delimiter, above)));
            }
        }
    }
    best.map(|(_, found)| found)
}

/// Headings in an unknown language: the first line with the most filled cells, among those that
/// have as many cells as the next line.
fn find_widest_line(text: &Text) -> Option<(u8, usize)> {
    let mut best = None;
    for delimiter in DELIMITERS {
        let lines: Vec<Line> = text.lines(delimiter).take(MOST_LINES_ABOVE).collect();
        for (above, pair) in lines.windows(2).enumerate() {
            let filled_count = pair[0].texts().filter(|text| !text.is_empty()).count();
            let is_table = pair[0].texts().count() == pair[1].texts().count();
            if is_table && filled_count > best.map_or(1, |(most, _)| most) {
                best = Some((filled_count, (delimiter, above)));
            }
        }
    }
    best.map(|(_, found)| found)
}

fn person_in(line: &Line, roles: &[Option<Role>]) -> Person {
    let cells = || line.texts().zip(roles).filter(|cell| !cell.0.is_empty());
    let cell = |role| {
        cells()
            .find(|cell| *cell.1 == Some(role))
            .map(|cell| cell.0)
    };
    let name = match (cell(Role::FirstName), cell(Role::LastName)) {
        (None, None) => cell(Role::FullName)
            .or(cell(Role::Chosen))
            .map(str::to_owned),
        (first, last) => Some(format!("{}, {}", last.unwrap_or(""), first.unwrap_or(""))),
    };
    let any_id = cells().find(|cell| cell.1.is_some()).map(|cell| cell.0);
    let mut person = Person::called(name.as_deref().or(any_id).unwrap_or_default());
    for (text, role) in cells() {
        add_ids(&mut person, text, *role);
    }
    if let Some(name) = name {
        person.add_name(&name);
        if let Some((before, after)) = name.split_once(',').or(name.rsplit_once(' ')) {
            person.add_name(&format!("{after}{before}"));
        }
    }
    person
}

fn add_ids(person: &mut Person, text: &str, role: Option<Role>) {
    use IdKind::{Email, Login, Mailbox, Participant, StudentNumber};
    let is_number = |word: &str| word.bytes().all(|byte| byte.is_ascii_digit());
    let kinds = match role {
        Some(Role::Id(kind)) => vec![kind],
        Some(Role::AnyId) => vec![StudentNumber, Login],
        Some(Role::Chosen) => match text.rsplit_once(' ') {
            // "Participant 17", in any language.
            Some((_, last)) if is_number(last) => vec![Participant],
            Some(_) => Vec::new(),
            None if text.contains('@') => vec![Email],
            None if get_identifier_prefix(text).is_some_and(is_capitalized_word) => {
                vec![Participant, StudentNumber, Login]
            }
            None => vec![StudentNumber, Login],
        },
        _ => return,
    };
    for kind in kinds {
        person.add_id(kind, text);
    }
    if let Some((mailbox, _)) = text.split_once('@') {
        person.add_id(Mailbox, mailbox);
    }
}
