//! The student's code built into a module, just as the grader builds it.

use crate::interface::explain_probe_errors;
use crate::style::{self, Code};
use crate::submission::Files;
use breakout_builder::{Build, Builder, Diagnostic, InternalError, Job, Support, Unconfined};
use breakout_harness::Suite;
use std::path::{Path, PathBuf};
use std::{env, fs};

pub const CANNOT_BUILD: &str = "The grader cannot build your game";

/// Where the framework lies: in a handout's `support`, or two folders up in the checkout.
fn support_folder(folder: &Path) -> PathBuf {
    let support = folder.join("support");
    if support.is_dir() {
        support
    } else {
        folder.join("../..")
    }
}

pub fn find_cache_directory(directory: &Path) -> PathBuf {
    find_target_tmpdir(directory).join("breakout-builder")
}

pub fn open_builder(directory: &Path) -> Result<Builder, InternalError> {
    let root = support_folder(directory);
    let support = Support::read(&root.join("framework"), &root.join("tests/guest"))?;
    Builder::new(&support, &find_cache_directory(directory))
}

pub fn build(suite: &Suite, files: &Files, folder: &Path) -> Result<Build, InternalError> {
    let (builder, cache) = (open_builder(folder)?, find_cache_directory(folder));
    // Clippy's code differs from rustc's, so it runs here too. Without it the steps still work.
    let lint_arguments = match builder.toolchain().installed("clippy-driver") {
        Ok(_) => style::lint_arguments(),
        Err(_) => Vec::new(),
    };
    let job = Job {
        files,
        suite,
        lint_arguments: &lint_arguments,
    };
    let mut build = builder.build(&job, Box::new(Unconfined::new(&cache)?))?;
    if let Ok(game) = &mut build.game {
        let template = Code::read(&read_template(folder));
        explain_probe_errors(game, &Code::read(files), &template);
    }
    Ok(build)
}

/// Cargo's `CARGO_TARGET_TMPDIR`, which it sets only while it compiles a test. It is `tmp` in the
/// target directory, which holds the test's program and has a `CACHEDIR.TAG`.
fn find_target_tmpdir(folder: &Path) -> PathBuf {
    let program = env::current_exe().unwrap_or_default();
    let target = (program.ancestors()).find(|it| it.join("CACHEDIR.TAG").is_file());
    target
        .map_or(folder.join("target"), PathBuf::from)
        .join("tmp")
}

/// An error's location and first line. The rest may advise `cargo add`, which cannot help here.
pub fn summarize_error(error: &Diagnostic) -> String {
    let location = error.place.as_ref().map(|location| format!("{location}: "));
    location.unwrap_or_default() + &error.message
}

/// The sources that the student was given. A template that is edited in the checkout has no copy.
fn read_template(folder: &Path) -> Files {
    let text = fs::read_to_string(support_folder(folder).join("template.json"));
    let sources = jzon::parse(&text.unwrap_or_default()).unwrap_or(jzon::Null);
    (sources.entries())
        .map(|(path, text)| (path.to_owned(), text.to_string().into()))
        .collect()
}
