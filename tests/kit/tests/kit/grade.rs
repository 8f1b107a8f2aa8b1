//! `grade` and `sample`, run as an instructor runs them.

use crate::desk::load_assignment;
use crate::desk::{Desk, GRADE, not_rust, reference};
use crate::uploads::{file, read_in, under, zipped};
use breakout_kit::sample::SampleClass;
use breakout_kit::store::Store;
use serde_json::Value;
use std::fs;
use std::io::{BufRead, BufReader};
use std::process::Stdio;

fn not_passed(row: &Value) -> Vec<&str> {
    let rules = row["rules"].as_array().unwrap().iter();
    let lost = rules.filter(|rule| rule["status"] != "passed");
    lost.map(|rule| rule["id"].as_str().unwrap()).collect()
}

#[test]
fn the_sample_class_loses_what_it_should_and_fills_its_gradebook() {
    let desk = Desk::with(Vec::new());
    desk.run(&["sample", "--out", "out"], true);
    let (students, rows) = (SampleClass::load().unwrap().students, desk.rows());
    assert_eq!(rows.len(), students.len());
    for (student, row) in students.iter().zip(&rows) {
        let lost = not_passed(row);
        assert_eq!(
            lost.is_empty(),
            student.loses.is_empty(),
            "{}: {lost:?}",
            student.about
        );
        assert!(
            student.loses.iter().all(|rule| lost.contains(&&**rule)),
            "{}: {lost:?}",
            student.about
        );
    }
    assert_eq!(rows.iter().filter(|row| row["late"] == true).count(), 1);
    let no_build = rows.iter().find(|row| row["state"] == "no-build").unwrap();
    assert_eq!(no_build["rules"][0]["status"], "blocked");
    assert!(
        no_build["rules"][0]["reason"]
            .as_str()
            .unwrap()
            .contains("src/breakout.rs:")
    );
    desk.run(&["gradebook", "out", "out/sample-gradebook.csv"], true);
    let filled = fs::read_to_string(desk.path("out/sample-gradebook-filled.csv")).unwrap();
    assert!(filled.contains("student-01,1001,Sample,100"), "{filled}");
}

#[test]
fn a_rerun_plays_only_what_changed() {
    let desk = Desk::with(
        [
            under("class/a/", reference()),
            zipped("class/b.zip", reference()),
        ]
        .concat(),
    );
    desk.assert_plays(1);
    assert_eq!(desk.scores(), [100.0, 100.0]);

    desk.put(vec![file("class/a/time-log.csv", "")]);
    desk.assert_plays(0);
    assert_eq!(desk.scores(), [90.0, 100.0]);

    desk.put(vec![file("class/a/src/lib.rs", "oops")]);
    desk.assert_plays(1);
    assert_eq!(desk.scores(), [0.0, 100.0]);
}

#[test]
fn a_new_seed_regrades_and_new_points_do_not() {
    let mut files = reference();
    files.retain(|(path, _)| path != "src/ball.rs");
    let desk = Desk::with(under("class/a/", files));
    desk.assert_plays(1);
    desk.run(&["init", "breakout"], true);
    desk.assert_plays(1);
    let rubric = fs::read_to_string(desk.path("course/breakout/rubric.toml")).unwrap();
    desk.put(vec![file(
        "course/breakout/rubric.toml",
        rubric.replace("points = 10", "points = 15"),
    )]);
    desk.assert_plays(0);
    assert_eq!(desk.scores(), [15.0]);
}

#[test]
fn a_damaged_result_and_a_graders_fault_are_graded_again() {
    let desk = Desk::with(under("class/a/", not_rust("a")));
    desk.assert_plays(1);
    let only = |folder| {
        fs::read_dir(folder)
            .unwrap()
            .next()
            .unwrap()
            .unwrap()
            .path()
    };
    let saved = only(desk.path("out/.kit/games"));
    let mut findings: Value = serde_json::from_slice(&fs::read(&saved).unwrap()).unwrap();
    findings["findings"]["grader_faults"] = ["the disk was full"].into();
    for content in [String::new(), findings.to_string()] {
        fs::write(&saved, content).unwrap();
        desk.assert_plays(1);
    }
}

#[test]
fn a_killed_run_carries_on() {
    let class = (0..8).flat_map(|n| under(&format!("class/{n}/"), not_rust(&format!("n{n}"))));
    let desk = Desk::with(class.collect());
    let mut command = desk.command(&GRADE);
    let mut run = command
        .stdout(Stdio::null())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(run.stderr.take().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap().starts_with("Graded 2 of 8")));
    run.kill().unwrap();
    run.wait().unwrap();
    let said = desk.run(&GRADE, true);
    assert!(
        (0..=6).any(|left| said.contains(&format!("with {left} new"))),
        "{said}"
    );
    assert_eq!(desk.rows().len(), 8);
}

