use breakout_student::time_log::{EXAMPLE, TimeLog, TimeLogError, parse};
use proptest::prelude::*;
use proptest::sample::select;

const HEADER: &str = "date,minutes,what was done\n";

const DATES: &[&str] = &[
    "2027-01-02",
    "2027/1/2",
    "02.01.2027",
    "2.1.27",
    "2.1.",
    "1/31/2027",
    "31/1/27",
    "1/31",
    "2-Jan",
    "02-Oct-27",
    "2 January 2027",
    "Jan 2nd",
    "January 2, 2027",
    "Saturday, Jan 2, 2027",
    "Sat 2/1",
    "2. März 2027",
    "2 de enero de 2027",
    "20270102",
    "46389",
    "2027年1月2日",
    "2027-01-02T14:30:00Z",
    "1/2/2027 2:30 PM",
    "2 Oct 14:30",
];

const NINETY_MINUTES: &[&str] = &[
    "90",
    "90.0",
    "90 min",
    "90mins",
    "90 Minutes",
    "90m",
    "~90",
    "1:30",
    "01:30:00",
    "1.5h",
    "1.5 hours",
    "1h30",
    "1 h 30 min",
    "1 hour and 30 minutes",
];

/// These earn the marks, but give no total.
const UNCERTAIN_DURATIONS: &[&str] = &[
    "1,5",
    "1,5 hours",
    "\"1,5\"",
    "1,5 uur",
    "1.5",
    "14:00,15:30",
    "9:00,10:30",
    "14:00",
    "14:00-15:30",
    "11:30 to 1pm",
    "2pm - 3:30 PM",
    "23:00–0:30",
    "1:30:00 AM",
    "80-90",
    "about 90",
    "half an hour",
    "1.200",
    "1 200",
    "4.5E+01",
    "2 uur",
];

#[track_caller]
fn parse_log(text: &str) -> TimeLog {
    parse(text.as_bytes()).unwrap_or_else(|error| panic!("{text}\n{error}"))
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn any_spelling_separator_and_order_earns_the_marks(
        date in select(DATES),
        duration in select(NINETY_MINUTES),
        work in select(&["Ball", "Steps 1, 2 and 3", "Walls; 2 bugs", "The 5\" paddle", "碰撞"][..]),
        separator in select(&[",", ", ", ";", "\t", " | "][..]),
        order in Just([0, 1, 2]).prop_shuffle(),
        ending in select(&["\n", "\r\n", "\r"][..]),
        is_quoted: bool,
    ) {
        let format_row = |cells: [&str; 3]| {
            let quote = |cell: &str| format!("\"{}\"", cell.replace('"', "\"\""));
            let cell = |index: usize| if is_quoted { quote(cells[index]) } else { cells[index].into() };
            order.map(cell).join(separator) + ending
        };
        let text = format_row(["Date", "MINUTES", "What was done"]) + &format_row([date, duration, work]).repeat(2);
        let log = parse_log(&text);
        prop_assert_eq!(log.entry_count, 2, "{}", text);
        let is_omitted = order != [0, 1, 2] && log.total_minutes.is_none();
        prop_assert!(is_omitted || log.total_minutes == Some(180), "{:?}\n{}", log, text);
    }

    #[test]
    fn other_lines_never_cost_the_marks(
        before in "[0-9a-chm½é分,;:\"./ \\-\n\r\t]{0,80}",
        after in "[0-9a-chm½é分,;:\"./ \\-\n\r\t]{0,80}",
    ) {
        parse_log(&format!("{before}\n{EXAMPLE}\n{after}"));
    }
}

#[test]
fn every_spelling_of_a_date_and_a_duration_is_parsed() {
    for date in DATES {
        for duration in NINETY_MINUTES {
            let text = format!("{HEADER}{date},{duration},Ball");
            assert_eq!(parse_log(&text).total_minutes, Some(90), "{text}");
        }
    }
}

