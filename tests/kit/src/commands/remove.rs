//! `breakout-kit remove`

use super::report;
use crate::grading::Run;
use anyhow::Result;
use std::process::ExitCode;

/// Removes students from the results, with all their attempts and your edits of those.
///
/// Grading a download that holds a removed student adds them again.
#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    report: report::Args,

    /// Their ids, as the report shows them
    #[arg(value_name = "ID", required = true)]
    ids: Vec<String>,
}

impl Args {
    pub fn run(mut self) -> Result<ExitCode> {
        self.ids.sort();
        self.ids.dedup();
        let run = Run {
            removed_ids: self.ids,
            ..self.report.prepare_run()?
        };
        println!("{}", run.execute()?);
        Ok(ExitCode::SUCCESS)
    }
}
