//! The students' pages in one zip, under the names by which a platform hands them back.
//!
//! The names follow Canvas's `AbstractAssignment#infer_comment_context_from_filename` and Moodle's
//! `mod/assign/feedback/file/importziplib.php`.

use crate::assessment::Platform;
use crate::intake::DownloadName;
use crate::results::{Grades, Row};
use crate::zipping::{self, is_zip};
use anyhow::{Context, Result, ensure};
use breakout_student::text::{counted, one_line};
use std::collections::BTreeSet;
use std::fmt;
use std::path::{Path, PathBuf};

const PAGE_NAME: &str = "feedback.html";

/// What was packed, and what the instructor must do with it.
#[derive(Clone, Debug, Default)]
pub struct Packed {
    path: PathBuf,
    pages: usize,
    platforms: BTreeSet<Platform>,
    remarks: Vec<String>,
}

/// One student's place in the zip.
struct Parcel {
    name: String,
    /// Whether the page goes inside a zip of its own.
    is_wrapped: bool,
    remark: Option<&'static str>,
}

/// Packs the pages in the folder `results` into the file `out`.
pub fn write(results: &Path, grades: &Grades, out: &Path) -> Result<Packed> {
    ensure!(is_zip(out), "{} must end in .zip", out.display());
    let mut packed = Packed {
        path: out.to_owned(),
        pages: grades.submissions.len(),
        remarks: grades.warnings.clone(),
        ..Packed::default()
    };
    let entry = |row: &Row| {
        let parcel = Parcel::of(row);
        packed.note(row, &parcel);
        let path = results.join(&row.page);
        let mut page = std::fs::read(&path)
            .with_context(|| format!("cannot read {}. Grade again", path.display()))?;
        if parcel.is_wrapped {
            page = zipping::in_memory(&[(PAGE_NAME.to_owned(), page)].into())?;
        }
        Ok((parcel.name, page))
    };
    zipping::write(out, grades.submissions.iter().map(entry))?;
    Ok(packed)
}

impl Parcel {
    fn of(row: &Row) -> Parcel {
        match (row.identity.platform, &row.identity.platform_id) {
            (Some(Platform::Canvas), _) => Parcel::for_canvas(row),
            (Some(Platform::Moodle), Some(number)) => Parcel::for_moodle(row, number),
            (Some(Platform::Moodle), None) => Parcel {
                remark: Some("has no Identifier in roster.csv, so return the page by hand"),
                ..Parcel::named(format!("{}.html", row.identity.slug))
            },
            _ => Parcel::named(format!("{}.html", row.identity.slug)),
        }
    }

    fn named(name: String) -> Parcel {
        Parcel {
            name,
            is_wrapped: false,
            remark: None,
        }
    }

    /// Moodle splits a folder's name at `_`, and reads the second part as the participant.
    fn for_moodle(row: &Row, number: &str) -> Parcel {
        let name = row.identity.name.replace(['_', '/', '\\'], " ");
        let folder = one_line(name.trim_start_matches(['.', ' ']));
        Parcel::named(format!(
            "{folder}_{number}_assignsubmission_file_/{PAGE_NAME}"
        ))
    }

    /// Canvas needs the numbers of the student and of one of their files, and shows the feedback
    /// under that file's name. So what answers a zip must be a zip, or it will not open.
    fn for_canvas(row: &Row) -> Parcel {
        let has_number =
            |name: &&String| DownloadName::parse(name).is_some_and(|it| it.file_id.is_some());

        let uploads = row.uploads.iter().filter(has_number);
        match uploads.max_by_key(|name| is_zip(name)) {
            Some(name) if is_zip(name) => Parcel {
                is_wrapped: true,
                ..Parcel::named(name.clone())
            },
            Some(name) => Parcel {
                remark: Some(
                    "sent no zip, so must add .html to the name that Canvas gives the page",
                ),
                ..Parcel::named(format!("{name}.html"))
            },
            None => Parcel {
                remark: Some("sent no file, so Canvas will skip the page. Return it by hand"),
                ..Parcel::named(format!("{}.html", row.identity.slug))
            },
        }
    }
}

impl Packed {
    fn note(&mut self, row: &Row, parcel: &Parcel) {
        self.platforms.extend(row.identity.platform);
        let unmarked = row
            .mark()
            .is_none()
            .then_some("was not marked, and the page says why");
        for remark in parcel.remark.into_iter().chain(unmarked) {
            self.remarks.push(format!("{} {remark}.", row.identity.id));
        }
    }
}

impl fmt::Display for Packed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(
            f,
            "Wrote {} with {}.",
            self.path.display(),
            counted(self.pages, "page")
        )?;
        for remark in &self.remarks {
            writeln!(f, "  {}", one_line(remark))?;
        }
        let step = if self.platforms.contains(&Platform::Canvas) {
            "On the assignment's page in Canvas, choose Re-Upload Submissions."
        } else if self.platforms.contains(&Platform::Moodle) {
            "In Moodle, turn on Feedback files for the assignment, and choose Upload multiple \
             feedback files in a zip."
        } else {
            "Each is named by its submission's id. Give each student only their own."
        };
        writeln!(f, "{step}")
    }
}
