//! Finds each person's row: by id, and by name only where that leaves no doubt.

use super::book::{Book, Student};
use super::moodle::{self, Groups};
use super::people::{Id, IdKind, Person};
use std::collections::{BTreeMap, BTreeSet};

/// What a match rests on. The first is the stronger.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Ground {
    Id,
    Group,
    Name,
}

/// A person's row, or the rows of a group's members, as indexes among the students.
#[derive(Clone, Debug)]
pub struct Match {
    pub students: Vec<usize>,
    pub ground: Ground,
}

/// For each of `people`, their rows or why they have none. No row is given to two.
pub fn find_rows(people: &[&Person], book: &Book) -> Vec<Result<Match, String>> {
    let index = Index::of(&book.students);
    let mut found: Vec<_> = people.iter().map(|person| index.find(person)).collect();
    resolve_moodle_names(people, book, &mut found);
    let mut claims: BTreeMap<usize, Vec<(usize, Ground)>> = BTreeMap::new();
    for (claimant, one) in found.iter().enumerate() {
        if let Ok(Match { students, ground }) = one {
            for student in students {
                claims
                    .entry(*student)
                    .or_default()
                    .push((claimant, *ground));
            }
        }
    }
    let reject_contested = |(claimant, one): (usize, Result<Match, String>)| {
        let one = one?;
        let is_rival = |claim: &&(usize, Ground)| claim.0 != claimant && claim.1 <= one.ground;
        for &student in &one.students {
            if let Some(&(rival, _)) = claims[&student].iter().find(is_rival) {
                let number = book.students[student].line.number;
                return Err(format!("line {number} also fits {}", people[rival].label));
            }
        }
        Ok(one)
    };
    found
        .into_iter()
        .enumerate()
        .map(reject_contested)
        .collect()
}

/// Decides whether Moodle's directories are groups' or participants', and corrects `found`.
fn resolve_moodle_names(people: &[&Person], book: &Book, found: &mut [Result<Match, String>]) {
    let get_id_match = |found: &Result<Match, String>| {
        let found = found.as_ref().ok().filter(|it| it.ground == Ground::Id)?;
        Some(found.students[0])
    };
    let directories: Vec<(&str, &mut Result<Match, String>)> = (people.iter().zip(found))
        .filter_map(|(person, found)| Some((person.moodle_name.as_deref()?, found)))
        .collect();
    let names: Vec<&str> = directories.iter().map(|(name, _)| *name).collect();
    let participant_count = (directories.iter())
        .filter(|(name, found)| {
            get_id_match(found).is_some_and(|row| moodle::is_participant_name(book, row, name))
        })
        .count();
    let groups = Groups::detect(book, &names).filter(|(_, count)| *count > participant_count);
    // Blind marking gives every directory the same name.
    let is_blind = names.len() > 1 && names.iter().all(|name| *name == names[0]);
    for (name, found) in directories {
        if let Some((groups, _)) = &groups {
            let members = groups.find_members(name).ok_or("no row is in this group");
            *found = (members.map_err(str::to_owned)).map(|members| Match {
                students: members.to_vec(),
                ground: Ground::Group,
            });
        } else if let Some(row) = get_id_match(found)
            && !is_blind
            && !moodle::is_participant_name(book, row, name)
            && !moodle::may_be_participant(book, row, name)
        {
            let number = book.students[row].line.number;
            *found = Err(format!("line {number} has this number, but another name"));
        }
    }
}

/// The students of a book, by their ids and names.
pub struct Index<'a> {
    students: &'a [Student],
    by_id: BTreeMap<&'a Id, Vec<usize>>,
    by_name: BTreeMap<&'a String, Vec<usize>>,
}

impl<'a> Index<'a> {
    pub fn of(students: &'a [Student]) -> Index<'a> {
        let mut index = Index {
            students,
            by_id: BTreeMap::new(),
            by_name: BTreeMap::new(),
        };
        for (at, Student { person, .. }) in students.iter().enumerate() {
            for id in &person.ids {
                index.by_id.entry(id).or_default().push(at);
            }
            for name in &person.names {
                index.by_name.entry(name).or_default().push(at);
            }
        }
        index
    }

    pub fn find(&self, person: &Person) -> Result<Match, String> {
        let by_id = person.ids.iter().filter_map(|id| self.by_id.get(id));
        let by_name = person.names.iter().filter_map(|it| self.by_name.get(it));
        let (student, ground) = match self.only(by_id, "id")? {
            Some(student) => (student, Ground::Id),
            None => (
                self.only(by_name, "name")?.ok_or("no row fits")?,
                Ground::Name,
            ),
        };
        let Student {
            line,
            person: listed,
        } = &self.students[student];
        let number = line.number;
        match ground {
            Ground::Name if ids_disagree(person, listed) => {
                Err(format!("line {number} has this name, but another id"))
            }
            _ => Ok(Match {
                students: vec![student],
                ground,
            }),
        }
    }

    fn only<'b>(
        &self,
        found: impl Iterator<Item = &'b Vec<usize>>,
        what: &str,
    ) -> Result<Option<usize>, String> {
        let found: BTreeSet<usize> = found.flatten().copied().collect();
        if found.len() <= 1 {
            return Ok(found.first().copied());
        }
        let number_of = |&at: &usize| self.students[at].line.number.to_string();
        let numbers: Vec<String> = found.iter().take(5).map(number_of).collect();
        Err(format!("the {what} fits lines {}", numbers.join(" and ")))
    }
}

/// No id matched, so if both sides have one of the same sort these are two people.
fn ids_disagree(person: &Person, listed: &Person) -> bool {
    let mut kinds = person.ids.iter().map(|id| id.kind);
    !person.ids_are_guesses && kinds.any(|kind| kind != IdKind::Submission && listed.has(kind))
}
