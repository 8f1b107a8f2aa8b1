//! `breakout-kit confinement`

use crate::confine::{BuildEnvironment, Trust};
use anyhow::Result;
use std::process::ExitCode;

/// Checks that submissions can be built on this machine, and says what confines them.
#[derive(Debug, clap::Args)]
pub struct Args {}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let environment = BuildEnvironment::open(Trust::Untrusted)?;
        environment.check_toolchain()?;
        println!("{environment}");
        Ok(ExitCode::SUCCESS)
    }
}
