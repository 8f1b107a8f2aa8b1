//! What is, and is not, in a student's page. `.ci/checks/report` tries the pages in a browser.

use super::fixture::{add_check, faulty, perfect};
use super::{Out, assert_says};
use breakout_framework::engine::Drawing;
use breakout_kit::assessment::Outcome;

const HIDDEN_CHECK: [&str; 5] = [
    "A fast ball",
    "It left the window",
    "left wall",
    "424242",
    "Score: 12",
];

#[test]
fn by_default_a_page_explains_everything_and_names_nobody_else() {
    let out = Out::of(&[faulty("first", ""), perfect("second")]);
    let page = out.read("students/first.html");
    for words in
        HIDDEN_CHECK
            .into_iter()
            .chain(["--replay wall-bounce.replay", "return 4.0;", "−2.5"])
    {
        assert_says(&page, words);
    }
    assert!(!page.contains("students/second") && !page.contains("index.html"));
    assert!(!out.path("staff").exists());
}

#[test]
fn public_only_keeps_the_mark_and_drops_the_hidden_checks() {
    let out = Out::new();
    out.write(&[faulty("a", "")], "visibility = 'public-only'");
    let (page, staff) = (out.read("students/a.html"), out.read("staff/a.html"));
    for words in HIDDEN_CHECK {
        assert!(!page.contains(words), "{words}");
        assert_says(&staff, words);
    }
    assert_says(&page, "A slow ball");
    assert_says(&page, "<b>0</b> / 40");
    assert_says(&out.read("index.html"), "href=\"staff/a.html\"");
}

#[test]
fn a_hidden_rule_leaves_no_trace_but_its_worth() {
    let out = Out::new();
    out.put(
        "overrides.toml",
        "[a.wall-bounce]\npoints = 1\ncomment = 'For staff.'",
    );
    out.write(&[faulty("a", "")], "visibility = 'hidden'");
    let page = out.read("students/a.html");
    let traces = [
        "wall-bounce",
        "off the walls",
        "A slow ball",
        "got away",
        "For staff.",
    ];
    for words in HIDDEN_CHECK.into_iter().chain(traces) {
        assert!(!page.contains(words), "{words}");
    }
    assert_says(&page, "rules worth 40 that are not shown");
    out.write(&[faulty("a", "")], "");
    assert!(!out.path("staff/a.html").exists());
}

#[test]
fn a_fault_of_the_grader_is_explained_to_staff_alone() {
    let mut one = perfect("a");
    let outcome = Outcome::Broken("/private/path is full".into());
    add_check(&mut one.findings.rules[0], "It bounces.", None, outcome);
    one.findings
        .grader_faults
        .push("/private/path is full".into());
    let out = Out::of(&[one]);
    assert!(!out.read("students/a.html").contains("/private"));
    assert_says(&out.read("staff/a.html"), "/private/path");
}

#[test]
fn an_image_comes_only_from_the_student_s_own_assets() {
    let out = Out::new();
    out.put("a/assets/tile.png", "own");
    out.put("b/assets/tile.png", "another's");
    let outside = out.path("b/assets/tile.png").display().to_string();
    for (name, count) in [
        ("tile.png", 1),
        ("../../b/assets/tile.png", 0),
        (&outside, 0),
    ] {
        let mut one = faulty("a", "");
        one.folder = Some(out.path("a"));
        let Outcome::Failed(exhibit) = &mut one.findings.rules[0].checks[1].outcome else {
            panic!("the fixture's second check fails");
        };
        for drawn in &mut exhibit.moment.as_mut().unwrap().film.drawn {
            if let Drawing::Image { file_name, .. } = &mut drawn.0.drawing {
                *file_name = name.to_owned();
            }
        }
        out.write(&[one], "");
        assert_eq!(
            out.read("students/a.html")
                .matches("data:image/png")
                .count(),
            count,
            "{name}"
        );
    }
}
