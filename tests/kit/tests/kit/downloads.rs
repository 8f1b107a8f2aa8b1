//! Who is in a folder or a bulk download.

use crate::uploads::*;
use breakout_kit::assessment::Platform;
use breakout_kit::intake::{DownloadName, parse_time};
use proptest::prelude::*;
use std::collections::BTreeSet;

#[test]
fn one_folder_or_zip_is_one_submission_under_its_own_name() {
    for (tree, path) in [
        (under("s1/", game("a")), "s1"),
        (under("s1/breakout/", game("a")), "s1"),
        (under("s1/hw3/", game("a")), "s1"),
        (under("class/s1/", game("a")), "class"),
        (zipped("class/s1.zip", game("a")), "class"),
        (zipped("s1.zip", game("a")), "s1.zip"),
        (zipped("s1.ZIP", under("my/own/game/", game("a"))), "s1.ZIP"),
        (
            zipped(
                "s1.zip",
                [under("x/", game("a")), vec![file("shot_2025_10_1.png", "")]].concat(),
            ),
            "s1.zip",
        ),
    ] {
        let found = read(&tree, &[path]);
        assert_eq!(ids(&found), ["s1"], "{:?}", tree[0].0);
        assert_is(&found[0], "a");
    }
}

#[test]
fn a_class_has_a_row_for_whatever_each_student_sent() {
    let found = class(
        [
            under("a/", game("a")),
            zipped("b.zip", game("b")),
            vec![
                file("c.pdf", "%PDF"),
                file("d.rar", "Rar!"),
                file("e.zip", "PK"),
                file("f/essay.txt", ""),
            ],
            vec![
                file("README.md", ""),
                file(".DS_Store", ""),
                file("marks.csv", ""),
            ],
        ]
        .concat(),
    );
    assert_eq!(ids(&found), ["a", "b", "c", "d", "e", "f"]);
    assert_is(&found[0], "a");
    assert_is(&found[1], "b");
    for (one, words) in
        found[2..]
            .iter()
            .zip(["only c.pdf", "does not open", "damaged", "only essay.txt"])
    {
        assert_problem(one, words);
    }
}

#[test]
fn a_project_unpacked_in_the_middle_of_a_class_hides_nobody() {
    let found = class(
        [
            game("x"),
            zipped("a.zip", game("a")),
            under("b/game/", game("b")),
        ]
        .concat(),
    );
    assert_eq!(ids(&found), ["a", "b", "src"]);
}

#[test]
fn namesakes_keep_their_own_rows_and_file_names() {
    let tree = [
        under("x/s/", game("1")),
        zipped("x/s.zip", game("2")),
        under("y/S/", game("3")),
        under("y/s (2)/", game("4")),
    ];
    let found = read(&tree.concat(), &["x", "y", "x"]);
    assert_eq!(ids(&found), ["S", "s", "s (2)", "s (3)"]);
    for (one, owner) in found.iter().zip(["3", "1", "4", "2"]) {
        assert_is(one, owner);
    }
    let slugs: BTreeSet<_> = found
        .iter()
        .map(|one| one.identity.slug.to_lowercase())
        .collect();
    assert_eq!(slugs.len(), 4);
    assert!(found[3].upload.doubts[0].contains("Several uploads"));
}

fn canvas() -> Tree {
    [
        zipped("one_11_501_hw.zip", game("old")),
        zipped("one_11_640_hw-1.zip", game("a")),
        zipped("one_LATE_12_502_hw.zip", game("b")),
        vec![file("two_13_text.html", "<p>sorry</p>")],
        vec![
            ("zwölf_14_601_ball-2.rs".to_owned(), game("c")[0].1.clone()),
            ("zwölf_14_602_lib-1.rs".to_owned(), game("c")[1].1.clone()),
            (
                "zwölf_14_603_time-log-1.csv".to_owned(),
                game("c")[2].1.clone(),
            ),
        ],
    ]
    .concat()
}

#[test]
fn canvas_gives_ids_late_marks_and_the_newest_upload() {
    let found = class(canvas());
    assert_eq!(ids(&found), ["one_11", "one_12", "two_13", "zwölf_14"]);
    assert_is(&found[0], "a");
    assert_is(&found[1], "b");
    assert_problem(&found[2], "text entry");
    assert_is(&found[3], "c");
    let late: Vec<bool> = found.iter().map(|one| one.identity.late).collect();
    assert_eq!(late, [false, true, false, false]);
    assert_eq!(found[1].identity.platform_id.as_deref(), Some("12"));
    assert_eq!(found[1].upload.names, ["one_LATE_12_502_hw.zip"]);
}

