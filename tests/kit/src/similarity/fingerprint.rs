//! Whether two submissions share more than honest work on a guided assignment does.

use super::windows::Template;
use breakout_student::submission::Files;

/// The evidence that makes a copy, from structure and values together.
const MIN_EVIDENCE: i64 = 300;

/// The evidence that makes a copy whatever its values. It is more than a whole plain Breakout has,
/// because the handout dictates nearly all of that game's structure.
const MIN_STRUCTURAL_EVIDENCE: i64 = 400;

/// How many shared windows one unshared window cancels.
const MISMATCH_COST: i64 = 3;

/// The distinct hashes of the windows that a submission adds to the template, sorted.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Fingerprint {
    structures: Vec<u64>,
    contents: Vec<u64>,
}

impl Fingerprint {
    /// The fingerprint of what `files` add to `template`.
    pub fn new(files: &Files, template: &Template) -> Fingerprint {
        let mut fingerprint = Fingerprint::default();
        for window in (template.list_own_items(files).iter()).flat_map(|item| &item.windows) {
            fingerprint.structures.push(window.structure);
            fingerprint.contents.extend(window.content);
        }
        for hashes in [&mut fingerprint.structures, &mut fingerprint.contents] {
            hashes.sort_unstable();
            hashes.dedup();
        }
        fingerprint
    }

    /// Every hash.
    pub fn list_hashes(&self) -> impl Iterator<Item = u64> {
        self.structures.iter().chain(&self.contents).copied()
    }

    /// The evidence that one is a copy of the other, as a multiple of what is required. From 1 up,
    /// the pair is reported.
    ///
    /// Evidence is the count of shared windows, less a cost for each that only the smaller
    /// submission has. So short work must agree almost entirely, values included, while long work
    /// may differ in parts, and code that is added to a copy hides nothing.
    pub fn measure_evidence(&self, other: &Fingerprint) -> f64 {
        let weigh = |shared_count: usize, smaller_count: usize| {
            shared_count as i64 - MISMATCH_COST * (smaller_count - shared_count) as i64
        };
        let shared_count = count_shared(&self.structures, &other.structures);
        let smaller_count = self.structures.len().min(other.structures.len());
        let structural = weigh(shared_count, smaller_count);
        let total = weigh(
            shared_count + count_shared(&self.contents, &other.contents),
            self.list_hashes().count().min(other.list_hashes().count()),
        );
        (structural as f64 / MIN_STRUCTURAL_EVIDENCE as f64).max(total as f64 / MIN_EVIDENCE as f64)
    }
}

/// The size of the intersection of two sorted lists.
fn count_shared(left: &[u64], right: &[u64]) -> usize {
    let (mut left_index, mut right_index, mut count) = (0, 0, 0);
    while let (Some(a), Some(b)) = (left.get(left_index), right.get(right_index)) {
        left_index += usize::from(a <= b);
        right_index += usize::from(b <= a);
        count += usize::from(a == b);
    }
    count
}