#[test]
fn an_uncertain_total_is_omitted() {
    let rows = UNCERTAIN_DURATIONS
        .iter()
        .map(|it| format!("1/2/27,{it},Ball"));
    for row in rows {
        assert_eq!(parse_log(&row).to_string(), "1 sitting", "{row}");
        let log = parse_log(&format!("{HEADER}{EXAMPLE}\n{row}"));
        assert_eq!(log.to_string(), "2 sittings", "{row}");
    }
    for text in [
        "Wann;Wie lange;Was\n2.1.2027;2;Ball",
        "date,hours,what\n1/2/27,1,5,Ball",
        "no.,day,start time,minutes,notes\n1,2 Jan,14:00,45,Ball",
        "1/2/27,5,a\n,10,b",
        "1/2/27,5,a\nyesterday,10,b",
    ] {
        assert_eq!(parse_log(text).total_minutes, None, "{text}");
    }
}

#[test]
fn lines_around_the_rows_are_ignored() {
    for text in [
        "2027-01-02,45,Ball",
        "2027-01-02,45,2 bugs",
        "2027-01-02,45,Ball\nThat was fun, hard, and long.",
        "2027-01-02,45,Ball\nIn all it took 45 minutes.",
        "２０２７/１/２，４５，碰撞",
        "Jan, 2,45,Ball",
        "2027-01-02,\"Ball\nand walls\",45",
        "2 stycznia 2027,45,Piłka",
        "sep=;\ndate;minutes;what\n2027-01-02;45;Ball\n;;\n",
        "Time log,CS 101,2027\nstudent-01\n\ndate,minutes,what\n2027-01-02,45,Ball",
        "date,minutes,what was done;;\n2.1.2027;45;Ball, walls",
        "date,minutes,what\n\"2027-01-02,45,Ball\"",
        "date,minutes,what\n2027-01-02,45,\"Ball\nand walls\"\nTotal,45,",
        "date,minutes,what\n2027-01-02,45,\"\nBall\"",
        "date,minutes,what\n# week 1\n2027-01-02,45,Total rewrite\n,45,\n",
        "| date | minutes | what |\n|---|---|---|\n| 2027-01-02 | 45 | Ball |",
        "date;hours;what\n2.1.2027;0,75;Ball",
        "date        minutes  what\n2027-01-02  45       Ball",
    ] {
        assert_eq!(
            parse_log(text).to_string(),
            "1 sitting, 45 minutes",
            "{text}"
        );
    }
}

#[test]
fn each_encoding_is_decoded() {
    let text = format!("\u{feff}{HEADER}{EXAMPLE}");
    let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
    for bytes in [text.as_bytes(), &little, &big, b"2.1.2027;45;Schl\xe4ger"] {
        assert_eq!(parse(bytes).unwrap().total_minutes, Some(45));
    }
}

#[test]
fn a_log_without_a_valid_row_reports_the_first_incomplete_one() {
    for row in [
        "YYYY-MM-DD,30,Ball",
        "some day,30,Ball",
        "2027-01-02,ages,Step 3",
        "2027-01-02,-30,Ball",
        "2027-01-02,,Ball",
        "2027-01-02,30,",
    ] {
        let error = parse(format!("{HEADER}\n{row}").as_bytes()).unwrap_err();
        assert_eq!(error, TimeLogError::IncompleteRow(3, row.into()));
        assert!(error.to_string().starts_with("time-log.csv:3 "));
    }
}

#[test]
fn a_file_without_rows_earns_nothing() {
    for rest in ["", "Total,0,", "worked on the ball", "Time log,CS 101,2027"] {
        let text = format!("{HEADER}{rest}");
        assert_eq!(parse(text.as_bytes()), Err(TimeLogError::Empty), "{rest}");
    }
    assert_eq!(parse(b""), Err(TimeLogError::Empty));
    assert_eq!(parse(b"PK\x03\x04workbook"), Err(TimeLogError::NotText));
}
