//! From each platform's download to its filled export, in several languages. A submission earns
//! 100 or 27.5, according to the first line of its stub.

use super::fixture::{faulty, perfect};
use super::gradebook::{OUT_OF_100, fill, from, refusal, try_fill};
use super::{Out, assert_says};
use crate::uploads::{Tree, class, file, read_in, zipped};
use breakout_kit::assessment::{Assessment, Platform};
use breakout_kit::intake::{Deadline, Lateness, Unpacked};
use encoding_rs::{SHIFT_JIS, UTF_8, WINDOWS_1252};
use std::fs;
use std::path::{Path, PathBuf};

fn get_case_directory(case: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/platforms")
        .join(case)
}

fn assess(uploads: Vec<Unpacked>) -> Vec<Assessment> {
    let assess_one = |one: Unpacked| {
        let is_perfect = one.files["src/lib.rs"].starts_with(b"// perfect");
        Assessment {
            identity: one.identity,
            upload: one.upload,
            ..if is_perfect {
                perfect("")
            } else {
                faulty("", "")
            }
        }
    };
    uploads.into_iter().map(assess_one).collect()
}

fn read_case(case: &str) -> Vec<Assessment> {
    assess(read_in(&get_case_directory(case), &["download.zip"]))
}

/// The cell in `column` of each line below the headings, or the command's error.
fn fill_case(case: &str, column: usize, options: &[&str]) -> Result<Vec<String>, String> {
    let out = Out::of(&read_case(case));
    let mut paths = ["export.csv", "export.xls"]
        .into_iter()
        .map(|it| get_case_directory(case).join(it));
    out.put(
        "export",
        paths.find_map(|path| fs::read(path).ok()).unwrap(),
    );
    let output = out.run(&[&["gradebook", ".", "export", "--out", "new"], options].concat())?;
    assert!(
        !output.contains("by name") && !output.contains("no row"),
        "{output}"
    );
    let text = UTF_8
        .decode(&fs::read(out.path("new")).unwrap())
        .0
        .replace('\t', ",");
    let records = csv::Reader::from_reader(text.as_bytes()).into_records();
    Ok(records
        .map(|record| record.unwrap()[column].to_owned())
        .collect())
}

#[test]
fn each_case_fills_the_right_rows() {
    for (case, column, expected) in [
        ("moodle-blind-groups", 3, &["27.5", "100", "100"][..]),
        ("moodle-groups", 5, &["100", "100", "27.5", "27.5"]),
        ("blackboard-dutch", 7, &["100", "27.5"]),
        ("blackboard-mangled", 7, &["100", "27.5"]),
        ("brightspace-number-in-name", 4, &["100", "27.5"]),
        (
            "canvas-group-number",
            5,
            &["Manual Posting", "100.00", "100", "27.5", "27.5", ""],
        ),
        (
            "gradescope-export",
            5,
            &["Manual Posting", "100.00", "100", "27.5", "100", ""],
        ),
    ] {
        assert_eq!(fill_case(case, column, &[]).unwrap(), expected, "{case}");
    }
}

#[test]
fn a_group_number_is_not_a_participant_id_even_with_match_on() {
    let cells = fill_case("moodle-blind-groups", 3, &["--match-on", "Identifier"]);
    assert_eq!(cells.unwrap(), ["27.5", "100", "100"]);
}

#[test]
fn a_maximum_that_differs_from_the_rubric_is_read() {
    for (case, column, maximum, expected) in [
        ("moodle-german", 5, "20", ["20", "5,5"]),
        ("blackboard-no-display-word", 7, "10", ["10", "2.75"]),
    ] {
        let error = fill_case(case, column, &[]).unwrap_err();
        assert_says(&error, &format!("is out of {maximum}, but"));
        assert_eq!(
            fill_case(case, column, &["--out-of", maximum]).unwrap(),
            expected
        );
    }
    let error = fill_case("moodle-german", 5, &OUT_OF_100).unwrap_err();
    assert_says(&error, "discards a mark above the maximum of 20");
}

