//! Marking by hand, through the session that `review` uses.

use super::Out;
use super::fixture::{AWKWARD, faulty, perfect};
use super::merging::copy_marking;
use super::review::{create_blocked, create_unbuildable};
use crate::desk::assert_contains;
use breakout_kit::assessment::Assessment;
use breakout_kit::marking::{Change, Edit, Target, Value};
use breakout_kit::results::{self, ConcernKind, MarkingSession, Row, State};
use std::io::Read;

pub const HAND_ROW: &str = "[manual.clarity]\ntitle = 'The code is clear.'\nlevels = [\
    { name = 'Clear', points = 10 }, { name = 'Mixed', points = 4, description = 'Some is.' }]\n";

const EXPORT: &str = "Username,Breakout [Total Pts: 110 Score] |1\na,\n";

pub fn open_session(out: &Out, author: &str) -> MarkingSession {
    MarkingSession::open(out.0.path(), author).unwrap()
}

/// An edit that replaces what `session` shows.
fn create_edit(session: &MarkingSession, id: &str, target: Target, value: Option<Value>) -> Edit {
    let fields = session.list_fields(id).unwrap();
    let field = fields.iter().find(|field| field.target == target);
    Edit {
        student: id.into(),
        replaces: field.map_or(Vec::new(), |field| field.list_head_ids()),
        target,
        value,
        version: session.get_row(id).unwrap().version.clone(),
    }
}

pub fn save(session: &mut MarkingSession, id: &str, target: Target, value: Value) -> Change {
    let edit = create_edit(session, id, target, Some(value));
    session.save(edit).unwrap()
}

pub fn create_target(name: &str) -> Target {
    Target::Mark { name: name.into() }
}

pub fn create_points(points: f64) -> Value {
    let (points, comment) = (points.try_into().unwrap(), "Seen.".into());
    Value::Points { points, comment }
}

pub fn save_level(session: &mut MarkingSession, id: &str, level: &str) -> Change {
    let (level, comment) = (level.into(), String::new());
    save(
        session,
        id,
        create_target("clarity"),
        Value::Level { level, comment },
    )
}

fn create_line_comment(line: usize, comment: &str) -> (Target, Value) {
    let value = Value::Line {
        file: "src/lib.rs".into(),
        line,
        code: String::new(),
        comment: comment.into(),
    };
    (Target::LineComment { key: "1".into() }, value)
}

pub fn get_mark(row: &Row) -> Option<f64> {
    row.mark().map(f64::from)
}

pub fn list_kinds(row: &Row) -> Vec<ConcernKind> {
    row.review.iter().map(|concern| concern.kind).collect()
}

fn get_session_mark(session: &MarkingSession) -> Option<f64> {
    get_mark(session.get_row("a").unwrap())
}

fn write_row(out: &Out, assessment: &Assessment, settings: &str) -> Row {
    let summary = out.write(std::slice::from_ref(assessment), settings);
    summary.grades.submissions[0].clone()
}

