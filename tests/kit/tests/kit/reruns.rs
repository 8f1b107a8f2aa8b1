//! The results directory as the record of the homework: no run loses anything.

use crate::desk::{Desk, GRADE, assert_contains, not_rust, reference};
use crate::uploads::{Tree, file, under, zipped};
use serde_json::json;
use std::fs;

const REPORT: [&str; 2] = ["report", "out"];

/// Does not build, and earns 10 for its time log.
fn create_logged(text: &str) -> Tree {
    let log = reference().into_iter().filter(|it| it.0 == "time-log.csv");
    log.chain(not_rust(text)).collect()
}

#[track_caller]
fn grade(desk: &Desk, arguments: &[&str]) -> String {
    let command = ["grade", "breakout", "--out", "out", "--trust-code"];
    desk.run(&[&command, arguments].concat(), true)
}

fn list_attempt_concerns(desk: &Desk) -> Vec<String> {
    let mut concerns = desk.list_concerns();
    concerns.retain(|text| text.starts_with("Attempt") || text.contains("`attempt`"));
    concerns
}

fn create_graded_pair() -> Desk {
    let class = ["class/a/", "class/b/"].map(|path| under(path, create_logged(path)));
    let desk = Desk::with(class.concat());
    desk.assert_plays(2);
    desk
}

#[test]
fn a_late_upload_joins_the_class_and_only_remove_takes_a_student_out() {
    let desk = create_graded_pair();
    fs::remove_dir_all(desk.path("class")).unwrap();
    desk.put(zipped("c.zip", not_rust("c")));
    assert_contains(&grade(&desk, &["c.zip"]), "c: 0 (new)");
    assert_eq!(desk.scores(), [10.0, 10.0, 0.0]);
    assert!(desk.path("out/students/b.html").exists());
    assert_eq!(desk.read("out/sources/b/src/lib.rs"), "class/b/");

    desk.assert_refuses(&["remove", "out", "a", "bb"], "nothing was removed");
    let output = desk.run_without_compiler(&["remove", "out", "b"], true);
    assert_contains(&output, "b: removed (was 10)");
    grade(&desk, &[]);
    assert_eq!(desk.get_column("id"), json!(["a", "c"]));
    assert!(!desk.path("out/students/b.html").exists() && !desk.path("out/sources/b").exists());
    let mut objects = fs::read_dir(desk.path("out/.kit/objects")).unwrap();
    assert!(objects.all(|it| fs::read(it.unwrap().path()).unwrap() != b"class/b/"));
}

#[test]
fn directories_from_other_results_are_kept_and_never_marked() {
    let (desk, last_year) = (create_graded_pair(), create_graded_pair());
    for name in ["last-year", "a", "c"] {
        let owner = file(".extracted", last_year.read("out/sources/a/.extracted"));
        desk.put(under(
            &format!("out/sources/{name}/"),
            [not_rust("old"), vec![owner]].concat(),
        ));
    }
    desk.put(
        [
            under("class/c/", not_rust("c")),
            vec![file("out/sources/b/notes.txt", "old")],
        ]
        .concat(),
    );
    desk.assert_plays(1);
    desk.assert_plays(0);
    for (path, expected) in [
        ("last-year/src/lib.rs", "old"),
        ("c/src/lib.rs", "old"),
        ("c-2/src/lib.rs", "c"),
        ("_a-1/src/lib.rs", "old"),
        ("a/src/lib.rs", "class/a/"),
        ("b/notes.txt", "old"),
    ] {
        assert_eq!(desk.read(&format!("out/sources/{path}")), expected);
    }
    assert_eq!(desk.scores(), [10.0, 10.0, 0.0]);
}