#[test]
fn a_moodle_scale_is_refused_by_name() {
    assert_says(
        &fill_case("moodle-scale", 3, &OUT_OF_100).unwrap_err(),
        "scale \"Fail, Pass\"",
    );
    let french = "Identifiant,Nom complet,Statut,Note,Barème,Dernière modification (note)\n\
        Participant11,Student One,Remis,,\"Échec\nRéussite\",-\n";
    assert_says(
        &refusal(&read_case("moodle-scale"), french, &[]),
        "scale \"Échec, Réussite\"",
    );
}

#[test]
fn the_latest_attempt_is_found_from_a_dutch_date() {
    let case = "brightspace-dutch-date";
    let class = read_case(case);
    assert_eq!(
        class[0].identity.submitted_at.as_deref(),
        Some("2026-10-10 10:22:00")
    );
    let export = fs::read_to_string(get_case_directory(case).join("export.csv")).unwrap();
    let export = export
        .replacen(",,#", ",{100},#", 1)
        .replacen(",,#", ",{27.5},#", 1);
    fill(&class, &export, &[]);
}

#[test]
fn gradescope_times_keep_their_offsets() {
    let class = read_case("gradescope-export");
    let times: Vec<_> = class
        .iter()
        .flat_map(|it| it.identity.format_submitted_at())
        .collect();
    assert_eq!(
        times,
        ["2026-10-11 06:30:00 UTC", "2026-10-10 20:00:00 UTC-07:00"]
    );
    for (due, expected) in [("23:59", Lateness::OnTime), ("23:00", Lateness::Late(1))] {
        let deadline: Deadline = format!("2026-10-10 {due} America/Los_Angeles")
            .parse()
            .unwrap();
        assert_eq!(deadline.compare(&class[0].identity), expected);
        assert_eq!(deadline.compare(&class[1].identity), Lateness::OnTime);
    }
}

/// A download in which the first upload earns 100 and the second 27.5.
fn create_class(names: [&str; 2]) -> Vec<Assessment> {
    let create_upload = |(name, kind): (&str, &str)| -> Tree {
        zipped(
            name,
            vec![file(
                "src/lib.rs",
                format!("// {kind}\npub struct Breakout;"),
            )],
        )
    };
    assess(class(
        names
            .into_iter()
            .zip(["perfect", "faulty"])
            .flat_map(create_upload)
            .collect(),
    ))
}

fn create_moodle_class(names: [&str; 2]) -> Vec<Assessment> {
    let names = names.map(|name| format!("{name}_assignsubmission_file/hw.zip"));
    create_class([&names[0], &names[1]])
}

/// The headings, the identifier's prefix, the status and a group's prefix.
const WORKSHEETS: [[&str; 4]; 5] = [
    [
        "Identifiant;Nom complet;Adresse de courriel;Statut;Groupe;Note;Note maximale;Dernière modification (note)",
        "Participant",
        "Remis",
        "Équipe ",
    ],
    [
        "Identificador;Nombre completo;Dirección de correo;Estado;Grupo;Calificación;Calificación máxima;Última modificación",
        "Participante ",
        "Enviado",
        "Grupo ",
    ],
    [
        "Identificatie;Volledige naam;E-mailadres;Status;Groep;Cijfer;Maximumcijfer;Laatst gewijzigd (cijfer)",
        "Deelnemer",
        "Ingestuurd",
        "Groep ",
    ],
    [
        "ID;Vollständiger Name;E-Mail-Adresse;Status;Gruppe;Bewertung;Bestwertung;Zuletzt geändert",
        "Teilnehmer/in",
        "Abgegeben",
        "Gruppe ",
    ],
    [
        "ID;フルネーム;メールアドレス;ステータス;グループ;評点;最大評点;最終更新日時 (評定)",
        "参加者 ",
        "提出済み",
        "グループ",
    ],
];

