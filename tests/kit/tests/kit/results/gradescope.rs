use super::fixture::{add_check, faulty, perfect, rubric};
use super::review::{BUILD_ERROR, create_blocked, create_unbuildable};
use breakout_kit::assessment::{Assessment, Outcome};
use breakout_kit::gradescope::Results;
use serde_json::Value;
use std::fs;
use std::io::Read;
use std::path::Path;
use std::process::Command;

fn results_of(one: &Assessment, settings: &str) -> Value {
    let results = Results::of(
        &rubric(settings),
        &one.upload,
        &one.findings,
        Path::new("assets"),
    );
    serde_json::to_value(results.unwrap()).unwrap()
}

fn tests_in(results: &Value) -> impl Iterator<Item = &Value> {
    results["tests"].as_array().unwrap().iter()
}

/// The visibility of each test that has these words.
fn who_sees<'a>(results: &'a Value, words: &str) -> Vec<&'a str> {
    let tests = tests_in(results).filter(|test| test.to_string().contains(words));
    tests
        .map(|test| test["visibility"].as_str().unwrap())
        .collect()
}

#[test]
fn the_rubric_decides_when_each_part_is_seen() {
    for (visibility, public, hidden) in [
        ("visible", "visible", "visible"),
        ("after-publication", "visible", "after_published"),
        ("public-only", "visible", "hidden"),
        ("hidden", "hidden", "hidden"),
    ] {
        let results = results_of(
            &faulty("student-01", ""),
            &format!("visibility = {visibility:?}"),
        );
        assert_eq!(results["score"], 27.5);
        assert_eq!(who_sees(&results, "A slow ball"), [public]);
        assert_eq!(who_sees(&results, "is not needed"), ["visible"]);
        for secret in [
            "A fast ball",
            "424242",
            "It left the window",
            "data:image/png",
        ] {
            let seen = who_sees(&results, secret);
            assert!(
                !seen.is_empty() && seen.iter().all(|it| *it == hidden),
                "{visibility}: {secret}"
            );
        }
    }
}

#[test]
fn a_students_words_stay_text_and_every_output_fits() {
    for words in ["<script>".to_owned(), "<script>".repeat(30_000)] {
        let results = results_of(&faulty("student-01", &words), "");
        for test in tests_in(&results) {
            let output = test["output"].as_str().unwrap();
            assert!(output.chars().count() <= 100_000);
            assert!(test["output_format"] == "text" || !output.contains("<script>"));
        }
    }
}

#[test]
fn an_undecided_rule_or_a_grader_fault_gives_no_mark_and_needs_staff() {
    let (mut undecided, mut grader_fault) = (perfect("a"), perfect("b"));
    let outcome = Outcome::Undecided("No ball came near.".into());
    add_check(
        &mut undecided.findings.rules[0],
        "It bounces.",
        None,
        outcome,
    );
    (grader_fault.findings.grader_faults).push("The disk is full.".into());
    for assessment in [&undecided, &grader_fault] {
        let results = results_of(assessment, "");
        assert_eq!(results["score"], 0.0);
        assert!(
            results["output"]
                .as_str()
                .unwrap()
                .contains("not your mark")
        );
        assert_eq!(who_sees(&results, "needs-staff")[0], "visible");
        assert!(tests_in(&results).all(|test| test.get("score").is_none()));
    }
    assert_eq!(
        who_sees(&results_of(&undecided, ""), "\"undecided\"").len(),
        1
    );
    assert_eq!(
        who_sees(&results_of(&grader_fault, ""), "The disk is full."),
        ["hidden"]
    );
}

#[test]
fn a_blocked_rule_needs_staff_and_a_build_error_is_given_once() {
    assert_eq!(
        who_sees(&results_of(&create_blocked("a"), ""), "needs-staff"),
        ["hidden"]
    );
    assert_eq!(
        who_sees(&results_of(&faulty("a", ""), ""), "needs-staff"),
        [""; 0]
    );
    let results = results_of(&create_unbuildable("a"), "");
    assert_eq!(who_sees(&results, BUILD_ERROR), ["visible"]);
    assert_eq!(results["score"], 10.0);
}

#[test]
fn the_zip_has_its_scripts_at_the_top_and_replaces_only_its_like() {
    let folder = tempfile::tempdir().unwrap();
    let make = |name: &str| {
        let mut kit = Command::new(env!("CARGO_BIN_EXE_breakout-kit"));
        kit.args(["gradescope", "breakout", "--out", name])
            .current_dir(&folder);
        kit.output().unwrap().status.success()
    };
    fs::write(folder.path().join("submissions.zip"), "precious").unwrap();
    assert!(make("a.zip") && make("a.zip") && !make("submissions.zip"));
    let mut zip =
        zip::ZipArchive::new(fs::File::open(folder.path().join("a.zip")).unwrap()).unwrap();
    for name in ["setup.sh", "run_autograder", "install.sh"] {
        let (mut script, mut text) = (zip.by_name(name).unwrap(), String::new());
        script.read_to_string(&mut text).unwrap();
        assert_eq!(script.unix_mode().unwrap() & 0o111, 0o111);
        assert!(
            text.starts_with("#!/") && !text.contains(['\r']) && !text.contains("=@"),
            "{text}"
        );
    }
}
