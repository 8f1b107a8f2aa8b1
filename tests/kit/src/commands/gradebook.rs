//! `breakout-kit gradebook`

use crate::files;
use crate::gradebook::{self, FillHistory, Options};
use crate::results::Grades;
use crate::typed_file::read_at_most;
use anyhow::{Context, Result, ensure};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

/// Room for 20,000 students with 200 columns each.
const MOST_BYTES: u64 = 32 << 20;

/// Put the marks into a copy of a gradebook exported from Canvas, Moodle, Blackboard or Brightspace
#[derive(Debug, clap::Args)]
pub struct Args {
    /// The folder that `grade` wrote
    results: PathBuf,
    /// The exported gradebook, which is never changed
    export: PathBuf,
    /// Where to write the copy [default: beside the export, with "-filled" in its name]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    #[command(flatten)]
    options: Options,
}

impl Args {
    /// Writes the filled copy, and says who is not in it.
    pub fn run(self) -> Result<ExitCode> {
        let grades = Grades::read(&self.results)?;
        let file = read_at_most(&self.export, MOST_BYTES)?;
        let mut history = FillHistory::read(&self.results)?;
        let filled = gradebook::fill(&file, &grades, &self.options, &mut history)
            .with_context(|| format!("cannot fill {}", self.export.display()))?;
        let is_unnamed = self.out.is_none();
        let out = (self.out).unwrap_or_else(|| free_name(&self.export, &filled.bytes));
        ensure!(
            !out.exists() || out.canonicalize()? != self.export.canonicalize()?,
            "--out is the export itself. Give another name, so that you keep the original"
        );
        files::write(&out, filled.bytes)?;
        // The results may be read-only, as when a container wrote them.
        if let Err(error) = history.save(&self.results) {
            eprintln!("{error:#}. A later fill will need --overwrite to change these marks.");
        }
        println!("{}\nImport {}", filled.account, out.display());
        if is_unnamed && out != copy_named(&self.export, "") {
            println!("Do not import the earlier copies beside it: they hold other marks.");
        }
        Ok(ExitCode::SUCCESS)
    }
}

/// An earlier copy may have had marks typed into it, so it is not replaced unasked.
fn free_name(export: &Path, bytes: &[u8]) -> PathBuf {
    let later = (2..).map(|number| copy_named(export, &format!("-{number}")));
    let is_free = |path: &PathBuf| !path.exists() || fs::read(path).is_ok_and(|old| old == bytes);
    let mut names = [copy_named(export, "")].into_iter().chain(later);
    names.find(is_free).unwrap_or_default()
}

fn copy_named(export: &Path, suffix: &str) -> PathBuf {
    let stem = export.file_stem().unwrap_or_default().display();
    let extension = export.extension().unwrap_or("csv".as_ref()).display();
    export.with_file_name(format!("{stem}-filled{suffix}.{extension}"))
}
