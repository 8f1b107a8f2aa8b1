//! What was done to a gradebook, and what was not.

use breakout_student::text::{counted, one_line};
use std::fmt;

/// Everything that the instructor should know before importing. Each list has a line per person.
#[derive(Clone, Debug, Default)]
pub struct Account {
    /// The heading of the column.
    pub column: String,
    /// How many marks were put in.
    pub filled: usize,
    /// What the marks are out of, and how that came about.
    pub scale: String,
    /// Marks that were put in, although the row was found by name alone.
    pub by_name: Vec<String>,
    /// Marks that were put in for the members of a group.
    pub by_group: Vec<String>,
    /// Marks that took the place of different ones.
    pub replaced: Vec<String>,
    /// Cells that were not filled, because they hold a mark from the platform.
    pub kept: Vec<String>,
    /// Cells that were not filled, because the total is above the maximum.
    pub above_maximum: Vec<String>,
    /// Marks of 0 in a Moodle worksheet, which its import may ignore.
    pub zeros: Vec<String>,
    /// What to do when importing.
    pub import_notes: Vec<String>,
    /// Marks that were put in, although the report asks for a human.
    pub to_review: Vec<String>,
    /// Rows that were found but left as they were.
    pub left: Vec<String>,
    /// Submissions that have no row.
    pub without_row: Vec<String>,
    /// Rows that have no submission.
    pub without_submission: Vec<String>,
    /// The warnings of the results.
    pub warnings: Vec<String>,
}

impl fmt::Display for Account {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (marks, column) = (counted(self.filled, "mark"), one_line(&self.column));
        writeln!(f, "Put {marks} in \"{column}\", {}.", self.scale)?;
        for (heading, lines) in [
            ("Matched by name alone", &self.by_name),
            ("Matched by group", &self.by_group),
            ("Replaced another mark", &self.replaced),
            (
                "Not filled: the platform has another mark. --overwrite replaces these",
                &self.kept,
            ),
            (
                "Not filled: above the maximum. Add --extra-credit if the bonus is intended",
                &self.above_maximum,
            ),
            ("Filled, but the report asks for a human", &self.to_review),
            ("Left as they were", &self.left),
            (
                "Rows with no submission, left as they were",
                &self.without_submission,
            ),
            (
                "Submissions with no row: enter these by hand",
                &self.without_row,
            ),
            ("Warnings", &self.warnings),
            (
                "Moodle 5.3 ignores an imported 0: check these afterwards",
                &self.zeros,
            ),
            ("Before you import", &self.import_notes),
        ] {
            if !lines.is_empty() {
                writeln!(f, "\n{heading} ({}):", lines.len())?;
            }
            for line in lines {
                writeln!(f, "  {}", one_line(line))?;
            }
        }
        Ok(())
    }
}