#[test]
fn a_damaged_upload_to_canvas_does_not_hide_the_copy_before_it() {
    let found = read_attempts([canvas(), vec![file("one_11_700_hw-2.zip", "PK")]].concat());
    let [.., earlier, latest] = &found[0][..] else {
        panic!("{found:?}");
    };
    assert_is(earlier, "a");
    assert!(latest.upload.problem.is_some());
}

#[test]
fn a_download_is_found_in_a_folder_beside_another_or_file_by_file() {
    let expected = ["one_11", "one_12", "two_13", "zwölf_14"];
    assert_eq!(
        ids(&read(&zipped("in/submissions.zip", canvas()), &["in"])),
        expected
    );
    let tree = canvas();
    let names: Vec<&str> = tree.iter().map(|(name, _)| name.as_str()).collect();
    assert_eq!(ids(&read(&tree, &names)), expected);
    let later = zipped("in/a.zip", zipped("one_LATE_11_900_final.zip", game("new")));
    let found = read(&[later, zipped("in/b.zip", canvas())].concat(), &["in"]);
    assert_eq!(ids(&found), expected);
    assert_is(&found[0], "new");
    assert!(found[0].identity.late);
}

#[test]
fn plain_names_that_happen_to_fit_canvas_are_not_merged() {
    let found = class(
        [
            zipped("cs_101_2_a.zip", game("a")),
            zipped("cs_101_2_b.zip", game("b")),
        ]
        .concat(),
    );
    assert_eq!(ids(&found), ["cs_101_2_a", "cs_101_2_b"]);
    let found = class(
        [
            under("w_640_480_a/", game("a")),
            under("w_640_360_b/", game("b")),
        ]
        .concat(),
    );
    assert_eq!(ids(&found), ["w_640_360_b", "w_640_480_a"]);
}

#[test]
fn moodle_is_read_with_folders_and_without() {
    let found = class(
        [
            zipped("Student One_7_assignsubmission_file/hw.zip", game("a")),
            vec![file(
                "Student One_7_assignsubmission_onlinetext/onlinetext.html",
                "hello",
            )],
            under("Student One_8_assignsubmission_file_/", loose(game("b"))),
            under("学生_9_assignsubmission_file_", loose(game("c"))),
        ]
        .concat(),
    );
    assert_eq!(ids(&found), ["Student One_7", "Student One_8", "学生_9"]);
    for (one, owner) in found.iter().zip(["a", "b", "c"]) {
        assert_is(one, owner);
        assert_eq!(one.identity.platform, Some(Platform::Moodle));
    }
}

#[test]
fn blackboard_gives_usernames_with_underscores_and_the_latest_attempt() {
    let found = class(
        [
            zipped("HW_1_s_one_attempt_2025-10-09-08-00-00_hw.zip", game("old")),
            zipped("HW_1_s_one_attempt_2025-10-10-22-05-00_hw.zip", game("a")),
            vec![file(
                "HW_1_s_one_attempt_2025-10-10-22-05-00.txt",
                "Name: Student One (s_one)\r\n",
            )],
            vec![file("HW_1_two_attempt_2025-10-10-22-05-00.txt", "")],
        ]
        .concat(),
    );
    assert_eq!(ids(&found), ["s_one", "two"]);
    assert_is(&found[0], "a");
    assert_eq!(found[0].identity.name, "Student One");
    assert_eq!(
        found[0].identity.submitted_at.as_deref(),
        Some("2025-10-10 22:05:00")
    );
    assert_problem(&found[1], "no files");
}

#[test]
fn brightspace_attempts_are_ordered_by_time_and_a_broken_last_one_stays_separate() {
    let found = read_attempts(
        [
            under("1-50 - Student One - Sep 30, 2025 1159 PM/", game("old")),
            under("1-50 - Student One - Oct 1, 2025 1205 AM/", game("older")),
            under("1-50 - Student One - Oct 1, 2025 902 AM/", game("a")),
            under("2-50 - Student Two-Three - Oct 1, 2025 902 AM/", game("b")),
            vec![
                file(
                    "2-50 - Student Two-Three - Oct 2, 2025 902 AM/notes.pdf",
                    "",
                ),
                file("index.html", ""),
            ],
        ]
        .concat(),
    );
    assert_eq!(ids(&found[0]), ["Student One_1"; 3]);
    assert_eq!(ids(&found[1]), ["Student Two-Three_2"; 2]);
    assert_is(&found[0][2], "a");
    assert_is(&found[1][0], "b");
    assert!(found[1][1].upload.problem.is_some());
}