#[test]
fn a_marker_s_fix_is_graded_and_shown_and_the_original_is_kept() {
    let desk = Desk::with(under("class/a/", reference()));
    desk.edit("class/a/src/lib.rs", "mod ball;", "mod ball");
    desk.assert_plays(1);
    assert_eq!(desk.scores(), [10.0]);

    desk.edit("out/sources/a/src/lib.rs", "mod ball\n", "mod ball;\r\n");
    desk.assert_refuses(&["feedback", "out"], "has changed since");
    desk.assert_refuses(&REPORT, "must be played first (a)");
    desk.put(vec![file(
        "out/overrides.toml",
        "[a.total]\nadd = -5\ncomment = 'A semicolon.'",
    )]);
    assert_contains(
        &desk.run(&GRADE, true),
        "a: 10 -> 95 (edit in sources, override)",
    );
    assert_eq!(
        desk.list_concerns(),
        ["The code is the same as in _reference."]
    );
    let page = desk.read("out/students/a.html");
    assert_contains(&page, "− mod ball<");
    assert_contains(&page, "+ mod ball;<");
    let original = desk.read("class/a/src/lib.rs");
    assert_eq!(desk.read("out/attempts/a/1/src/lib.rs"), original);

    fs::remove_dir_all(desk.path("out/sources")).unwrap();
    desk.assert_plays(0);
    assert_contains(&grade(&desk, &["out/sources/a"]), "with 0 new games");
    assert_eq!(desk.scores(), [95.0]);

    desk.put(vec![file("out/sources/a/src/lib.rs", original)]);
    desk.run(&REPORT, true);
    assert_eq!(desk.scores(), [5.0]);
    assert_eq!(desk.rows()[0]["attempts"][0]["edited"], false);
}

#[test]
fn files_put_in_sources_settle_an_upload_that_was_not_marked() {
    let desk = Desk::with(vec![
        file("class/a.rar", "Rar!"),
        file("class/b.rar", "Rar!"),
    ]);
    desk.assert_plays(0);
    assert!(!desk.read("out/students/a.html").contains("grade again"));
    desk.put(under("out/sources/a/", create_logged("a")));
    desk.assert_plays(1);
    assert_eq!(desk.get_column("state"), json!(["no-build", "not-marked"]));
}

#[test]
fn a_late_resubmission_counts_and_is_flagged_until_an_attempt_is_chosen() {
    let first = zipped("first/ann_11_50001_game.zip", create_logged("on time"));
    let second = zipped("second/ann_LATE_11_50002_game.zip", not_rust("late"));
    let desk = Desk::with([first, second].concat());
    grade(&desk, &["first"]);
    assert_contains(&grade(&desk, &["second"]), "ann_11: 10 -> 0 (attempt 2)");
    // The older download is no newer for being graded last.
    grade(&desk, &["first"]);
    assert_eq!(
        (desk.scores(), desk.get_column("late")),
        (vec![0.0], json!([true]))
    );
    assert_contains(
        &list_attempt_concerns(&desk)[0],
        "attempt 1, which was on time",
    );
    assert_eq!(desk.read("out/attempts/ann_11/1/src/lib.rs"), "on time");

    desk.put(vec![file(
        "out/overrides.toml",
        "[ann_11.attempt]\nnumber = 3\ncomment = 'On time.'",
    )]);
    desk.assert_refuses(&REPORT, "the highest is 2");
    desk.edit("out/overrides.toml", "3", "1");
    desk.run_without_compiler(&REPORT, true);
    assert_eq!(
        (desk.scores(), desk.get_column("late")),
        (vec![10.0], json!([false]))
    );
    assert_eq!(desk.read("out/sources/ann_11/src/lib.rs"), "on time");
    assert_eq!(list_attempt_concerns(&desk), [""; 0]);

    desk.put(zipped(
        "third/ann_LATE_11_50003_game.zip",
        not_rust("later"),
    ));
    grade(&desk, &["third"]);
    assert_eq!(
        (desk.scores(), list_attempt_concerns(&desk).len()),
        (vec![10.0], 1)
    );
}

#[test]
fn a_resubmission_is_flagged_if_it_displaces_an_edit_or_cannot_be_marked() {
    let desk = Desk::with(zipped("first/ann_11_50001_game.zip", not_rust("first")));
    grade(&desk, &["first"]);
    desk.put(zipped("second/ann_11_50002_game.zip", not_rust("second")));
    grade(&desk, &["second"]);
    assert_eq!(list_attempt_concerns(&desk), [""; 0]);

    desk.edit("out/sources/ann_11/src/lib.rs", "second", "fixed");
    desk.put(zipped(
        "third/ann_11_50003_game.zip",
        create_logged("third"),
    ));
    desk.put(vec![file("fourth/ann_11_50004_game.zip", "damaged")]);
    grade(&desk, &["third", "fourth"]);
    assert_eq!(desk.scores(), [10.0]);
    let concerns = list_attempt_concerns(&desk);
    assert_contains(&concerns[0], "attempt 2, which staff had edited");
    assert_contains(&concerns[1], "the latest, attempt 4, cannot be");
    assert_eq!(
        desk.read("out/attempts/ann_11/2-edit-1/src/lib.rs"),
        "fixed"
    );
}

