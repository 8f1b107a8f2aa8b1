//! `roster.csv`: sections, markers, partners, and who handed nothing in.

use super::Out;
use super::fixture::{faulty, perfect, rubric};
use super::marking::{HAND_ROW, get_mark, list_kinds, open_session, save, save_level};
use crate::desk::assert_contains;
use breakout_kit::assessment::{Assessment, Platform};
use breakout_kit::marking::{Target, Value};
use breakout_kit::results::{self, ConcernKind, Grades};

const ROSTER: &str = "Username,Name,Section,Marker,Partner\n\
    a,Student Één,1,First,b\nb,Student Two,2,,\nc,Student Three,2,Second,\n";

fn write_class(out: &Out, roster: &str, class: &[Assessment], settings: &str) -> Grades {
    out.put("roster.csv", roster);
    out.write(class, settings).grades
}

fn list_marks(grades: &Grades) -> Vec<Option<f64>> {
    grades.submissions.iter().map(get_mark).collect()
}

#[test]
fn a_partner_gets_the_mark_and_the_feedback_and_the_missing_are_listed() {
    let out = Out::new();
    let grades = write_class(&out, ROSTER, &[perfect("a")], HAND_ROW);
    assert_eq!(grades.count_unmarked_by_hand(), 1);
    save_level(&mut open_session(&out, "first"), "b", "Mixed");
    out.put(
        "export.csv",
        "Username,Breakout [Total Pts: 110 Score] |1\na,\nb,\nc,\n",
    );
    out.run(&["gradebook", ".", "export.csv"]).unwrap();
    assert_contains(&out.read("export-filled.csv"), "a,104\nb,104\nc,\n");
    assert_contains(&out.run(&["feedback", "."]).unwrap(), "2 pages");
    for expected in [
        "Student Two",
        "<b>104</b>",
        "With <bdi>Student Één</bdi>. A partner",
    ] {
        assert_contains(&out.read("students/b.html"), expected);
    }
    assert_contains(
        &out.read("grades.csv"),
        ",2,First,a\r\nc,Student Three,,110,missing,",
    );
    assert_contains(&out.read("index.html"), "Student Three");

    out.put("roster.csv", ROSTER.replace("First,b", "First,"));
    assert_contains(
        &out.run(&["feedback", "."]).unwrap_err(),
        "roster.csv has changed",
    );
    let summary = out.write(&[perfect("a")], HAND_ROW);
    assert_contains(
        &summary.to_string(),
        "Handed nothing in (2):\n  Student Two",
    );
    assert_eq!(list_marks(&summary.grades), [Some(104.0)]);
    assert!(!out.path("students/b.html").exists());
}

#[test]
fn partners_who_hand_in_the_same_code_are_marked_once_and_on_time() {
    let (out, settings) = (Out::new(), format!("{HAND_ROW}[late]\nflat = 10"));
    let mut late = perfect("a");
    (late.identity.late, late.similar_to) = (true, vec!["b".into()]);
    write_class(&out, ROSTER, std::slice::from_ref(&late), &settings);
    save_level(&mut open_session(&out, "first"), "a", "Mixed");
    assert_eq!(
        list_marks(&Grades::read(out.0.path()).unwrap()),
        [Some(94.0); 2]
    );
    let grades = out.write(&[late, perfect("b")], &settings).grades;
    assert_eq!(list_marks(&grades), [Some(104.0); 2]);
    assert_eq!(list_kinds(&grades.submissions[0]), []);
}

#[test]
fn partners_who_hand_in_different_code_have_no_mark_until_one_is_chosen() {
    let (out, class) = (Out::new(), [faulty("a", ""), perfect("b")]);
    let grades = write_class(&out, ROSTER, &class, "");
    assert_eq!(list_marks(&grades), [None; 2]);
    assert_eq!(list_kinds(&grades.submissions[1]), [ConcernKind::Partners]);
    let mut session = open_session(&out, "first");
    save(
        &mut session,
        "a",
        Target::Submission,
        Value::Submission { id: "b".into() },
    );
    assert_eq!(list_marks(session.get_grades()), [Some(100.0); 2]);

    let class = [faulty("a", "a later attempt"), perfect("b")];
    assert_eq!(list_marks(&out.write(&class, "").grades), [None; 2]);
    let out = Out::new();
    out.put(
        "overrides.toml",
        "[a.attempt]\nnumber = 1\ncomment = 'As asked.'",
    );
    assert_eq!(
        list_marks(&write_class(&out, ROSTER, &class, "")),
        [Some(27.5); 2]
    );
}

