//! Style notes or comments beside the lines that they are about.

use crate::assessment::SourceFile;
use std::collections::{BTreeMap, BTreeSet};

/// How many lines to show on each side of a note.
const CONTEXT: usize = 2;

/// A longer line is not code that anyone reads.
pub const MAX_LINE_LENGTH: usize = 400;

/// The parts of one file that have notes.
#[derive(Debug)]
pub struct Excerpt<'a, N> {
    pub path: &'a str,
    pub lines: Vec<Line<'a, N>>,
}

/// One line of an [`Excerpt`].
#[derive(Debug)]
pub struct Line<'a, N> {
    pub number: usize,
    pub text: String,
    pub follows_gap: bool,
    pub notes: Vec<&'a N>,
}

type NotesByLine<'a, N> = BTreeMap<usize, Vec<&'a N>>;

/// An excerpt for each file that has a note. Each of `notes` comes with its path and line.
pub fn of<'a, N>(
    notes: impl IntoIterator<Item = (&'a str, usize, &'a N)>,
    sources: &[SourceFile],
) -> Vec<Excerpt<'a, N>> {
    let mut files: BTreeMap<&str, NotesByLine<N>> = BTreeMap::new();
    for (path, line, note) in notes {
        let lines = files.entry(path).or_default();
        lines.entry(line.max(1)).or_default().push(note);
    }
    (files.into_iter())
        .map(|(path, notes)| {
            let source = sources.iter().find(|file| file.path == path);
            let lines = lines_round(notes, source.map_or("", |file| &file.text));
            Excerpt { path, lines }
        })
        .collect()
}

fn lines_round<'a, N>(mut notes: NotesByLine<'a, N>, source: &str) -> Vec<Line<'a, N>> {
    let texts: Vec<&str> = source.lines().collect();
    let round = |&at: &usize| at.saturating_sub(CONTEXT).max(1)..=(at + CONTEXT).min(texts.len());
    let numbers: BTreeSet<usize> = (notes.keys().flat_map(round))
        .chain(notes.keys().copied())
        .collect();
    (numbers.iter())
        .map(|&number| {
            let text = texts.get(number - 1).copied().unwrap_or_default();
            Line {
                number,
                text: text.chars().take(MAX_LINE_LENGTH).collect(),
                follows_gap: numbers.first() != Some(&number) && !numbers.contains(&(number - 1)),
                notes: notes.remove(&number).unwrap_or_default(),
            }
        })
        .collect()
}
