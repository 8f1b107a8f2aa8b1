//! Fills one column of a gradebook that an instructor exported, and leaves every other byte alone.

mod account;
pub(crate) mod book;
mod cell;
mod column;
mod history;
mod import_notes;
pub(crate) mod matching;
mod moodle;
pub(crate) mod people;
mod roles;
mod sheet;
mod worksheet;

pub use account::Account;
pub use history::FillHistory;

use crate::points::Points;
use crate::results::{Grades, Row};
use crate::store::Key;
use anyhow::{Result, anyhow, bail};
use book::{Book, Student};
use cell::{Content, ExportContext};
use column::{Column, points_in};
use history::WrittenCell;
use matching::{Ground, Match};
use people::Person;

/// What an instructor can say about a gradebook.
#[derive(Clone, Debug, Default, clap::Args)]
pub struct Options {
    /// The heading of the column to fill, or part of it [default: the assignment's title]
    #[arg(long, value_name = "HEADING")]
    pub column: Option<String>,
    /// The column that says who is who, if the kit does not know its heading
    #[arg(long, value_name = "HEADING")]
    pub match_on: Option<String>,
    /// Scale the marks so that full marks are this many points
    #[arg(long, value_name = "POINTS", value_parser = positive_points)]
    pub out_of: Option<Points>,
    /// Replace marks that were entered or changed on the platform
    #[arg(long)]
    pub overwrite: bool,
    /// Enter totals that are above the rubric's maximum
    #[arg(long)]
    pub extra_credit: bool,
}

/// The filled file, and what to tell the instructor about it.
#[derive(Clone, Debug)]
pub struct Filled {
    /// The whole file.
    pub bytes: Vec<u8>,
    /// What was done.
    pub account: Account,
}

/// Puts the marks of `grades` into the gradebook `file`, and records them in `history`.
pub fn fill(
    file: &[u8],
    grades: &Grades,
    options: &Options,
    history: &mut FillHistory,
) -> Result<Filled> {
    let book = Book::read(file, options.match_on.as_deref())?;
    refuse_scale(&book)?;
    let worksheet_hint = import_notes::suggest_worksheet(&book, grades);
    let filled = fill_book(&book, Key::of([("export", file)]), grades, options, history);
    let Some(hint) = worksheet_hint else {
        return filled;
    };
    let mut filled = filled.map_err(|error| anyhow!("{error:#}\n{hint}"))?;
    filled.account.import_notes.push(hint.to_owned());
    Ok(filled)
}

fn fill_book(
    book: &Book,
    digest: Key,
    grades: &Grades,
    options: &Options,
    history: &mut FillHistory,
) -> Result<Filled> {
    let column = Column::choose(book, options.column.as_deref(), &grades.title, history)?;
    let mut account = Account {
        column: column.heading.to_owned(),
        warnings: grades.warnings.clone(),
        import_notes: import_notes::list_for_worksheet(book),
        ..Account::default()
    };
    let owners = find_owners(book, grades, &mut account);
    if owners.iter().all(Option::is_none) {
        let first = account
            .without_row
            .first()
            .map_or("there are none", |it| it);
        bail!("no submission matches a row ({first:?}). Is it this class's gradebook?");
    }
    let (out_of, scale) = choose_scale(book, &column, grades.max_score, options.out_of)?;
    account.scale = scale;
    let rows = || book.students.iter().zip(&owners);
    let submitted_cells = rows()
        .filter(|(_, owner)| owner.is_some())
        .map(|(it, _)| it.line.get(column.index));
    let written_cells = history.get_column(column.heading);
    // After the first fill few statuses remain, so the most common text may be an exemption.
    let placeholder = cell::find_placeholder(submitted_cells).filter(|&text| {
        written_cells.is_empty() || written_cells.values().any(|it| it.replaced_text == text)
    });
    let export = ExportContext {
        digest,
        placeholder: placeholder.filter(|_| column.is_from_blackboard()),
    };
    let is_refill = |it: &WrittenCell| it.export_digest == export.digest;
    if written_cells.values().any(is_refill) {
        account
            .import_notes
            .push(import_notes::STALE_EXPORT.to_owned());
    }
    let decimal_separator = if column::uses_decimal_comma(book) {
        ","
    } else {
        "."
    };
    let mut edits = Vec::new();
    for (student, owner) in rows() {
        let location = format_location(student);
        let Some(row) = owner else {
            account.without_submission.push(location);
            continue;
        };
        let Some(score) = row.mark() else {
            let reason = row.reason.as_deref().unwrap_or_default();
            account
                .left
                .push(format!("{location} was not marked: {reason}"));
            continue;
        };
        let mark = score.times(out_of.share_of(grades.max_score));
        if mark > out_of && (!options.extra_credit || book.worksheet.is_some()) {
            let remark = book
                .worksheet
                .map_or("", |_| ", which Moodle's worksheet never accepts");
            account
                .above_maximum
                .push(format!("{location}: {mark} of {out_of}{remark}"));
            continue;
        }
        let (key, text) = (student.person.get_key(), student.line.get(column.index));
        match cell::classify(text, mark, written_cells.get(&key), &export) {
            Content::Replaceable => {}
            Content::Excused => {
                account.left.push(format!("{location} is excused"));
                continue;
            }
            Content::Manual if !options.overwrite => {
                account.kept.push(format!(
                    "{location}: {text} is kept, and the kit's mark is {mark}"
                ));
                continue;
            }
            Content::Manual | Content::EarlierFill => {
                account
                    .replaced
                    .push(format!("{location}: {text} is now {mark}"));
            }
        }
        if let Some(concern) = row.review.first() {
            account
                .to_review
                .push(format!("{location}, {mark}: {}", concern.kind.label()));
        }
        if mark == Points::ZERO && book.worksheet.is_some() {
            account.zeros.push(location);
        }
        let number = mark.to_string().replace('.', decimal_separator);
        edits.push(student.line.set(column.index, &number, book.delimiter));
        let written = WrittenCell {
            mark,
            replaced_text: text.to_owned(),
            export_digest: export.digest.clone(),
        };
        written_cells.insert(key, written);
    }
    account.filled = edits.len();
    let bytes = book.text.edited(&edits);
    Ok(Filled { bytes, account })
}

