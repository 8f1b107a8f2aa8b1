//! The table of marks, which is made from the rubric so that the two cannot disagree.

use crate::assessment::{STYLE, TIME_LOG};
use crate::assignments::built_in;
use crate::course::HANDOUT_FILE;
use crate::rubric::Rubric;
use anyhow::Result;
use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag};
use std::fmt::Display;
use std::ops::Range;

/// What stands for the table in a text that an instructor edits.
const PLACEHOLDER: &str = "<!-- marks -->";
const EXPLANATION: &str = "<!-- The next line becomes a table of the points in rubric.toml. -->";

/// The kit's own text for a handout, with a placeholder for the table under its heading "Marks".
pub fn editable_text(id: &str) -> Result<String> {
    let text = built_in::read_text(id, HANDOUT_FILE)?;
    Ok(match place_of_table(text) {
        Some(old) => format!(
            "{}{EXPLANATION}\n{PLACEHOLDER}\n{}",
            &text[..old.start],
            &text[old.end..]
        ),
        None => format!("{text}\n## Marks\n\n{EXPLANATION}\n{PLACEHOLDER}\n"),
    })
}

/// The Markdown with the rubric's table for its placeholder. All else is the instructor's.
pub fn with_table(markdown: &str, rubric: &Rubric) -> String {
    (markdown.replace(EXPLANATION, "")).replace(PLACEHOLDER, &format!("\n{}\n", table(rubric)))
}

fn place_of_table(markdown: &str) -> Option<Range<usize>> {
    let mut heading: Option<(HeadingLevel, usize)> = None;
    for (event, range) in Parser::new_ext(markdown, Options::ENABLE_TABLES).into_offset_iter() {
        match (event, heading) {
            (Event::Start(Tag::Heading { level, .. }), None) => {
                let words = markdown[range.clone()].trim_matches(|c: char| !c.is_alphabetic());
                heading = words
                    .eq_ignore_ascii_case("marks")
                    .then_some((level, range.end));
            }
            (Event::Start(Tag::Heading { level, .. }), Some((own, _))) if level <= own => break,
            (Event::Start(Tag::Table(_)), Some(_)) => return Some(range),
            _ => {}
        }
    }
    heading.map(|(_, end)| end..end)
}

fn table(rubric: &Rubric) -> String {
    let mut table = String::from("| Rule | What must hold | Steps | Points |\n|---|---|---|--:|\n");
    let format_row = |id: &str, title: &str, steps: &str, points: &dyn Display| {
        let title = title.replace('|', "\\|").replace('\n', " ");
        format!("| `{id}` | {title} | {steps} | {points} |\n")
    };
    for entry in &rubric.entries {
        let title = match entry.id.as_str() {
            STYLE => "The code is [formatted, documented and tidy](../students.md#style).",
            TIME_LOG => "The [time log](../students.md#the-time-log) has your sittings.",
            _ => &entry.title,
        };
        let steps = Vec::from_iter(entry.steps.iter().map(usize::to_string)).join(", ");
        table += &format_row(&entry.id, title, &steps, &entry.points);
    }
    for row in &rubric.hand_rows {
        let levels = (row.levels.iter()).map(|it| format!(" {}: {}.", it.name, it.points));
        let title = row.title.clone() + &String::from_iter(levels);
        table += &format_row(&row.id, &title, "Marked by hand", &row.points);
    }
    table += &format!("| **Total** | | | **{}** |\n", rubric.max_score());
    for bonus in &rubric.challenges {
        table += &format_row(
            &bonus.id,
            &bonus.title,
            "Bonus",
            &format!("+{}", bonus.points),
        );
    }
    table
        + &rubric
            .late
            .describe()
            .map_or(String::new(), |text| format!("\n{text}\n"))
}
