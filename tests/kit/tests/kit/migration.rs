//! A results directory of version 1.
//!
//! `fixtures/version-1.zip` holds a course, a Blackboard download, and what that version wrote for
//! `grade breakout download --out results --due 2025-10-10`, less the pages and the base code.
//! `demo` sent a RAR file and has a total, `late` does not build, `rar` is not marked, and `slow`
//! has five undecided rules and an override.

use crate::desk::{Desk, assert_contains, load_assignment};
use breakout_kit::assess;
use breakout_kit::assessment::{Findings, Status};
use breakout_kit::course::Course;
use breakout_kit::store::{BuiltGame, Key, Modules, Snapshot, Store};
use breakout_student::submission;
use serde_json::{Value, json};
use std::fs;
use std::io::Cursor;

const REPORT: [&str; 2] = ["report", "out"];
const GRADE: [&str; 5] = ["grade", "breakout", "download", "--out", "out"];
const SCORES: [f64; 4] = [60.0, 10.0, 0.0, 98.0];

pub fn extract_fixture() -> Desk {
    // Version 1 stored no description of the checks, so without a compiler it must be in the cache.
    load_assignment("breakout");
    let desk = Desk::with(Vec::new());
    let bytes = include_bytes!("../fixtures/version-1.zip");
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).unwrap();
    archive.extract(desk.path("")).unwrap();
    fs::rename(desk.path("results"), desk.path("out")).unwrap();
    desk
}

fn count_attempts(desk: &Desk) -> Vec<usize> {
    let count = |row: &Value| row["attempts"].as_array().unwrap().len();
    desk.rows().iter().map(count).collect()
}

/// Stores the findings of a later kit for the working copy of `slow`, with every rule undecided.
fn store_undecided_findings(desk: &Desk, modify: fn(&mut Findings)) {
    let suite = load_assignment("breakout").suite;
    let mut findings = assess::unmarked(suite, "Add `inspect`.");
    findings.rules.retain(|rule| rule.id != "time-log");
    (findings.rules.iter_mut()).for_each(|rule| rule.status = Status::Undecided);
    modify(&mut findings);
    let files = submission::read(&desk.path("out/sources/slow")).unwrap();
    let seed = Course::open(&desk.path("course")).unwrap().seed();
    // A lock that this process took on `out` could outlive its drop, in another test's child.
    let scratch = tempfile::tempdir().unwrap();
    let cache = Store::claim(scratch.path(), "breakout")
        .unwrap()
        .cache(seed);
    let (game, grader) = (Snapshot::new(&files).game, Key::from_seed(0));
    cache.save(&game, &grader, findings).unwrap();
    let built = BuiltGame {
        module: Vec::new(),
        thumbnail: None,
    };
    Modules::open(scratch.path()).save(&game, &built).unwrap();
    assert_eq!(
        cache.is_current(&game, &grader),
        cache.load(&game).unwrap().is_state_missing
    );
    let name = format!(".kit/games/{game}.json");
    desk.put(vec![(
        format!("out/{name}"),
        fs::read(scratch.path().join(name)).unwrap(),
    )]);
}

#[test]
fn every_mark_and_flag_survives_with_or_without_the_download() {
    let desk = extract_fixture();
    let fields = [
        "id",
        "platform_id",
        "state",
        "score",
        "late",
        "submitted_at",
        "uploads",
    ];
    let expected = fields.map(|name| desk.get_column(name));
    assert_eq!(desk.scores(), SCORES);
    for command in [&REPORT[..], &GRADE, &REPORT] {
        let output = desk.run_without_compiler(command, true);
        assert_eq!(fields.map(|name| desk.get_column(name)), expected);
        assert_eq!(count_attempts(&desk), [1; 4]);
        assert!(
            !output.contains("Changed by") && !output.contains("Check override"),
            "{output}"
        );
        assert_contains(&output, "slow: Undecided");
    }
    assert!(!desk.read("out/students/rar.html").contains("grade again"));
    assert_eq!(fs::read_dir(desk.path("out/sources")).unwrap().count(), 3);
    assert_contains(&desk.read("out/.kit/folder.json"), "\"format\":2");
}

