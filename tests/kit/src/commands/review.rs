//! `breakout-kit review`

use super::report;
use crate::results;
use crate::review::Server;
use anyhow::Result;
use std::process::ExitCode;

/// Opens the results in your browser: play each game, read its code, and mark by hand.
///
/// It prints the address to open, and serves this computer only. Every change is saved at once.
#[derive(Debug, clap::Args)]
#[group(skip)]
pub struct Args {
    #[command(flatten)]
    report: report::Args,

    /// The port to listen on; 0 takes any free one [default: the first free one from 8737]
    #[arg(long, value_name = "N")]
    port: Option<u16>,

    /// Your name, which is saved with each change [default: the page asks]
    #[arg(long, value_name = "NAME")]
    marker: Option<String>,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let directory = self.report.results.clone();
        // Results from an earlier kit are upgraded, as by `report`.
        if self.report.course.is_named() || !results::MarkingSession::is_available(&directory) {
            self.report.prepare_run()?.execute()?;
        }
        let server = Server::bind(&directory, self.port, self.marker)?;
        println!("{}", server.get_url());
        eprintln!("Open that address in your browser. Ctrl+C stops the server.");
        server.run()?;
        Ok(ExitCode::SUCCESS)
    }
}
