//! Finds the few fingerprints that are worth comparing with one, without visiting all the others.

use super::fingerprint::Fingerprint;
use std::collections::HashMap;

/// One hash in this many is indexed. A copy shares hundreds.
const SAMPLING_INTERVAL: u64 = 4;

/// The most fingerprints that are listed for one hash, and that are compared with one fingerprint.
/// It bounds the work for each submission, whatever the size of the class.
pub const MAX_CANDIDATES: usize = 32;

/// An inverted index from hashes to fingerprints.
pub struct Index {
    postings: HashMap<u64, Posting>,
}

#[derive(Default)]
struct Posting {
    /// How many fingerprints have the hash.
    frequency: u32,
    /// The first of them.
    indices: Vec<usize>,
}

impl Index {
    /// Indexes `fingerprints` by their positions.
    pub fn new(fingerprints: &[Fingerprint]) -> Index {
        let mut postings: HashMap<u64, Posting> = HashMap::new();
        for (index, fingerprint) in fingerprints.iter().enumerate() {
            for hash in sample_hashes(fingerprint) {
                let posting = postings.entry(hash).or_default();
                posting.frequency += 1;
                if posting.indices.len() < MAX_CANDIDATES {
                    posting.indices.push(index);
                }
            }
        }
        Index { postings }
    }

    /// The indices of the fingerprints that share most with `fingerprint`. Rare hashes weigh most.
    pub fn list_candidates(&self, fingerprint: &Fingerprint) -> Vec<usize> {
        let mut weights: HashMap<usize, f64> = HashMap::new();
        for posting in sample_hashes(fingerprint).filter_map(|hash| self.postings.get(&hash)) {
            for &index in &posting.indices {
                *weights.entry(index).or_default() += 1.0 / f64::from(posting.frequency);
            }
        }
        let mut ranked = Vec::from_iter(weights);
        ranked.sort_by(|a, b| b.1.total_cmp(&a.1).then(a.0.cmp(&b.0)));
        (ranked.iter().take(MAX_CANDIDATES).map(|&(index, _)| index)).collect()
    }
}

fn sample_hashes(fingerprint: &Fingerprint) -> impl Iterator<Item = u64> {
    (fingerprint.list_hashes()).filter(|hash| hash.is_multiple_of(SAMPLING_INTERVAL))
}
