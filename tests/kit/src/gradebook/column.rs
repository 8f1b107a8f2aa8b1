//! The column to fill, and what it is out of.

use super::book::Book;
use super::history::FillHistory;
use super::people::squashed;
use crate::points::Points;
use anyhow::{Result, bail};
use breakout_student::text::one_line;
use regex_lite::Regex;
use std::sync::LazyLock;

/// What each platform puts round an assignment's title.
static HEADINGS: LazyLock<[Regex; 5]> = LazyLock::new(|| {
    [
        // Blackboard: `Title [Total Pts: 100 Score] |91`. Words before the number ("up to") mark
        // a calculated column.
        r"^(?<title>.*?)\s*\[[^\[:：]*[:：](?<qualifier>[^\d\]]*)(?<most>\d([\d.,\x{a0}\x{202f}]*\d)?)[^\[]*\](\s*\|\d+)?$",
        // Brightspace: `Title Points Grade <Numeric MaxPoints:100 Weight:10>`
        r"^(?<title>.*?)( Points Grade)?\s*<([^:：<]*(m[aáä]x|最)[^:：<]*[:：]\s*(?<most>[^ >]+))?[^<]*>$",
        r"^(?<title>.*?) Points Grade$",
        // Moodle: `Assignment: Title (Real)`
        r"^([^:：]*[:：]\s*)?(?<title>.*?) \(\D+\)$",
        // Canvas: `Title (77)`
        r"^(?<title>.*?) \(\d+\)$",
    ]
    .map(|pattern| Regex::new(&format!("(?is){pattern}")).expect("it is a valid constant"))
});

/// Parts of the headings of columns that a platform works out itself, or that hold no points.
const NOT_FOR_POINTS: [&str; 6] = [
    "(feedback)",
    "(letter)",
    "(percentage)",
    "end-of-line indicator",
    "scheme symbol",
    "subtotal",
];

/// A column that could hold marks.
#[derive(Clone, Debug)]
pub struct Column<'a> {
    pub index: usize,
    pub heading: &'a str,
    title: String,
    /// Its maximum as the file writes it, if it does.
    pub most: Option<&'a str>,
}

impl<'a> Column<'a> {
    /// The column that the instructor `named`, or else the one for the assignment called `title`.
    pub fn choose(
        book: &'a Book,
        named: Option<&str>,
        title: &str,
        history: &FillHistory,
    ) -> Result<Column<'a>> {
        let all: Vec<Column> = (0..book.roles.len())
            .filter_map(|at| Column::at(book, at))
            .collect();
        let grade_heading = book
            .worksheet
            .and_then(|it| Some(book.headings.get(it.grade?)));
        let wanted = named.or(grade_heading).unwrap_or(title);
        let squash = squashed(wanted);
        // Unasked, a column that only mentions the assignment is not trusted if it holds marks.
        let may_guess =
            |it: &Column| named.is_some() || history.has_column(it.heading) || !it.has_marks(book);
        let tests: [&dyn Fn(&Column) -> bool; 3] = [
            &|it| it.heading == wanted,
            &|it| it.title == squash || squashed(it.heading) == squash,
            &|it| it.title.contains(&squash),
        ];
        for (rank, test) in tests.into_iter().enumerate() {
            match all.iter().filter(|it| test(it)).collect::<Vec<_>>()[..] {
                [] => {}
                [only] if rank < 2 || may_guess(only) => return Ok(only.clone()),
                ref some => bail!("say which column to fill with --column:{}", listed(some)),
            }
        }
        bail!(
            "no column that takes marks is called {wanted:?}. Make the assignment on the platform \
             and export again, or name one of these with --column:{}",
            listed(&all.iter().collect::<Vec<_>>())
        )
    }

    fn at(book: &'a Book, index: usize) -> Option<Column<'a>> {
        let heading = book.headings.get(index);
        let possible = book.points_possible.as_ref().map(|line| line.get(index));
        let lowered = heading.to_lowercase();
        let parts = HEADINGS.iter().find_map(|it| it.captures(heading));
        let part = |name| Some(parts.as_ref()?.name(name)?.as_str());
        let is_for_points = !heading.is_empty()
            && book.roles[index].is_none()
            // Canvas writes "(read only)" in the site's language.
            && !possible.is_some_and(|it| it.starts_with(['(', '（']))
            && part("qualifier").is_none_or(|it| it.trim().is_empty())
            && !NOT_FOR_POINTS.iter().any(|part| lowered.contains(part));
        let in_worksheet = || {
            let at = book.worksheet?.maximum?;
            let mut cells = book.students.iter().map(|it| it.line.get(at));
            cells.find(|text| !text.is_empty())
        };
        is_for_points.then(|| Column {
            index,
            heading,
            title: squashed(part("title").unwrap_or(heading)),
            most: (part("most").or(possible).or_else(in_worksheet)).filter(|it| !it.is_empty()),
        })
    }

    /// Whether it is Blackboard's, whose cells show the status of an ungraded attempt.
    pub fn is_from_blackboard(&self) -> bool {
        HEADINGS[0].is_match(self.heading)
    }

    fn has_marks(&self, book: &Book) -> bool {
        let mut cells = book.students.iter().map(|it| it.line.get(self.index));
        cells.any(|text| points_in(text).is_some())
    }
}

fn listed(columns: &[&Column]) -> String {
    let line = |column: &&Column| format!("\n    {}", one_line(column.heading));
    columns.iter().map(line).collect()
}

/// A number as a gradebook writes it. `1,000` could be one or a thousand, so it gives nothing.
pub fn points_in(text: &str) -> Option<Points> {
    let (whole, fraction) = text.rsplit_once(['.', ',']).unwrap_or((text, "0"));
    let is_ambiguous = fraction.len() == 3 && whole.len() < 3 && !whole.starts_with('0');
    if is_ambiguous || !text.contains(char::is_numeric) {
        return None;
    }
    let number = format!(
        "{}.{fraction}",
        whole.replace([',', '.', ' ', '\u{a0}', '\u{202f}'], "")
    );
    number.parse::<f64>().ok()?.try_into().ok()
}

/// Whether more of the file's numbers have a decimal comma than a point.
pub fn uses_decimal_comma(book: &Book) -> bool {
    let students = book.students.iter().map(|student| &student.line);
    let cells = students
        .chain(&book.points_possible)
        .flat_map(|line| line.texts());
    let separators = (cells.filter(|text| points_in(text).is_some()))
        .filter_map(|text| text.chars().rfind(|c| matches!(c, '.' | ',')));
    separators
        .map(|c| if c == ',' { 1 } else { -1 })
        .sum::<i64>()
        > 0
}
