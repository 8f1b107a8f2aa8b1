//! Whether a cell's present content may be replaced.

use super::column::points_in;
use super::history::WrittenCell;
use crate::points::Points;
use crate::store::Key;

/// What a cell holds before it is filled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    /// Nothing, a status such as "Needs Grading", or the mark that is to be written.
    Replaceable,
    /// Another mark, which an earlier fill wrote or already replaced.
    EarlierFill,
    Excused,
    /// A mark that was entered or changed on the platform.
    Manual,
}

/// What is known about the export, beyond one cell.
pub struct ExportContext<'a> {
    pub digest: Key,
    /// Blackboard's text for an ungraded attempt, in the site's language.
    pub placeholder: Option<&'a str>,
}

/// Classifies `text`, which is to become `mark`. `written` is the last fill of this cell.
pub fn classify(
    text: &str,
    mark: Points,
    written: Option<&WrittenCell>,
    export: &ExportContext,
) -> Content {
    let lower_case = text.to_lowercase();
    // After a resubmission, Blackboard shows the standing mark as `Needs Grading(85.00)`.
    let bracketed = text.strip_suffix(')').and_then(|it| it.rsplit_once('('));
    let points = points_in(text).or_else(|| points_in(bracketed?.1));
    let was_replaced = written.is_some_and(|it| it.replaced_text == text);
    if ["ex", "excused", "exempt"].contains(&lower_case.as_str()) {
        Content::Excused
    } else if ["", "-", "needs grading", "in progress"].contains(&lower_case.as_str())
        || export.placeholder == Some(text)
        || points == Some(mark)
    {
        Content::Replaceable
    } else if written.is_some_and(|it| {
        points == Some(it.mark) || was_replaced && it.export_digest == export.digest
    }) {
        Content::EarlierFill
    } else {
        Content::Manual
    }
}

/// The text without digits that most of `cells` share, unless it is short enough to be a letter grade.
pub fn find_placeholder<'a>(cells: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    const MAX_LETTER_GRADE_BYTES: usize = 3;
    let mut texts: Vec<&str> = cells
        .filter(|it| !it.is_empty() && !it.contains(char::is_numeric))
        .collect();
    texts.sort_unstable();
    let run = texts
        .chunk_by(|a, b| a == b)
        .find(|run| 2 * run.len() > texts.len())?;
    Some(run[0]).filter(|text| text.len() > MAX_LETTER_GRADE_BYTES)
}
