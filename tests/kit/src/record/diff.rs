//! What staff changed in an attempt.

use crate::assessment::{DiffKind, DiffLine, FileDiff};
use breakout_student::submission::Files;
use similar::{ChangeTag, TextDiff};
use std::collections::BTreeSet;

const CONTEXT_LINE_COUNT: usize = 2;

/// A diff for each file that differs between `original` and `edited`.
pub fn compare_files(original: &Files, edited: &Files) -> Vec<FileDiff> {
    let paths: BTreeSet<&String> = original.keys().chain(edited.keys()).collect();
    (paths.into_iter())
        .filter(|path| original.get(*path) != edited.get(*path))
        .map(|path| {
            let decode = |files: &Files| {
                let bytes = files.get(path).filter(|_| !path.starts_with("assets/"));
                let (text, ..) = encoding_rs::UTF_8.decode(bytes.map_or(&[], Vec::as_slice));
                text.into_owned()
            };
            FileDiff {
                path: path.clone(),
                lines: compare_lines(&decode(original), &decode(edited)),
            }
        })
        .collect()
}

fn compare_lines(original: &str, edited: &str) -> Vec<DiffLine> {
    let diff = TextDiff::from_lines(original, edited);
    let mut lines = Vec::new();
    for hunk in diff.grouped_ops(CONTEXT_LINE_COUNT) {
        let changes = hunk.iter().flat_map(|it| diff.iter_changes(it));
        for (index, change) in changes.enumerate() {
            lines.push(DiffLine {
                kind: match change.tag() {
                    ChangeTag::Equal => DiffKind::Context,
                    ChangeTag::Delete => DiffKind::Removed,
                    ChangeTag::Insert => DiffKind::Added,
                },
                number: change.new_index().or(change.old_index()).unwrap_or(0) + 1,
                text: change.value().trim_end_matches(['\r', '\n']).to_owned(),
                follows_gap: index == 0 && !lines.is_empty(),
            });
        }
    }
    lines
}
