//! Carrying a course forward.

use crate::desk::{Desk, assert_contains, reference};
use crate::uploads::{file, under};
use breakout_kit::course::Course;
use serde_json::json;

const RUBRIC: &str = "course/breakout/rubric.toml";

#[test]
fn a_new_term_keeps_the_course_and_none_of_the_old_term_s_dates_or_people() {
    let mut submission = reference();
    // It does not build, which makes it quick to grade.
    submission.push(file(
        "src/lib.rs",
        "mod ball; mod block; mod breakout; mod movable_shape; mod paddle; mod x;",
    ));
    let desk = Desk::with(under("class/ada/", submission));
    desk.assert_refuses(&["next-term", "autumn"], "no course here");
    desk.run(&["init", "breakout"], true);
    let late = "\n[late] # Mine.\ndeadline = \"2025-10-10 23:59 Europe/Berlin\"\nper_day = 5\n";
    let old_rubric = desk.read(RUBRIC) + late;
    let overlay = "course/breakout/template/assets/logo.txt";
    desk.put(vec![
        file(RUBRIC, old_rubric.clone()),
        file(overlay, "logo"),
    ]);
    desk.run(
        &[
            "grade",
            "breakout",
            "class",
            "--out",
            "spring",
            "--trust-code",
        ],
        true,
    );
    desk.put(vec![file("spring/roster.csv", "id\nada\n")]);

    let output = desk.run(&["next-term", "autumn"], true);
    assert_contains(&output, "Set the new `deadline` in breakout/rubric.toml");
    desk.assert_refuses(&["next-term", "autumn"], "is not empty");
    assert_eq!(desk.read(RUBRIC), old_rubric);
    assert_eq!(desk.read(&format!("autumn/{overlay}")), "logo");
    let get_seed = |name| Course::open(&desk.path(name)).unwrap().seed();
    assert_ne!(get_seed("course"), get_seed("autumn/course"));
    assert_contains(
        &desk.read("autumn/course/course.toml"),
        "breakout = [\"../../spring\"]",
    );

    let grade_into = |out| {
        [
            "grade",
            "breakout",
            "class",
            "--course",
            "autumn/course",
            "--trust-code",
            "--out",
            out,
        ]
    };
    desk.assert_refuses(&grade_into("out"), "YYYY-MM-DD");
    let new_rubric = format!("autumn/{RUBRIC}");
    desk.edit(
        &new_rubric,
        "YYYY-MM-DD HH:MM Time/Zone",
        "2025-10-10 23:59 Europe/Berlin",
    );
    assert_eq!(desk.read(&new_rubric), old_rubric);
    desk.assert_refuses(&grade_into("spring"), "an earlier term's results");
    desk.run(&grade_into("out"), true);
    assert_eq!(
        desk.get_column("similar_to"),
        json!([["_reference", "_earlier/1/ada"]])
    );

    desk.run(
        &[
            "next-term",
            "later/spring",
            "out",
            "--course",
            "autumn/course",
        ],
        true,
    );
    let expected = "breakout = [\"../../../spring\", \"../../../out\"]";
    assert_contains(&desk.read("later/spring/course/course.toml"), expected);
}

#[test]
fn only_an_assignment_that_had_a_variant_gets_a_new_one() {
    let desk = Desk::with(Vec::new());
    desk.run(&["init", "breakout", "snooker"], true);
    desk.run(&["new", "pong"], true);
    let parameters = "[parameters]\nblock_count = 40 # Mine.\n";
    desk.put(vec![file("course/breakout/assignment.toml", parameters)]);
    assert_contains(
        &desk.run(&["next-term", "autumn"], true),
        "breakout has a new variant",
    );
    let read = |course: &str, id| {
        Course::open(&desk.path(course))
            .unwrap()
            .read_assignment(id)
            .unwrap()
    };
    let [old, new] = ["course", "autumn/course"].map(|course| read(course, "breakout").parameters);
    assert!(!new.list_failed_rules(old.values()).is_empty());
    assert_contains(
        &desk.read("autumn/course/breakout/assignment.toml"),
        "# Mine.",
    );
    for id in ["snooker", "pong"] {
        assert_eq!(read("course", id).files, read("autumn/course", id).files);
    }
}
