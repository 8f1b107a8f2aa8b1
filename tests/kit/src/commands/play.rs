//! `breakout-kit play`

use crate::confine::get_cache_directory;
use crate::course::CourseArgs;
use crate::files;
use crate::handout::Handout;
use anyhow::{Context, Result};
use breakout_student::submission;
use std::ffi::OsString;
use std::fs::{self, File};
use std::process::{Command, ExitCode};

/// Plays an assignment's solution in a window. The first time takes as long as a student's first build.
#[derive(Debug, clap::Args)]
pub struct Args {
    /// The assignment, such as breakout
    assignment: String,

    #[command(flatten)]
    course: CourseArgs,

    /// The game's own options, such as: -- --headless --ticks 60 --screenshot game.png
    #[arg(last = true, value_name = "OPTION")]
    game_options: Vec<OsString>,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let course = self.course.open()?;
        let assignment = course.load_assignment(&self.assignment)?;
        let mut files = Handout::build_crate(assignment)?;
        files.retain(|path, _| submission::name_of(path).is_none());
        files.extend(assignment.reference());

        // All assignments share one directory, so that cargo builds the framework once.
        let directory = get_cache_directory()?.join("play");
        fs::create_dir_all(&directory)?;
        let lock = File::create(directory.join("lock"))?;
        lock.try_lock()
            .context("another `breakout-kit play` is running. Close its window first")?;
        for name in ["src", "assets"] {
            _ = fs::remove_dir_all(directory.join(name));
        }
        for (path, bytes) in &files {
            files::update(&directory.join(path), bytes)?;
        }
        let status = Command::new("cargo")
            .args(["run", "--manifest-path"])
            .arg(directory.join("Cargo.toml"))
            .arg("--")
            .args(self.game_options)
            .status()
            .context("cannot run cargo. Is Rust installed?")?;
        Ok(ExitCode::from(u8::from(!status.success())))
    }
}
