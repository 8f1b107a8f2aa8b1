//! The marks that a run changed.

use super::grades::{Grades, Row};
use crate::points::Points;
use breakout_student::text::one_line;
use std::collections::BTreeMap;
use std::fmt;

/// A difference between the last results and these, for one submission.
#[derive(Clone, Debug, PartialEq)]
pub struct MarkChange {
    /// The submission's id.
    pub id: String,
    /// What happened to it.
    pub kind: ChangeKind,
}

/// The sorts of [`MarkChange`]. A mark of `None` is not marked.
#[derive(Clone, Debug, PartialEq)]
pub enum ChangeKind {
    /// It is new.
    Added(Option<Points>),
    /// It was removed.
    Removed(Option<Points>),
    /// Its mark is different.
    Updated {
        /// The last mark.
        old: Option<Points>,
        /// The mark now.
        new: Option<Points>,
        /// What else is different, which explains it.
        causes: Vec<String>,
    },
}

/// Every difference in marks from `old` to `new`: first the submissions that were in both.
pub(super) fn compare_marks(old: &Grades, new: &Grades) -> Vec<MarkChange> {
    let rows = old.submissions.iter();
    let mut old_rows: BTreeMap<&str, &Row> = rows.map(|row| (&*row.identity.id, row)).collect();
    let mut changes = Vec::new();
    for row in &new.submissions {
        let kind = match old_rows.remove(&*row.identity.id) {
            None => ChangeKind::Added(row.mark()),
            Some(old_row) if old_row.mark() == row.mark() => continue,
            Some(old_row) => ChangeKind::Updated {
                old: old_row.mark(),
                new: row.mark(),
                causes: list_causes(old_row, row),
            },
        };
        let id = row.identity.id.clone();
        changes.push(MarkChange { id, kind });
    }
    changes.extend(old_rows.into_values().map(|row| MarkChange {
        id: row.identity.id.clone(),
        kind: ChangeKind::Removed(row.mark()),
    }));
    changes.sort_by_key(|change| matches!(change.kind, ChangeKind::Added(_)));
    changes
}

fn list_causes(old: &Row, new: &Row) -> Vec<String> {
    let get_number = |row: &Row| row.get_counted_attempt().map_or(1, |it| it.number);
    let list_weights = |row: &Row| Vec::from_iter(row.marks.rules.iter().map(|it| it.max_score));
    let mut causes = Vec::new();
    if get_number(old) != get_number(new) {
        causes.push(format!("attempt {}", get_number(new)));
    } else if old.is_edited() != new.is_edited() {
        causes.push("edit in sources".to_owned());
    }
    if !old.marks.overrides().eq(new.marks.overrides()) {
        causes.push("override".to_owned());
    }
    if list_weights(old) != list_weights(new) {
        causes.push("rubric".to_owned());
    }
    if old.marks.hand_rows != new.marks.hand_rows {
        causes.push("hand marks".to_owned());
    }
    if old.marks.adjustments != new.marks.adjustments {
        causes.push("adjustments".to_owned());
    }
    if (&old.partners, &old.submission_of) != (&new.partners, &new.submission_of) {
        causes.push("partners".to_owned());
    }
    if causes.is_empty() && (old.is_awaiting_marker() || new.is_awaiting_marker()) {
        causes.push("marking".to_owned());
    }
    if causes.is_empty() {
        causes.push("regraded".to_owned());
    }
    causes
}

impl fmt::Display for MarkChange {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let show = |mark: &Option<Points>| mark.map_or("not marked".into(), |it| it.to_string());
        write!(f, "{}: ", one_line(&self.id))?;
        match &self.kind {
            ChangeKind::Added(mark) => write!(f, "{} (new)", show(mark)),
            ChangeKind::Removed(mark) => write!(f, "removed (was {})", show(mark)),
            ChangeKind::Updated { old, new, causes } => {
                write!(f, "{} -> {} ({})", show(old), show(new), causes.join(", "))
            }
        }
    }
}
