//! Refuses to pass on marks that no longer follow from the course, the overrides and the sources.

use super::grades::Grades;
use crate::course::{COURSE_FILE, Course, CourseArgs, RUBRIC_FILE};
use crate::overrides::{self, Overrides};
use crate::record::{self, Record};
use crate::roster::{self, Roster};
use crate::sample;
use crate::store::{self, CourseNote};
use anyhow::{Result, bail, ensure};
use std::path::Path;

/// The course that the results in `out` are marked with.
pub fn find_course(out: &Path, assignment_id: &str) -> Result<Course> {
    if let Some(note) = CourseNote::read(out)? {
        return note.find_course(out, assignment_id);
    }
    // They were marked with the defaults, as the sample always is. A course may have been made since.
    let (default, shown) = (Course::default(), out.display().to_string());
    if !out.join(sample::DOWNLOAD).exists() {
        let course = CourseArgs::default().open()?;
        if course.folder().is_none() {
            return Ok(default);
        }
        let [own, built_in] =
            [&course, &default].map(|it| it.load_assignment_for(assignment_id, out));
        let (own, built_in) = (own?, built_in?);
        ensure!(
            own.source.files == built_in.source.files,
            "{shown} was marked with the built-in assignment, and the course changes it. Run \
             `breakout-kit grade {assignment_id} --out {shown:?}` first"
        );
        ensure!(
            course.load_rubric_through(own, None)? == default.rubric(built_in)?,
            "{shown} was marked with the default rubric, and {} differs from it. Run \
             `breakout-kit grade {assignment_id} --out {shown:?}` first",
            (course
                .get_path(assignment_id, RUBRIC_FILE)
                .unwrap_or_default())
            .display()
        );
    }
    Ok(default)
}

/// Fails if anything that the marks in `out` depend on has changed since they were written.
pub(super) fn check_freshness(out: &Path, grades: &Grades) -> Result<()> {
    let assignment_id = &grades.assignment;
    let shown = out.display().to_string();
    let report = format!("Run `breakout-kit report {shown:?}` first");
    let grade = format!("Run `breakout-kit grade {assignment_id} --out {shown:?}` first");
    let describe_change = |path: &Path, remedy: &str| {
        let path = path.display();
        format!("{path} has changed since these marks were written. {remedy}")
    };
    ensure!(
        !store::is_update_unfinished(out),
        "the last run on {shown} has not finished, so its marks may be out of date. {grade}"
    );
    ensure!(
        grades.overrides_digest == Overrides::digest(out)?,
        describe_change(&out.join(overrides::FILE_NAME), &report)
    );
    ensure!(
        grades.roster_digest == Roster::compute_digest(out)?,
        describe_change(&out.join(roster::FILE_NAME), &report)
    );
    let course = find_course(out, assignment_id)?;
    if let (Some(note), Some(directory)) = (CourseNote::read(out)?, course.folder()) {
        course.check_files(assignment_id)?;
        note.check_rubric_exists(out, &course, assignment_id)?;
        ensure!(
            note.has_same_seed(&course),
            describe_change(&directory.join(COURSE_FILE), &grade)
        );
        CourseNote::check_same_checks(out, &course.read_assignment(assignment_id)?)?;
        ensure!(
            note.has_same_rubric(&course, assignment_id),
            describe_change(&directory.join(assignment_id).join(RUBRIC_FILE), &report)
        );
    }
    if let Some(record) = Record::read(out)?
        && let Some(directory) = record::find_edited_copies(&record, out)?.first()
    {
        bail!(describe_change(directory, &grade));
    }
    Ok(())
}
