//! The HTML report. Every page is one file that works offline and can load nothing.

mod class_page;
mod dressing;
mod excerpts;
mod images;
mod reel;
mod shapes;
mod student_page;
pub(crate) mod withhold;

pub use excerpts::MAX_LINE_LENGTH;

use crate::assessment::Assessment;
use crate::files;
use crate::results::{Grades, Row};
use crate::rubric::Rubric;
use anyhow::Result;
use askama::Template;
use class_page::ClassPage;
use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use student_page::{Reader, StudentPage};

/// The name of the class's page.
pub const CLASS_PAGE: &str = "index.html";

const STUDENTS: &str = "students";
const STAFF: &str = "staff";

/// What tells a page of ours from a file that an instructor put beside it.
const SIGNATURE: &str = r#"<meta name="generator" content="breakout-kit">"#;

/// Writes the page of the whole class.
pub fn write_class_page(out: &Path, rubric: &Rubric, grades: &Grades) -> Result<()> {
    files::update(
        &out.join(CLASS_PAGE),
        ClassPage::new(rubric, grades).render()?,
    )
}

/// The paths of the student's page and of the page for staff, from the results directory.
pub fn get_page_names(slug: &str, has_staff_page: bool) -> (String, String) {
    let directory = if has_staff_page { STAFF } else { STUDENTS };
    let page = format!("{STUDENTS}/{slug}.html");
    (page, format!("{directory}/{slug}.html"))
}

/// Writes the page to return to a student and, if `row` names another, a full one for staff.
pub fn write_student_pages(out: &Path, rubric: &Rubric, one: &Assessment, row: &Row) -> Result<()> {
    let write = |name, reader, findings| {
        let page = StudentPage::new(reader, rubric, one, findings, row);
        files::update(&out.join(name), page.render()?)
    };
    let shown = withhold::for_student(&one.findings, rubric);
    write(&row.page, Reader::Student, &shown)?;
    if row.staff_page != row.page {
        write(&row.staff_page, Reader::Staff, &one.findings)?;
    }
    Ok(())
}

/// Removes the pages of an earlier run that `grades` no longer names.
pub fn remove_other_pages(out: &Path, grades: &Grades) -> Result<()> {
    let rows = grades.submissions.iter();
    // Where names ignore case, a page that was just written may have kept its old spelling.
    let current: BTreeSet<String> = (rows.flat_map(|row| [&row.page, &row.staff_page]))
        .map(|name| name.to_lowercase())
        .collect();
    for folder in [STUDENTS, STAFF] {
        for entry in fs::read_dir(out.join(folder)).into_iter().flatten() {
            let entry = entry?;
            let name = format!("{folder}/{}", entry.file_name().display()).to_lowercase();
            let is_ours =
                || fs::read_to_string(entry.path()).is_ok_and(|it| it.contains(SIGNATURE));
            if !current.contains(&name) && is_ours() {
                fs::remove_file(entry.path())?;
            }
        }
    }
    Ok(())
}
