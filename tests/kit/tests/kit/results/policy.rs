//! The late policy and bonuses, from the rubric and the roster to the marks.

use super::Out;
use super::fixture::{perfect, rubric};
use super::marking::{HAND_ROW, get_mark};
use crate::desk::{Desk, GRADE, assert_contains, not_rust};
use crate::uploads::{Tree, file, seeded, under, zipped};
use breakout_kit::assessment::{ChallengeFinding, Identity};
use breakout_kit::course::Course;
use breakout_kit::gradescope::Results;
use breakout_kit::intake::{Deadline, Extension, Lateness};
use proptest::prelude::*;
use serde_json::{Value, json};

const REPORT: [&str; 2] = ["report", "out"];
const DEADLINE: &str = "deadline = '2026-10-10 23:59 Europe/Berlin'";

/// A course whose rubric ends with `settings`, and the download `class`.
fn create_course(settings: &str, class: Tree) -> Desk {
    let desk = Desk::with(under("class/", class));
    desk.run(&["init", "breakout"], true);
    let rubric = desk.read("course/breakout/rubric.toml") + "\n" + settings;
    desk.put(vec![file("course/breakout/rubric.toml", rubric)]);
    desk
}

fn create_brightspace_upload(number: usize, time: &str) -> Tree {
    under(
        &format!("{number}-50 - Student {number} - {time}/"),
        not_rust("x"),
    )
}

/// The points of each row's adjustments.
fn list_adjustments(desk: &Desk) -> Value {
    let list_points = |row: &Value| -> Value {
        let adjustments = row["adjustments"].as_array().unwrap().iter();
        adjustments.map(|it| it["points"].clone()).collect()
    };
    desk.rows().iter().map(list_points).collect()
}

#[test]
fn the_penalty_follows_the_deadline_the_grace_and_the_extensions() {
    let times = [
        (1, "Oct 11, 2026 1214 AM"),
        (2, "Oct 11, 2026 1215 AM"),
        (3, "Oct 12, 2026 1200 AM"),
        (4, "Oct 20, 2026 900 AM"),
        (5, "Oct 10, 2026 900 AM"),
        (5, "Oct 11, 2026 900 PM"),
    ];
    let class = times.map(|(number, time)| create_brightspace_upload(number, time));
    let policy =
        format!("[late]\n{DEADLINE}\ngrace_minutes = 15\nper_day = '10%'\nmax_penalty = 30\n");
    let desk = create_course(&policy, class.concat());
    desk.run(&GRADE, true);
    assert_eq!(
        list_adjustments(&desk),
        json!([[], [-10.0], [-20.0], [-30.0], [-10.0]])
    );
    assert_eq!(desk.scores(), [0.0; 5]);
    desk.assert_refuses(
        &[&GRADE[..], &["--due", "2026-10-12"]].concat(),
        "has a `deadline`",
    );

    desk.edit(
        "course/breakout/rubric.toml",
        "max_penalty = 30",
        "attempt = 'latest-on-time'",
    );
    let roster = "Name,Extension\nStudent 1,\nStudent 2,1 h\nStudent 3,1\nStudent 4,2026-10-20\nStudent 5,\n";
    desk.put(vec![file("course/roster.csv", roster)]);
    desk.assert_refuses(&REPORT, "roster.csv would be ignored");
    std::fs::rename(desk.path("course/roster.csv"), desk.path("out/roster.csv")).unwrap();
    desk.run(&REPORT, true);
    assert_eq!(list_adjustments(&desk), json!([[], [], [], [], []]));
    assert_eq!(desk.rows()[4]["attempts"][0]["counted"], true);

    desk.edit("out/roster.csv", "Student 5,", "Student 5,1 day");
    desk.edit("out/roster.csv", "2026-10-20", "18 Oct 2026 17:00");
    desk.run(&REPORT, true);
    assert_eq!(list_adjustments(&desk), json!([[], [], [], [-20.0], []]));
    assert_eq!(desk.rows()[4]["attempts"][1]["counted"], true);
}

#[test]
fn a_flag_alone_gets_the_flat_penalty_or_a_human() {
    let names = [
        "one_11_501_hw.zip",
        "three_LATE_13_503_hw.zip",
        "two_LATE_12_502_hw.zip",
    ];
    let class = names.map(|name| zipped(name, not_rust("x")));
    let desk = create_course(
        &format!("[late]\n{DEADLINE}\nper_day = 10\n"),
        class.concat(),
    );
    assert_contains(&desk.run(&GRADE, true), "nothing shows by how many days");
    assert_eq!(
        desk.get_column("state"),
        json!(["no-build", "not-marked", "not-marked"])
    );

    desk.edit(
        "course/breakout/rubric.toml",
        "\nper_day = 10",
        "\nflat = 5",
    );
    desk.put(vec![file(
        "out/roster.csv",
        "Canvas ID,Extension\n11,\n12,2\n13,\n",
    )]);
    assert_contains(&desk.run(&REPORT, true), "to compare with its extension");
    assert_eq!(list_adjustments(&desk), json!([[], [-5.0], []]));
    assert_eq!(
        desk.get_column("state"),
        json!(["no-build", "no-build", "not-marked"])
    );

    desk.put(vec![file(
        "out/overrides.toml",
        "[two_12.late]\npoints = 0\ncomment = 'In time.'",
    )]);
    desk.run(&REPORT, true);
    assert_eq!(desk.get_column("state")[2], "no-build");
}