#[test]
fn a_student_keeps_one_row_through_a_new_name_and_a_plain_upload() {
    let desk = Desk::with(zipped("first/ann_11_50001_game.zip", not_rust("first")));
    desk.put(zipped("second/anna_11_50002_game.zip", not_rust("second")));
    desk.put(zipped("ann_11.zip", create_logged("by e-mail")));
    for path in ["first", "second", "ann_11.zip"] {
        grade(&desk, &[path]);
    }
    assert_eq!(
        (desk.scores(), desk.get_column("platform_id")),
        (vec![10.0], json!(["11"]))
    );
    assert_contains(
        &list_attempt_concerns(&desk)[0],
        "Nothing shows whether it was on time",
    );
}

#[test]
fn uploads_of_one_name_keep_their_rows_in_any_order() {
    let namesakes = [
        zipped("x/a.zip", create_logged("x")),
        zipped("y/a.zip", not_rust("y")),
    ];
    let desk = Desk::with(namesakes.concat());
    for paths in [
        &["x/a.zip", "y/a.zip"][..],
        &["y/a.zip"],
        &["y/a.zip", "x/a.zip"],
    ] {
        grade(&desk, paths);
        assert_eq!(desk.scores(), [10.0, 0.0], "{paths:?}");
    }
}

#[test]
fn due_is_remembered_until_it_is_replaced() {
    let create_upload = |who, day| {
        file(
            &format!("class/HW_{who}_attempt_2025-10-{day}-12-00-00_a.pdf"),
            "",
        )
    };
    let desk = Desk::with(vec![create_upload("a", 10), create_upload("b", 11)]);
    grade(&desk, &["class", "--due", "2025-10-10"]);
    desk.put(vec![create_upload("c", 12)]);
    grade(&desk, &["class"]);
    assert_eq!(desk.get_column("late"), json!([false, true, true]));
    grade(&desk, &["--due", "2025-10-11"]);
    assert_eq!(desk.get_column("late"), json!([false, false, true]));
}

#[test]
fn only_a_new_game_needs_a_sandbox() {
    let desk = create_graded_pair();
    desk.put(vec![file(
        "out/overrides.toml",
        "[a.total]\npoints = 93\ncomment = 'Seen.'",
    )]);
    desk.run_without_compiler(&GRADE[..5], true);
    assert_eq!(desk.scores(), [93.0, 10.0]);

    desk.put(under("class/c/", not_rust("c")));
    assert_contains(
        &desk.run_without_compiler(&GRADE[..5], false),
        "must be played first (c)",
    );
    desk.edit("out/overrides.toml", "93", "930");
    desk.assert_refuses(&REPORT, "line 2: a total of 930 is above the maximum, 100");
    desk.edit("out/overrides.toml", "930", "94");
    desk.run_without_compiler(&REPORT, true);
    assert_eq!(desk.scores(), [94.0, 10.0]);
}

#[test]
fn an_interrupted_run_or_a_damaged_record_passes_on_no_marks() {
    let desk = create_graded_pair();
    // A directory in the way of `grades.csv` stops the run after the record has changed.
    fs::remove_file(desk.path("out/grades.csv")).unwrap();
    fs::create_dir(desk.path("out/grades.csv")).unwrap();
    fs::remove_file(desk.path("class/a/time-log.csv")).unwrap();
    desk.assert_refuses(&GRADE, "grades.csv");
    desk.assert_refuses(&["feedback", "out"], "has not finished");
    fs::remove_dir(desk.path("out/grades.csv")).unwrap();
    assert_contains(&desk.run(&REPORT, true), "a: 10 -> 0");

    fs::remove_file(desk.path("out/.kit/record.json")).unwrap();
    desk.assert_refuses(&GRADE, "record.json");
}

#[test]
fn no_command_panics_on_a_closed_pipe() {
    let desk = create_graded_pair();
    desk.put(vec![file("book.csv", "Username,Breakout\na,\n")]);
    for (command, expected_code) in [
        ("grade breakout class --out out --trust-code", 0),
        ("report out", 0),
        ("gradebook out book.csv --out-of 100", 0),
        ("feedback out", 0),
        ("remove out b", 0),
        ("init breakout", 0),
        ("handout breakout", 0),
        ("container", 0),
        ("--help", 0),
        ("report nowhere", 1),
    ] {
        let (_, writer) = std::io::pipe().unwrap();
        let mut process = desk.command(&Vec::from_iter(command.split(' ')));
        process.stdout(writer.try_clone().unwrap()).stderr(writer);
        assert_eq!(
            process.status().unwrap().code(),
            Some(expected_code),
            "{command}"
        );
    }
}
