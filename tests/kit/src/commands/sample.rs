//! `breakout-kit sample`

use crate::confine::Trust;
use crate::course::Course;
use crate::files;
use crate::grading::Run;
use crate::sample::{DOWNLOAD, SampleClass};
use anyhow::{Result, ensure};
use std::path::PathBuf;
use std::process::ExitCode;

const GRADEBOOK: &str = "sample-gradebook.csv";

/// Grades a small model-written class, to give you a report to look at.
///
/// Beside the results it leaves the class as a Canvas download, and a gradebook, to practise on.
#[derive(Debug, clap::Args)]
pub struct Args {
    /// The folder for the results
    #[arg(long, value_name = "DIR", default_value = "sample-results")]
    out: PathBuf,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let class = SampleClass::load()?;
        let download = self.out.join(DOWNLOAD);
        ensure!(
            download.exists() || !self.out.join("grades.json").exists(),
            "{} holds the results of a real class. Choose another --out",
            self.out.display()
        );
        files::update(&download, class.download()?)?;
        if !self.out.join(GRADEBOOK).exists() {
            files::write(&self.out.join(GRADEBOOK), class.gradebook()?)?;
        }
        let run = Run {
            paths: vec![download],
            trust: Some(Trust::Trusted),
            ..Run::new(class.assignment()?, Course::default(), self.out)
        };
        println!("{}", run.execute()?);
        Ok(ExitCode::SUCCESS)
    }
}
