//! `--through-step`, and the rubric's key.

use super::cut::cut_reference;
use crate::desk::{Desk, GRADE, assert_contains, load_assignment};
use crate::uploads::{file, under};
use serde_json::{Value, json};
use std::fs::File;

/// One student, who has done Breakout's first 8 steps.
fn create_desk() -> Desk {
    let files = cut_reference(load_assignment("breakout"), 8);
    Desk::with(under("class/ada/", files.into_iter().collect()))
}

fn grade_through(desk: &Desk, step: &str, succeeds: bool) -> String {
    desk.run(&[&GRADE[..], &["--through-step", step]].concat(), succeeds)
}

#[track_caller]
fn assert_mark(desk: &Desk, score: f64, max_score: f64) {
    let row = &desk.rows()[0];
    let actual = [&row["score"], &row["max_score"]].map(|it| it.as_f64().unwrap());
    assert_eq!(
        (actual, &row["state"]),
        ([score, max_score], &json!("marked"))
    );
}

#[test]
fn results_remember_their_milestone_and_a_new_one_regrades_nothing() {
    let desk = create_desk();
    assert_contains(&grade_through(&desk, "16", false), "has steps 1 to 15");
    assert!(!desk.path("out").exists());
    grade_through(&desk, "8", true);
    assert_mark(&desk, 57.0, 57.0);
    assert_contains(&desk.read("out/grades.json"), "\"through_step\": 8");
    let page = desk.read("out/students/ada.html");
    assert_contains(&page, "Breakout through step 8");
    assert_contains(&page, env!("CARGO_PKG_VERSION"));
    assert!(!page.contains("bounces"));

    assert_contains(&desk.run(&GRADE, true), "--through-step 8 from an earlier");
    desk.run(&["report", "out"], true);
    assert_mark(&desk, 57.0, 57.0);

    assert_contains(&grade_through(&desk, "9", true), "with 0 new games");
    assert_mark(&desk, 55.33, 57.0);
    grade_through(&desk, "15", true);
    assert_eq!(desk.rows()[0]["max_score"].as_f64(), Some(100.0));

    desk.put(vec![file(
        "out/overrides.toml",
        "[ada.design]\npoints = 3\ncomment = \"x\"",
    )]);
    desk.run(&["report", "out"], true);
    assert_contains(&grade_through(&desk, "8", false), "given by hand");
}

#[test]
fn the_rubric_s_key_applies_unless_the_option_is_given() {
    let desk = create_desk();
    desk.run(&["init", "breakout"], true);
    let path = "course/breakout/rubric.toml";
    let rubric = desk.read(path);
    desk.put(vec![file(path, format!("through_step = 0\n{rubric}"))]);
    desk.assert_refuses(&GRADE, "cannot be marked through step 0");
    desk.edit(path, "through_step = 0", "through_step = 8");
    desk.run(&GRADE, true);
    assert_mark(&desk, 57.0, 57.0);
    grade_through(&desk, "4", true);
    assert_mark(&desk, 46.0, 46.0);
}

#[test]
fn a_late_penalty_is_a_share_of_the_milestone() {
    let assignment = load_assignment("breakout");
    let text = format!("{}\n[late]\nflat = \"10%\"", assignment.rubric().unwrap());
    let desk = Desk::with(Vec::new());
    desk.run(&["init", "breakout"], true);
    desk.put(vec![file("course/breakout/rubric.toml", text)]);
    let course = breakout_kit::course::Course::open(&desk.path("course")).unwrap();
    let rubric = course.load_rubric_through(assignment, Some(8)).unwrap();
    assert_eq!(rubric.late.flat.map(f64::from), Some(5.7));
}

#[test]
fn the_autograder_marks_through_the_step() {
    let desk = create_desk();
    let output = desk.run(&["gradescope", "breakout", "--through-step", "8"], true);
    assert_contains(&output, "with 57 autograder points");
    let zip = File::open(desk.path("breakout-step-8-autograder.zip")).unwrap();
    let mut zip = zip::ZipArchive::new(zip).unwrap();
    let script = std::io::read_to_string(zip.by_name("run_autograder").unwrap()).unwrap();
    assert_contains(&script, "results.json --through-step 8\n");

    let arguments = [
        "autograde",
        "breakout",
        "class/ada",
        "--trust-code",
        "--through-step",
        "8",
    ];
    desk.run(&arguments, true);
    let results: Value = serde_json::from_str(&desk.read("results.json")).unwrap();
    let tests = results["tests"].as_array().unwrap();
    for field in ["score", "max_score"] {
        let points = tests.iter().filter_map(|test| test[field].as_f64());
        assert_eq!(points.sum::<f64>(), 57.0, "{results:#}");
    }
    assert!(tests.iter().all(|test| test["status"] != "failed"));
}
