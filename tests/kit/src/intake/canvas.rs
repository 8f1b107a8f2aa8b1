//! Canvas's file names: `{name}_[LATE_]{user id}_{file id}_{file name}`.
//!
//! A group's name and a file's name may both contain numbers, as in `team_1_1001_7457_2_game.zip`,
//! so one name can have several readings.

use super::names::{DownloadName, pattern};
use crate::assessment::Platform;
use regex_lite::Regex;
use std::sync::LazyLock;

/// A number below this in a name is more likely a size or a year than a file id.
pub(super) const MIN_LIKELY_FILE_ID: u64 = 10_000;

/// The most digits in a number that ends a group's name.
const MAX_GROUP_NUMBER_DIGITS: usize = 3;

/// Every way to read `name`, from the shortest student name to the longest.
pub(super) fn list_readings(name: &str) -> Vec<DownloadName> {
    const FILE: &str = r"((?<id>[1-9]\d{0,18})_(?<file>.+)|(?<entry>(text|link)\.html))$";
    static ANONYMOUS: LazyLock<Regex> = LazyLock::new(|| {
        pattern(&format!(
            r"(?s)^(?<late>LATE_)?anon_(?<user>[A-Za-z0-9]+)_{FILE}"
        ))
    });
    static SUFFIX: LazyLock<Regex> = LazyLock::new(|| {
        pattern(&format!(
            r"(?s)^_(?<late>LATE_|late_)?(?<user>[1-9]\d*)_{FILE}"
        ))
    });
    let parse = |regex: &Regex, who: &str, text: &str| {
        let parts = regex.captures(text)?;
        let get_part = |name| parts.name(name).map(|found| found.as_str());
        Some(DownloadName {
            number: get_part("user").map(str::to_owned),
            file_id: get_part("id").and_then(|digits| digits.parse().ok()),
            late: get_part("late").is_some(),
            ..DownloadName::new(
                Platform::Canvas,
                who,
                get_part("file").or(get_part("entry")),
            )
        })
    };
    if let Some(reading) = parse(&ANONYMOUS, "anon", name) {
        return vec![reading];
    }
    let splits = name
        .match_indices('_')
        .map(|(index, _)| name.split_at(index));
    let splits = splits.take_while(|(who, _)| !who.contains(char::is_whitespace));
    let mut readings: Vec<_> = splits
        .filter_map(|(who, rest)| parse(&SUFFIX, who, rest))
        .collect();
    // The user id follows the late marker, so there is no reading beyond it.
    if let Some(index) = readings.iter().position(|reading| reading.late) {
        readings.truncate(index + 1);
    }
    readings
}

/// Selects among the `readings` of one name. Ids within a download have similar lengths, so a
/// `reference` name that has only one reading decides.
pub(super) fn select_reading(
    readings: Vec<DownloadName>,
    reference: Option<&DownloadName>,
) -> Option<DownloadName> {
    let count_user_digits = |it: &DownloadName| it.number.as_ref().map_or(0, String::len);
    let count_file_digits = |it: &DownloadName| it.file_id.map(u64::ilog10);
    let readings = readings.into_iter();
    let Some(reference) = reference else {
        return readings.reduce(|earlier, later| {
            let is_group_number = count_user_digits(&earlier) <= MAX_GROUP_NUMBER_DIGITS;
            let has_likelier_file_id = (later.file_id)
                .is_none_or(|id| id >= MIN_LIKELY_FILE_ID && Some(id) > earlier.file_id);
            let is_swapped =
                earlier.file_id < earlier.number.as_ref().and_then(|it| it.parse().ok());
            if (is_group_number || is_swapped) && has_likelier_file_id {
                later
            } else {
                earlier
            }
        });
    };
    readings.min_by_key(|reading| {
        let file_digits = count_file_digits(reading).zip(count_file_digits(reference));
        (
            file_digits.map_or(0, |(own, expected)| own.abs_diff(expected)),
            count_user_digits(reading).abs_diff(count_user_digits(reference)),
        )
    })
}
