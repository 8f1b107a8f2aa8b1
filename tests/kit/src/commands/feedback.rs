//! `breakout-kit feedback`

use crate::feedback;
use crate::results::Grades;
use crate::store::FEEDBACK_FILE;
use anyhow::Result;
use std::path::PathBuf;
use std::process::ExitCode;

/// Pack every student's page into one zip, named for a bulk upload to Canvas or Moodle
#[derive(Debug, clap::Args)]
pub struct Args {
    /// The folder that `grade` wrote
    results: PathBuf,
    /// Where to write the zip [default: feedback.zip in that folder]
    #[arg(long, value_name = "FILE.zip")]
    out: Option<PathBuf>,
}

impl Args {
    /// Writes the zip, and says how to upload it.
    pub fn run(self) -> Result<ExitCode> {
        let grades = Grades::read_with_pages(&self.results)?;
        let out = (self.out).unwrap_or_else(|| self.results.join(FEEDBACK_FILE));
        print!("{}", feedback::write(&self.results, &grades, &out)?);
        Ok(ExitCode::SUCCESS)
    }
}