#[test]
fn gradescope_names_groups_and_misses_nobody() {
    let list = "---\nsubmission_1:\n  :submitters:\n  - :name: Student One\n    :sid: '007'\n    \
        :email: one@example.org\n  - :name: Student Two\n    :sid: 8\n  \
        :created_at: 2025-10-10 22:05:00.000000000 Z\n  :results:\n    output: |\n      ...\n      \
        :submitters: [\n...\nsubmission_2:\n  :submitters:\n  - :name: Student Three\n    :sid: s3\n";
    let export = [
        vec![file("submission_metadata.yml", list)],
        under("submission_1/", game("a")),
        under("submission_3/", game("c")),
    ];
    let found = class(under("assignment_5_export/", export.concat()));
    assert_eq!(ids(&found), ["one@example.org", "s3", "submission_3"]);
    assert_is(&found[0], "a");
    assert_eq!(found[0].identity.name, "Student One, Student Two");
    assert_eq!(
        found[0].identity.submitters[0].student_id.as_deref(),
        Some("007")
    );
    assert_eq!(
        found[0].identity.submitted_at.as_deref(),
        Some("2025-10-10 22:05:00")
    );
    assert_problem(&found[1], "no files");
    assert!(found[2].upload.doubts[0].contains("whose"));
}

#[test]
fn times_are_read_as_each_platform_spells_them() {
    for text in [
        "2025-10-03-21-05-00",
        "2025-10-03 21:05",
        "Oct 3, 2025 905 PM",
        "October 3, 2025 9:05\u{202f}PM",
        "3 Oct 2025 2105",
        "Oct 3, 2025 9_05 p.m.",
        "2025-10-03T21:05:00.123-07:00",
        "3 oktober 2025 2105",
        "3. Oktober 2025 2105",
        "3 octobre 2025 21 h 05",
        "3 oct. 2025 21h05",
        "3 de octubre de 2025 905 p. m.",
        "3 de outubro de 2025 2105",
        "3 Ekim 2025 2105",
        "3 października 2025 21.05",
        "3 أكتوبر، 2025 905 م",
        "03.10.2025 2105",
        "3-10-2025 2105",
        "2025年10月3日 2105",
        "2025年10月3日 下午 905",
        "2025年10月3日午後9時05分",
        "2025년 10월 3일 오후 905",
    ] {
        assert_eq!(
            parse_time(text).as_deref(),
            Some("2025-10-03 21:05:00"),
            "{text}"
        );
    }
    for text in ["2025-13-03 21:05", "3-10-2025 905 PM", "3 Zzz 2025 2105"] {
        assert_eq!(parse_time(text), None, "{text}");
    }
    for (name, month) in [
        ("mrt", 3),
        ("März", 3),
        ("marraskuuta", 11),
        ("juin", 6),
        ("juil.", 7),
        ("ago", 8),
        ("Sept", 9),
        ("mei", 5),
    ] {
        let expected = format!("2025-{month:02}-03 21:05:00");
        assert_eq!(parse_time(&format!("3 {name} 2025 2105")), Some(expected));
    }
}

#[test]
fn brightspace_attempts_with_unparsed_times_stay_separate_and_are_flagged() {
    let attempts = [
        under("1-50 - Student One - 3 Zzz 2025 2105/", game("a")),
        under("1-50 - Student One - 4 Zzz 2025 2105/", game("b")),
    ];
    let found = class(attempts.concat());
    assert_is(&found[0], "b");
    assert!(found[0].upload.doubts[0].contains("which is the latest"));
}

