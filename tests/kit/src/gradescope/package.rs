//! The files of the autograder zip and of the container recipe.

use super::source;
use crate::assignments::Assignment;
use crate::confine::Trust;
use crate::course::{COURSE_FILE, Course, RUBRIC_FILE};
use anyhow::Result;
use breakout_builder::Toolchain;
use breakout_student::submission::Files;
use std::fs::File;
use std::path::Path;

/// What Gradescope takes. It holds the solutions, the hidden checks and the seed.
pub fn autograder(
    assignment: &Assignment,
    course: &Course,
    trust: Trust,
    through_step: Option<usize>,
) -> Result<Files> {
    let id = assignment.suite.id;
    let run = include_str!("scripts/run_autograder").replace("@ASSIGNMENT@", id);
    let run = run.replace(
        "@TRUST@",
        if trust == Trust::Trusted {
            " --trust-code"
        } else {
            ""
        },
    );
    let milestone = through_step.map(|step| format!(" --through-step {step}"));
    let run = run.replace("@MILESTONE@", &milestone.unwrap_or_default());
    let setup = include_str!("scripts/setup.sh").replace("@ASSIGNMENT@", id);
    course.rubric(assignment)?;
    let mut tree = installer()?;
    let overlay = assignment.source.overlay.iter();
    tree.extend(overlay.map(|(path, bytes)| (format!("course/{id}/{path}"), bytes.clone())));
    tree.extend([
        script("setup.sh", &setup),
        script("run_autograder", &run),
        (
            format!("course/{COURSE_FILE}"),
            Course::file_text(course.seed()).into(),
        ),
        (
            format!("course/{id}/{RUBRIC_FILE}"),
            course.rubric_text(assignment)?.into(),
        ),
    ]);
    Ok(tree)
}

/// What `docker build` takes. The course stays outside it.
pub fn container() -> Result<Files> {
    let mut tree = installer()?;
    tree.extend([script("Dockerfile", include_str!("scripts/Dockerfile"))]);
    Ok(tree)
}

/// Whether the file is an earlier autograder zip, which may be replaced.
pub fn is_autograder(path: &Path) -> bool {
    let zip = File::open(path)
        .ok()
        .and_then(|file| zip::ZipArchive::new(file).ok());
    zip.is_some_and(|zip| {
        zip.index_for_name("run_autograder").is_some()
            && zip.index_for_name("kit/Cargo.toml").is_some()
    })
}

fn installer() -> Result<Files> {
    let kit = source::workspace()?.into_iter();
    let mut tree: Files = kit
        .map(|(path, bytes)| (format!("kit/{path}"), bytes))
        .collect();
    let install = include_str!("scripts/install.sh").replace("@RUST@", &rust_version());
    tree.extend([script("install.sh", &install)]);
    Ok(tree)
}

/// A checkout on Windows may have given the script line ends that bash cannot read.
fn script(name: &str, text: &str) -> (String, Vec<u8>) {
    (name.to_owned(), text.replace("\r\n", "\n").into())
}

/// The instructor's own release of Rust, so that the marks are the same here and there.
fn rust_version() -> String {
    let version = Toolchain::find()
        .map(|rust| rust.version)
        .unwrap_or_default();
    let release = version
        .lines()
        .find_map(|line| line.strip_prefix("release: "));
    let is_stable = |release: &&str| {
        release
            .chars()
            .all(|sign| sign.is_ascii_digit() || sign == '.')
    };
    release.filter(is_stable).unwrap_or("stable").to_owned()
}
