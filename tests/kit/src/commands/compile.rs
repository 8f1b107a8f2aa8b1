//! `breakout-kit compile`

use crate::course::CourseArgs;
use anyhow::Result;
use std::process::ExitCode;

/// Compiles assignments' checks into the cache. Other commands do so too, when they need to.
#[derive(Debug, clap::Args)]
pub struct Args {
    /// The assignments [default: all]
    #[arg(value_name = "ASSIGNMENT")]
    assignments: Vec<String>,

    #[command(flatten)]
    course: CourseArgs,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let course = self.course.open()?;
        for id in course.choose_assignment_ids(&self.assignments)? {
            course.load_assignment(&id)?.load_checks()?;
            println!("The checks for {id} are ready.");
        }
        Ok(ExitCode::SUCCESS)
    }
}
