//! What `grade` prints when it has finished.

use super::changes::{ChangeKind, MarkChange};
use super::grades::Grades;
use crate::report::CLASS_PAGE;
use breakout_student::text::{counted, one_line};
use std::fmt;
use std::path::PathBuf;

/// A terminal shows only so much; the class page has the rest.
const MOST_LINES: usize = 20;

/// The results of a class, and where they were written.
#[derive(Clone, Debug)]
pub struct Summary {
    /// The marks.
    pub grades: Grades,
    /// Their folder.
    pub out: PathBuf,
    /// How they differ from the last results there. A first run has no changes.
    pub changes: Vec<MarkChange>,
}

impl Summary {
    fn write_marks(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Grades {
            submissions,
            max_score,
            ..
        } = &self.grades;
        if submissions.len() <= MOST_LINES {
            for row in submissions {
                let mark = row.mark().map_or("-".to_owned(), |mark| mark.to_string());
                let failed = row.marks.rules.iter().filter(|rule| rule.stands_failed());
                let failed: Vec<&str> = failed.map(|rule| rule.id.as_str()).collect();
                write!(f, "{mark:>7}  {}", one_line(&row.identity.id))?;
                match failed.join(", ").as_str() {
                    "" => writeln!(f)?,
                    ids => writeln!(f, "  (failed {ids})")?,
                }
            }
        }
        let marked = self.grades.sorted_scores().len();
        write!(
            f,
            "Marked {marked} of {}",
            counted(submissions.len(), "submission")
        )?;
        match self.grades.median() {
            Some(median) => writeln!(f, ". The median is {median} out of {max_score}."),
            None => writeln!(f, "."),
        }
    }

    /// Nothing else shows an earlier mark, so only new submissions are ever left out.
    fn write_changes(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if !self.changes.is_empty() {
            writeln!(f, "\nChanged by this run:")?;
        }
        for (index, change) in self.changes.iter().enumerate() {
            if index >= MOST_LINES && matches!(change.kind, ChangeKind::Added(_)) {
                return writeln!(f, "  and {} more that are new", self.changes.len() - index);
            }
            writeln!(f, "  {change}")?;
        }
        Ok(())
    }

    fn write_outstanding(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let count = self.grades.count_unmarked_by_hand();
        if count > 0 {
            let (count, out) = (counted(count, "submission"), self.out.display().to_string());
            writeln!(
                f,
                "To mark {count} by hand, run `breakout-kit review {out:?}`."
            )?;
        }
        let missing = &self.grades.missing;
        if !missing.is_empty() {
            writeln!(f, "\nHanded nothing in ({}):", missing.len())?;
        }
        write_lines(f, &Vec::from_iter(missing.iter().map(|it| it.name.clone())))
    }

    fn write_concerns(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut lines = self.grades.warnings.clone();
        for row in self.grades.to_review() {
            let id = &row.identity.id;
            let concerns = row.review.iter();
            lines.extend(concerns.map(|it| format!("{id}: {}: {}", it.kind.label(), it.text)));
        }
        if !lines.is_empty() {
            writeln!(f, "\nNeeds a human (the report says what to do):")?;
        }
        write_lines(f, &lines)
    }
}

fn write_lines(f: &mut fmt::Formatter, lines: &[String]) -> fmt::Result {
    for line in lines.iter().take(MOST_LINES) {
        writeln!(f, "  {}", one_line(line))?;
    }
    match lines.len().saturating_sub(MOST_LINES) {
        0 => Ok(()),
        more => writeln!(f, "  and {more} more"),
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.write_marks(f)?;
        self.write_outstanding(f)?;
        self.write_changes(f)?;
        self.write_concerns(f)?;
        write!(f, "\nOpen {}", self.out.join(CLASS_PAGE).display())
    }
}
