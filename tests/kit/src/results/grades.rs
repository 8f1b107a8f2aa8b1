//! `grades.json`, from which every other summary of a class is made.

use super::decisions::{AdjustmentKind, LineComment};
use super::marks::Marks;
use super::review::{Concern, ConcernKind, find_concerns, find_unmarked_reason};
use crate::assessment::{Assessment, AttemptSummary, Identity};
use crate::gradebook::people::Person;
use crate::points::Points;
use crate::roster::RosterEntry;
use crate::store::Key;
use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use std::path::Path;

/// The file's name.
pub const FILE_NAME: &str = "grades.json";

/// Its version.
pub const FORMAT: u32 = 1;

/// The marks of a class.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Grades {
    /// The version of this format.
    pub format: u32,
    /// The version of the kit that wrote it.
    #[serde(default)]
    pub kit_version: String,
    /// The assignment's id.
    pub assignment: String,
    /// Its name for people.
    pub title: String,
    /// The last step that counts, unless they all do.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub through_step: Option<usize>,
    /// What the rubric is worth.
    pub max_score: Points,
    /// Tells whether the overrides have been edited since.
    pub overrides_digest: Key,
    /// The same for the roster, if there is one.
    pub roster_digest: Option<Key>,
    /// What needs a human but belongs to no submission.
    pub warnings: Vec<String>,
    /// The students in the roster who handed nothing in.
    #[serde(default)]
    pub missing: Vec<RosterEntry>,
    /// Everyone, in the order of their ids.
    pub submissions: Vec<Row>,
}

/// One submission's result.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Row {
    /// Whose it is.
    #[serde(flatten)]
    pub identity: Identity,
    /// Whether its score is a mark at all.
    pub state: State,
    /// The state that it would have if nothing awaited a marker.
    #[serde(default)]
    pub checks_state: State,
    /// Why it is not marked, or does not build.
    pub reason: Option<String>,
    /// What a human should look at.
    pub review: Vec<Concern>,
    /// Its points.
    #[serde(flatten)]
    pub marks: Marks,
    /// The ids of the challenges that were found.
    pub challenges: Vec<String>,
    /// The total of its time log.
    pub minutes: f64,
    /// Its names in the download.
    pub uploads: Vec<String>,
    /// Every attempt, from the earliest.
    #[serde(default)]
    pub attempts: Vec<AttemptSummary>,
    /// Identifies the code that is marked.
    pub version: Option<Key>,
    /// A marker's comment on the whole submission.
    pub comment: Option<String>,
    /// Markers' comments on its code, by file and line.
    #[serde(default)]
    pub line_comments: Vec<LineComment>,
    /// The ids of the work, other than a partner's, that has the same code.
    #[serde(default)]
    pub similar_to: Vec<String>,
    /// Their section in the roster.
    pub section: Option<String>,
    /// Their marker in the roster.
    pub marker: Option<String>,
    /// The ids of the rows that share its mark.
    #[serde(default)]
    pub partners: Vec<String>,
    /// Their names.
    #[serde(default)]
    pub partner_names: Vec<String>,
    /// The id of the partner whose submission is marked, unless the student's own is.
    pub submission_of: Option<String>,
    /// How a gradebook finds a partner who handed nothing in.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) roster_person: Option<Person>,
    /// The page to return to the student, from the folder of results.
    pub page: String,
    /// The page with nothing withheld. It is the same one unless the rubric hides something.
    pub staff_page: String,
}

/// How far a submission got.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum State {
    /// The upload could not be used, or something awaits a human. Its score is not a mark.
    NotMarked,
    /// It has only the marks that need no running game.
    NoBuild,
    /// It was played, or the instructor set its total.
    #[default]
    Marked,
}

impl Grades {
    /// The results in `out` as the last run left them.
    pub(super) fn read_unchecked(out: &Path) -> Result<Grades> {
        ensure!(
            !out.is_file(),
            "{} is a file. The folder that `grade` wrote comes first",
            out.display()
        );
        let path = out.join(FILE_NAME);
        let shown = path.display();
        let bytes = std::fs::read(&path).with_context(|| {
            format!("cannot read {shown}. Give the folder that `grade` wrote with --out")
        })?;
        (serde_json::from_slice(&bytes).ok())
            .filter(|grades: &Grades| grades.format == FORMAT)
            .with_context(|| format!("{shown} is damaged or from another kit. Grade again"))
    }