#[test]
fn a_results_folder_that_is_not_free_is_refused() {
    let desk = Desk::with(
        [
            under("class/a/", not_rust("a")),
            vec![file("out/grades.csv", "mine")],
        ]
        .concat(),
    );
    desk.assert_refuses(&GRADE, "a grades.csv that the kit did not write");
    assert_eq!(fs::read_dir(desk.path("out")).unwrap().count(), 1);
    fs::remove_file(desk.path("out/grades.csv")).unwrap();

    desk.assert_refuses(
        &["grade", "breakout", "class", "--out", "class"],
        "written over",
    );
    let held = Store::claim(&desk.path("out"), "breakout").unwrap();
    desk.assert_refuses(&GRADE, "another run");
    drop(held);
    // Another test's child may still share a dropped lock, so the label is copied elsewhere.
    drop(Store::claim(&desk.path("other"), "snooker").unwrap());
    desk.put(vec![file(
        "copy/.kit/folder.json",
        fs::read(desk.path("other/.kit/folder.json")).unwrap(),
    )]);
    desk.assert_refuses(
        &[
            "grade",
            "breakout",
            "class",
            "--out",
            "copy",
            "--trust-code",
        ],
        "results of snooker",
    );
}

#[test]
fn files_that_cannot_be_extracted_cost_nobody_else() {
    let clash = [
        not_rust("a"),
        vec![file("assets/x", ""), file("assets/x/y", "")],
    ]
    .concat();
    let desk = Desk::with(
        [
            zipped("class/a.zip", clash),
            under("class/b/", not_rust("b")),
        ]
        .concat(),
    );
    desk.assert_plays(1);
    let states: Vec<Value> = desk.rows().iter().map(|row| row["state"].clone()).collect();
    assert_eq!(states, ["not-marked", "no-build"]);
    assert!(!desk.path("out/sources/a").exists());
}

#[test]
fn a_real_handout_sent_back_whole_is_one_submission() {
    let desk = Desk::with(Vec::new());
    desk.run(&["handout", "breakout", "--out", "a"], true);
    desk.put(under("a/", reference()));
    let solved = read_in(&desk.path(""), &["a"]);
    assert_eq!(solved.len(), 1);
    assert_eq!(solved[0].files, reference().into_iter().collect());
    assert_eq!(solved[0].upload.doubts, [""; 0]);
}

#[test]
fn due_marks_only_later_attempts_late() {
    let sent = |who, time| {
        file(
            &format!("class/HW_{who}_attempt_2025-10-{time}_essay.pdf"),
            "",
        )
    };
    let desk = Desk::with(vec![sent("a", "10-23-59-59"), sent("b", "11-00-00-00")]);
    desk.run(&[&GRADE[..], &["--due", "2025-10-10"]].concat(), true);
    let late: Vec<Value> = desk.rows().iter().map(|row| row["late"].clone()).collect();
    assert_eq!(late, [false, true]);
    desk.assert_refuses(
        &[&GRADE[..], &["--due", "2025-10-10 11:59 pm"]].concat(),
        "24-hour",
    );
}

#[test]
fn the_template_earns_next_to_nothing() {
    let template = load_assignment("breakout").template();
    let desk = Desk::with(under("class/a/", template.into_iter().collect()));
    desk.assert_plays(1);
    assert!(desk.scores()[0] <= 10.0, "{:?}", desk.scores());
}

#[test]
fn one_file_that_ignores_the_template_earns_its_behaviour_marks() {
    let mut lib = String::from("use breakout_framework::*;\n");
    let imports = regex_lite::Regex::new(r"(?m)^use [^;]*;|^//!.*").unwrap();
    for (path, bytes) in reference() {
        if path.ends_with(".rs") && !["src/lib.rs", "src/main.rs"].contains(&&*path) {
            let text = String::from_utf8(bytes).unwrap();
            lib += &imports.replace_all(&text, "");
        }
    }
    for (required, own) in [
        ("Ball", "Orb"),
        ("Block", "Brick"),
        ("Paddle", "Bat"),
        ("MovableShape", "Thing"),
    ] {
        lib = lib.replace(required, own);
    }
    let desk = Desk::with(vec![file("class/a/lib.rs", lib)]);
    desk.assert_plays(1);
    let rows = desk.rows();
    let mut lost = not_passed(&rows[0]);
    lost.retain(|&rule| rule != "style");
    assert_eq!(lost, ["design", "time-log"]);
}
