//! `--due`, and its comparison with the time of an attempt.

use super::timestamp::{parse_time, split_utc_offset};
use crate::assessment::Identity;
use breakout_student::text::counted;
use jiff::SignedDuration;
use jiff::civil::DateTime;
use jiff::tz::{Offset, TimeZone};
use serde::{Deserialize, Serialize};
use std::fmt;
use std::str::FromStr;

const SYNTAX: &str = "write it as \"2025-10-10 23:59\", on a 24-hour clock. A time zone may follow, \
    as in \"2025-10-10 23:59 America/Los_Angeles\" or \"2025-10-10 23:59 -07:00\"";

/// The offsets of the westernmost and the easternmost time zone.
const EXTREME_OFFSET_MINUTES: [i16; 2] = [-12 * 60, 14 * 60];

/// A deadline. Its `Display` parses back to an equal value.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Deadline {
    time: DateTime,
    zone: Option<TimeZone>,
    /// From the rubric. It is no part of the text.
    grace_minutes: u32,
}

/// How an attempt compares with a [`Deadline`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lateness {
    /// It was made in the last minute of the deadline's grace period, or earlier.
    OnTime,
    /// It was made after that minute, on this day after the deadline, from 1.
    Late(u32),
    /// The download gives no time for it.
    NoTimestamp,
    /// The result depends on the deadline's time zone, which is unknown.
    NoTimeZone,
}

impl Lateness {
    /// A sentence for each reason why some of a class's `results` are neither late nor on time.
    pub fn list_warnings(results: &[Lateness]) -> Vec<String> {
        let reasons = [
            (Lateness::NoTimestamp, "with no time."),
            (
                Lateness::NoTimeZone,
                "timed in UTC, because this computer has no local time zone. Add the course's \
                 to --due, as in \"2025-10-10 23:59 America/Los_Angeles\".",
            ),
        ];
        let format_warning = |(kind, reason)| {
            let count = results.iter().filter(|&&result| result == kind).count();
            (count > 0).then(|| {
                format!(
                    "--due cannot apply to {} {reason}",
                    counted(count, "submission")
                )
            })
        };
        reasons.into_iter().filter_map(format_warning).collect()
    }
}

impl FromStr for Deadline {
    type Err = &'static str;

    /// A date alone means the end of that day.
    fn from_str(text: &str) -> Result<Deadline, &'static str> {
        let text = text.trim();
        let named_zone = (text.rsplit_once([' ', '[']))
            .filter(|(_, name)| name.contains('/') || *name == "UTC")
            .and_then(|(time, name)| Some((time, TimeZone::get(name.trim_end_matches(']')).ok()?)));
        let (time, zone) = match (named_zone, split_utc_offset(text)) {
            (Some((time, zone)), _) => (time.trim_end(), Some(zone)),
            (None, (time, offset)) => (time, offset.map(create_fixed_zone)),
        };
        // A trailing word is a 12-hour marker or an unknown zone, which must not be ignored.
        if !time.ends_with(|c: char| c.is_ascii_digit()) || time.contains(['+', '/']) {
            return Err(SYNTAX);
        }
        let time = parse_time(time).or_else(|| parse_time(&format!("{time} 23:59")));
        // In 01-02-2025 either number could be the month.
        let is_unambiguous = text.get(..4).is_some_and(|it| it.parse::<u16>().is_ok())
            || text
                .split(':')
                .next()
                .is_some_and(|it| it.contains(char::is_alphabetic));
        let time = time
            .filter(|_| is_unambiguous)
            .and_then(|it| it.parse().ok());
        Ok(Deadline {
            time: time.ok_or(SYNTAX)?,
            zone,
            grace_minutes: 0,
        })
    }
}

impl TryFrom<String> for Deadline {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Deadline, &'static str> {
        text.parse()
    }
}

impl From<Deadline> for String {
    fn from(deadline: Deadline) -> String {
        deadline.to_string()
    }
}

