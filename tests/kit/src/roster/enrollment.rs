//! Joins the roster with the submissions.

use super::file::{FILE_NAME, Roster, RosterEntry};
use crate::assessment::Identity;
use crate::gradebook::matching::find_rows;
use crate::gradebook::people::{IdKind, Person};
use crate::intake::{self, Extension};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

/// Who shares a mark with whom, and who has none.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Enrollment {
    /// Each has a member with a submission. Without a partner, a student is a team of one.
    pub teams: Vec<Vec<Member>>,
    /// The students who handed nothing in, and have no partner who did.
    pub missing: Vec<RosterEntry>,
}

/// Somebody who gets a row in the results.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Member {
    /// The id of their row.
    pub id: String,
    /// The name of their page.
    pub slug: String,
    /// The index of their own submission.
    pub submission_index: Option<usize>,
    /// Their lines in the roster: several for a platform's group.
    pub entries: Vec<RosterEntry>,
    /// How a gradebook finds them, if they have no submission.
    pub person: Option<Person>,
    /// Why the roster has no line for them.
    pub problem: Option<String>,
}

impl Enrollment {
    /// Matches `roster` with `submissions`, each of which is an identity and its uploads' names.
    pub fn new(roster: Option<&Roster>, submissions: &[(&Identity, &[String])]) -> Enrollment {
        let mut members: Vec<Member> = (submissions.iter().enumerate())
            .map(|(index, (identity, _))| Member {
                id: identity.id.clone(),
                slug: identity.slug.clone(),
                submission_index: Some(index),
                ..Member::default()
            })
            .collect();
        let Some(roster) = roster else {
            return Enrollment {
                teams: members.into_iter().map(|it| vec![it]).collect(),
                missing: Vec::new(),
            };
        };
        let owners = find_owners(roster, submissions, &mut members);
        // A platform's group is one submission, which joins the team of its first line.
        let mut team_indices = vec![None; members.len()];
        for (line, owner) in owners.iter().enumerate() {
            if let Some(owner) = *owner {
                members[owner].entries.push(roster.entries[line].clone());
                team_indices[owner].get_or_insert(roster.team_indices[line]);
            }
        }
        let names = members.iter().flat_map(|it| [&it.id, &it.slug]);
        let mut used_names: BTreeSet<String> = names.map(|it| it.to_lowercase()).collect();
        let mut teams: BTreeMap<usize, Vec<Member>> = BTreeMap::new();
        for (index, (member, team)) in members.into_iter().zip(team_indices).enumerate() {
            let team = team.unwrap_or(roster.entries.len() + index);
            teams.entry(team).or_default().push(member);
        }
        let mut missing = Vec::new();
        for (line, entry) in roster.entries.iter().enumerate() {
            match (owners[line], teams.get_mut(&roster.team_indices[line])) {
                (Some(_), _) => {}
                (None, None) => missing.push(entry.clone()),
                (None, Some(team)) => {
                    let (mut id, mut slug) = (entry.id.clone(), intake::slug(&entry.id));
                    let is_used = |name: &str| used_names.contains(&name.to_lowercase());
                    while is_used(&id) || is_used(&slug) {
                        (id, slug) = (id + "-partner", slug + "-partner");
                    }
                    used_names.extend([id.to_lowercase(), slug.to_lowercase()]);
                    team.push(Member {
                        id,
                        slug,
                        entries: vec![entry.clone()],
                        person: Some(roster.book.students[line].person.clone()),
                        ..Member::default()
                    });
                }
            }
        }
        let teams = teams.into_values().collect();
        Enrollment { teams, missing }
    }

    /// The extensions that apply to each submission, by its index: those of its whole team.
    pub fn list_extensions(&self) -> BTreeMap<usize, Vec<&Extension>> {
        let mut by_submission = BTreeMap::new();
        for team in &self.teams {
            let entries = team.iter().flat_map(|member| &member.entries);
            let extensions: Vec<_> = entries.filter_map(|it| it.extension.as_ref()).collect();
            for index in team.iter().filter_map(|member| member.submission_index) {
                by_submission.insert(index, extensions.clone());
            }
        }
        by_submission
    }
}

/// For each line of `roster`, the index of its submission. Notes the problems in `members`.
fn find_owners(
    roster: &Roster,
    submissions: &[(&Identity, &[String])],
    members: &mut [Member],
) -> Vec<Option<usize>> {
    let mut senders = Vec::new();
    for (index, (identity, uploads)) in submissions.iter().enumerate() {
        let mut people = Person::list_senders(identity, uploads);
        if let [person] = &mut people[..] {
            person.add_id(IdKind::Submission, &identity.id);
        }
        senders.extend(people.into_iter().map(|person| (index, person)));
    }
    let people: Vec<&Person> = senders.iter().map(|(_, person)| person).collect();
    let mut owners = vec![None; roster.entries.len()];
    for ((index, person), found) in senders.iter().zip(find_rows(&people, &roster.book)) {
        match found {
            Ok(found) => (found.students.iter()).for_each(|&line| owners[line] = Some(*index)),
            Err(reason) => {
                let name = &person.label;
                let problem = format!("{name} was not found in {FILE_NAME}: {reason}.");
                members[*index].problem = Some(problem);
            }
        }
    }
    owners
}
