//! `grades.json`, `grades.csv`, `junit.xml` and overrides.

use super::fixture::{AWKWARD, broken, faulty, perfect};
use super::{Out, assert_says};
use breakout_kit::results::{Grades, State};
use serde_json::{Value, json};
use std::fs::{self, File};
use std::time::SystemTime;

#[test]
fn the_json_has_the_fixed_fields_and_reads_back() {
    let out = Out::new();
    let summary = out.write(&[faulty("a", ""), perfect("b")], "");
    let all: Value = serde_json::from_str(&out.read("grades.json")).unwrap();
    let first = &all["submissions"][0];
    assert_eq!(all["format"], 1);
    assert_eq!(
        json!([first["id"], first["score"], first["max_score"]]),
        json!(["a", 27.5, 100.0])
    );
    let rules = first["rules"].as_array().unwrap().iter();
    assert_eq!(
        rules
            .map(|it| json!([it["id"], it["status"], it["score"]]))
            .collect::<Value>(),
        json!([
            ["wall-bounce", "failed", 0.0],
            ["game-over", "blocked", 0.0],
            ["style", "failed", 17.5],
            ["time-log", "passed", 10.0]
        ])
    );
    assert_eq!(Grades::read(out.0.path()).unwrap(), summary.grades);
}

#[test]
fn a_broken_upload_is_no_silent_zero_anywhere() {
    let out = Out::new();
    let summary = out.write(&[broken("a", "It is a RAR file."), perfect("b")], "");
    for name in [
        "grades.json",
        "grades.csv",
        "junit.xml",
        "index.html",
        "students/a.html",
    ] {
        assert_says(&out.read(name), "It is a RAR file.");
    }
    assert_says(&out.read("grades.json"), "\"state\": \"not-marked\"");
    assert_says(&out.read("grades.csv"), "\r\na,a,,100,not-marked,,,,,,");
    assert_eq!(out.read("junit.xml").matches("name=\"score\"").count(), 1);
    assert_says(
        &summary.to_string(),
        "Marked 1 of 2 submissions. The median is 100",
    );
    assert_says(&summary.to_string(), "a: Not marked: It is a RAR file.");
}

#[test]
fn an_empty_class_has_results_too() {
    assert_says(&Out::new().write(&[], "").to_string(), "Marked 0 of 0");
}

#[test]
fn awkward_text_stays_text() {
    let out = Out::new();
    let summary = out.write(&[faulty(AWKWARD, AWKWARD), broken("b", AWKWARD)], "");
    assert!(!summary.to_string().contains('\u{1b}'));
    let csv = out.read("grades.csv");
    assert!(csv.starts_with("\u{feff}id,name,score,"));
    for record in csv::Reader::from_reader(csv.as_bytes()).records() {
        assert!(record.unwrap().iter().all(|cell| !cell.starts_with('=')));
    }
    let xml = out.read("junit.xml");
    let xml = roxmltree::Document::parse(&xml).unwrap();
    let suite = xml.root_element().first_element_child().unwrap();
    assert_eq!(
        suite.attribute("name").unwrap(),
        AWKWARD.replace('\u{1b}', " ")
    );
    assert_eq!(suite.attribute("failures"), Some("3"));
    for name in ["index.html", &summary.grades.submissions[0].page] {
        assert!(!out.read(name).contains("<img"), "{name}");
    }
}

#[test]
fn overrides_apply_are_shown_and_survive() {
    let text = "[a.wall-bounce]\npoints = 35\ncomment = 'Nearly right.'\n\
                [a.total]\nadd = -10\ncomment = 'A day late.'\n\
                [b.total]\npoints = 60\ncomment = 'Seen in the lab.'\n\
                [c.total]\nadd = -10\ncomment = 'Late.'\n\
                [nobody.total]\npoints = 1\ncomment = 'Stray.'";
    let class = [
        faulty("a", ""),
        broken("b", "Empty."),
        broken("c", "Empty."),
    ];
    let out = Out::of(&class);
    out.put("overrides.toml", text);
    let grades = out.write(&class, "").grades;
    let marks = grades
        .submissions
        .iter()
        .map(|row| row.mark().map(f64::from));
    assert_eq!(marks.collect::<Vec<_>>(), [Some(52.5), Some(60.0), None]);
    assert_eq!(grades.submissions[1].state, State::Marked);
    assert_eq!(out.read("overrides.toml"), text);
    assert_eq!(Grades::read(out.0.path()).unwrap(), grades);
    for name in [
        "grades.json",
        "grades.csv",
        "junit.xml",
        "index.html",
        "students/a.html",
    ] {
        assert_says(&out.read(name), "Nearly right.");
        assert_says(&out.read(name), "A day late.");
    }
    assert_says(&out.read("index.html"), "which matches no submission");
}

#[test]
fn an_override_of_an_earlier_version_is_pointed_out() {
    let out = Out::of(&[faulty("a", "first")]);
    out.put(
        "overrides.toml",
        "[a.total]\npoints = 50\ncomment = 'Seen.'",
    );
    assert!(
        out.write(&[faulty("a", "first")], "")
            .grades
            .to_review()
            .is_empty()
    );
    let summary = out.write(&[faulty("a", "second")], "").to_string();
    assert_says(&summary, "has changed since you overrode `total`");
}

#[test]
fn a_rerun_rewrites_only_what_changed_and_removes_only_its_own_pages() {
    let out = Out::of(&[faulty("a", ""), perfect("b"), perfect("c")]);
    out.put("students/notes.html", "An instructor's own file.");
    let names = ["students/a.html", "students/b.html", "grades.json"];
    for name in names {
        let file = File::options().write(true).open(out.path(name)).unwrap();
        file.set_modified(SystemTime::UNIX_EPOCH).unwrap();
    }
    out.write(&[faulty("a", ""), faulty("b", "")], "");
    let modified = |name| fs::metadata(out.path(name)).unwrap().modified().unwrap();
    assert_eq!(
        names.map(|name| modified(name) > SystemTime::UNIX_EPOCH),
        [false, true, true]
    );
    assert!(!out.path("students/c.html").exists());
    assert!(out.path("students/notes.html").exists());
}
