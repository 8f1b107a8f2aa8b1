//! A course's own assignments, and its changes to the built-in ones.

use crate::desk::{Desk, assert_contains, load_assignment};
use crate::uploads::{file, under};
use breakout_kit::course::Course;
use breakout_kit::handout::Handout;

/// A course with the assignment that `new` writes. Each test has its own id, and so its own lock.
fn create_assignment(id: &str) -> Desk {
    let desk = Desk::with(Vec::new());
    desk.run(&["new", id], true);
    desk
}

#[test]
fn a_new_assignment_is_handed_out_without_its_answers() {
    let desk = create_assignment("space-race");
    desk.run(&["verify", "space-race", "--quick"], true);
    desk.assert_refuses(&["new", "space-race"], "already there");
    desk.assert_refuses(&["new", "loop"], "reserved");

    let course = Course::open(&desk.path("course")).unwrap();
    let handout = Handout::new(course.load_assignment("Space Race").unwrap(), &course).unwrap();
    let text = String::from_iter(handout.files.values().map(|it| String::from_utf8_lossy(it)));
    assert_contains(&text, "todo!(\"step 2: move the player\");");
    assert_contains(
        &text,
        "run_steps::<space_race::SpaceRace>(&space_race_checks::SUITE)",
    );
    assert_contains(&text, "The player stays inside");
    for secret in [
        "self.player.x -= STRIDE",
        "BEGIN SOLUTION",
        "fn check_edges(examiner",
    ] {
        assert!(!text.contains(secret), "{secret}");
    }

    desk.run(&["gradescope", "space-race"], true);
    let zip = std::fs::File::open(desk.path("space-race-autograder.zip")).unwrap();
    (zip::ZipArchive::new(zip).unwrap().extract(desk.path("zip"))).unwrap();
    desk.run(
        &["verify", "space-race", "--quick", "--course", "zip/course"],
        true,
    );
}

#[test]
fn a_changed_check_regrades_and_stale_marks_are_refused() {
    let desk = create_assignment("coins");
    let course = Course::open(&desk.path("course")).unwrap();
    let solution = course.load_assignment("coins").unwrap().reference();
    desk.put(under("class/a/", solution.into_iter().collect()));
    let grade = ["grade", "coins", "class", "--out", "out", "--trust-code"];
    assert_contains(&desk.run(&grade, true), "1 new game");
    assert_eq!(desk.scores(), [100.0]);

    desk.run(&["copy", "breakout", "checks/src/suite.rs"], true);
    desk.edit("course/breakout/checks/src/suite.rs", "The rules", "Rules");
    assert_contains(&desk.run(&grade, true), "0 new games");

    let mut report = desk.command(&["report", "out"]);
    report
        .env("RUSTC", "missing")
        .env("BREAKOUT_KIT_CACHE", desk.path("empty"));
    assert!(report.output().unwrap().status.success());

    let hidden = "course/coins/checks/hidden/stays_inside.rs";
    desk.edit(hidden, "player.x < 0.0", "player.x < 100.0");
    desk.assert_refuses(
        &["report", "out"],
        "checks or parameters of coins have changed",
    );
    assert_contains(&desk.run(&grade, true), "1 new game");
    assert_eq!(desk.scores(), [90.0]);

    let rubric = desk.read("course/coins/rubric.toml") + "[rules.inside]\npoints = 1\n";
    desk.put(vec![file("course/coins/rubric.toml", rubric)]);
    desk.run(&["report", "out"], true);
    assert_eq!(desk.get_column("max_score")[0], 91.0);
}

#[test]
fn a_mistake_in_an_assignment_names_its_file() {
    let (hidden, root) = ("checks/hidden/stays_inside.rs", "checks/src/lib.rs");
    let edits = [
        (hidden, "10.0", "ten", "stays_inside.rs:6:"),
        (hidden, "\"inside\"", "\"keys\"", "POINTS but no new rule"),
        (
            root,
            "\"keys\", \"Each",
            "\"key\", \"Each",
            "`keys` has no check",
        ),
        (
            "solution/src/game.rs",
            "// END SOLUTION",
            "",
            "game.rs, line 39",
        ),
    ];
    for (path, old, new, expected) in edits {
        let desk = create_assignment("slips");
        desk.edit(&format!("course/slips/{path}"), old, new);
        desk.assert_refuses(&["compile", "slips"], expected);
    }
    for path in [
        "checks/src/extra.rs",
        "checks/Cargo.toml",
        "solution/game.rs",
        "template/target/a.txt",
        "templates/assets/a.txt",
        "tests/hidden.rs",
    ] {
        let desk = create_assignment("slips");
        desk.put(vec![file(&format!("course/slips/{path}"), "")]);
        desk.assert_refuses(&["compile", "slips"], "would be ignored");
    }
}

#[test]
fn a_surviving_mutant_shows_the_line_that_no_check_covers() {
    let desk = create_assignment("gaps");
    let verify = ["verify", "gaps", "--quick", "--mutants", "all"];
    let survivor = "game.rs:45: statement removed in `self.player.x = self.player.x.clamp";
    let output = desk.run(&verify, true);
    assert!(!output.contains(survivor), "{output}");
    std::fs::remove_dir_all(desk.path("course/gaps/checks/hidden")).unwrap();
    assert_contains(&desk.run(&verify, true), survivor);
}

#[test]
fn an_overlay_replaces_one_file_and_keeps_the_rest() {
    let desk = Desk::with(Vec::new());
    desk.assert_refuses(&["copy", "breakout", "ball.rs"], "Did you mean");
    desk.run(&["copy", "breakout", "template/src/ball.rs"], true);
    desk.edit("course/breakout/template/src/ball.rs", "//!", "//! Ours.");
    desk.put(vec![file("course/breakout/template/assets/a.txt", "a")]);
    let course = Course::open(&desk.path("course")).unwrap();
    let mut actual = course.load_assignment("breakout").unwrap().template();
    let mut expected = load_assignment("breakout").template();
    assert!(
        actual
            .remove("src/ball.rs")
            .unwrap()
            .starts_with(b"//! Ours.")
    );
    assert_eq!(actual.remove("assets/a.txt").unwrap(), b"a");
    expected.remove("src/ball.rs");
    assert_eq!(actual, expected);
}