#[test]
fn a_challenge_is_a_bonus_and_gradescope_leaves_hand_rows_to_staff() {
    let (out, mut assessment) = (Out::new(), perfect("a"));
    let (id, title) = ("new-ball".into(), String::new());
    assessment.findings.challenges = vec![ChallengeFinding { id, title }];
    let bonus = "[challenges.new-ball]\npoints = 3\n";
    let rows = out
        .write(&[assessment.clone(), perfect("b")], bonus)
        .grades
        .submissions;
    assert_eq!(
        Vec::from_iter(rows.iter().map(get_mark)),
        [Some(103.0), Some(100.0)]
    );
    assert_eq!(
        (f64::from(rows[0].marks.max_score), rows[0].review.len()),
        (100.0, 0)
    );
    assert_contains(&out.read("students/a.html"), "A miss gives a new ball.");

    let rubric = rubric(&format!("{bonus}{HAND_ROW}"));
    let results = Results::of(
        &rubric,
        &assessment.upload,
        &assessment.findings,
        "assets".as_ref(),
    );
    let results = serde_json::to_value(results.unwrap()).unwrap();
    assert_eq!(results["score"], 103.0);
    assert_contains(
        results["output"].as_str().unwrap(),
        "by hand (10 points): The code is clear.",
    );
}

#[test]
fn the_handout_states_the_policy_and_the_examples_in_a_new_rubric_work() {
    let desk = create_course("[challenges.new-ball]\npoints = 3\n", Vec::new());
    let path = "course/breakout/rubric.toml";
    let text = desk.read(path);
    let (help, examples) = text.split_at(text.find("#   [manual").unwrap());
    desk.put(vec![file(
        path,
        help.to_owned() + &examples.replace("#   ", ""),
    )]);
    let course = Course::open(&desk.path("course")).unwrap();
    let rubric = course
        .rubric(course.load_assignment("breakout").unwrap())
        .unwrap();
    let table = breakout_kit::handout::with_table("<!-- marks -->", &rubric);
    for expected in [
        "Mixed: 5. Unclear: 0. | Marked by hand | 10 |",
        "**110**",
        "| Bonus | +3 |",
        "late costs 11 points",
    ] {
        assert_contains(&table, expected);
    }
}

proptest! {
    #![proptest_config(seeded(128))]

    /// Summer time ends on 25 October, which must not move the boundary between two days.
    #[test]
    fn an_extension_of_days_takes_as_many_days_off(day in 21..31_u32, hour in 0..24, extension in 0..12_u32) {
        let deadline: Deadline = "2026-10-20 23:59 Europe/Berlin".parse().unwrap();
        let extended = Extension::parse(&extension.to_string(), "Extension").unwrap().apply_to(&deadline);
        let identity = Identity {
            submitted_at: Some(format!("2026-10-{day} {hour:02}:30:00")),
            utc_offset_minutes: Some(if (day, hour) < (25, 3) { 120 } else { 60 }),
            ..Identity::default()
        };
        let expected = match (day - 20).saturating_sub(extension) {
            0 => Lateness::OnTime,
            day_count => Lateness::Late(day_count),
        };
        prop_assert_eq!(extended.compare(&identity), expected);
    }
}

#[test]
fn an_extension_is_read_in_its_unit() {
    for (text, heading, expected) in [
        ("2", "Extension", 2880),
        ("+2 Days", "Extension", 2880),
        ("1,5", "Extension (days)", 2160),
        ("36", "Extension hours", 2160),
        ("48h", "Extension (days)", 2880),
        ("1 week", "Extension", 10_080),
    ] {
        assert_eq!(
            Extension::parse(text, heading),
            Ok(Extension::Minutes(expected))
        );
    }
}

#[test]
fn an_extension_is_read_as_a_spreadsheet_saves_its_date() {
    for (text, expected) in [
        ("2025/10/12", "2025-10-12"),
        ("12.10.2025", "2025-10-12"),
        ("13/10/2025 17:00", "2025-10-13 17:00"),
        ("10/13/2025 5:00 PM", "2025-10-13 17:00"),
        ("2025-10-12 00:00:00", "2025-10-12"),
        ("45942", "2025-10-12"),
        ("45942,5", "2025-10-12 12:00"),
        ("2025-10-12 17:00 Asia/Tokyo", "2025-10-12 17:00 Asia/Tokyo"),
    ] {
        let expected = Extension::Until(expected.parse().unwrap());
        assert_eq!(Extension::parse(text, "Extension"), Ok(expected), "{text}");
    }
}
