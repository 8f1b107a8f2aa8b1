//! One student's extension of the deadline.

use super::deadline::Deadline;
use super::names::pattern;
use super::timestamp::parse_time;
use jiff::SignedDuration;
use jiff::civil::{DateTime, date};
use regex_lite::Regex;
use serde::{Deserialize, Serialize};
use std::ops::Range;
use std::sync::LazyLock;

const SYNTAX: &str = "write a duration such as \"2 days\" or \"36 hours\", or the new deadline \
    with the year first, such as \"2025-10-12\" or \"2025-10-12 17:00\"";

const MAX_DAY_COUNT: f64 = 366.0;

/// A spreadsheet may save a date as its number of days since this one.
const SERIAL_EPOCH: DateTime = date(1899, 12, 30).at(0, 0, 0, 0);

/// Those numbers, from 2009 to 2119.
const SERIAL_DATES: Range<f64> = 40_000.0..80_000.0;

/// How a deadline moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Extension {
    /// By this many minutes on the course's clock.
    Minutes(u32),
    /// To this time.
    Until(Deadline),
}

impl Extension {
    /// Reads a roster's cell. A bare number is in the unit that `heading` names, or else in days.
    pub fn parse(text: &str, heading: &str) -> Result<Extension, &'static str> {
        let lowercase = text.to_lowercase().replace(',', ".");
        let unit_index = (lowercase.find(char::is_alphabetic)).unwrap_or(lowercase.len());
        let (number, unit) = lowercase.split_at(unit_index);
        let units = [
            ("minutes", 1),
            ("hours", 60),
            ("days", 1440),
            ("weeks", 10_080),
        ];
        let heading = heading.to_lowercase();
        let unit = match unit {
            "" => (units.iter().map(|(name, _)| name.trim_end_matches('s')))
                .find(|name| heading.contains(name))
                .unwrap_or("days"),
            "hr" | "hrs" => "hours",
            "mins" => "minutes",
            _ => unit,
        };
        let unit = units.iter().find(|(name, _)| name.starts_with(unit));
        let (Ok(count), Some(&(_, unit_minutes))) = (number.trim().parse::<f64>(), unit) else {
            return parse_date(text).map(Extension::Until).ok_or(SYNTAX);
        };
        let minutes = count * f64::from(unit_minutes);
        if SERIAL_DATES.contains(&count) && unit_index == lowercase.len() {
            let duration = SignedDuration::from_mins((count * 1440.0).round() as i64);
            let time = SERIAL_EPOCH.saturating_add(duration);
            return Extension::parse(&time.strftime("%F %R").to_string(), "");
        }
        // `12.10` is a date with no year, and not a number of days.
        match (0.0..=MAX_DAY_COUNT * 1440.0).contains(&minutes) && (4.0 * count).fract() == 0.0 {
            true => Ok(Extension::Minutes(minutes.round() as u32)),
            false => Err(SYNTAX),
        }
    }

    /// The deadline that `deadline` becomes. It is never earlier.
    pub fn apply_to(&self, deadline: &Deadline) -> Deadline {
        match self {
            Extension::Minutes(minutes) => deadline.postpone_by(*minutes),
            Extension::Until(other) => deadline.postpone_to(other),
        }
    }
}

/// A deadline, also as a spreadsheet rewrites it for its locale, unless day and month could swap.
fn parse_date(text: &str) -> Option<Deadline> {
    static NUMERIC: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"^(\d{1,4})([./-])(\d{1,2})[./-](\d{1,4})(.*)$"));
    static MIDNIGHT: LazyLock<Regex> = LazyLock::new(|| pattern(r"[ T]0?0:00(:00)?$"));
    static MERIDIEM: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?i)\d ?[ap]m$"));
    let mut text = text.to_owned();
    if let Some(parts) = NUMERIC.captures(&text) {
        let [first, second, third] = [1, 3, 4].map(|index| parts[index].parse().unwrap_or(0));
        let (year, month, day) = match (first, second) {
            (1000.., _) => (first, second, third),
            _ if third < 1000 => return None,
            (_, 13..) => (third, first, second),
            _ if first > 12 || first == second || &parts[2] == "." => (third, second, first),
            _ => return None,
        };
        text = format!("{year}-{month:02}-{day:02}{}", &parts[5]);
    }
    if MERIDIEM.is_match(&text) {
        text = parse_time(&text)?;
    }
    // A spreadsheet adds 00:00 to a date alone, which means the end of that day.
    MIDNIGHT.replace(&text, "").parse().ok()
}
