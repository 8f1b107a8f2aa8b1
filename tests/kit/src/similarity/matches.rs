//! The passages that two submissions share, for showing them side by side.

use super::windows::{Template, Window};
use breakout_student::submission::Files;
use serde::Serialize;
use std::collections::HashMap;

/// The most occurrences of one window that are tried, so that repetitive code takes linear time.
const MAX_OCCURRENCES: usize = 16;

/// Lines of one file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct LineRange {
    /// Such as `src/ball.rs`.
    pub path: String,
    /// From 1.
    pub first_line: usize,
    /// Inclusive.
    pub last_line: usize,
}

/// A passage that has the same structure in two submissions.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Match {
    /// Where the first submission has it.
    pub left: LineRange,
    /// Where the second has it.
    pub right: LineRange,
}

/// The passages that `left` and `right` share and `template` lacks, in the order of `left`.
pub fn find_matches(left: &Files, right: &Files, template: &Files) -> Vec<Match> {
    let template = Template::new(template);
    let right_items = template.list_own_items(right);
    let mut occurrences: HashMap<u64, Vec<(&str, &[Window])>> = HashMap::new();
    for item in &right_items {
        for (index, window) in item.windows.iter().enumerate() {
            let suffix = (item.path.as_str(), &item.windows[index..]);
            (occurrences.entry(window.structure).or_default()).push(suffix);
        }
    }
    let mut matches = Vec::new();
    for item in template.list_own_items(left) {
        let mut rest = &item.windows[..];
        while let Some(first) = rest.first() {
            let candidates = occurrences.get(&first.structure).into_iter().flatten();
            let longest = (candidates.take(MAX_OCCURRENCES))
                .map(|&(path, suffix)| (path, &suffix[..count_common_prefix(rest, suffix)]))
                .max_by_key(|(path, run)| (run.len(), *path == item.path));
            matches.extend(longest.map(|(path, run)| Match {
                left: get_line_range(&item.path, &rest[..run.len()]),
                right: get_line_range(path, run),
            }));
            rest = &rest[longest.map_or(1, |(_, run)| run.len())..];
        }
    }
    matches.sort_by_key(|it| (it.left.path.clone(), it.left.first_line));
    matches.dedup();
    matches
}

fn count_common_prefix(left: &[Window], right: &[Window]) -> usize {
    let pairs = left.iter().zip(right);
    (pairs.take_while(|(a, b)| a.structure == b.structure)).count()
}

fn get_line_range(path: &str, run: &[Window]) -> LineRange {
    LineRange {
        path: path.to_owned(),
        first_line: run[0].first_line,
        last_line: run[run.len() - 1].last_line,
    }
}
