//! A busy instructor's slips, none of which may lead to a wrong mark.

use crate::desk::{Desk, GRADE, not_rust, reference};
use crate::uploads::{file, under};
use std::fs;

/// A class of one, graded with a course of its own.
fn graded() -> Desk {
    let desk = Desk::with(under("class/a/", not_rust("a")));
    desk.run(&["init", "breakout"], true);
    desk.assert_plays(1);
    desk
}

#[test]
fn results_are_not_regraded_with_another_course_unasked() {
    let desk = graded();
    fs::rename(desk.path("course"), desk.path("moved")).unwrap();
    desk.assert_refuses(&GRADE, "marked with another course");
    desk.run(&["init", "--out", "."], true);
    desk.assert_refuses(&GRADE, "marked with another course");
    let said = desk.run(&[&GRADE[..], &["--course", "moved"]].concat(), true);
    assert!(said.contains("with 0 new games"), "{said}");
}

#[test]
fn marks_that_are_older_than_the_rubric_are_not_passed_on() {
    let desk = graded();
    desk.run(&["feedback", "out"], true);
    desk.assert_plays(0);
    assert!(desk.path("out/feedback.zip").exists());

    let rubric = desk.path("course/breakout/rubric.toml");
    let text = fs::read_to_string(&rubric).unwrap();
    fs::write(rubric, text.replace("points = 20", "points = 25")).unwrap();
    desk.assert_refuses(&["feedback", "out"], "rubric.toml has changed");
    desk.assert_plays(0);
    assert!(!desk.path("out/feedback.zip").exists());
    desk.run(&["feedback", "out"], true);
}

#[test]
fn forgetting_out_does_not_leave_the_overrides_behind() {
    let desk = graded();
    desk.assert_refuses(
        &["grade", "breakout", "class", "--trust-code"],
        "--out \"out\"",
    );
}

#[test]
fn the_wrong_assignment_is_named_and_gets_no_mark() {
    let desk = graded();
    desk.put(under("other/a/", reference()));
    desk.put(vec![file(
        "out/overrides.toml",
        "[a.blocks]\npoints = 1\ncomment = \"x\"",
    )]);
    let grade_into = |out| ["grade", "snooker", "other", "--trust-code", "--out", out];
    desk.assert_refuses(&grade_into("out"), "results of breakout");
    let said = desk.run(&grade_into("new"), true);
    assert!(
        said.contains("Not marked: This is the Breakout assignment"),
        "{said}"
    );
}

#[test]
fn an_override_with_no_effect_needs_a_human() {
    let desk = graded();
    desk.put(vec![
        file("late/b.zip", "damaged"),
        file("late/c.zip", "damaged"),
        file("out/overrides.toml", "[b.total]\nadd = 50\ncomment = \"x\""),
    ]);
    let said = desk.run(
        &["grade", "breakout", "late", "--out", "out", "--trust-code"],
        true,
    );
    let (_, concerns) = said.split_once("Needs a human").unwrap();
    assert!(concerns.contains("only from `points`"), "{said}");
}

#[test]
fn swapped_arguments_are_recognised() {
    let desk = graded();
    desk.assert_refuses(
        &["grade", "class", "breakout"],
        "the assignment comes first",
    );
    desk.assert_refuses(&["gradebook", "out/grades.csv", "out"], "comes first");
}
