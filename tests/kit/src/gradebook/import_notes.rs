//! What an instructor must know to import a filled gradebook.

use super::book::Book;
use crate::assessment::Platform;
use crate::results::Grades;
use encoding_rs::UTF_8;

pub const STALE_EXPORT: &str = "This export was filled before, and lacks any mark changed on the \
    platform since it was made. If there are such changes, export again and fill the new file.";

const MODIFIED_ROWS: &str = "Moodle skips a row that changed after the worksheet was downloaded, \
    unless you tick \"Allow updating records that have been modified more recently in Moodle than in \
    the spreadsheet\". That overwrites the change, so tick it only for a fresh worksheet.";

const WORKSHEET_HINT: &str = "These submissions are from Moodle, whose grading worksheet has their \
    ids, groups and maximum. It is off by default: in the assignment's settings tick Feedback types \
    > Offline grading worksheet, then choose Download grading worksheet on its Submissions page.";

/// The notes for Moodle's Upload grading worksheet form. Other exports have none.
pub fn list_for_worksheet(book: &Book) -> Vec<String> {
    if book.worksheet.is_none() {
        return Vec::new();
    }
    let mut notes = vec![MODIFIED_ROWS.to_owned()];
    let encoding = book.text.get_encoding();
    if encoding != UTF_8 {
        notes.push(format!(
            "The file is not UTF-8. Set the upload form's Encoding to {}.",
            encoding.name()
        ));
    }
    if book.delimiter != b',' {
        let separator = if book.delimiter == b';' {
            "Semicolon"
        } else {
            "Tab"
        };
        notes.push(format!("Set the upload form's Separator to {separator}."));
    }
    notes
}

/// How to get the worksheet, if Moodle's submissions are being matched to another export.
pub fn suggest_worksheet(book: &Book, grades: &Grades) -> Option<&'static str> {
    let is_from_moodle =
        (grades.submissions.iter()).any(|row| row.identity.platform == Some(Platform::Moodle));
    (is_from_moodle && book.worksheet.is_none()).then_some(WORKSHEET_HINT)
}
