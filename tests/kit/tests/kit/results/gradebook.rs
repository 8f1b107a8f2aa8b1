//! Filling each platform's export. In a book, `{7}` is an empty cell that must come to hold 7.

use super::fixture::{broken, faulty, perfect};
use super::{Out, assert_says};
use breakout_kit::assessment::{Assessment, Platform, Submitter};
use breakout_kit::gradebook::{self, FillHistory, Options};
use regex_lite::Regex;

pub const OUT_OF_100: [&str; 2] = ["--out-of", "100"];

const CANVAS: &str = "\u{feff}Student,ID,SIS User ID,SIS Login ID,Section,Breakout (77),Lighthouse Breakout (78),Current Score\n\
    ,,,,,Manual Posting,,\n    Points Possible,,,,,100.00,100.00,(read only)\n\
    \"One, Student\",11,s1,one,A,{100},5.00,50.00\n\
    \"Two, Stüdent\",12,s2,two,A,{27.5},,\n\
    \"Three, Student\",13,s3,three,A,,,\n";

/// The same member of a class, as a platform's download gives them.
pub fn from(platform: Platform, number: &str, mut one: Assessment) -> Assessment {
    one.identity.platform = Some(platform);
    one.identity.platform_id = Some(number.into());
    one
}

fn pair(platform: Platform, [first, second]: [(&str, &str); 2]) -> [Assessment; 2] {
    [
        from(platform, first.1, perfect(first.0)),
        from(platform, second.1, faulty(second.0, "")),
    ]
}

fn canvas_class() -> [Assessment; 2] {
    pair(Platform::Canvas, [("onestudent", "11"), ("renamed", "12")])
}

fn with_cells(book: &str, replacement: &str) -> String {
    Regex::new(r"\{(.*?)\}")
        .unwrap()
        .replace_all(book, replacement)
        .into()
}

pub fn try_fill(
    class: &[Assessment],
    book: &str,
    options: &[&str],
    encode: fn(&str) -> Vec<u8>,
) -> Result<String, String> {
    let (out, blank) = (Out::of(class), encode(&with_cells(book, "")));
    out.put("book.csv", &blank);
    let result = out.run(&[&["gradebook", ".", "book.csv"], options].concat());
    assert_eq!(std::fs::read(out.path("book.csv")).unwrap(), blank);
    let filled = std::fs::read(out.path("book-filled.csv")).ok();
    let expected = result.is_ok().then(|| encode(&with_cells(book, "$1")));
    let shown = String::from_utf8_lossy(filled.as_deref().unwrap_or_default());
    assert!(filled == expected, "{result:?}\n{shown}");
    result
}

pub fn fill(class: &[Assessment], book: &str, options: &[&str]) -> String {
    try_fill(class, book, options, |text| text.into()).unwrap()
}

pub fn refusal(class: &[Assessment], book: &str, options: &[&str]) -> String {
    try_fill(class, book, options, |text| text.into()).unwrap_err()
}

#[test]
fn canvas_is_matched_by_id_however_it_was_saved() {
    let said = fill(&canvas_class(), CANVAS, &[]);
    assert_says(&said, "Put 2 marks in \"Breakout (77)\", out of 100.");
    assert_says(
        &said,
        "no submission, left as they were (1):\n  Three, Student (line 6)",
    );
    fill(&canvas_class(), &CANVAS.replace('\n', "\r\n\r\n"), &[]);
    fill(
        &canvas_class(),
        &CANVAS.replace('\u{feff}', "Term 1, marks\n\n"),
        &[],
    );
    fill(
        &canvas_class(),
        &CANVAS.replace(',', ";").replace('.', ","),
        &[],
    );
    fill(&canvas_class(), &CANVAS.replace(",11,", ",11.0,"), &[]);
    let latin_1 = |text: &str| text.chars().skip(1).map(|c| c as u8).collect();
    try_fill(&canvas_class(), CANVAS, &[], latin_1).unwrap();
}

#[test]
fn moodle_s_worksheet_is_matched_by_participant_and_its_gradebook_by_name() {
    let class = pair(
        Platform::Moodle,
        [("Student One", "5"), ("Stu\u{308}dent Two", "6")],
    );
    let worksheet = "Identifier,\"Full name\",Status,Grade,\"Maximum Grade\",\"Grade can be changed\"\n\
        \"Participant 6\",\"Stüdent Two\",\"Submitted\nlate\",{27.5},100.00,Yes\n\
        \"Participant 5\",\"Student One\",Submitted,{100},100.00,Yes";
    assert!(!fill(&class, worksheet, &[]).contains("by name"));
    let book = "\"First name\",\"Last name\",\"ID number\",\"Assignment: Breakout (Real)\",\"Assignment: Breakout (Feedback)\"\n\
        Student,One,,{100},\nStüdent,Two,,{27.5},\n";
    let error = refusal(&class, book, &[]);
    assert_says(&error, "is not in the file. Look it up on the platform");
    assert_says(&error, "Offline grading worksheet");
    assert_says(
        &fill(&class, book, &OUT_OF_100),
        "Matched by name alone (2)",
    );
    let german = "Kennung,Name der Person,Bewertung\nTeilnehmer/in 5,x,{100}\n";
    assert_says(&refusal(&class, german, &[]), "--column");
    fill(
        &class,
        german,
        &[
            "--match-on",
            "Kennung",
            "--column",
            "Bewertung",
            "--out-of",
            "100",
        ],
    );
}