#[test]
fn a_worksheet_is_filled_in_any_language_for_students_and_groups_blind_or_not() {
    for [headings, prefix, status, group] in WORKSHEETS {
        let worksheet = format!(
            "{headings}\n{prefix}11;Zoé Un;a@example.org;{status};{group}B;{{27,5}};100,00;-\n\
             {prefix}12;山田 花子;b@example.org;{status};{group}A;{{100}};100,00;-\n"
        );
        let remove_names = |line: &str| {
            let cells: Vec<&str> = line.split(';').collect();
            [&cells[..1], &cells[3..]].concat().join(";") + "\n"
        };
        let blind: String = worksheet.lines().map(remove_names).collect();
        let word = prefix.trim().replace('/', "");
        for (names, export) in [
            (
                ["山田 花子_12".to_owned(), "Zoé Un_11".to_owned()],
                &worksheet,
            ),
            ([format!("{word}_12"), format!("{word}_11")], &blind),
            ([format!("{group}A_11"), format!("{group}B_12")], &worksheet),
            ([format!("{group}A_11"), format!("{group}B_12")], &blind),
        ] {
            let output = fill(&create_moodle_class([&names[0], &names[1]]), export, &[]);
            assert_says(&output, "Separator to Semicolon");
            assert!(!output.contains("by name"), "{output}");
        }
    }
}

#[test]
fn a_group_that_the_worksheet_lacks_never_matches_by_number() {
    let worksheet = "Identifier,Status,Group,Grade,Maximum grade\n\
        Participant 11,Submitted,R&D_1.1,{27.5},100\nParticipant 12,Submitted,Team 11,,100\n";
    let output = fill(
        &create_moodle_class(["Team 1.1_12", "Ramp;D 1.1_11"]),
        worksheet,
        &[],
    );
    assert_says(&output, "no row is in this group");
    let error = refusal(
        &create_moodle_class(["Group A_11", "Group B_12"]),
        worksheet,
        &[],
    );
    assert_says(&error, "has this number, but another name");
}

#[test]
fn a_rearranged_worksheet_never_gives_a_group_s_mark_to_another_group() {
    let worksheet = "Gruppe,ID,Bewertung\nB,Teilnehmer/in11,\nA,Teilnehmer/in12,\n";
    let options = [
        "--match-on",
        "ID",
        "--column",
        "Bewertung",
        "--out-of",
        "100",
    ];
    let error = refusal(&create_moodle_class(["A_11", "B_12"]), worksheet, &options);
    assert_says(&error, "has this number, but another name");
}

#[test]
fn a_name_in_a_legacy_encoding_does_not_veto_an_id() {
    let create_worksheet = |first: &str, second: &str| {
        format!(
            "Identifier,Full name,Status,Grade,Maximum grade\n\
             Participant 11,{first},Submitted,{{100}},100\nParticipant 12,{second},Submitted,{{27.5}},100\n"
        )
    };
    let class = create_moodle_class(["José Müller_11", "Łukasz Żak_12"]);
    let worksheet = create_worksheet("José Müller", "?ukasz ?ak");
    let output = try_fill(&class, &worksheet, &[], |it| {
        WINDOWS_1252.encode(it).0.into()
    });
    assert_says(&output.unwrap(), "Encoding to windows-125");
    let worksheet = create_worksheet("山田 太郎", "佐藤 花子");
    let class = create_moodle_class(["山田 太郎_11", "佐藤 花子_12"]);
    try_fill(&class, &worksheet, &[], |it| SHIFT_JIS.encode(it).0.into()).unwrap();
    // The names in a zip that was written in code page 932 or 852.
    let class = create_moodle_class(["ÄRôc æ¥ÿY_11", "Øukasz ¢ak_12"]);
    fill(&class, &create_worksheet("山田 太郎", "Łukasz Żak"), &[]);
}

#[test]
fn moodle_import_traps_are_listed_with_the_filled_worksheet() {
    let mut zero = from(Platform::Moodle, "11", perfect("Student One"));
    for rule in &mut zero.findings.rules {
        rule.share = 0.0;
    }
    let worksheet =
        "Identifier,Full name,Grade,Maximum grade\nParticipant 11,Student One,{0},100\n";
    let output = fill(&[zero], worksheet, &[]);
    assert_says(
        &output,
        "ignores an imported 0: check these afterwards (1):\n  Student One",
    );
    assert_says(&output, "Allow updating records");
}

