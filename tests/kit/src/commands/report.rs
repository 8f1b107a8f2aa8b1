//! `breakout-kit report`

use crate::course::CourseArgs;
use crate::grading::Run;
use crate::results;
use crate::store;
use anyhow::{Context, Result};
use std::path::PathBuf;
use std::process::ExitCode;

/// Applies your overrides and rubric to the results, and writes the report and the grades again.
///
/// It runs no student's code, so it needs no sandbox and works on any computer.
#[derive(Debug, clap::Args)]
#[group(skip)]
pub struct Args {
    /// The directory that `grade` wrote
    pub(super) results: PathBuf,

    #[command(flatten)]
    pub(super) course: CourseArgs,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        println!("{}", self.prepare_run()?.execute()?);
        Ok(ExitCode::SUCCESS)
    }

    /// A run over the results that plays nothing.
    pub(super) fn prepare_run(self) -> Result<Run> {
        let id = store::assignment_in(&self.results).with_context(|| {
            let results = self.results.display();
            format!("{results} holds no results. Give the directory that `grade` wrote with --out")
        })?;
        let course = match self.course.is_named() {
            true => self.course.open()?,
            false => results::find_course(&self.results, &id)?,
        };
        eprintln!("{}", course.describe_for(&id));
        let assignment = course.load_assignment_for(&id, &self.results)?;
        Ok(Run::new(assignment, course, self.results))
    }
}
