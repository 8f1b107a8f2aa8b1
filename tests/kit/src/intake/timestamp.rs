//! The timestamps in downloads, in any language.

use super::names::pattern;
use jiff::SignedDuration;
use jiff::civil::DateTime;
use pure_rust_locales::{Locale, locale_match};
use regex_lite::Regex;
use std::sync::LazyLock;

/// The locales whose month names and AM/PM markers are read.
#[rustfmt::skip]
const LOCALES: [Locale; 32] = {
    use Locale::*;
    [
        en_US, ar_EG, ar_SA, ca_ES, cs_CZ, cy_GB, da_DK, de_AT, de_DE, el_GR, es_MX, fi_FI, fr_FR,
        he_IL, hi_IN, hu_HU, id_ID, it_IT, ja_JP, ko_KR, mi_NZ, nb_NO, nl_NL, pl_PL, pt_BR, ro_RO,
        ru_RU, sv_SE, tr_TR, uk_UA, zh_CN, zh_TW,
    ]
};

/// The date and clock time in `text`, in a form that sorts: `2025-10-10 22:05:00`.
pub fn parse_time(text: &str) -> Option<String> {
    static NUMBER: LazyLock<Regex> = LazyLock::new(|| pattern(r"\d+"));
    static FRACTION: LazyLock<Regex> = LazyLock::new(|| pattern(r"(:\d\d:\d\d)[.,]\d+"));
    let text = FRACTION
        .replace(split_utc_offset(text).0, "$1")
        .to_lowercase();
    let words: Vec<&str> = (text
        .split(|c: char| c == '،' || c.is_ascii() && !c.is_ascii_alphabetic()))
    .flat_map(str::split_whitespace)
    .collect();
    let is_afternoon = parse_meridiem(&words);
    let numbers: Vec<&str> = NUMBER.find_iter(&text).map(|it| it.as_str()).collect();
    let is_year = |digits: &str| digits.len() == 4;
    let parse = |digits: &str| digits.parse::<i8>().ok();
    let (year, month, day, clock) = match (parse_month(&words), &numbers[..]) {
        (Some(month), [day, year, clock @ ..] | [year, day, clock @ ..])
            if is_year(year) && !is_year(day) =>
        {
            (year, month, parse(day)?, clock)
        }
        (None, [year, month, day, clock @ ..]) if is_year(year) => {
            (year, parse(month)?, parse(day)?, clock)
        }
        (None, [first, second, year, clock @ ..]) if is_year(year) => {
            // Every locale that puts the month first also has a 12-hour clock.
            match (parse(first)?, parse(second)?) {
                (month, day @ 13..) => (year, month, day, clock),
                (day, month) if day > 12 || day == month || is_afternoon.is_none() => {
                    (year, month, day, clock)
                }
                _ => return None,
            }
        }
        _ => return None,
    };
    let (hour, minute, second) = match *clock {
        [packed] if (3..=4).contains(&packed.len()) => {
            let (hour, minute) = packed.split_at(packed.len() - 2);
            (hour, minute, "0")
        }
        [hour, minute] => (hour, minute, "0"),
        [hour, minute, second] => (hour, minute, second),
        _ => return None,
    };
    let hour = match (parse(hour)?, is_afternoon) {
        (hour @ ..=12, Some(is_afternoon)) => hour % 12 + 12 * i8::from(is_afternoon),
        (hour, _) => hour,
    };
    let time = DateTime::new(
        year.parse().ok()?,
        month,
        day,
        hour,
        parse(minute)?,
        parse(second)?,
        0,
    );
    Some(time.ok()?.strftime("%F %T").to_string())
}

/// A key that orders attempts in time, whatever their UTC offsets. `time` is from [`parse_time`].
pub fn get_time_sort_key(time: Option<&str>, utc_offset_minutes: Option<i16>) -> Option<DateTime> {
    let offset = SignedDuration::from_mins(utc_offset_minutes.unwrap_or(0).into());
    time?.parse::<DateTime>().ok()?.checked_sub(offset).ok()
}

/// `text` without its trailing `Z`, `UTC` or `-07:00`, and that offset in minutes.
pub(super) fn split_utc_offset(text: &str) -> (&str, Option<i16>) {
    static OFFSET: LazyLock<Regex> = LazyLock::new(|| {
        pattern(
            r"(?i)^(.*:\d\d(?:\.\d+)?) ?(?:Z|UTC|GMT|(?:UTC|GMT)?([+-])([01]?\d)(?::?([0-5]\d))?)$",
        )
    });
    let Some(parts) = OFFSET.captures(text) else {
        return (text, None);
    };
    let get_part = |index| parts.get(index).map_or("", |it| it.as_str());
    let parse = |index| get_part(index).parse().unwrap_or(0);
    let sign = if get_part(2) == "-" { -1 } else { 1 };
    (get_part(1), Some(sign * (60 * parse(3) + parse(4))))
}

/// The month that `words` name, in full or abbreviated, if all locales agree on it.
fn parse_month(words: &[&str]) -> Option<i8> {
    static NAMES: LazyLock<Vec<(String, i8)>> = LazyLock::new(|| {
        let lists = LOCALES.iter().flat_map(|&locale| {
            [
                locale_match!(locale => LC_TIME::MON),
                locale_match!(locale => LC_TIME::ABMON),
            ]
        });
        let names = lists.flat_map(|names| names.iter().zip(1..));
        // Catalan's names start with a preposition.
        let get_last_word = |name: &str| Some(name.rsplit([' ', '’', '\'']).next()?.to_lowercase());
        (names.filter_map(|(name, month)| Some((get_last_word(name)?, month)))).collect()
    });
    let words = words.iter().filter(|word| word.chars().count() >= 3);
    let mut months = words.flat_map(|word| {
        let is_exact = NAMES
            .iter()
            .any(|(name, _)| name.trim_end_matches('.') == *word);
        NAMES.iter().filter(move |(name, _)| match is_exact {
            true => name.trim_end_matches('.') == *word,
            // An abbreviation, or a full name with a case ending as in Finnish.
            false => name.starts_with(word) || name.chars().count() > 6 && word.starts_with(name),
        })
    });
    let (_, month) = months.next()?;
    months.all(|(_, other)| other == month).then_some(*month)
}

/// Whether `words` contain a PM marker (`true`) or an AM marker (`false`).
fn parse_meridiem(words: &[&str]) -> Option<bool> {
    let is_present = |marker: &str| {
        let marker = marker.to_lowercase().replace(['.', ' '], "");
        // `p.m.` is two words, and Japanese joins the marker to the date: `10日午後`.
        let is_marker = |word: &&str| word.trim_start_matches(['日', '일']) == marker;
        !marker.is_empty()
            && (words.iter().any(is_marker) || words.windows(2).any(|it| it.concat() == marker))
    };
    LOCALES.iter().find_map(|&locale| {
        let markers = locale_match!(locale => LC_TIME::AM_PM);
        // Finnish, Hungarian and others have markers that are words elsewhere, such as `de`.
        let is_usable = locale == Locale::en_US || !markers.concat().is_ascii();
        let index = markers.iter().position(|it| is_usable && is_present(it))?;
        Some(index == 1)
    })
}