impl fmt::Display for Deadline {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.time.strftime("%F %T"))?;
        let Some(zone) = &self.zone else {
            return Ok(());
        };
        match (zone.iana_name(), zone.to_fixed_offset()) {
            (Some(name), _) => write!(f, " {name}"),
            (None, Ok(offset)) => write!(f, " {offset}"),
            (None, Err(_)) => Ok(()),
        }
    }
}

impl Deadline {
    /// Whether it names its time zone.
    pub fn has_time_zone(&self) -> bool {
        self.zone.is_some()
    }

    /// The same deadline, after which work is on time for `grace_minutes` more.
    pub fn with_grace(self, grace_minutes: u32) -> Deadline {
        Deadline {
            grace_minutes,
            ..self
        }
    }

    /// The deadline `minutes` later on its own clock.
    pub fn postpone_by(&self, minutes: u32) -> Deadline {
        let duration = SignedDuration::from_mins(minutes.into());
        Deadline {
            time: self.time.saturating_add(duration),
            ..self.clone()
        }
    }

    /// The later of it and `other`, in its own time zone.
    pub fn postpone_to(&self, other: &Deadline) -> Deadline {
        let converted = (self.zone.as_ref().zip(other.zone.as_ref()))
            .and_then(|(own, zone)| Some(own.to_datetime(zone.to_timestamp(other.time).ok()?)));
        Deadline {
            time: self.time.max(converted.unwrap_or(other.time)),
            ..self.clone()
        }
    }

    /// Compares the attempt that `identity` describes. A time without a UTC offset is already on
    /// the course's clock. One with an offset is converted to the deadline's zone, or else to
    /// this computer's.
    pub fn compare(&self, identity: &Identity) -> Lateness {
        let Some(time) = (identity.submitted_at.as_ref()).and_then(|it| it.parse().ok()) else {
            return Lateness::NoTimestamp;
        };
        let Some(offset) = identity.utc_offset_minutes else {
            return self.compare_clock_time(time);
        };
        let compare_in = |zone: TimeZone| match create_fixed_zone(offset).to_timestamp(time) {
            Ok(instant) => self.compare_clock_time(zone.to_datetime(instant)),
            Err(_) => Lateness::NoTimestamp,
        };
        match self.zone.clone().or_else(get_configured_zone) {
            Some(zone) => compare_in(zone),
            None if offset != 0 => self.compare_clock_time(time),
            None => match EXTREME_OFFSET_MINUTES
                .map(create_fixed_zone)
                .map(compare_in)
            {
                [west, east] if west == east => west,
                [Lateness::Late(day_count), Lateness::Late(_)] => Lateness::Late(day_count),
                _ => Lateness::NoTimeZone,
            },
        }
    }

    fn compare_clock_time(&self, time: DateTime) -> Lateness {
        let rest_of_minute = SignedDuration::from_secs(59 - i64::from(self.time.second()));
        let delay = time.duration_since(self.time) - rest_of_minute;
        if delay > SignedDuration::from_mins(self.grace_minutes.into()) {
            Lateness::Late(delay.as_secs().unsigned_abs().div_ceil(24 * 3600) as u32)
        } else {
            Lateness::OnTime
        }
    }
}

/// The system's zone, unless it is UTC: containers and servers use that wherever the course is.
fn get_configured_zone() -> Option<TimeZone> {
    let is_utc = |name: &str| {
        ["UTC", "UCT", "GMT", "Universal", "Zulu"].contains(&name.trim_start_matches("Etc/"))
    };
    TimeZone::try_system()
        .ok()
        .filter(|zone| match zone.iana_name() {
            Some(name) => !is_utc(name),
            None => zone.to_offset(jiff::Timestamp::now()) != Offset::UTC,
        })
}

fn create_fixed_zone(offset_minutes: i16) -> TimeZone {
    TimeZone::fixed(Offset::from_seconds(i32::from(offset_minutes) * 60).unwrap_or(Offset::UTC))
}
