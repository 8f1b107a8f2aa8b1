//! `breakout-kit handout`

use crate::course::{CourseArgs, HANDOUT_FILE};
use crate::handout::{Handout, PAGE};
use anyhow::Result;
use breakout_student::text::one_line;
use std::path::PathBuf;
use std::process::ExitCode;

/// Makes the crate that students start from, as a folder or a zip.
///
/// It holds the template, the framework, the public checks and the handout as a page.
#[derive(Debug, clap::Args)]
pub struct Args {
    /// The assignment, such as breakout
    assignment: String,

    /// A new or empty folder, or a new file that ends in .zip [default: ASSIGNMENT.zip]
    #[arg(long, value_name = "PATH")]
    out: Option<PathBuf>,

    #[command(flatten)]
    course: CourseArgs,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let course = self.course.open()?;
        let assignment = course.load_assignment(&self.assignment)?;
        let out = (self.out).unwrap_or_else(|| format!("{}.zip", assignment.suite.id).into());
        let handout = Handout::new(assignment, &course)?;
        handout.write(&out)?;
        println!("{}", course.describe_for(assignment.suite.id));
        for link in &handout.broken_links {
            println!("Broken link in {HANDOUT_FILE}: {}", one_line(link));
        }
        println!("Wrote {}. Students begin with {PAGE} in it.", out.display());
        Ok(ExitCode::SUCCESS)
    }
}
