//! One student's attempts, and which of them counts.

use super::attempt::Attempt;
use crate::assessment::{AttemptSummary, Identity};
use crate::intake::Deadline;
use crate::rubric::AttemptPolicy;
use crate::store::{Key, Snapshot};
use anyhow::{Context, Result};
use breakout_student::submission::Files;
use serde::{Deserialize, Serialize};

/// One row of the results, over all runs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Student {
    /// The id that they first had. Overrides name it, so it never changes.
    pub id: String,
    /// The name of their pages and their working copy.
    pub slug: String,
    /// From the earliest to the latest. There is at least one.
    pub attempts: Vec<Attempt>,
    /// `None` while the working copy has yet to be written.
    pub(super) checkout: Option<Checkout>,
}

/// What the kit last knew a working copy to hold.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Checkout {
    pub attempt_number: usize,
    /// Of the files as they read back, because a file system may change their names.
    pub digest: Key,
}

impl Student {
    /// The attempt that counts under `policy`. One that cannot be marked counts only if none can.
    pub fn select_attempt(&self, policy: AttemptPolicy, due: Option<&Deadline>) -> &Attempt {
        let is_preferred = |it| policy == AttemptPolicy::LatestOnTime && !self.is_late(it, due);
        let rank = |it| (Attempt::get_snapshot(it).is_some(), is_preferred(it));
        (self.attempts.iter().max_by_key(|&it| rank(it))).expect("a student has an attempt")
    }

    /// The attempt with this `number`.
    pub fn get_attempt(&self, number: usize) -> Result<&Attempt> {
        let attempt = self.attempts.iter().find(|it| it.number == number);
        attempt.with_context(|| {
            format!(
                "overrides.toml chooses attempt {number} of {:?}, but the highest is {}",
                self.id,
                self.attempts.len()
            )
        })
    }

    /// The latest attempt that came in a platform's download.
    pub fn find_platform_attempt(&self) -> Option<&Attempt> {
        (self.attempts.iter()).rfind(|attempt| attempt.identity.platform.is_some())
    }

    /// Who they are, with the time of `attempt`. A plain upload keeps their platform's ids.
    pub fn get_identity(&self, attempt: &Attempt, due: Option<&Deadline>) -> Identity {
        let source = match attempt.identity.platform {
            Some(_) => attempt,
            None => self.find_platform_attempt().unwrap_or(attempt),
        };
        Identity {
            id: self.id.clone(),
            slug: self.slug.clone(),
            submitted_at: attempt.identity.submitted_at.clone(),
            utc_offset_minutes: attempt.identity.utc_offset_minutes,
            late: self.is_late(attempt, due),
            ..source.identity.clone()
        }
    }

    /// Every attempt, as the results list it.
    pub fn summarize_attempts(
        &self,
        counted: &Attempt,
        due: Option<&Deadline>,
    ) -> Vec<AttemptSummary> {
        let summarize = |attempt: &Attempt| AttemptSummary {
            number: attempt.number,
            submitted_at: attempt.identity.format_submitted_at(),
            late: self.is_late(attempt, due),
            uploads: attempt.upload.names.clone(),
            problem: (attempt.upload.problem.clone()).filter(|_| !attempt.is_edited()),
            is_edited: attempt.is_edited(),
            is_counted: attempt.number == counted.number,
        };
        self.attempts.iter().map(summarize).collect()
    }

    /// A sentence for each reason that staff may prefer another attempt to `counted`.
    pub fn list_attempt_warnings(&self, counted: &Attempt, due: Option<&Deadline>) -> Vec<String> {
        let displaced: Vec<&Attempt> = (self.list_earlier_attempts(counted))
            .filter(|attempt| attempt.get_snapshot().is_some())
            .collect();
        let number = counted.number;
        let mut warnings = Vec::new();
        if let Some(on_time) = displaced.iter().rfind(|it| !self.is_late(it, due)) {
            let earlier = on_time.number;
            if self.is_late(counted, due) {
                warnings.push(format!(
                    "Attempt {number} is late, and replaces attempt {earlier}, which was on time."
                ));
            } else if counted.is_from_later_download && !counted.is_lateness_known(due) {
                warnings.push(format!(
                    "Attempt {number} came in a later run, and replaces attempt {earlier}. \
                     Nothing shows whether it was on time."
                ));
            }
        }
        if let Some(edited) = displaced.iter().rfind(|attempt| attempt.is_edited()) {
            warnings.push(format!(
                "Attempt {number} replaces attempt {}, which staff had edited.",
                edited.number
            ));
        }
        let skipped = self.attempts.last().filter(|it| it.number != number);
        if let Some((latest, problem)) =
            skipped.and_then(|it| Some((it, it.upload.problem.as_ref()?)))
        {
            warnings.push(format!(
                "Attempt {number} was marked, because the latest, attempt {}, cannot be. {problem}",
                latest.number
            ));
        }
        let mut identities = self.attempts.iter().map(|attempt| &attempt.identity);
        if let Some(renamed) = identities.rfind(|it| it.platform.is_some() && it.id != self.id) {
            warnings.push(format!(
                "A later download calls this student {:?}.",
                renamed.id
            ));
        }
        warnings
    }

    /// The original and the revisions of every attempt.
    pub fn list_snapshots(&self) -> impl Iterator<Item = &Snapshot> {
        (self.attempts.iter()).flat_map(|attempt| attempt.original.iter().chain(&attempt.revisions))
    }

    /// Whether `files` are a version of any attempt.
    pub(super) fn has_snapshot_of(&self, files: &Files) -> bool {
        let digest = Key::from_files(files);
        self.list_snapshots().any(|it| it.digest == digest)
    }

    /// Whether a stored student is safe to use: the slug names files that may be removed.
    pub(super) fn is_valid(&self) -> bool {
        !self.attempts.is_empty()
            && !self.slug.is_empty()
            && !self.slug.contains(['/', '\\', '.', ':'])
    }

    /// An attempt that says nothing of its own lateness is late if it follows one that is.
    fn is_late(&self, attempt: &Attempt, due: Option<&Deadline>) -> bool {
        attempt.is_late(due)
            || !attempt.is_lateness_known(due)
                && self
                    .list_earlier_attempts(attempt)
                    .any(|it| it.is_late(due))
    }

    fn list_earlier_attempts(&self, attempt: &Attempt) -> impl Iterator<Item = &Attempt> {
        let number = attempt.number;
        self.attempts
            .iter()
            .take_while(move |it| it.number != number)
    }
}
