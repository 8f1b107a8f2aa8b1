//! When each student's work is due.

use super::data::Record;
use crate::intake::Deadline;
use crate::roster::{Enrollment, Roster};
use crate::rubric::{AttemptPolicy, LatePolicy};

/// The late policy, with the roster's extensions applied.
#[derive(Debug)]
pub struct Schedule {
    /// One for each of the record's students.
    pub deadlines: Vec<Option<Deadline>>,
    /// Which attempt counts.
    pub attempt_policy: AttemptPolicy,
}

impl Schedule {
    /// The deadline of `policy` replaces that of `record`. Partners share their longest extension.
    pub fn new(record: &Record, policy: &LatePolicy, roster: Option<&Roster>) -> Schedule {
        let identities: Vec<_> = (record.students.iter())
            .filter_map(|student| {
                let latest = student.attempts.last()?;
                let uploads = &student
                    .find_platform_attempt()
                    .unwrap_or(latest)
                    .upload
                    .names;
                Some((student.get_identity(latest, None), uploads))
            })
            .collect();
        let submissions = Vec::from_iter(identities.iter().map(|(who, names)| (who, &names[..])));
        let enrollment = Enrollment::new(roster, &submissions);
        let common = policy.deadline.as_ref().or(record.due.as_ref());
        let deadlines = enrollment
            .list_extensions()
            .into_values()
            .map(|extensions| {
                let common = common?;
                let extended = extensions.iter().map(|it| it.apply_to(common));
                let latest = extended.fold(common.clone(), |latest, it| latest.postpone_to(&it));
                Some(latest.with_grace(policy.grace_minutes))
            });
        Schedule {
            deadlines: deadlines.collect(),
            attempt_policy: policy.attempt,
        }
    }
}