#[test]
fn a_roster_gives_the_same_result_however_it_is_typed() {
    let mut on_canvas = perfect("onestudent_11");
    on_canvas.identity.name = "onestudent".into();
    on_canvas.identity.platform = Some(Platform::Canvas);
    on_canvas.identity.platform_id = Some("11".into());
    for roster in [
        "ID,Name,Section,Partner\n900,Student One,A,901\n901,Student Two,A,900\n902,Student Three,B,\n",
        "\u{feff}Autumn class;;;\r\n\r\nSURNAME;First name;Lab group;Partner's name\r\nOne;Student;A;Two, Student\r\n;;;\r\nTwo;Student;A;-\r\nThree;Student;B;none\r\n",
        "Canvas ID\tE-mail\tPartner e-mail\tSections\n11\to@example.edu\tT@example.edu\tA\n12\tt@example.edu\t\tA\n13\th@example.edu\tN/A\tB\n",
        "Student,ID,SIS User ID,Section,Team,Lab 1 (77)\n    Points Possible,,,,,10\n\"X, Y\",11,900,A,Red,1\n\"Z, Y\",12,901,A,red,1\n\"W, Y\",13,902,B,,1\n",
        "id,group,parnter\nonestudent_11,A,two\ntwo,A,\nthree,A,\n",
    ] {
        let grades = write_class(&Out::new(), roster, std::slice::from_ref(&on_canvas), "");
        assert_eq!(list_marks(&grades), [Some(100.0); 2], "{roster}");
        let mut rows = grades.submissions.iter();
        assert!(
            rows.all(|it| it.review.is_empty() && it.section.as_deref() == Some("A")),
            "{roster}"
        );
        assert_eq!(grades.missing.len(), 1, "{roster}");
    }
}

#[test]
fn a_submission_that_is_not_in_the_roster_is_pointed_out() {
    let grades = write_class(&Out::new(), "Name\nb\n", &[perfect("a")], "");
    assert_eq!(list_kinds(&grades.submissions[0]), [ConcernKind::Roster]);
    assert_eq!(grades.missing[0].name, "b");
}

#[test]
fn a_penalty_waits_for_a_human_if_an_extension_may_have_been_missed() {
    let mut late = perfect("a");
    (late.identity.late, late.history.days_late) = (true, Some(1));
    let settings = "[late]\ndeadline = '2026-10-10 UTC'\nper_day = 10";
    let write = |roster| write_class(&Out::new(), roster, std::slice::from_ref(&late), settings);
    assert_eq!(list_marks(&write("ID,Extension\nb,\n")), [Some(90.0)]);
    assert_eq!(list_marks(&write("ID,Extension\nb,2\n")), [None]);
    let grades = write("ID,Extension\na,2025-10-12\nTotal,\n");
    assert_contains(
        &grades.submissions[0].review[0].text,
        "ends before the deadline",
    );
    assert_eq!(grades.missing, []);
}

#[test]
fn an_ambiguous_roster_is_refused_with_its_line() {
    let section = String::from_iter((0..9).map(|index| format!("s{index},1\n")));
    for (roster, expected) in [
        ("ID,Partner\na,x\nb,\n", "line 2 names the partner \"x\""),
        (
            "ID,Partner\na,b\nb,c\nc,b\n",
            "disagree on who is whose partner",
        ),
        (
            "ID,Name,Partner\na,A,Twin\nb,Twin,\nc,Twin,\n",
            "fits lines 3 and 4",
        ),
        ("ID,Extension\na,yes\n", "line 2 has the extension \"yes\""),
        ("ID,Extension\na,01/02/2027\n", "year first"),
        ("ID,Extension\na,12.10\n", "year first"),
        (&format!("ID,Team\n{section}"), "has 9 members"),
        ("Section,Marker\n1,x\n", "no heading says who is who"),
    ] {
        let out = Out::new();
        out.put("roster.csv", roster);
        let error = results::write(out.0.path(), &rubric(""), &vec![perfect("a")]).unwrap_err();
        assert_contains(&format!("{error:#}"), expected);
    }
}
