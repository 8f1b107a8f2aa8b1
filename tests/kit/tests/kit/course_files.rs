//! A course that is misnamed, incomplete or moved never gives marks by another rubric.

use crate::desk::{Desk, GRADE, assert_contains};
use crate::uploads::file;
use std::fs;

const RUBRIC: &str = "course/breakout/rubric.toml";
const FEEDBACK: [&str; 2] = ["feedback", "out"];

fn create_graded_course() -> Desk {
    let desk = Desk::with(vec![file("class/a.rar", ""), file("class/b.rar", "")]);
    desk.run(&["init", "breakout"], true);
    desk.assert_plays(0);
    desk
}

fn rename(desk: &Desk, from: &str, to: &str) {
    fs::create_dir_all(desk.path(to).parent().unwrap()).unwrap();
    fs::rename(desk.path(from), desk.path(to)).unwrap();
}

#[track_caller]
fn assert_all_refuse(desk: &Desk, expected: &str) {
    for command in [
        "grade breakout class --out out --trust-code",
        "grade breakout class --out new --trust-code",
        "report out",
        "feedback out",
        "handout breakout",
        "gradescope breakout",
    ] {
        let output = desk.run(&Vec::from_iter(command.split(' ')), false);
        assert_contains(&output.replace('\\', "/"), expected);
    }
}

#[test]
fn a_missing_or_misnamed_file_is_named() {
    let desk = create_graded_course();
    let (course, handout) = ("course/course.toml", "course/breakout/handout.md");
    for (from, to, expected) in [
        (RUBRIC, "course/breakout/rubric.toml.txt", None),
        (RUBRIC, "course/breakout/marks.toml", None),
        (
            RUBRIC,
            "elsewhere/rubric.toml",
            Some("rubric.toml is missing"),
        ),
        (handout, "course/breakout/handout.md.txt", None),
        (handout, "course/handout.md", None),
        (course, "course/course.toml.txt", None),
        (
            course,
            "elsewhere/course.toml",
            Some("course.toml is missing"),
        ),
        (
            "course/breakout",
            "course/brekout",
            Some("brekout/rubric.toml"),
        ),
    ] {
        rename(&desk, from, to);
        assert_all_refuse(&desk, expected.unwrap_or(to));
        rename(&desk, to, from);
    }
    rename(&desk, "course/breakout", "elsewhere/breakout");
    desk.assert_refuses(
        &[&GRADE[..], &["--course", "course"]].concat(),
        "rubric.toml is missing",
    );
}

#[test]
fn an_unused_source_file_is_named_and_other_files_are_allowed() {
    let desk = create_graded_course();
    for path in [
        "course/breakout/checks/extra.rs",
        "course/rubric.toml",
        "course/breakout/b.toml",
    ] {
        desk.put(vec![file(path, "")]);
        assert_all_refuse(&desk, path);
        fs::remove_file(desk.path(path)).unwrap();
    }
    let others = [
        "course/notes.md",
        "course/breakout/handout.pdf",
        "course/class/a/src/lib.rs",
    ];
    desk.put(others.map(|path| file(path, "")).into());
    desk.assert_plays(0);
}

#[test]
fn a_rubric_edit_is_noticed_wherever_the_results_have_moved() {
    for moves in [
        &[("out", "host/out"), ("course", "host/course")][..],
        &[("out", "host/out")],
        &[("out", "host/out"), ("course", "Course")],
    ] {
        let desk = create_graded_course();
        desk.edit(RUBRIC, "points = 20", "points = 25");
        moves.iter().for_each(|(from, to)| rename(&desk, from, to));
        desk.assert_refuses(&["feedback", "host/out"], "rubric.toml has changed");
        desk.run_without_compiler(&["report", "host/out"], true);
        assert_contains(&desk.read("host/out/grades.csv"), ",105,");
        desk.run(&["feedback", "host/out"], true);
    }
}

#[test]
fn results_whose_course_is_lost_or_reseeded_are_refused() {
    let desk = create_graded_course();
    rename(&desk, "course", "archive/2027");
    desk.assert_refuses(&FEEDBACK, "--course DIR");
    desk.run(&["report", "out", "--course", "archive/2027"], true);
    desk.run(&FEEDBACK, true);
    desk.put(vec![file("archive/2027/course.toml", "seed = 1")]);
    desk.assert_refuses(&FEEDBACK, "course.toml has changed");
}

#[test]
fn marks_by_the_default_rubric_are_refused_once_a_course_differs() {
    let desk = Desk::with(vec![file("class/a.rar", "")]);
    desk.assert_plays(0);
    desk.run(&["init", "breakout"], true);
    desk.run(&FEEDBACK, true);
    desk.edit(RUBRIC, "points = 20", "points = 25");
    desk.assert_refuses(&FEEDBACK, "marked with the default rubric");
}

#[test]
fn overrides_that_were_saved_under_another_name_are_refused() {
    let desk = create_graded_course();
    desk.put(vec![file("out/overrides.toml.txt", "")]);
    for command in [&GRADE[..], &FEEDBACK] {
        desk.assert_refuses(command, "overrides.toml.txt would be ignored");
    }
}
