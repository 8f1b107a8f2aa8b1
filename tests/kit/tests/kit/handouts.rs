//! `init` and `handout`. That a handout builds is for `verify` to show.

use crate::desk::{load_assignment, load_assignments};
use breakout_kit::assignments::Assignment;
use breakout_kit::course::Course;
use breakout_kit::embedded;
use breakout_kit::handout::{Handout, PAGE};
use breakout_student::style::LINTS;
use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::process::Command;
use std::sync::LazyLock;

static HANDOUTS: LazyLock<Vec<(&Assignment, Handout)>> = LazyLock::new(|| {
    let made = |row| (row, Handout::new(row, &Course::default()).unwrap());
    load_assignments().map(made).collect()
});

/// What the command printed: `Ok` with its output, or `Err` with its error.
fn kit(folder: &Path, arguments: &str) -> Result<String, String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_breakout-kit"));
    let command = command.args(arguments.split(' ')).current_dir(folder);
    let output = command.output().unwrap();
    match output.status.success() {
        true => Ok(String::from_utf8(output.stdout).unwrap()),
        false => Err(String::from_utf8(output.stderr).unwrap()),
    }
}

fn all_text(handout: &Handout) -> String {
    let files = handout.files.values();
    files.map(|bytes| String::from_utf8_lossy(bytes)).collect()
}

fn page(handout: &Handout) -> &str {
    str::from_utf8(&handout.files[PAGE]).unwrap()
}

/// Runs of three lines of code, which are too long to match by chance.
fn passages(bytes: &[u8]) -> BTreeSet<String> {
    let text = String::from_utf8_lossy(bytes);
    let is_telling =
        |line: &&str| line.len() > 20 && !line.starts_with("use ") && !line.starts_with("fn ");
    let lines: Vec<&str> = text.lines().map(str::trim).filter(is_telling).collect();
    lines.windows(3).map(|three| three.join("\n")).collect()
}

#[test]
fn no_handout_holds_a_solution_or_a_hidden_check() {
    let is_secret = |path: &str| path.starts_with("reference-solution") || path.contains("/hidden");
    for (assignment, handout) in &*HANDOUTS {
        let given: BTreeSet<_> = handout.files.values().flat_map(|b| passages(b)).collect();
        let supplied: BTreeSet<_> = (assignment.template().values())
            .flat_map(|b| passages(b))
            .collect();
        let mut secrets = 0;
        for (path, bytes) in embedded::FILES {
            if is_secret(path) && path.ends_with(".rs") {
                for passage in passages(bytes).difference(&supplied) {
                    assert!(!given.contains(passage), "{path} leaks:\n{passage}");
                    secrets += 1;
                }
            }
        }
        assert!(secrets > 100);
        assert!(
            !handout
                .files
                .keys()
                .any(|path| path.contains("/hidden") || path.contains("solution"))
        );
    }
}

#[test]
fn no_handout_holds_a_path_of_this_machine_or_another_assignment() {
    let checkout = Path::new(env!("CARGO_MANIFEST_DIR"))
        .ancestors()
        .nth(2)
        .unwrap();
    let places = [
        checkout.join("framework"),
        checkout.join("tests"),
        std::env::temp_dir().join(".tmp"),
    ];
    for (assignment, handout) in &*HANDOUTS {
        let text = all_text(handout);
        for place in &places {
            assert!(!text.contains(place.to_str().unwrap()), "{place:?}");
        }
        let checks = handout
            .files
            .keys()
            .filter_map(|p| p.strip_prefix("support/tests/checks/"));
        let checks: BTreeSet<_> = checks.filter_map(|path| path.split('/').next()).collect();
        assert!(checks.contains(assignment.suite.id));
        // Block Breaker may borrow from Breakout's checks, but nothing needs them all.
        assert!(checks.len() <= 2, "{checks:?}");
    }
}

#[test]
fn a_page_needs_no_other_file_and_its_links_all_lead_somewhere() {
    for (assignment, handout) in &*HANDOUTS {
        let page = page(handout);
        let after = |start| {
            page.split(start)
                .skip(1)
                .map(|rest| rest.split('"').next().unwrap())
        };
        assert!(after(" src=\"").count() > 0);
        assert!(after(" src=\"").all(|address| address.starts_with("data:image/")));
        for link in after(" href=\"").filter(|link| !link.starts_with("https://")) {
            let is_there = page.contains(&format!(" id=\"{}\"", &link[1..]));
            assert!(is_there, "{}: {link}", assignment.suite.id);
        }
        assert!(LINTS.iter().all(|lint| page.contains(lint)));
    }
}

