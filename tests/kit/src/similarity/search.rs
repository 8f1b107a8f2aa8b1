//! Compares a class with itself, with the reference solution and with earlier terms.

use super::fingerprint::Fingerprint;
use super::index::Index;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// The most submissions that are listed for one. A larger group is still reported for every member.
pub const MAX_LISTED: usize = 20;

/// What a submission is the same as. The order is the order in which they are listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Origin {
    /// The reference solution.
    Reference,
    /// The submission with this index among those of earlier terms.
    Earlier(usize),
    /// The submission with this index in the class.
    Classmate(usize),
}

/// For each of `class`, what it is the same as: the reference, and then the closest first.
pub fn find_copies(
    class: &[Fingerprint],
    reference: &Fingerprint,
    earlier: &[Fingerprint],
) -> Vec<Vec<Origin>> {
    let (class_index, earlier_index) = (Index::new(class), Index::new(earlier));
    let compare = |(index, fingerprint): (usize, &Fingerprint)| {
        let classmates = (class_index.list_candidates(fingerprint).into_iter())
            .filter(|&other| other != index)
            .map(|other| (Origin::Classmate(other), &class[other]));
        let predecessors = (earlier_index.list_candidates(fingerprint).into_iter())
            .map(|other| (Origin::Earlier(other), &earlier[other]));
        (classmates.chain(predecessors))
            .chain([(Origin::Reference, reference)])
            .map(|(origin, other)| (origin, fingerprint.measure_evidence(other)))
            .filter(|&(_, evidence)| evidence >= 1.0)
            .collect()
    };
    let found: Vec<BTreeMap<Origin, f64>> = class.par_iter().enumerate().map(compare).collect();
    // One of a pair can be a candidate for the other, and not the reverse.
    let mut symmetric = found.clone();
    for (index, origins) in found.iter().enumerate() {
        for (origin, &evidence) in origins {
            if let Origin::Classmate(other) = *origin {
                symmetric[other].insert(Origin::Classmate(index), evidence);
            }
        }
    }
    symmetric.into_iter().map(rank_origins).collect()
}

fn rank_origins(evidence: BTreeMap<Origin, f64>) -> Vec<Origin> {
    let mut origins: Vec<Origin> = evidence.keys().copied().collect();
    origins.sort_by(|a, b| {
        let is_other = |origin: &Origin| *origin != Origin::Reference;
        (is_other(a).cmp(&is_other(b))).then(evidence[b].total_cmp(&evidence[a]))
    });
    origins.truncate(MAX_LISTED);
    origins
}
