//! `cargo submit` on small crates. `breakout-kit verify` runs it in real handouts.

use breakout_student::readiness::Readiness;
use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Output};

const MANIFEST: &str = "[package]\nname = 'game'\nedition = '2024'\n\
    [[test]]\nname = 'steps'\nharness = false\n[workspace]\n";

fn submit(folder: &Path) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_breakout-submit"));
    let command = command
        .current_dir(folder)
        .env("CARGO_TARGET_DIR", "target");
    command.output().unwrap()
}

/// What it prints, and what the zip holds.
fn submit_crate(library: &str, log: &str) -> (String, Vec<String>) {
    let folder = tempfile::tempdir().unwrap();
    for (path, text) in [
        ("Cargo.toml", MANIFEST),
        ("notes.txt", "private"),
        ("src/lib.rs", library),
        (
            "tests/steps.rs",
            "fn main() { println!(\"the checks ran\"); std::process::exit(game::EXIT_CODE) }",
        ),
        ("time-log.csv", log),
    ] {
        let path = folder.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    let output = submit(&folder.path().join("src"));
    assert!(output.status.success());
    let zip = File::open(folder.path().join("submission.zip")).unwrap();
    let zip = zip::ZipArchive::new(zip).unwrap();
    let names = zip
        .file_names()
        .map(|name| name.unwrap().to_string())
        .collect();
    (String::from_utf8(output.stdout).unwrap(), names)
}

#[test]
fn finished_work_is_checked_and_packed() {
    let (text, names) = submit_crate("pub const EXIT_CODE: i32 = 0;", "2027-01-02,30,All of it");
    assert!(
        text.contains("the checks ran") && text.contains("Next: upload it"),
        "{text}"
    );
    assert_eq!(names, ["src/lib.rs", "time-log.csv"]);
}

#[test]
fn work_that_would_earn_nothing_or_not_be_marked_is_called_that() {
    for (readiness, expected) in [
        (Readiness::Unfinished, "you can upload it now"),
        (Readiness::NoStepDone, "next to nothing"),
        (Readiness::NotMarked, "NOT BE MARKED"),
        (Readiness::NoGraderBuild, "NO MARKS"),
    ] {
        let library = format!("pub const EXIT_CODE: i32 = {};", readiness as i32);
        let (text, _) = submit_crate(&library, "2027-01-02,30,All of it");
        assert!(text.lines().last().unwrap().contains(expected), "{text}");
    }
}

#[test]
fn broken_work_is_packed_with_a_warning() {
    let (text, names) = submit_crate("fn oops(", "date,minutes,what was done");
    assert!(
        text.contains("does not build") && text.contains("no rows yet"),
        "{text}"
    );
    assert_eq!(names.len(), 2);
}

#[test]
fn the_wrong_folder_is_an_error() {
    let folder = tempfile::tempdir().unwrap();
    let output = submit(folder.path());
    assert!(!output.status.success());
    assert!(
        String::from_utf8(output.stderr)
            .unwrap()
            .contains("your game's folder")
    );
}
