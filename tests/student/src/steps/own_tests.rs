//! The student's own tests.
//!
//! Cargo stops at the first test program that fails. So a template tells it to skip the library's
//! tests, and they are started from here, where a failure cannot hide the list of steps.

use crate::submission::Files;
use std::path::Path;
use std::process::Command;
use std::{env, io};

/// Whether a file below `directory_prefix` has a test.
pub fn has_tests(files: &Files, directory_prefix: &str) -> bool {
    let has_attribute = |bytes: &[u8]| String::from_utf8_lossy(bytes).contains("#[test]");
    (files.iter()).any(|(path, bytes)| path.starts_with(directory_prefix) && has_attribute(bytes))
}

/// Runs the tests in `src` with this program's arguments, and returns whether they all passed.
pub fn run_library_tests(directory: &Path) -> io::Result<bool> {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo
        .args(["test", "--lib", "--"])
        .args(env::args_os().skip(1));
    Ok(cargo.current_dir(directory).status()?.success())
}