#[test]
fn its_marks_are_exported_as_they_are_unless_the_rubric_was_edited() {
    let desk = extract_fixture();
    desk.put(vec![(
        "book.csv".into(),
        "Username,Breakout\nslow,\n".into(),
    )]);
    let gradebook = ["gradebook", "out", "book.csv", "--out-of", "100"];
    desk.run(&gradebook, true);
    assert_contains(&desk.read("book-filled.csv"), "slow,98");
    desk.edit("out/grades.json", "\"points\": 60.0", "\"points\": 930.0");
    desk.assert_refuses(&gradebook, "a total of 930 is above the maximum");
    desk.edit("course/breakout/rubric.toml", "points = 20", "points = 25");
    desk.assert_refuses(&gradebook, "rubric.toml has changed");
}

#[test]
fn its_result_stays_for_the_same_source_when_the_game_reports_no_state() {
    let desk = extract_fixture();
    store_undecided_findings(&desk, |findings| findings.is_state_missing = true);
    for command in [&GRADE[..], &REPORT, &GRADE] {
        desk.run_without_compiler(command, true);
        assert_eq!(desk.scores(), SCORES);
        assert_eq!(desk.rows()[3]["state"], "marked");
    }

    desk.edit("out/sources/slow/src/lib.rs", "mod ball;", "mod ball; ");
    store_undecided_findings(&desk, |findings| findings.is_state_missing = true);
    assert_contains(&desk.run(&REPORT, true), "slow: 98 -> not marked");
    assert_eq!(desk.rows()[3]["reason"], "Add `inspect`.");
}

#[test]
fn its_result_outlasts_a_grader_fault_but_not_a_verdict() {
    let desk = extract_fixture();
    store_undecided_findings(&desk, |it| {
        it.grader_faults.push("The disk is full.".into())
    });
    desk.run(&REPORT, true);
    assert_eq!(desk.scores(), SCORES);
    store_undecided_findings(&desk, |_| {});
    desk.run(&REPORT, true);
    assert_eq!(desk.rows()[3]["state"], "not-marked");
}

#[test]
fn playing_again_deletes_none_of_its_findings() {
    let desk = extract_fixture();
    let output = desk.run(&[&GRADE[..], &["--trust-code"]].concat(), true);
    assert_contains(&output, "with 2 new games");
    store_undecided_findings(&desk, |findings| findings.is_state_missing = true);
    desk.run(&REPORT, true);
    assert_eq!(desk.scores(), SCORES);
}

#[test]
fn an_edit_or_a_deletion_from_before_the_upgrade_is_matched_with_its_original() {
    let desk = extract_fixture();
    desk.edit("out/sources/late/time-log.csv", "\n", "\n\n");
    fs::remove_dir_all(desk.path("out/sources/slow")).unwrap();
    desk.run(&REPORT, true);
    assert_eq!(
        desk.get_column("state"),
        json!(["marked", "no-build", "not-marked", "not-marked"])
    );
    desk.run_without_compiler(&GRADE, true);
    assert_eq!(
        (desk.scores(), count_attempts(&desk)),
        (SCORES.into(), vec![1; 4])
    );
    assert_contains(
        &desk.read("out/students/late.html"),
        "<h3>time-log.csv</h3>",
    );
    assert!(desk.path("out/sources/slow/src/lib.rs").exists());
}

#[test]
fn an_upload_whose_name_it_misread_keeps_one_row_and_gets_the_right_account() {
    let desk = extract_fixture();
    desk.edit("out/grades.json", "\"id\": \"late\"", "\"id\": \"misread\"");
    desk.edit(
        "out/grades.json",
        "\"platform_id\": \"late\"",
        "\"platform_id\": \"misread\"",
    );
    assert_contains(
        &desk.run_without_compiler(&GRADE, true),
        "calls this student \"late\"",
    );
    assert_eq!(
        desk.get_column("platform_id"),
        json!(["demo", "late", "rar", "slow"])
    );
}
