//! Everything that is written after marking.

mod feedback;
mod files;
mod fixture;
mod gradebook;
mod gradescope;
mod marking;
mod merging;
mod pages;
mod platforms;
mod policy;
mod review;
mod roster;

use crate::desk::assert_contains as assert_says;
use breakout_kit::assessment::Assessment;
use breakout_kit::results::{self, Summary};
use std::fs;
use std::path::PathBuf;
use std::process::Command;
use tempfile::TempDir;

/// A folder of results.
struct Out(TempDir);

impl Out {
    fn new() -> Out {
        Out(TempDir::new().unwrap())
    }

    fn of(class: &[Assessment]) -> Out {
        let out = Out::new();
        out.write(class, "");
        out
    }

    fn write(&self, class: &[Assessment], settings: &str) -> Summary {
        results::write(self.0.path(), &fixture::rubric(settings), &class.to_vec()).unwrap()
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn put(&self, name: &str, bytes: impl AsRef<[u8]>) {
        breakout_kit::files::write(&self.path(name), bytes).unwrap();
    }

    /// Runs the kit in the folder, and gives its output or its error.
    fn run(&self, arguments: &[&str]) -> Result<String, String> {
        let mut command = Command::new(env!("CARGO_BIN_EXE_breakout-kit"));
        let output = command
            .current_dir(&self.0)
            .args(arguments)
            .output()
            .unwrap();
        match output.status.success() {
            true => Ok(String::from_utf8(output.stdout).unwrap()),
            false => Err(String::from_utf8(output.stderr).unwrap()),
        }
    }
}
