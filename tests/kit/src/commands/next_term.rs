//! `breakout-kit next-term`

use crate::course::{CourseArgs, USUAL_FOLDER};
use crate::{files, next_term};
use anyhow::{Result, ensure};
use std::path::PathBuf;
use std::process::ExitCode;

/// Copies the course into a directory for a new term, with a new seed.
///
/// Rubrics, handouts, overlays and your own assignments are kept. An assignment with changed
/// parameters gets a new variant, and last term's work is remembered for finding copies.
#[derive(Debug, clap::Args)]
pub struct Args {
    /// The directory to work in next term. The course is written to DIR/course
    #[arg(value_name = "DIR")]
    directory: PathBuf,

    /// Last term's results directories [default: this course's, here and beside the course]
    #[arg(value_name = "RESULTS")]
    results: Vec<PathBuf>,

    #[command(flatten)]
    course: CourseArgs,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let (course, shown) = (self.course.open()?, self.directory.display().to_string());
        // Results in the same directory would bring last term's students, roster and due time.
        ensure!(
            files::is_vacant(&self.directory),
            "{shown} is not empty, and nothing is overwritten. Name a new directory"
        );
        let output_directory = self.directory.join(USUAL_FOLDER);
        let term = next_term::plan_course(&course, &self.results, &output_directory)?;
        files::write_directory(&output_directory, &term.files)?;
        println!("Wrote {}, with a new seed.", output_directory.display());
        for notice in &term.notices {
            println!("{notice}");
        }
        println!("\nCheck your handout texts for dates. Then work in the new directory:");
        println!("    cd {shown:?}");
        println!("    breakout-kit handout ASSIGNMENT");
        Ok(ExitCode::SUCCESS)
    }
}
