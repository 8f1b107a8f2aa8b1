//! `--due` against attempts in any time zone.

use crate::desk::{Desk, GRADE};
use crate::uploads::{file, seeded};
use breakout_kit::assessment::Identity;
use breakout_kit::intake::{Deadline, Lateness};
use proptest::prelude::*;

fn compare(due: &str, time: &str, utc_offset_minutes: Option<i16>) -> Lateness {
    let identity = Identity {
        submitted_at: Some(time.to_owned()),
        utc_offset_minutes,
        ..Identity::default()
    };
    due.parse::<Deadline>().unwrap().compare(&identity)
}

#[test]
fn a_deadline_is_compared_in_its_own_zone() {
    for due in [
        "2026-10-10 23:59 America/Los_Angeles",
        "2026-10-10 America/Los_Angeles",
        "2026-10-10T23:59[America/Los_Angeles]",
        "2026-10-10 23:59 -07:00",
        "2026-10-10T23:59:00-0700",
        "2026-10-11 06:59Z",
        "2026-10-11 06:59 UTC",
        "2026-10-11 12:29 +05:30",
    ] {
        assert_eq!(
            compare(due, "2026-10-11 06:59:59", Some(0)),
            Lateness::OnTime,
            "{due}"
        );
        assert_eq!(
            compare(due, "2026-10-11 09:00:00", Some(120)),
            Lateness::Late(1),
            "{due}"
        );
        let deadline: Deadline = due.parse().unwrap();
        assert_eq!(deadline.to_string().parse(), Ok(deadline), "{due}");
    }
    let winter = "2026-12-10 23:59 America/Los_Angeles";
    assert_eq!(
        compare(winter, "2026-12-11 07:30:00", Some(0)),
        Lateness::OnTime
    );
    assert_eq!(
        compare(winter, "2026-12-11 00:00:00", None),
        Lateness::Late(1)
    );
}

#[test]
fn an_ambiguous_deadline_is_refused() {
    for due in [
        "2026-10-10 11:59 pm",
        "2026-10-10 23:59 PST",
        "2026-10-10 23:59 Mars/Base",
        "01-02-2026 23:59",
        "2026-02-30",
        "",
    ] {
        assert!(due.parse::<Deadline>().is_err(), "{due}");
    }
}

/// Windows ignores `TZ`.
#[cfg(unix)]
#[test]
fn a_deadline_without_a_zone_uses_the_local_one_and_never_assumes_utc() {
    let list: String = ["11 06:30:00 Z", "11 07:30:00 Z", "10 20:00:00 -07:00", "13 00:00:00 Z"]
        .iter()
        .enumerate()
        .map(|(index, time)| format!("submission_{index}:\n  :submitters:\n  - :sid: s{index}\n  :created_at: 2026-10-{time}\n"))
        .collect();
    for (zone, expected) in [
        ("America/Los_Angeles", [false, true, false, true]),
        ("Europe/Berlin", [true; 4]),
        ("UTC", [false, false, false, true]),
    ] {
        let desk = Desk::with(vec![file("class/submission_metadata.yml", list.as_str())]);
        let mut command = desk.command(&[&GRADE[..], &["--due", "2026-10-10 23:59"]].concat());
        let messages = String::from_utf8(command.env("TZ", zone).output().unwrap().stderr).unwrap();
        let late: Vec<_> = desk.rows().iter().map(|row| row["late"].clone()).collect();
        assert_eq!(late, expected, "{zone}");
        assert_eq!(
            messages.contains("2 submissions timed in UTC"),
            zone == "UTC",
            "{messages}"
        );
    }
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn lateness_does_not_depend_on_the_offset_of_the_attempt(minute in 0..240_i16, quarter_hours in -40..40_i16) {
        let offset = quarter_hours * 15;
        let local = 10 * 60 + minute + offset;
        let time = format!("2026-10-10 {:02}:{:02}:30", local / 60, local % 60);
        let expected = if minute > 120 { Lateness::Late(1) } else { Lateness::OnTime };
        prop_assert_eq!(compare("2026-10-10 14:00 Europe/Berlin", &time, Some(offset)), expected);
    }
}
