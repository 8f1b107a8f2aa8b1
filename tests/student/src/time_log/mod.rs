//! Reads `time-log.csv`. One row with a date, a duration and a description earns the marks, and
//! every other line is ignored.
//!
//! ```
//! let log = breakout_student::time_log::parse(b"Date;Minutes;What\n2.1.27;1:30;Ball, walls\n");
//! assert_eq!(log.unwrap().total_minutes, Some(90));
//! ```

mod date;
mod duration;
mod row;

use crate::text::{counted, one_line};
use row::Row;
use std::fmt;

/// The name under which the log is submitted.
pub const FILE_NAME: &str = "time-log.csv";

/// A valid row.
pub const EXAMPLE: &str = "2027-03-14,45,Made the ball bounce";

/// A log that earns the marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimeLog {
    /// The number of valid rows, at least 1.
    pub entry_count: usize,
    /// `None` if any row's duration is ambiguous.
    pub total_minutes: Option<usize>,
}

/// Why a log earns no marks. Its `Display` tells the student what to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TimeLogError {
    /// There is no file.
    Missing,
    /// It is a workbook or a document under a CSV's name.
    NotText,
    /// It has no rows.
    Empty,
    /// No row is valid. This is the line number and the start of the first incomplete one.
    IncompleteRow(usize, String),
}

/// Parses a log. `Ok` earns the marks.
pub fn parse(bytes: &[u8]) -> Result<TimeLog, TimeLogError> {
    const ZIP_EXCEL_AND_RTF: [&[u8]; 3] = [b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf"];
    if ZIP_EXCEL_AND_RTF.iter().any(|it| bytes.starts_with(it)) {
        return Err(TimeLogError::NotText);
    }
    let text = encoding_rs::UTF_8.decode(bytes).0.replace("\r\n", "\n");
    parse_text(&text).or_else(|error| {
        // A quoted cell may span lines. This is tried second, because a quote may also be a stray.
        let parts = text.split('"').zip([false, true].into_iter().cycle());
        let join_lines = |(part, is_quoted): (&str, bool)| match is_quoted {
            true => part.replace(['\n', '\r'], " "),
            false => part.to_owned(),
        };
        parse_text(&parts.map(join_lines).collect::<String>()).map_err(|_| error)
    })
}

fn parse_text(text: &str) -> Result<TimeLog, TimeLogError> {
    let (mut entry_count, mut total, mut unit_minutes) = (0, Some(0.0), Some(1.0));
    let mut first_error = None;
    for (number, line) in (1..).zip(text.split(['\n', '\r'])) {
        match row::parse_row(line, unit_minutes) {
            Row::Entry(minutes) => {
                entry_count += 1;
                total = total.zip(minutes).map(|(sum, minutes)| sum + minutes);
            }
            Row::Incomplete => {
                total = None;
                let excerpt = one_line(&line.chars().take(60).collect::<String>());
                first_error.get_or_insert(TimeLogError::IncompleteRow(number, excerpt));
            }
            Row::Header(unit) if entry_count == 0 => (unit_minutes, total) = (unit, Some(0.0)),
            Row::Header(_) | Row::Other => {}
        }
    }
    if entry_count == 0 {
        return Err(first_error.unwrap_or(TimeLogError::Empty));
    }
    Ok(TimeLog {
        entry_count,
        total_minutes: total.map(|minutes: f64| minutes.round() as usize),
    })
}

impl fmt::Display for TimeLog {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&counted(self.entry_count, "sitting"))?;
        (self.total_minutes).map_or(Ok(()), |total| write!(f, ", {}", counted(total, "minute")))
    }
}

impl fmt::Display for TimeLogError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Missing => write!(f, "There is no {FILE_NAME} beside Cargo.toml. Make one."),
            Self::NotText => write!(f, "{FILE_NAME} is not plain text. Save it as CSV."),
            Self::Empty => write!(f, "{FILE_NAME} has no rows yet. Add one for each sitting."),
            Self::IncompleteRow(number, excerpt) => write!(
                f,
                "{FILE_NAME}:{number} needs a date, the minutes and what was done: `{excerpt}`."
            ),
        }?;
        write!(f, " A row looks like: {EXAMPLE}")
    }
}

impl std::error::Error for TimeLogError {}
