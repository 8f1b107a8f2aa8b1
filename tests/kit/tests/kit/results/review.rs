//! What is not marked, what needs a human, and what settles each.

use super::Out;
use super::fixture::{add_check, broken, faulty, perfect};
use crate::desk::assert_contains;
use breakout_kit::assessment::{Assessment, BuildFailure, Outcome, Status};
use breakout_kit::results::ConcernKind::{self, *};
use breakout_kit::results::Row;

pub const BUILD_ERROR: &str = "expected `;`, found `let`";
const UPGRADE_STEP: &str = "Paste the two methods.";

/// Earns 27.5. A failure that is not an unwritten step blocks `game-over`.
pub fn create_blocked(id: &str) -> Assessment {
    let mut assessment = faulty(id, "");
    let Outcome::Failed(exhibit) = &mut assessment.findings.rules[0].checks[1].outcome else {
        panic!("the fixture's second check fails");
    };
    exhibit.unwritten.clear();
    assessment
}

/// Earns 10, for the time log.
pub fn create_unbuildable(id: &str) -> Assessment {
    let mut assessment = set_game_rules(perfect(id), Status::Blocked, BUILD_ERROR);
    assessment.findings.build_failure = Some(BuildFailure {
        summary: "The code does not compile.".into(),
        messages: BUILD_ERROR.into(),
    });
    assessment
}

fn set_game_rules(mut assessment: Assessment, status: Status, summary: &str) -> Assessment {
    for rule in &mut assessment.findings.rules[..3] {
        (rule.status, rule.share, rule.summary) = (status, 0.0, Some(summary.into()));
    }
    assessment
}

fn create_undecided() -> Assessment {
    let mut assessment = perfect("a");
    for rule in &mut assessment.findings.rules[..2] {
        add_check(
            rule,
            "It holds.",
            None,
            Outcome::Undecided("Timeout.".into()),
        );
    }
    assessment
}

/// Writes `assessment` with the overrides `entries`, each of which is a name and a setting.
fn write_row(out: &Out, assessment: &Assessment, entries: &[(&str, &str)]) -> Row {
    let format_entry = |(name, setting): &_| format!("[a.{name}]\n{setting}\ncomment = 'Seen.'\n");
    out.put(
        "overrides.toml",
        String::from_iter(entries.iter().map(format_entry)),
    );
    let mut grades = out.write(std::slice::from_ref(assessment), "").grades;
    grades.submissions.remove(0)
}

#[track_caller]
fn assert_result(
    assessment: &Assessment,
    entries: &[(&str, &str)],
    expected_mark: Option<f64>,
    expected_kinds: &[ConcernKind],
) {
    let row = write_row(&Out::new(), assessment, entries);
    let kinds: Vec<_> = row.review.iter().map(|concern| concern.kind).collect();
    assert_eq!(
        (row.mark().map(f64::from), &kinds[..]),
        (expected_mark, expected_kinds)
    );
}

fn render_page(assessment: &Assessment, entries: &[(&str, &str)]) -> String {
    let out = Out::new();
    let page = out.read(&write_row(&out, assessment, entries).page);
    page.split_once("<body>").unwrap().1.to_owned()
}

#[test]
fn undecided_rules_give_no_mark_until_each_or_the_total_has_points() {
    let assessment = create_undecided();
    let walls = ("wall-bounce", "points = 40");
    assert_result(&assessment, &[], None, &[Undecided]);
    assert_result(&assessment, &[walls], None, &[Undecided]);
    assert_result(
        &assessment,
        &[walls, ("game-over", "add = 0")],
        None,
        &[Undecided],
    );
    assert_result(
        &assessment,
        &[("total", "add = -5"), ("reviewed", "")],
        None,
        &[Undecided],
    );
    assert_result(
        &assessment,
        &[walls, ("game-over", "points = 0")],
        Some(70.0),
        &[],
    );
    assert_result(&assessment, &[("total", "points = 85")], Some(85.0), &[]);
}

#[test]
fn an_undecided_rule_is_blank_in_every_export() {
    let out = Out::of(&[create_undecided(), perfect("b")]);
    assert_contains(&out.read("grades.csv"), "\r\na,a,,100,not-marked,,,,,,");
    assert_eq!(out.read("junit.xml").matches("name=\"score\"").count(), 1);
    assert_contains(&out.read("students/a.html"), "Not marked yet");
    out.put("book.csv", "Username,Breakout\na,\nb,\n");
    out.run(&["gradebook", ".", "book.csv", "--out-of", "100"])
        .unwrap();
    assert_eq!(
        out.read("book-filled.csv"),
        "Username,Breakout\na,\nb,100\n"
    );
}

#[test]
fn an_undecided_rule_that_is_worth_nothing_withholds_no_mark() {
    let mut assessment = perfect("a");
    assessment.findings.rules[0].status = Status::Undecided;
    let mut rubric = super::fixture::rubric("");
    rubric.entries[0].points = Default::default();
    let out = Out::new();
    let summary = breakout_kit::results::write(out.0.path(), &rubric, &vec![assessment]).unwrap();
    assert_eq!(
        summary.grades.submissions[0].mark().map(f64::from),
        Some(60.0)
    );
    assert!(summary.grades.to_review().is_empty());
}