#[test]
fn no_output_has_a_mark_until_every_row_is_marked_and_none_is_stale_after() {
    let out = Out::new();
    let summary = out.write(&[perfect("a")], HAND_ROW);
    assert_contains(&summary.to_string(), "To mark 1 submission by hand");
    assert_contains(&out.read("grades.json"), r#""state": "not-marked""#);
    assert_contains(&out.read("grades.csv"), "a,a,,110,not-marked");
    assert_contains(&out.read("students/a.html"), "Not marked yet");
    assert_contains(&out.read("index.html"), "To mark by hand");
    out.put("export.csv", EXPORT);
    let fill = || out.run(&["gradebook", ".", "export.csv", "--out", "filled.csv"]);
    assert_contains(&fill().unwrap(), "`clarity` must be marked by hand");
    assert_eq!(out.read("filled.csv"), EXPORT);

    let mut session = open_session(&out, "first");
    save_level(&mut session, "a", "Mixed");
    assert_eq!(get_session_mark(&session), Some(104.0));
    fill().unwrap();
    assert_contains(&out.read("filled.csv"), "a,104");
    assert_contains(
        &out.read("grades.csv"),
        "a,a,104,110,marked,,40,30,20,10,4,",
    );

    // A page from another copy of the results, beside a `grades.json` that is current.
    let old_page = out.read("students/a.html");
    save_level(&mut session, "a", "Clear");
    results::update(out.0.path()).unwrap();
    out.put("students/a.html", old_page);
    out.run(&["feedback", "."]).unwrap();
    let file = std::fs::File::open(out.path("feedback.zip")).unwrap();
    let (mut zip, mut page) = (zip::ZipArchive::new(file).unwrap(), String::new());
    (zip.by_name("a.html").unwrap().read_to_string(&mut page)).unwrap();
    assert_contains(&page, "<b>110</b> / 110");

    save_level(&mut session, "a", "Mixed");
    results::update(out.0.path()).unwrap();
    assert!(!out.path("feedback.zip").exists());
}

#[test]
fn an_update_writes_what_a_run_writes() {
    let (out, class) = (Out::new(), [create_blocked("a"), create_unbuildable("b")]);
    let settings = format!("visibility = 'public-only'\n{HAND_ROW}");
    out.write(&class, &settings);
    let mut session = open_session(&out, "first");
    save_level(&mut session, "a", "Mixed");
    save_level(&mut session, "b", "Mixed");
    assert_eq!(session.get_row("b").unwrap().state, State::NoBuild);
    results::update(out.0.path()).unwrap();
    let names = [
        "grades.json",
        "index.html",
        "students/a.html",
        "staff/a.html",
        "students/b.html",
    ];
    let updated = names.map(|name| out.read(name));
    assert_eq!(&out.write(&class, &settings).grades, session.get_grades());
    assert_eq!(names.map(|name| out.read(name)), updated);
}

#[test]
fn concurrent_marks_conflict_until_a_change_replaces_both() {
    let (out, copy) = (Out::new(), Out::new());
    out.write(&[perfect("a")], HAND_ROW);
    copy.write(&[perfect("a")], HAND_ROW);
    let mut session = open_session(&out, "first");
    save_level(&mut session, "a", "Clear");
    save_level(&mut open_session(&copy, "second"), "a", "Mixed");
    copy_marking(copy.0.path(), out.0.path());
    assert!(session.refresh().unwrap());
    let row = session.get_row("a").unwrap();
    assert_eq!(
        (get_mark(row), list_kinds(row)),
        (None, vec![ConcernKind::Conflict])
    );
    assert_contains(&row.review[0].text, "first has Clear");
    assert_contains(&row.review[0].text, "second has Mixed");

    let settlement = save_level(&mut session, "a", "Mixed");
    assert_eq!(get_session_mark(&session), Some(104.0));
    assert_eq!(session.undo(&settlement.id).unwrap().len(), 2);
    assert_eq!(
        list_kinds(session.get_row("a").unwrap()),
        [ConcernKind::Conflict]
    );
}

#[test]
fn undo_works_down_a_stack_and_never_discards_a_later_change() {
    let out = Out::new();
    out.write(&[perfect("a")], HAND_ROW);
    let mut session = open_session(&out, "first");
    let [first, second] = ["Clear", "Mixed"].map(|level| save_level(&mut session, "a", level));
    assert_contains(
        &session.undo(&first.id).unwrap_err().to_string(),
        "changed since",
    );
    session.undo(&second.id).unwrap();
    assert_eq!(get_session_mark(&session), Some(110.0));
    let removal = session.undo(&first.id).unwrap();
    assert_eq!(get_session_mark(&session), None);
    session.undo(&removal[0].id).unwrap();
    assert_eq!(get_session_mark(&open_session(&out, "second")), Some(110.0));
    assert_eq!(session.list_history("a").unwrap().len(), 5);
}

#[test]
fn a_disagreement_with_the_overrides_file_is_a_conflict() {
    let out = Out::of(&[perfect("a")]);
    let mut session = open_session(&out, "first");
    save(
        &mut session,
        "a",
        create_target("style"),
        create_points(5.0),
    );
    let write_entry = |points: &str| {
        out.put(
            "overrides.toml",
            format!("[a.style]\npoints = {points}\ncomment = 'Seen.'"),
        );
        write_row(&out, &perfect("a"), "")
    };
    assert_eq!(get_mark(&write_entry("5")), Some(85.0));
    let row = write_entry("12");
    assert_eq!(
        (get_mark(&row), list_kinds(&row)),
        (None, vec![ConcernKind::Conflict])
    );

    session.refresh().unwrap();
    save(
        &mut session,
        "a",
        create_target("style"),
        create_points(6.0),
    );
    let row = write_entry("12");
    assert_eq!(
        (get_mark(&row), list_kinds(&row)),
        (Some(86.0), vec![ConcernKind::Override])
    );
    assert_eq!(get_mark(&write_entry("13")), None);
}

#[test]
fn changes_made_on_other_code_are_flagged() {
    let (out, old, new) = (Out::new(), faulty("a", "old"), faulty("a", "new"));
    out.write(std::slice::from_ref(&old), HAND_ROW);
    let mut session = open_session(&out, "first");
    save_level(&mut session, "a", "Clear");
    let (target, value) = create_line_comment(2, "Say more.");
    save(&mut session, "a", target, value);

    let row = write_row(&out, &new, HAND_ROW);
    assert_eq!(
        (get_mark(&row), list_kinds(&row)),
        (None, vec![ConcernKind::Outdated; 2])
    );
    assert_contains(
        &out.read("students/a.html"),
        "In another version of your code",
    );
    assert_contains(&out.read("students/a.html"), "<code>    // old</code>");
    // This session still shows the old code.
    save_level(&mut session, "a", "Mixed");
    assert_eq!(get_mark(&write_row(&out, &new, HAND_ROW)), None);
    assert_eq!(get_mark(&write_row(&out, &old, HAND_ROW)), Some(31.5));

    write_row(&out, &new, HAND_ROW);
    let mut session = open_session(&out, "first");
    save_level(&mut session, "a", "Mixed");
    assert_eq!(get_session_mark(&session), Some(31.5));
}

#[test]
fn a_level_follows_the_rubric_or_is_flagged() {
    let out = Out::new();
    out.write(&[perfect("a")], HAND_ROW);
    save_level(&mut open_session(&out, "first"), "a", "Mixed");
    let rewrite = |old, new| write_row(&out, &perfect("a"), &HAND_ROW.replace(old, new));
    assert_eq!(get_mark(&rewrite("= 4", "= 6")), Some(106.0));
    let row = rewrite("Mixed", "Fair");
    assert_eq!(
        (get_mark(&row), list_kinds(&row)),
        (None, vec![ConcernKind::Outdated])
    );
    assert_eq!(get_mark(&rewrite(HAND_ROW, "")), Some(100.0));
}

#[test]
fn reviewed_dismisses_the_present_concerns_only() {
    let (out, mut assessment) = (Out::new(), create_blocked("a"));
    assert_eq!(
        list_kinds(&write_row(&out, &assessment, "")),
        [ConcernKind::Blocked]
    );
    let accept = || {
        let value = Value::Reviewed { concerns: vec![] };
        save(
            &mut open_session(&out, "first"),
            "a",
            Target::Reviewed,
            value,
        );
    };
    accept();
    assessment.similar_to = vec!["_reference".into()];
    assert_eq!(
        list_kinds(&write_row(&out, &assessment, "")),
        [ConcernKind::Similar]
    );
    assert!(!out.read("students/a.html").contains("_reference"));
    accept();
    assert_eq!(list_kinds(&write_row(&out, &assessment, "")), []);
}

#[test]
fn the_page_has_every_mark_and_comment_as_text() {
    let out = Out::new();
    let entry = "[[a.adjustment]]\nadd = 2\ncomment = 'Helped.'\n";
    out.put("overrides.toml", entry.repeat(2));
    out.write(&[faulty("a", "")], HAND_ROW);
    let mut session = open_session(&out, "marker-name");
    save_level(&mut session, "a", "Mixed");
    let (target, value) = create_line_comment(1, AWKWARD);
    save(&mut session, "a", target, value);
    let (points, comment) = ((-1.5).try_into().unwrap(), AWKWARD.to_owned());
    let text = Value::Text {
        comment: comment.clone(),
    };
    save(&mut session, "a", Target::Comment, text);
    let target = Target::Adjustment { key: "1".into() };
    save(&mut session, "a", target, Value::Add { points, comment });
    results::update(out.0.path()).unwrap();
    let page = out.read("students/a.html");
    for expected in [
        "<b>34</b> / 110",
        "Some is.",
        "<b>−1.5</b>",
        "commented\"><span>1</span><code>fn speed",
    ] {
        assert_contains(&page, expected);
    }
    assert_eq!(page.matches("Helped.").count(), 2);
    assert_eq!(page.matches("onerror").count(), 3);
    assert!(!page.contains("<img src=x") && !page.contains("marker-name"));
    assert!(!out.read("index.html").contains("<img src=x"));
}

#[test]
fn an_invalid_edit_is_refused_and_not_saved() {
    let out = Out::new();
    out.write(&[faulty("a", "")], HAND_ROW);
    let mut session = open_session(&out, "first");
    let (points, comment) = (1.0.try_into().unwrap(), String::new());
    for ((target, value), expected) in [
        ((create_target("clarity"), create_points(11.0)), "0 to 10"),
        ((create_target("total"), create_points(-1.0)), "0 to 110"),
        (
            (create_target("gravity"), create_points(1.0)),
            "no `gravity`",
        ),
        (
            (create_target("style"), Value::Add { points, comment }),
            "reason",
        ),
        ((Target::Comment, create_points(1.0)), "cannot be"),
        (create_line_comment(5, "Why?"), "has no line 5"),
        (create_line_comment(0, "Why?"), "has no line 0"),
        (create_line_comment(1, &"x".repeat(70_000)), "longer than"),
    ] {
        let edit = create_edit(&session, "a", target, Some(value));
        assert_contains(&session.save(edit).unwrap_err().to_string(), expected);
    }
    assert!(!out.path("marking").exists());
}
