//! Reads the file.

use super::columns::Column;
use crate::course::{Course, check_near_misses};
use crate::gradebook::book::{Book, Student};
use crate::gradebook::matching::Index;
use crate::gradebook::people::{Person, squashed};
use crate::intake::Extension;
use crate::store::Key;
use crate::typed_file::read_at_most;
use anyhow::{Context, Result, anyhow, ensure};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// The file's name in a results directory.
pub const FILE_NAME: &str = "roster.csv";

const MAX_FILE_SIZE: u64 = 8 << 20;

/// A larger team is a section under the wrong heading.
const MAX_TEAM_SIZE: usize = 8;

/// What people type in a cell that has no value, as [`squashed`] gives it.
const EMPTY_WORDS: [&str; 7] = ["", "0", "no", "none", "na", "solo", "alone"];

/// The class list.
#[derive(Debug)]
pub struct Roster {
    pub(super) book: Book,
    /// One for each of the book's students.
    pub(super) entries: Vec<RosterEntry>,
    /// For each entry, the lowest index among it and its partners.
    pub(super) team_indices: Vec<usize>,
}

/// One student's line.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RosterEntry {
    /// The first id in the line, or else the name.
    pub id: String,
    /// The name, or else the first id.
    pub name: String,
    /// The section.
    pub section: Option<String>,
    /// Who marks their work.
    pub marker: Option<String>,
    /// Their extension.
    pub extension: Option<Extension>,
}

impl Roster {
    /// The roster in the results directory `out`, if it has one.
    pub fn read(out: &Path) -> Result<Option<Roster>> {
        let context = || format!("cannot use {}", out.join(FILE_NAME).display());
        let bytes = read_bytes(out)?;
        (bytes.map(|it| Roster::parse(&it).with_context(context))).transpose()
    }

    /// Fails if `course` has a roster and the results directory `out` has none.
    pub fn check_location(out: &Path, course: &Course, assignment_id: &str) -> Result<()> {
        let expected = out.join(FILE_NAME);
        let in_course = course.folder().map(|directory| directory.join(FILE_NAME));
        for path in in_course
            .into_iter()
            .chain(course.get_path(assignment_id, FILE_NAME))
        {
            ensure!(
                expected.exists() || !path.exists(),
                "{} would be ignored. Partners and extensions belong to one homework, so copy it to {}",
                path.display(),
                expected.display()
            );
        }
        Ok(())
    }

    /// A value that changes whenever the file in `out` is edited.
    pub fn compute_digest(out: &Path) -> Result<Option<Key>> {
        Ok(read_bytes(out)?.map(|bytes| Key::of([(FILE_NAME, &bytes[..])])))
    }

    pub(super) fn parse(bytes: &[u8]) -> Result<Roster> {
        let book = Book::read_roster(bytes, |it| Column::parse_heading(it).is_some())?;
        ensure!(!book.students.is_empty(), "it lists no students");
        let columns: Vec<_> = book.headings.texts().map(Column::parse_heading).collect();
        let table = Table {
            book: &book,
            columns,
        };
        let entries = (book.students.iter())
            .map(|student| table.parse_entry(student))
            .collect::<Result<_>>()?;
        let team_indices = table.find_teams()?;
        Ok(Roster {
            book,
            entries,
            team_indices,
        })
    }
}

fn read_bytes(out: &Path) -> Result<Option<Vec<u8>>> {
    check_near_misses(out, FILE_NAME)?;
    let path = out.join(FILE_NAME);
    ensure!(
        path.exists() || !path.with_extension("xlsx").exists(),
        "the kit cannot read roster.xlsx. Save it as {}",
        path.display()
    );
    let is_present = path.symlink_metadata().is_ok();
    (is_present.then(|| read_at_most(&path, MAX_FILE_SIZE))).transpose()
}

struct Table<'a> {
    book: &'a Book,
    columns: Vec<Option<Column>>,
}

impl<'a> Table<'a> {
    /// The heading and the text of each cell of `student` that is in a `column` and has a value.
    fn list_cells(&self, student: &'a Student, column: Column) -> Vec<(&'a str, &'a str)> {
        let is_label = matches!(column, Column::Section | Column::Marker);
        let has_value = |text: &str| match is_label {
            true => !squashed(text).is_empty(),
            false => !EMPTY_WORDS.contains(&&*squashed(text)),
        };
        let cells = self.book.headings.texts().zip(student.line.texts());
        (cells.zip(&self.columns))
            .filter(|((_, text), kind)| **kind == Some(column) && has_value(text))
            .map(|(cell, _)| cell)
            .collect()
    }