/// Moodle discards a number that is imported for an assignment with a scale.
fn refuse_scale(book: &Book) -> Result<()> {
    let column = book.worksheet.and_then(|worksheet| worksheet.scale);
    if let Some((column, student)) = column.zip(book.students.first()) {
        let scale: Vec<&str> = student.line.get(column).lines().collect();
        bail!(
            "the assignment is graded on the scale {:?}, so Moodle would discard every number. In \
             its settings set the grade type to Point, and download the worksheet again",
            scale.join(", ")
        );
    }
    Ok(())
}

fn positive_points(text: &str) -> Result<Points, &'static str> {
    let points = points_in(text).filter(|&points| points > Points::ZERO);
    points.ok_or("expected a number above 0")
}

/// What full marks become, and a phrase that says so.
fn choose_scale(
    book: &Book,
    column: &Column,
    full: Points,
    requested: Option<Points>,
) -> Result<(Points, String)> {
    let heading = column.heading;
    let maximum = column.most.and_then(|text| positive_points(text).ok());
    let out_of = match (requested, maximum) {
        (Some(requested), Some(maximum)) if requested > maximum && book.worksheet.is_some() => {
            bail!(
                "--out-of is {requested}, but Moodle discards a mark above the maximum of {maximum}. \
             Use --out-of {maximum}"
            )
        }
        (Some(requested), _) => requested,
        (None, Some(maximum)) if maximum == full => full,
        (None, Some(maximum)) => bail!(
            "{heading:?} is out of {maximum}, but the rubric is out of {full}. Add --out-of \
             {maximum} to scale the marks{}",
            match maximum > full {
                true => format!(", or --out-of {full} to enter them as they are"),
                false => String::new(),
            }
        ),
        (None, None) => bail!(
            "the maximum of {heading:?} {}. Look it up on the platform, and give it with \
             --out-of POINTS. The rubric is out of {full}",
            (column.most).map_or("is not in the file".into(), |text| format!(
                "cannot be read from {text:?}"
            ))
        ),
    };
    let mut phrase = match out_of == full {
        true => format!("out of {full}"),
        false => format!("scaled from {full} to {out_of}"),
    };
    if let Some(maximum) = maximum.filter(|&maximum| maximum != out_of) {
        phrase += &format!(", although the column is out of {maximum}");
    }
    Ok((out_of, phrase))
}

/// For each row of the book, the submission that is its student's.
fn find_owners<'a>(book: &Book, grades: &'a Grades, account: &mut Account) -> Vec<Option<&'a Row>> {
    let senders: Vec<(&Row, Person)> = (grades.submissions.iter())
        .flat_map(|row| {
            let people = match &row.roster_person {
                Some(person) => vec![person.clone()],
                None => Person::list_senders(&row.identity, &row.uploads),
            };
            people.into_iter().map(move |person| (row, person))
        })
        .collect();
    let people: Vec<&Person> = senders.iter().map(|(_, person)| person).collect();
    let mut owners = vec![None; book.students.len()];
    for ((row, person), found) in senders.iter().zip(matching::find_rows(&people, book)) {
        let label = &person.label;
        match found {
            Ok(Match { students, ground }) => {
                for student in students {
                    owners[student] = Some(*row);
                    let location = format_location(&book.students[student]);
                    match ground {
                        Ground::Id => {}
                        Ground::Group => account.by_group.push(format!("{location} is in {label}")),
                        Ground::Name => account.by_name.push(format!("{label} is {location}")),
                    }
                }
            }
            Err(why) => {
                let mark = row.mark().map_or("not marked".into(), |mark| {
                    format!("{mark} of {}", grades.max_score)
                });
                account.without_row.push(format!("{label}, {mark}: {why}"));
            }
        }
    }
    owners
}

fn format_location(student: &Student) -> String {
    format!("{} (line {})", student.person.label, student.line.number)
}