#[test]
fn a_course_s_text_and_points_reach_the_page_and_its_seed_does_not() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name);
    kit(folder.path(), "init breakout").unwrap();
    let rubric = fs::read_to_string(path("course/breakout/rubric.toml")).unwrap();
    fs::write(
        path("course/breakout/rubric.toml"),
        rubric.replace("points = 20", "points = 32.5"),
    )
    .unwrap();
    let text = "\u{feff}# Ours\r\n\r\n## Marks\r\n\r\n<!-- marks -->\r\n\r\n|Oral demo|\r\n|-|\r\n|1|\r\n\r\nDue on Friday.\r\n\r\n![Logo](our%20logo.png) <img width=9 src='our logo.png'>";
    fs::write(path("course/breakout/handout.md"), text).unwrap();
    let error = kit(folder.path(), "handout breakout --out crate").unwrap_err();
    assert!(
        error.contains("our logo.png") && !path("crate").exists(),
        "{error}"
    );

    fs::write(path("course/breakout/our logo.png"), "logo").unwrap();
    let course = Course::open(&path("course")).unwrap();
    let handout = Handout::new(load_assignment("breakout"), &course).unwrap();
    for words in [
        "Ours</h1>",
        "<p>Due on Friday.",
        ">32.5<",
        ">112.5<",
        "Oral demo",
        "base64,bG9nbw==\"",
        "base64,bG9nbw=='",
    ] {
        assert!(page(&handout).contains(words), "{words}");
    }

    assert!(!all_text(&handout).contains(&course.seed().to_string()));

    fs::write(path("course/breakout/handout.md"), "[Policy](policy.pdf)").unwrap();
    let error = Handout::new(load_assignment("breakout"), &course)
        .unwrap_err()
        .to_string();
    assert!(error.contains("links to policy.pdf"), "{error}");
}

#[test]
fn each_broken_link_in_a_course_s_text_is_reported_with_its_line() {
    let directory = tempfile::tempdir().unwrap();
    kit(directory.path(), "init").unwrap();
    let course = Course::open(&directory.path().join("course")).unwrap();
    for assignment in load_assignments() {
        assert_eq!(
            Handout::new(assignment, &course).unwrap().broken_links,
            [""; 0]
        );
    }
    let text = "# Règles\n\n[a](#règles) [b](#r%C3%A8gles) [c](../students.md) [x] <a href='#top'>d</a>\n\n\
                [e](#deadline)\n[f](policy.md)\n[g](../students.md#nothing)\n[h][undefined]\n\
                <a id='top' href=\"syllabus.pdf\">i</a>\n";
    fs::write(directory.path().join("course/breakout/handout.md"), text).unwrap();
    let output = kit(directory.path(), "handout breakout").unwrap();
    let reports: Vec<&str> = output
        .lines()
        .filter(|line| line.contains("Broken link"))
        .collect();
    let expected = [
        "line 5, \"#deadline",
        "line 6, \"policy.md",
        "line 7, \"../students.md#nothing",
        "line 8, \"undefined",
        "line 9, \"syllabus.pdf",
    ];
    assert_eq!(reports.len(), expected.len(), "{output}");
    assert!(
        reports
            .iter()
            .zip(expected)
            .all(|(line, part)| line.contains(part)),
        "{output}"
    );
}

#[test]
fn init_keeps_what_is_there_and_gives_each_course_its_own_seed() {
    let folder = tempfile::tempdir().unwrap();
    let seed = |name| Course::open(&folder.path().join(name)).unwrap().seed();
    kit(folder.path(), "init breakout --out one").unwrap();
    let (first, text) = (seed("one"), folder.path().join("one/breakout/handout.md"));
    fs::write(&text, "Mine").unwrap();
    kit(folder.path(), "init --out one").unwrap();
    kit(folder.path(), "init --out two").unwrap();
    assert_eq!(
        (seed("one"), fs::read_to_string(text).unwrap()),
        (first, "Mine".into())
    );
    assert_ne!(seed("two"), first);
    let error = kit(folder.path(), "handout breakout --course three").unwrap_err();
    assert!(error.contains("not a course folder"), "{error}");
}

#[test]
fn nothing_is_overwritten() {
    let folder = tempfile::tempdir().unwrap();
    let (_, handout) = &HANDOUTS[0];
    for (out, file) in [("crate", "crate/src/lib.rs"), ("crate.zip", "crate.zip")] {
        let (out, file) = (folder.path().join(out), folder.path().join(file));
        handout.write(&out).unwrap();
        fs::write(&file, "my work").unwrap();
        assert!(
            handout
                .write(&out)
                .unwrap_err()
                .to_string()
                .contains("already there")
        );
        assert_eq!(fs::read_to_string(file).unwrap(), "my work");
    }
}

#[test]
fn an_untouched_zip_is_replaced_after_the_text_is_edited() {
    let folder = tempfile::tempdir().unwrap();
    let (zip, text) = (
        folder.path().join("breakout.zip"),
        folder.path().join("course/breakout/handout.md"),
    );
    kit(folder.path(), "init breakout").unwrap();
    kit(folder.path(), "handout breakout").unwrap();
    let (first, markdown) = (fs::read(&zip).unwrap(), fs::read_to_string(&text).unwrap());
    assert!(markdown.contains("<!-- marks -->") && !markdown.contains("| Points |"));
    fs::write(text, markdown + "\nDue on Friday.").unwrap();
    kit(folder.path(), "handout breakout").unwrap();
    assert_ne!(fs::read(&zip).unwrap(), first);

    for (out, file) in [
        ("solved.zip", "src/ball.rs"),
        ("edited.zip", "handout.html"),
    ] {
        let mut changed = Handout::new(load_assignment("breakout"), &Course::default()).unwrap();
        changed
            .files
            .get_mut(file)
            .unwrap()
            .splice(..0, *b"my work");
        changed.write(&folder.path().join(out)).unwrap();
        let error = kit(folder.path(), &format!("handout breakout --out {out}")).unwrap_err();
        assert!(error.contains("already there"), "{error}");
    }
}
