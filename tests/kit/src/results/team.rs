//! Partners, and which of their submissions counts. A student with no partner is a team of one.

use super::inputs::{ScoringInputs, Submission};
use super::marks::Marks;
use crate::assessment::{Identity, Platform};
use crate::gradebook::people::IdKind;
use crate::marking::{Change, Field, Log, Target, Value, merge_changes};
use crate::overrides::Overrides;
use crate::roster::Member;
use crate::store::Key;
use std::cmp::Reverse;

/// Students who share a mark. What staff enter for one applies to all.
pub struct Team<'a> {
    pub members: &'a [Member],
    /// Those of `overrides.toml` and of the markers.
    pub changes: Vec<Change>,
    /// Changes with the code of any member.
    pub version: Key,
    /// `None` if the members handed in different code, and nobody has chosen.
    pub counted: Option<&'a Submission>,
    inputs: &'a ScoringInputs,
}

impl<'a> Team<'a> {
    pub fn new(inputs: &'a ScoringInputs, index: usize, overrides: &Overrides, log: &Log) -> Self {
        let members = &inputs.enrollment.teams[index];
        let indices = members.iter().filter_map(|it| it.submission_index);
        let list_changes = |member: &Member| {
            let saved = log.list_changes(&member.id).cloned();
            let has_rival = indices.clone().count() > 1;
            let typed = overrides.list_changes(&member.id).into_iter();
            saved.chain(typed.filter(move |it| has_rival || it.edit.target != Target::Submission))
        };
        let versions: String = (indices.clone())
            .map(|index| inputs.submissions[index].code_version.to_string())
            .collect();
        let mut team = Team {
            members,
            changes: members.iter().flat_map(list_changes).collect(),
            version: Key::of([("team", versions.as_bytes())]),
            counted: None,
            inputs,
        };
        team.counted = team.choose_submission();
        team
    }

    /// The submission that `member` handed in.
    pub fn get_own_submission(&self, member: &Member) -> Option<&'a Submission> {
        Some(&self.inputs.submissions[member.submission_index?])
    }

    /// The submission that the row of `member` shows.
    pub fn get_shown_submission(&self, member: &Member) -> &'a Submission {
        let mut members = [member].into_iter().chain(self.members);
        (self.counted)
            .or_else(|| members.find_map(|it| self.get_own_submission(it)))
            .expect("a team has a submission")
    }

    /// The merged changes, for the code of `submission`.
    pub fn list_fields(&self, submission: &Submission) -> Vec<Field> {
        merge_changes(&Vec::from_iter(&self.changes), |target| match target {
            Target::Submission => Some(&self.version),
            _ => Some(&submission.code_version),
        })
    }

    /// Whether any member has an extension.
    pub fn has_extension(&self) -> bool {
        let mut entries = self.members.iter().flat_map(|member| &member.entries);
        entries.any(|entry| entry.extension.is_some())
    }

    /// Whether it fits no line of the roster, while a line that nobody fits has an extension.
    pub fn may_have_unmatched_extension(&self) -> bool {
        let missing = &self.inputs.enrollment.missing;
        self.members.iter().any(|member| member.problem.is_some())
            && missing.iter().any(|entry| entry.extension.is_some())
    }

    /// Who `member` is, with the time of the submission that their row shows.
    pub fn get_identity(&self, member: &Member) -> Identity {
        let shown = &self.get_shown_submission(member).assessment.identity;
        let own = match self.get_own_submission(member) {
            Some(own) => own.assessment.identity.clone(),
            None => Identity {
                id: member.id.clone(),
                slug: member.slug.clone(),
                name: member.entries[0].name.clone(),
                platform: shown.platform,
                platform_id: (member.person.as_ref())
                    .filter(|_| shown.platform == Some(Platform::Moodle))
                    .and_then(|person| Some(person.get_id(IdKind::Participant)?.to_owned())),
                ..Identity::default()
            },
        };
        Identity {
            submitted_at: shown.submitted_at.clone(),
            utc_offset_minutes: shown.utc_offset_minutes,
            late: shown.late,
            ..own
        }
    }

    /// A human's choice, or else the best for the team among uploads of the same code.
    fn choose_submission(&self) -> Option<&'a Submission> {
        let submissions = self
            .members
            .iter()
            .filter_map(|it| self.get_own_submission(it));
        let mut candidates: Vec<&Submission> = submissions.collect();
        if let [only] = candidates[..] {
            return Some(only);
        }
        let fields = self.list_fields(candidates.first()?);
        let choice = (fields.iter()).find(|it| it.target == Target::Submission && !it.is_outdated);
        if let Some(Value::Submission { id }) = choice.and_then(Field::get_value)
            && let Some(chosen) = candidates
                .iter()
                .find(|it| it.assessment.identity.id == *id)
        {
            return Some(chosen);
        }
        let is_usable = |it: &&Submission| it.assessment.upload.problem.is_none();
        if !candidates.iter().any(is_usable) {
            return candidates.first().copied();
        }
        candidates.retain(is_usable);
        let is_same = (candidates.iter()).all(|it| it.code_version == candidates[0].code_version);
        let rank = |Submission { assessment, .. }: &&Submission| {
            let score = Marks::of(&self.inputs.rubric, &assessment.findings).score;
            let day_count = assessment.history.days_late;
            (assessment.identity.late, day_count, Reverse(score))
        };
        candidates.into_iter().min_by_key(rank).filter(|_| is_same)
    }
}