#[test]
fn other_exports_are_filled_in_any_language() {
    let blackboard = create_class([
        "HW_one_intento_2026-10-10-22-05-00_a.zip",
        "HW_two_intento_2026-10-10-22-05-00_a.zip",
    ]);
    let brightspace = create_class([
        "1-9 - Zoé Un - 3 oct. 2026 1022/a.zip",
        "2-9 - Léa Deux - 3 oct. 2026 1022/a.zip",
    ]);
    let canvas = create_class(["a_11_50001_a.zip", "b_12_50002_a.zip"]);
    let moodle = create_moodle_class(["Zoé Un_1", "Léa Deux_2"]);
    for (class, export, maximum) in [
        (
            &blackboard,
            "Apellidos,Nombre,Nombre de usuario,ID de estudiante,Breakout total [Total de puntos: hasta 20 Puntuación] |1,Breakout [Total de puntos: 20 Puntuación] |2\nA,B,one,,,{20}\nC,D,two,,,{5.5}\n",
            Some(20),
        ),
        (
            &blackboard,
            "姓\t名\tユーザ名\tBreakout [合計点：20 スコア] |2\nA\tB\tone\t{20}\nC\tD\ttwo\t{5.5}\n",
            Some(20),
        ),
        (
            &brightspace,
            "Code;Nom de famille;Prénom;Breakout Note en points <Numérique PointsMax:20 Poids:5>;Fin de ligne\n#1;Un;Zoé;{20};#\n#2;Deux;Léa;{5.5};#\n",
            Some(20),
        ),
        (
            &brightspace,
            "OrgDefinedId,Last Name,First Name,Breakout Points Grade <Numeric Weight:100>,End-of-Line Indicator\n#1,Un,Zoé,{20},#\n#2,Deux,Léa,{5.5},#\n",
            None,
        ),
        (
            &canvas,
            "Étudiant;Identifiant;ID SIS;Groupe;Breakout (7);Breakout Note finale\n    Points possibles;;;;20,00;(lecture seule)\nA, B;11;s1;X;{20};\nC, D;12;s2;X;{5,5};\n",
            Some(20),
        ),
        (
            &moodle,
            "Vorname,Nachname,ID-Nummer,E-Mail-Adresse,Aufgabe: Breakout (Punkte),Kurs gesamt (Punkte)\nZoé,Un,,a@example.org,{20},-\nLéa,Deux,,b@example.org,{5.5},-\n",
            None,
        ),
    ] {
        let expected = maximum.map_or("give it with --out-of POINTS".into(), |it| {
            format!("is out of {it}, but")
        });
        assert_says(&refusal(class, export, &[]), &expected);
        fill(class, export, &["--out-of", "20"]);
    }
}

#[test]
fn blackboard_s_translated_status_is_replaced_but_other_text_is_kept() {
    let out = Out::of(&["a", "b", "c", "d"].map(|id| from(Platform::Blackboard, id, perfect(id))));
    let create_export = |status: &str| {
        format!(
            "Achternaam,Voornaam,Gebruikersnaam,Breakout [Totaal: 100 Score] |2\n\
             A,A,a,{status}\nB,B,b,{status}\nC,C,c,Vrijgesteld\nD,D,d,Te beoordelen(85.00)\n"
        )
    };
    out.put("book.csv", create_export("Te beoordelen"));
    out.run(&["gradebook", ".", "book.csv"]).unwrap();
    assert_eq!(out.read("book-filled.csv"), create_export("100"));
    // Now the only text is the exemption, which must not be taken for the status.
    out.put("next.csv", create_export("100"));
    out.run(&["gradebook", ".", "next.csv"]).unwrap();
    assert_eq!(out.read("next-filled.csv"), create_export("100"));
}