#[test]
fn blackboard_is_read_in_any_language() {
    for (word, receipt) in [
        ("tentative", "Nom : Élève Un (one)"),
        ("Versuch", "\u{feff}Name: Élève Un (one)"),
        ("試行", "名前：Élève Un（one）"),
    ] {
        let stem = format!("HW_1_2_one_{word}_2025-10-10-22-05-00");
        let list = "\n\nA:\n\tB: jeu é.zip\n\tC: jeu0f3a.zip\n\n\tB: time-log.csv\n\tC: t77.csv\n";
        let tree = [
            vec![file(&format!("{stem}.txt"), format!("{receipt}{list}"))],
            zipped("jeu0f3a.zip", game("a")[..2].to_vec()),
            vec![file("t77.csv", game("a")[2].1.clone())],
        ];
        let found = class(tree.concat());
        assert_eq!(ids(&found), ["one"], "{word}");
        assert_eq!(found[0].identity.name, "Élève Un");
        assert_is(&found[0], "a");
    }
}

#[test]
fn a_timestamp_in_a_file_name_does_not_imply_blackboard() {
    let name = "game_backup_2025-10-10-22-05-00_v2.zip";
    let found = class(zipped(&format!("one_11_50001_{name}"), game("a")));
    assert_eq!(ids(&found), ["one_11"]);
    let found = class(
        [
            zipped(&format!("a_{name}"), game("a")),
            zipped("b.zip", game("b")),
        ]
        .concat(),
    );
    assert_eq!(found[0].identity.platform, None);
}

#[test]
fn numbers_in_canvas_group_and_file_names_are_not_user_ids() {
    for names in [
        &["team_1_1001_74575800_hw.zip", "team_2_1002_74575801_hw.zip"][..],
        &[
            "a_2026_1001_74575800_hw.zip",
            "b_1_2_LATE_1002_74575801_hw.zip",
        ],
        &[
            "a_1001_74575800_20261010_hw.zip",
            "b_1002_74575801_123456789_hw.zip",
        ],
        &["a_1001_501_12345678_hw.zip", "b_1002_502_hw.zip"],
        &["a_1001_74575800_hw.zip", "team_2_1002_text.html"],
    ] {
        let found = class(
            names
                .iter()
                .flat_map(|name| zipped(name, game("a")))
                .collect(),
        );
        let user_ids: Vec<_> = found
            .iter()
            .flat_map(|it| it.identity.platform_id.as_deref())
            .collect();
        assert_eq!(user_ids, ["1001", "1002"], "{names:?}");
    }
}

#[test]
fn names_in_a_zip_from_windows_explorer_keep_their_accents() {
    let mut bytes = zip(&[
        zipped("S#ren M#ller.zip", game("a")),
        zipped("Jo#o.zip", game("b")),
    ]
    .concat());
    // Code page 850, and no UTF-8 flag.
    for (placeholder, encoded) in [
        (&b"S#ren M#ller"[..], &b"S\x9bren M\x81ller"[..]),
        (b"Jo#o", b"Jo\xc6o"),
    ] {
        while let Some(index) = bytes
            .windows(placeholder.len())
            .position(|it| it == placeholder)
        {
            bytes[index..index + encoded.len()].copy_from_slice(encoded);
        }
    }
    let found = read(&vec![file("class.zip", bytes)], &["class.zip"]);
    assert_eq!(ids(&found), ["João", "Søren Müller"]);
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn a_canvas_name_gives_back_its_parts(
        who in "[a-zé_]{0,12}[a-z]", late: bool, user in 1..u32::MAX, id in 1..u32::MAX, name in "[a-zA-Z0-9 _.-]{1,20}",
    ) {
        let text = format!("{who}_{}{user}_{id}_{name}", if late { "LATE_" } else { "" });
        let parsed = DownloadName::parse(&text).unwrap();
        prop_assert_eq!(
            (parsed.who, parsed.late, parsed.number, parsed.file_id, parsed.file_name),
            (who, late, Some(user.to_string()), Some(id.into()), name)
        );
    }

    #[test]
    fn everyone_in_a_class_gets_their_own_files_and_a_safe_slug(
        names in prop::collection::btree_set("[aAßé学<& ]{1,3}|con|CON|index", 2..8),
    ) {
        let uploads = names.iter().flat_map(|name| zipped(&format!("{name}.zip"), game(name)));
        let found = read(&zipped("class.zip", uploads.collect()), &["class.zip"]);
        prop_assert_eq!(ids(&found), names.iter().collect::<Vec<_>>());
        let mut slugs = BTreeSet::from(["CON".to_owned(), String::new()]);
        for one in &found {
            assert_is(one, &one.identity.id);
            prop_assert!(one.identity.slug.chars().all(|c| c.is_alphanumeric() || c == '-'));
            prop_assert!(slugs.insert(one.identity.slug.to_uppercase()));
        }
    }
}