#[test]
fn blackboard_stays_utf_16_with_tabs_and_quotes() {
    let class = pair(Platform::Blackboard, [("a", "s_one"), ("b", "S2")]);
    let book = "\u{feff}\"Last Name\"\t\"First Name\"\t\"Username\"\t\"HW 3: Breakout [Total Pts: 100 Score] |91\"\r\n\
        \"一\"\t\"𠮷\"\t\"s_one\"\t\"{100}\"\r\n\"Two\"\t\"S\"\t\"s2\"\t\"{27.5}\"\r\n";
    try_fill(&class, book, &[], |it| {
        it.encode_utf16().flat_map(u16::to_le_bytes).collect()
    })
    .unwrap();
    try_fill(&class, book, &[], |it| {
        it.encode_utf16().flat_map(u16::to_be_bytes).collect()
    })
    .unwrap();
}

#[test]
fn brightspace_is_matched_by_name_and_scaled_only_when_asked() {
    let class = pair(
        Platform::Brightspace,
        [("Student One", "2"), ("Two, Student", "1")],
    );
    let book = "OrgDefinedId,Last Name,First Name,Breakout Points Grade <Numeric MaxPoints:10 Weight:5>,End-of-Line Indicator\n\
        #1,One,Student,{10},#\n#2,Two,Student,{2.75},#\n";
    assert_says(&refusal(&class, book, &[]), "Add --out-of 10 to scale");
    assert_says(
        &fill(&class, book, &["--out-of", "10"]),
        "scaled from 100 to 10",
    );
}

#[test]
fn folders_match_any_id_and_a_group_s_members_each_get_its_mark() {
    let mut group = from(Platform::Gradescope, "9", perfect("group"));
    let member = |number: &str| Submitter {
        student_id: Some(number.into()),
        ..Submitter::default()
    };
    group.identity.submitters = vec![member("007"), member("8")];
    let book = "Email,Student ID,Breakout\nx@example.org,7,{100}\ny@example.org,8,{100}\nZ@example.org,9,{27.5}\n";
    fill(&[group, faulty("z", "")], book, &OUT_OF_100);
}

#[test]
fn it_never_guesses_between_two_people() {
    let book = "Student,ID,Section,Breakout\nSure,1,,{100}\n\"Same, Name\",2,,\n\"Same, Name\",3,,\nTwice,4,,\nNamesake,5,,\nOther,6,,\n";
    let mut anonymous = from(Platform::Canvas, "6", perfect("anon"));
    anonymous.upload.names = vec!["anon_6_70_game.zip".into()];
    let namesake = from(Platform::Canvas, "99", perfect("namesake"));
    let class = [
        perfect("1"),
        perfect("Name Same"),
        perfect("twice"),
        perfect("Twice!"),
        namesake,
        anonymous,
    ];
    let said = fill(&class, book, &OUT_OF_100);
    assert_says(&said, "Name Same, 100 of 100: the name fits lines 3 and 4");
    assert_says(&said, "twice, 100 of 100: line 5 also fits Twice!");
    assert_says(&said, "line 6 has this name, but another id");
    assert_says(&said, "Submissions with no row: enter these by hand (5)");
    let class = pair(Platform::Moodle, [("Student One", "5"), ("Team B", "6")]);
    let worksheet =
        "Identifier,Full name,Grade\nParticipant 5,Student One,{100}\nParticipant 6,Student Two,\n";
    assert_says(
        &fill(&class, worksheet, &OUT_OF_100),
        "has this number, but another name",
    );
}

#[test]
fn the_unmarked_and_the_excused_are_left_and_a_replaced_mark_is_listed() {
    let out = Out::of(&[broken("a", "It is empty."), perfect("b"), perfect("c")]);
    out.put("book.csv", "Username,Breakout\na,\nb,EX\nc,80\n");
    let said = out
        .run(&[
            "gradebook",
            ".",
            "book.csv",
            "--out-of",
            "100",
            "--overwrite",
        ])
        .unwrap();
    assert_eq!(
        out.read("book-filled.csv"),
        "Username,Breakout\na,\nb,EX\nc,100\n"
    );
    for words in [
        "a (line 2) was not marked: It is empty.",
        "is excused",
        "80 is now 100",
    ] {
        assert_says(&said, words);
    }
}

