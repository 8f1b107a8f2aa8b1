//! Recognises a date without interpreting it, so the order of day and month does not matter.

use super::duration::parse_unit;

/// Month names of western Europe. A date with a year needs none of them.
const MONTH_PREFIXES: &str = "jan jän ene gen feb fév fev mar mär mrz maa mrt apr avr abr may mai \
    mag mei maj jun juin giu jul juil lug aug aoû aou ago sep set oct okt ott out nov dec dez déc dic";

pub fn has_month_name(cell: &str) -> bool {
    let is_month = |word: &str| MONTH_PREFIXES.split(' ').any(|it| word.starts_with(it));
    cell.split(|c: char| !c.is_alphabetic()).any(is_month)
}

/// `cell` is in lower case, and may end in a time of day.
pub fn is_date(cell: &str) -> bool {
    let date = (cell.split_once(':')).map_or(cell, |it| it.0.trim_end_matches(char::is_numeric));
    let digits = date.split(|c: char| !c.is_ascii_digit());
    let numbers: Vec<u32> = digits.filter_map(|it| it.parse().ok()).take(4).collect();
    let is_day = |number| (1..=31).contains(&number);
    match numbers[..] {
        // A spreadsheet's serial day, or YYYYMMDD.
        [36526..=73050 | 19_000_000..] => true,
        [day] => is_day(day) && has_month_name(date),
        [day, 1900..2700] | [1900..2700, day] => is_day(day) && date.contains(char::is_alphabetic),
        [a, b] if has_month_name(date) => is_day(a) || is_day(b),
        [_, _] if parse_unit(date).is_some() => false,
        [a, b] => {
            is_day(a) && is_day(b) && a.min(b) <= 12 && date.contains(['/', '.', '-', '月', '월'])
        }
        [a, b, c] => is_day(b) && (is_day(a) || is_day(c)),
        _ => false,
    }
}
