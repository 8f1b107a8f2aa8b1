//! Classifies one line. Each line has its own separator, because a spreadsheet may keep the
//! template's commas in the header and write semicolons below it. Quotes are only padding, because
//! a spreadsheet may quote a whole row.

use super::date::{has_month_name, is_date};
use super::duration::{is_duration, parse_minutes, parse_unit};

const SEPARATORS: [&str; 5] = ["\t", ";", "|", ",", "  "];
const MAX_COLUMNS: usize = 16;

pub enum Row {
    /// A date, a duration and a description, with the minutes if they are certain.
    Entry(Option<f64>),
    /// A row that lacks one of the three.
    Incomplete,
    /// Column headings, with the minutes in the unit that they name.
    Header(Option<f64>),
    Other,
}

pub fn parse_row(line: &str, unit_minutes: Option<f64>) -> Row {
    let line: String = line.to_lowercase().chars().map(to_half_width).collect();
    let is_text = line.contains(char::is_alphabetic) && !line.contains(char::is_numeric);
    let mut row = Row::Other;
    for separator in SEPARATORS {
        let is_padding = |c: char| c.is_whitespace() || "\"'“”‘’\u{200b}\u{feff}".contains(c);
        let cells = line.split(separator).map(|it| it.trim_matches(is_padding));
        let cells: Vec<&str> = cells
            .filter(|it| !it.is_empty())
            .take(MAX_COLUMNS)
            .collect();
        if let Some(entry) = (0..cells.len()).find_map(|at| parse_entry(&cells, at, unit_minutes)) {
            return entry;
        }
        // A row of totals has a label and then a number, and no description.
        row = match cells[..] {
            [_, _, _, ..] if is_text => Row::Header(parse_unit(&line)),
            [first, _, ..] if is_date(first) || is_duration(first) => Row::Incomplete,
            [_, second, _, ..] if is_duration(second) => Row::Incomplete,
            _ => row,
        };
    }
    row
}

/// The entry whose date starts at `cells[start]`. A comma may have split `jan 2, 2027`.
fn parse_entry(cells: &[&str], start: usize, unit_minutes: Option<f64>) -> Option<Row> {
    let is_year = |cell: &str| cell.len() == 4 && cell.parse::<u16>().is_ok_and(|it| it >= 1900);
    let (first, second) = (cells[start], *cells.get(start + 1).unwrap_or(&""));
    let pair = format!("{first} {second}");
    let is_split = has_month_name(&pair)
        && is_date(&pair)
        && (is_year(second) || !is_date(first) && !is_date(second));
    let end = start + 1 + usize::from(is_split);
    let rest = [cells.get(end..)?, &cells[..start]].concat();
    if rest.len() < 2 || !(is_split || is_date(first)) {
        return None;
    }
    let index = rest.iter().position(|cell| is_duration(cell))?;
    // `1,5` and `14:00,15:30` each span two cells. The last cell may be a description: `2 bugs`.
    let is_ambiguous = match rest[index + 1..] {
        [] => false,
        [last] => {
            parse_minutes(last, Some(60.0)).is_some() || last.contains(':') && is_duration(last)
        }
        [next, ..] => is_duration(next),
    };
    let minutes = parse_minutes(rest[index], unit_minutes).filter(|_| !is_ambiguous);
    Some(Row::Entry(minutes))
}

/// A keyboard that is set for Chinese or Japanese types full-width digits and commas.
fn to_half_width(character: char) -> char {
    match character {
        '！'..='～' => char::from((character as u32 - '！' as u32) as u8 + b'!'),
        _ => character,
    }
}