    /// Fails if the results in `out` have marks by hand for another milestone than `through_step`.
    pub fn check_milestone(out: &Path, through_step: Option<usize>) -> Result<()> {
        let Ok(old) = Grades::read_unchecked(out) else {
            return Ok(());
        };
        let has_hand_mark = |Row { marks, .. }: &Row| {
            marks.overrides().next().is_some()
                || marks.hand_rows.iter().any(|row| row.score.is_some())
                || (marks.adjustments.iter()).any(|it| it.kind == AdjustmentKind::Manual)
        };
        ensure!(
            old.through_step == through_step || !old.submissions.iter().any(has_hand_mark),
            "{} has marks that were given by hand for {}, and would not hold for other steps. \
             Grade into another --out",
            out.display(),
            old.title
        );
        Ok(())
    }

    /// The marks that exist, from the lowest.
    pub fn sorted_scores(&self) -> Vec<Points> {
        let mut scores: Vec<Points> = self.submissions.iter().filter_map(Row::mark).collect();
        scores.sort();
        scores
    }

    /// The mark in the middle, if anyone has one.
    pub fn median(&self) -> Option<Points> {
        let scores = self.sorted_scores();
        let upper = *scores.get(scores.len() / 2)?;
        Some((scores[(scores.len() - 1) / 2] + upper).times(0.5))
    }

    /// How many submissions have a hand row to mark. Partners count once.
    pub fn count_unmarked_by_hand(&self) -> usize {
        let rows = self
            .submissions
            .iter()
            .filter(|row| row.is_awaiting_marker());
        rows.filter(|row| row.submission_of.is_none() && !row.marks.list_unmarked_rows().is_empty())
            .count()
    }

    /// The submissions that need a human, the most pressing first.
    pub fn to_review(&self) -> Vec<&Row> {
        let concerning = |row: &&Row| {
            // A partner's row repeats the concerns of the submission's own.
            let is_own =
                |it: &Concern| row.submission_of.is_none() || it.kind == ConcernKind::Roster;
            row.review.iter().any(is_own)
        };
        let mut rows: Vec<&Row> = self.submissions.iter().filter(concerning).collect();
        rows.sort_by_key(|row| row.review.iter().map(|concern| concern.kind).min());
        rows
    }
}

impl Row {
    /// The row of an assessment, without what the roster and the markers add.
    pub(super) fn new(one: &Assessment, marks: Marks) -> Row {
        let unmarked_reason =
            (one.upload.problem.clone()).or_else(|| find_unmarked_reason(&one.findings, &marks));
        let (state, reason) = match (unmarked_reason, &one.findings.build_failure) {
            (Some(reason), _) => (State::NotMarked, Some(reason)),
            (None, Some(failure)) => (State::NoBuild, Some(failure.summary.clone())),
            (None, None) => (State::Marked, None),
        };
        let challenges = one.findings.challenges.iter();
        Row {
            identity: one.identity.clone(),
            state: if marks.is_set_by_hand() {
                State::Marked
            } else {
                state
            },
            checks_state: state,
            reason,
            review: find_concerns(one, &marks),
            marks,
            challenges: challenges.map(|found| found.id.clone()).collect(),
            minutes: one.findings.time_log.minutes,
            uploads: one.upload.names.clone(),
            attempts: one.history.attempts.clone(),
            version: None,
            comment: None,
            line_comments: Vec::new(),
            similar_to: one.similar_to.clone(),
            section: None,
            marker: None,
            partners: Vec::new(),
            partner_names: Vec::new(),
            submission_of: None,
            roster_person: None,
            page: String::new(),
            staff_page: String::new(),
        }
    }

    /// Makes its score no mark. An earlier reason for that stands.
    pub(super) fn withhold_mark(&mut self, reason: &str) {
        if self.state != State::NotMarked {
            (self.state, self.reason) = (State::NotMarked, Some(reason.to_owned()));
        }
    }

    /// Whether the checks have finished with it, and only a marker's decision is missing.
    pub fn is_awaiting_marker(&self) -> bool {
        self.state == State::NotMarked && self.checks_state != State::NotMarked
    }

    /// Whether it has a mark, or awaits only a marker.
    pub fn is_checked(&self) -> bool {
        self.mark().is_some() || self.is_awaiting_marker()
    }

    /// The id of the submission that is marked: its own, or a partner's.
    pub fn get_submission_id(&self) -> &str {
        self.submission_of.as_ref().unwrap_or(&self.identity.id)
    }

    /// Its score, unless it was not marked.
    pub fn mark(&self) -> Option<Points> {
        (self.state != State::NotMarked).then_some(self.marks.score)
    }

    /// The attempt that the mark is for.
    pub fn get_counted_attempt(&self) -> Option<&AttemptSummary> {
        self.attempts.iter().find(|attempt| attempt.is_counted)
    }

    /// Whether the mark is for files that staff edited.
    pub fn is_edited(&self) -> bool {
        self.get_counted_attempt().is_some_and(|it| it.is_edited)
    }
}