#[test]
fn a_grader_fault_gives_no_mark_until_it_is_settled() {
    let (mut decided, mut undecided) = (perfect("a"), create_undecided());
    for assessment in [&mut decided, &mut undecided] {
        assessment
            .findings
            .grader_faults
            .push("The disk is full.".into());
    }
    assert_result(&decided, &[("reviewed", "")], None, &[GraderFault]);
    assert_result(&decided, &[("total", "points = 90")], Some(90.0), &[]);
    let both = [("wall-bounce", "points = 40"), ("game-over", "points = 5")];
    assert_result(&undecided, &both[..1], None, &[GraderFault, Undecided]);
    assert_result(&undecided, &both, Some(75.0), &[]);
}

#[test]
fn a_game_with_no_state_is_not_marked_and_gets_the_upgrade_step_once() {
    let mut assessment = set_game_rules(perfect("a"), Status::Undecided, UPGRADE_STEP);
    assessment.findings.is_state_missing = true;
    assert_result(&assessment, &[], None, &[NotMarked]);
    assert_result(&assessment, &[("total", "points = 90")], Some(90.0), &[]);
    assert_eq!(
        render_page(&assessment, &[]).matches(UPGRADE_STEP).count(),
        1
    );
}

#[test]
fn a_blocked_rule_needs_a_human_unless_its_cause_is_unwritten() {
    assert_result(&faulty("a", ""), &[], Some(27.5), &[]);
    let assessment = create_blocked("a");
    assert_result(&assessment, &[], Some(27.5), &[Blocked]);
    assert_result(
        &assessment,
        &[("game-over", "points = 30")],
        Some(57.5),
        &[],
    );
    assert_result(&assessment, &[("reviewed", "")], Some(27.5), &[]);

    let mut chain = faulty("a", "");
    let (by, reason) = ("game-over".into(), String::new());
    add_check(
        &mut chain.findings.rules[3],
        "",
        None,
        Outcome::Blocked { by, reason },
    );
    assert_result(&chain, &[], Some(17.5), &[]);
}

#[test]
fn each_other_item_leaves_the_list_when_its_action_is_taken() {
    let unbuildable = create_unbuildable("a");
    assert_result(
        &unbuildable,
        &[("total", "add = -5")],
        Some(5.0),
        &[NoBuild],
    );
    assert_result(&unbuildable, &[("reviewed", "")], Some(10.0), &[]);

    let bonus = ("total", "add = 5");
    assert_result(&perfect("a"), &[bonus], Some(105.0), &[Override]);
    assert_result(&perfect("a"), &[bonus, ("reviewed", "")], Some(105.0), &[]);

    let mut doubtful = perfect("a");
    doubtful.upload.doubts = vec!["Only CSV is read for `time-log`.".into(), "A guess.".into()];
    assert_result(&doubtful, &[], Some(100.0), &[Upload, Upload]);
    assert_result(
        &doubtful,
        &[("time-log", "points = 10")],
        Some(100.0),
        &[Upload],
    );
    assert_result(&doubtful, &[("reviewed", "")], Some(100.0), &[]);
}

#[test]
fn a_review_dismisses_only_the_concerns_that_it_was_written_for() {
    let (out, mut assessment) = (Out::new(), create_blocked("a"));
    assert_eq!(write_row(&out, &assessment, &[("reviewed", "")]).review, []);
    assessment.upload.doubts.push("A guess.".into());
    assert_eq!(
        write_row(&out, &assessment, &[("reviewed", "")])
            .review
            .len(),
        1
    );
    assessment.sources[0].text.push('\n');
    assert_eq!(
        write_row(&out, &assessment, &[("reviewed", "")])
            .review
            .len(),
        2
    );
}

#[test]
fn the_sign_of_an_overridden_rule_agrees_with_its_points() {
    for (assessment, points, expected) in [
        (perfect("a"), 0, "failed"),
        (perfect("a"), 20, "partial"),
        (faulty("a", ""), 40, "passed"),
        (faulty("a", ""), 20, "partial"),
        (create_unbuildable("a"), 40, "passed"),
    ] {
        let out = Out::new();
        write_row(
            &out,
            &assessment,
            &[("wall-bounce", &format!("points = {points}"))],
        );
        assert_contains(
            &out.read("index.html"),
            &format!("wall-bounce: {expected}, {points} of"),
        );
        let page = out.read("students/a.html");
        let (_, first_sign) = page.split_once("<td><span class=\"status ").unwrap();
        assert!(
            first_sign.starts_with(expected),
            "{points} points: not {expected}"
        );
    }
}

#[test]
fn a_page_claims_an_adjustment_only_if_it_had_an_effect() {
    for (assessment, entry, is_claimed) in [
        (perfect("a"), ("total", "add = -10"), true),
        (perfect("a"), ("style", "add = -1"), true),
        (broken("a", "Empty."), ("total", "points = 0"), true),
        (perfect("a"), ("total", "add = 0"), false),
        (perfect("a"), ("total", "points = 100"), false),
        (perfect("a"), ("style", "add = 5"), false),
        (faulty("a", ""), ("wall-bounce", "add = -5"), false),
        (broken("a", "Empty."), ("total", "add = -10"), false),
        (create_undecided(), ("total", "add = -10"), false),
        (create_undecided(), ("game-over", "add = 10"), false),
    ] {
        let page = render_page(&assessment, &[entry]);
        let claims = [
            "instructor set",
            "instructor adjusted",
            "Set by your instructor",
        ];
        assert_eq!(
            claims.iter().any(|it| page.contains(it)),
            is_claimed,
            "{entry:?}"
        );
    }
}

#[test]
fn a_page_gives_a_build_error_once() {
    let page = render_page(&create_unbuildable("a"), &[]);
    assert_eq!(page.matches(", found ").count(), 1);
}
