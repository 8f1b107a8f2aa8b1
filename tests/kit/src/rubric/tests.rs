use super::*;
use breakout_harness::Rule;

pub static SUITE: Suite = Suite {
    id: "pong",
    title: "Pong",
    game_type: "Pong",
    rules: &[Rule {
        id: "wall-bounce",
        title: "The ball bounces.",
    }],
    steps: &[],
    challenges: &[],
    probes: &[],
};

pub const TEXT: &str = "[rules.style]\npoints = 20\n[rules.time-log]\npoints = 9.5\n\
                    [rules.wall-bounce]\npoints = 70\n";

fn error_of(text: &str) -> String {
    Rubric::parse(text, &SUITE).unwrap_err().to_string()
}

#[test]
fn entries_follow_the_suite_and_add_up() {
    let rubric = Rubric::parse(&format!("{HELP}{TEXT}"), &SUITE).unwrap();
    let ids: Vec<_> = rubric.entries.iter().map(|entry| &entry.id).collect();
    assert_eq!(ids, ["wall-bounce", "style", "time-log"]);
    assert_eq!(rubric.max_score().to_string(), "99.5");
    assert_eq!(rubric.entries[0].visibility, Visibility::AfterPublication);
}

#[test]
fn a_rule_s_visibility_outranks_the_default() {
    let text = format!("visibility = 'Public_Only'\n{TEXT}visibility = 'hidden'");
    let rubric = Rubric::parse(&text, &SUITE).unwrap();
    assert_eq!(rubric.entries[0].visibility, Visibility::Hidden);
    assert_eq!(rubric.entries[1].visibility, Visibility::PublicOnly);
}

#[test]
fn errors_name_the_line_and_the_way_out() {
    for (from, to, expected) in [
        (
            "wall-bounce",
            "wall-bonce",
            "line 5: there is no rule \"wall-bonce\". Did you mean `wall-bounce`?",
        ),
        (
            "wall-bounce",
            "gravity",
            "Use one of: wall-bounce, style, time-log",
        ),
        ("= 70", "= -1", "line 6: `wall-bounce` has negative points"),
        ("= 70", "= nan", "line 6: points must be a number"),
        ("= 70", "= 'all'", "expected a number such as 7 or 7.5"),
        ("= 9.5", "= 9,5", "line 4"),
        ("= 70", "=\u{a0}70", "line 6: this has a no-break space"),
        (
            "= 70",
            "= 70\nvisibility = “hidden”",
            "use straight quotation",
        ),
        ("points = 70", "pints = 70", "line 6: unknown field `pints`"),
        (
            "= 70",
            "= 70\nvisibility = 'hiden'",
            "line 7: there is no visibility \"hiden\". Did you mean `hidden`?",
        ),
        ("wall-bounce", "Time_Log", "`time-log` is given twice"),
        ("[rules.style]\npoints = 20", "", "also needs [rules.style]"),
        (
            "[rules.style]",
            "format = 2\n[rules.style]",
            "line 1: this kit reads format 1",
        ),
    ] {
        let error = error_of(&TEXT.replace(from, to));
        assert!(error.contains(expected), "{error}");
    }
}

#[test]
fn errors_in_the_policy_name_their_line() {
    for (table, expected) in [
        (
            "[manual.style]\npoints = 1",
            "line 7: the id `style` is in use",
        ),
        (
            "[manual.total]\npoints = 1",
            "line 7: the id `total` is in use",
        ),
        ("[manual.a]", "line 7: `a` needs `points`"),
        (
            "[manual.a]\npoints = 1\nlevels = [{ name = 'x', points = 2 }]",
            "line 9: the level \"x\" must have 0 to 1",
        ),
        (
            "[challenges.a]\npoints = 1",
            "line 7: there is no challenge",
        ),
        (
            "[late]\ndeadline = '2026-10-10 23:59'",
            "line 8: `deadline` needs a time zone",
        ),
        ("[late]\nper_day = -10", "line 8: a penalty is 0 to 99.5"),
        ("[late]\nflat = '150%'", "line 8: a penalty is 0 to 99.5"),
        ("[late]\nattempt = 'best'", "`latest` or `latest-on-time`"),
    ] {
        let error = error_of(&format!("{TEXT}{table}"));
        assert!(error.contains(expected), "{error}");
    }
    let text = format!("{TEXT}[late]\ndeadline = 2026-10-10T23:59:00+02:00");
    let deadline = Rubric::parse(&text, &SUITE).unwrap().late.deadline;
    assert_eq!(deadline, "2026-10-10 23:59 +02:00".parse().ok());
}

#[test]
fn a_rubric_worth_nothing_is_refused() {
    let text = "[rules]\nstyle.points = 0\ntime-log.points = 0\nwall-bounce.points = 0";
    assert!(error_of(text).contains("worth 0 points"));
}

#[test]
fn a_file_from_windows_reads_the_same() {
    let text = format!("\u{feff}{}", TEXT.replace('\n', "\r\n"));
    let utf_16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let clean = Rubric::parse(TEXT, &SUITE).unwrap();
    for bytes in [text.as_bytes(), &utf_16] {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, bytes).unwrap();
        assert_eq!(
            Rubric::read(file.path(), &SUITE).unwrap().entries,
            clean.entries
        );
    }
}