    fn parse_entry(&self, student: &'a Student) -> Result<RosterEntry> {
        let get_text = |column| Some(self.list_cells(student, column).first()?.1.to_owned());
        let number = student.line.number;
        let extensions = self.list_cells(student, Column::Extension);
        ensure!(
            extensions.len() <= 1,
            "line {number} has an extension under both {:?} and {:?}. Rename or remove a column",
            extensions[0].0,
            extensions[1].0
        );
        let parse_extension = |(heading, text): &(&str, &str)| {
            Extension::parse(text, heading)
                .map_err(|error| anyhow!("line {number} has the extension {text:?}: {error}"))
        };
        Ok(RosterEntry {
            id: self.book.get_first_id(student).to_owned(),
            name: student.person.label.clone(),
            section: get_text(Column::Section),
            marker: get_text(Column::Marker),
            extension: extensions.first().map(parse_extension).transpose()?,
        })
    }

    /// The indices of the students whom `student` names as partners.
    fn find_partners(&self, student: &'a Student, index: &Index) -> Result<BTreeSet<usize>> {
        let find = |text: &str| {
            let found = index.find(&Person::from_reference(text.trim()));
            found.map(|it| it.students[0]).map_err(|reason| {
                let number = student.line.number;
                anyhow!(
                    "line {number} names the partner {:?}, but {reason}",
                    text.trim()
                )
            })
        };
        let mut partners = BTreeSet::new();
        for (_, cell) in self.list_cells(student, Column::Partner) {
            let parts = cell
                .split([';', '&', '/', '\n'])
                .flat_map(|it| it.split(" and "));
            for part in parts.filter(|it| !it.trim().is_empty()) {
                // A comma may be inside one name, or between two.
                match find(part) {
                    Ok(partner) => partners.extend([partner]),
                    Err(error) => {
                        let several: Result<Vec<usize>> = part.split(',').map(find).collect();
                        partners.extend(several.map_err(|_| error)?);
                    }
                }
            }
        }
        Ok(partners)
    }

    fn find_teams(&self) -> Result<Vec<usize>> {
        let students = &self.book.students;
        let index = Index::of(students);
        let mut teams: Vec<usize> = (0..students.len()).collect();
        let mut first_members = BTreeMap::new();
        let mut named_teams = Vec::new();
        for (own, student) in students.iter().enumerate() {
            let mut named = self.find_partners(student, &index)?;
            named.insert(own);
            let team_cells = self.list_cells(student, Column::Team);
            let first_member = (team_cells.first())
                .map(|(_, name)| *first_members.entry(name.to_lowercase()).or_insert(own));
            for &other in named.iter().chain(&first_member) {
                join_teams(&mut teams, own, other);
            }
            named_teams.push(named);
        }
        let mut members: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
        for own in 0..teams.len() {
            teams[own] = teams[teams[own]];
            members.entry(teams[own]).or_default().push(own);
        }
        for (own, named) in named_teams.iter().enumerate() {
            let (team, number) = (&members[&teams[own]], students[own].line.number);
            ensure!(
                team.len() <= MAX_TEAM_SIZE,
                "the team of line {number} has {} members, who would share one mark. The limit is \
                 {MAX_TEAM_SIZE}. If it is a section, give its column the heading Section",
                team.len()
            );
            let names = team.iter().map(|&it| students[it].person.label.as_str());
            ensure!(
                named.len() == 1 || named.len() == team.len(),
                "the lines of {:?} disagree on who is whose partner (see line {number})",
                Vec::from_iter(names)
            );
        }
        Ok(teams)
    }
}

/// The union of a disjoint-set forest, in which no parent's index is above its child's.
fn join_teams(parents: &mut [usize], first: usize, second: usize) {
    let find_root = |mut index: usize| {
        while parents[index] != index {
            index = parents[index];
        }
        index
    };
    let (first, second) = (find_root(first), find_root(second));
    parents[first.max(second)] = first.min(second);
}
