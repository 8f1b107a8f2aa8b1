//! `breakout-kit container`

use crate::{files, gradescope};
use anyhow::{Result, ensure};
use std::path::PathBuf;
use std::process::ExitCode;

/// Writes a recipe for Docker or Podman, which puts another boundary around the grader.
#[derive(Debug, clap::Args)]
pub struct Args {
    /// A new or empty folder
    #[arg(long, value_name = "DIR", default_value = "grader")]
    out: PathBuf,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let out = self.out.display();
        ensure!(
            files::is_vacant(&self.out),
            "{out} is already there. Choose another --out, or remove it first"
        );
        files::write_all(&self.out, &gradescope::container()?)?;
        println!(
            "Wrote {out}. Build the image once:\n\n    \
                 docker build --tag breakout-kit \"{out}\"\n\n\
             Then, in the folder that holds your course and the submissions:\n\n    \
                 docker run --rm --network none --volume \"${{PWD}}:/class\" breakout-kit \
                 grade breakout submissions.zip --out marks"
        );
        Ok(ExitCode::SUCCESS)
    }
}
