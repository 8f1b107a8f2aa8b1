//! One upload by one student.

use crate::assessment::{Identity, Platform, Upload};
use crate::intake::{Deadline, DownloadName, Lateness, get_time_sort_key};
use crate::store::{Key, Snapshot};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// An upload, and the edits that staff made to it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Attempt {
    /// From 1, in the order in which the kit first saw them. It never changes.
    pub number: usize,
    /// As the download gave it, so `late` is the platform's flag alone.
    pub identity: Identity,
    /// How it came.
    pub upload: Upload,
    /// The files as they were handed in, unless the upload has a problem.
    pub original: Option<Snapshot>,
    /// Each state in which staff left the working copy, from the first.
    pub revisions: Vec<Snapshot>,
    /// The `PATH` arguments of the last run that saw it, from the results directory.
    pub(super) origins: BTreeSet<String>,
    /// Whether it came after the student had a row, other than by a change to the same directory.
    pub(super) is_from_later_download: bool,
    /// Whether version 1 found it late by a `--due`, which that did not store.
    pub(super) is_late_in_version_1: bool,
    /// What version 1 remembers of an original that was no longer in `sources`.
    pub(super) missing_version: Option<Key>,
}

impl Attempt {
    /// The files to mark: the last revision, or else the original.
    pub fn get_snapshot(&self) -> Option<&Snapshot> {
        self.revisions.last().or(self.original.as_ref())
    }

    /// Whether the files to mark differ from those that were handed in.
    pub fn is_edited(&self) -> bool {
        self.get_snapshot() != self.original.as_ref()
    }

    /// Whether it is late by the platform's flag, or by `due`.
    pub fn is_late(&self, due: Option<&Deadline>) -> bool {
        self.identity.late || self.is_after_due(due).unwrap_or(self.is_late_in_version_1)
    }

    /// Whether [`is_late`](Self::is_late) rests on evidence when it is false.
    pub(super) fn is_lateness_known(&self, due: Option<&Deadline>) -> bool {
        self.identity.platform == Some(Platform::Canvas) || self.is_after_due(due).is_some()
    }

    fn is_after_due(&self, due: Option<&Deadline>) -> Option<bool> {
        Some(self.count_days_late(due)? > 0)
    }

    /// How many days after `due` it was made, rounded up, if its time is known.
    pub fn count_days_late(&self, due: Option<&Deadline>) -> Option<u32> {
        match due?.compare(&self.identity) {
            Lateness::OnTime => Some(0),
            Lateness::Late(day_count) => Some(day_count),
            Lateness::NoTimestamp | Lateness::NoTimeZone => None,
        }
    }

    /// Whether the downloads prove that it was made after `other`.
    pub(super) fn is_later_than(&self, other: &Attempt) -> bool {
        // Version 1 stored no UTC offsets, so a time without one is compared by its clock.
        let offsets = (self.identity.utc_offset_minutes).zip(other.identity.utc_offset_minutes);
        let (own_offset, other_offset) = offsets.unzip();
        let times = get_time_sort_key(self.identity.submitted_at.as_deref(), own_offset).zip(
            get_time_sort_key(other.identity.submitted_at.as_deref(), other_offset),
        );
        let file_ids = self.get_file_id().zip(other.get_file_id());
        times.is_some_and(|(own, other)| own > other)
            || file_ids.is_some_and(|(own, other)| own > other)
    }

    /// Whether `other` was made at the same moment, as far as the downloads tell.
    pub(super) fn is_simultaneous(&self, other: &Attempt) -> bool {
        !self.is_later_than(other) && !other.is_later_than(self)
    }

    /// Canvas's number for its newest file, which grows with each upload.
    fn get_file_id(&self) -> Option<u64> {
        (self.identity.platform).filter(|&platform| platform == Platform::Canvas)?;
        let names = self.upload.names.iter();
        names
            .filter_map(|name| DownloadName::parse(name)?.file_id)
            .max()
    }
}