/// Fills a Canvas export whose two cells hold `cells`, and returns them afterwards with the output.
fn refill(out: &Out, cells: [&str; 2], options: &[&str]) -> (Vec<String>, String) {
    let [first, second] = cells;
    out.put(
        "book.csv",
        format!("Student,ID,Breakout (7)\n  Points Possible,,100\nA,11,{first}\nB,12,{second}\n"),
    );
    let arguments = [&["gradebook", ".", "book.csv", "--out", "new.csv"], options].concat();
    let output = out.run(&arguments).unwrap();
    let filled = out.read("new.csv");
    let cells = filled.lines().skip(2).map(|line| line[5..].to_owned());
    (cells.collect(), output)
}

#[test]
fn a_refill_updates_its_own_marks_and_keeps_those_changed_on_the_platform() {
    let class = |create: fn(&str) -> Assessment| {
        ["11", "12"].map(|id| from(Platform::Canvas, id, create(id)))
    };
    let out = Out::of(&class(|id| faulty(id, "")));
    assert_eq!(refill(&out, ["", ""], &[]).0, ["27.5", "27.5"]);
    assert_says(
        &refill(&out, ["", ""], &[]).1,
        "This export was filled before",
    );
    out.write(&class(perfect), "");
    for _ in 0..2 {
        let (cells, output) = refill(&out, ["27.50", "60.00"], &[]);
        assert_eq!(cells, ["100", "60.00"]);
        assert_says(&output, "A (line 3): 27.50 is now 100");
        assert_says(
            &output,
            "B (line 4): 60.00 is kept, and the kit's mark is 100",
        );
    }
    // The first mark was changed back on the platform.
    assert_eq!(refill(&out, ["27.50", "B+"], &[]).0, ["27.50", "B+"]);
    assert_eq!(
        refill(&out, ["27.50", "EX"], &["--overwrite"]).0,
        ["100", "EX"]
    );
}

#[test]
fn a_total_above_the_maximum_is_entered_only_as_extra_credit() {
    let out = Out::of(&canvas_class());
    let mut grades: serde_json::Value = serde_json::from_str(&out.read("grades.json")).unwrap();
    grades["submissions"][0]["score"] = 930.into();
    let grades = serde_json::from_value(grades).unwrap();
    let export = with_cells(CANVAS, "");
    for (extra_credit, out_of, expected) in [
        (false, None, ",one,A,,"),
        (false, Some(10.0), ",one,A,,"),
        (true, None, ",one,A,930,"),
    ] {
        let options = Options {
            extra_credit,
            out_of: out_of.map(|it: f64| it.try_into().unwrap()),
            ..Options::default()
        };
        let filled = gradebook::fill(
            export.as_bytes(),
            &grades,
            &options,
            &mut FillHistory::default(),
        )
        .unwrap();
        assert_says(str::from_utf8(&filled.bytes).unwrap(), expected);
        assert_eq!(
            filled.account.above_maximum.len(),
            usize::from(!extra_credit)
        );
    }
}

#[test]
fn a_doubtful_file_or_column_is_refused() {
    for (book, options, words) in [
        (
            CANVAS,
            &["--column", "Current Score"][..],
            "no column that takes marks",
        ),
        (CANVAS, &["--column", "break"], "say which column"),
        (CANVAS, &["--out", "./book.csv"], "the export itself"),
        (
            "Student,ID,Breakout quiz\nA,11,3\n",
            &[],
            "say which column",
        ),
        (
            "Student,ID,Breakout\nA,11,\"\nB,12,\n",
            &[],
            "line 2 has a quotation mark",
        ),
        (
            "Student,ID,Breakout\nA, B,11,5\n",
            &[],
            "line 2 has more cells",
        ),
        ("Student,ID,Breakout\nA,1,\n", &[], "no submission matches"),
        ("PK\u{3}\u{4}", &[], "a workbook"),
        ("", &[], "no heading says who is who"),
    ] {
        assert_says(&refusal(&canvas_class(), book, options), words);
    }
}

#[test]
fn neither_an_edited_copy_nor_a_new_override_is_lost() {
    let out = Out::of(&[perfect("a")]);
    out.put("book.csv", "Username,Breakout\na,\n");
    out.put("book-filled.csv", "typed by hand");
    assert_says(
        &out.run(&["gradebook", ".", "book.csv", "--out-of", "100"])
            .unwrap(),
        "book-filled-2.csv",
    );
    assert_eq!(out.read("book-filled.csv"), "typed by hand");
    out.put("overrides.toml", "[a.total]\npoints = 1\ncomment = 'New.'");
    assert_says(
        &out.run(&["gradebook", ".", "book.csv"]).unwrap_err(),
        "overrides.toml has changed",
    );
}
