//! `grades.csv`.

use super::{Grades, Row, State};
use crate::rubric::Rubric;
use anyhow::Result;
use breakout_student::text::one_line;

/// Without it, Excel reads UTF-8 in the machine's old code page.
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// The whole file.
pub fn of(grades: &Grades, rubric: &Rubric) -> Result<Vec<u8>> {
    let mut writer = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer(BYTE_ORDER_MARK.to_vec());
    let rules = rubric.entries.iter().map(|entry| entry.id.as_str());
    let hand_rows = rubric.hand_rows.iter().map(|row| row.id.as_str());
    let before = ["id", "name", "score", "max_score", "state", "late"];
    let after = ["challenges", "minutes", "review", "overrides"];
    let mut headings = Vec::from_iter(
        before
            .into_iter()
            .chain(rules)
            .chain(hand_rows)
            .chain(after),
    );
    let has_roster = grades.roster_digest.is_some();
    let has_adjustments = (grades.submissions.iter()).any(|row| !row.marks.adjustments.is_empty());
    headings.extend(has_adjustments.then_some("adjustments"));
    headings.extend(
        has_roster
            .then_some(["section", "marker", "partners"])
            .into_iter()
            .flatten(),
    );
    writer.write_record(&headings)?;
    let format_labels = |section: &Option<String>, marker: &Option<String>, partners: &[String]| {
        let labels = [section.clone(), marker.clone(), Some(partners.join(" | "))];
        labels.map(|label| inert(&label.unwrap_or_default()))
    };
    for row in &grades.submissions {
        let mut cells = cells(row);
        if has_adjustments {
            let adjustments = row.marks.adjustments.iter();
            let texts = adjustments.map(|it| format!("{} ({:+})", it.reason, it.points));
            cells.push(inert(&Vec::from_iter(texts).join(" | ")));
        }
        if has_roster {
            cells.extend(format_labels(&row.section, &row.marker, &row.partners));
        }
        writer.write_record(cells)?;
    }
    for entry in &grades.missing {
        let mut cells = vec![inert(&entry.id), inert(&entry.name), String::new()];
        cells.extend([grades.max_score.to_string(), "missing".to_owned()]);
        let labels = format_labels(&entry.section, &entry.marker, &[]);
        cells.resize(headings.len() - labels.len(), String::new());
        writer.write_record(cells.into_iter().chain(labels))?;
    }
    Ok(writer.into_inner()?)
}

fn cells(row: &Row) -> Vec<String> {
    let if_marked = |number: String| row.mark().map(|_| number).unwrap_or_default();
    let state = match row.state {
        State::NotMarked => "not-marked",
        State::NoBuild => "no-build",
        State::Marked => "marked",
    };
    let review: Vec<String> = (row.review.iter())
        .map(|concern| format!("{}: {}", concern.kind.label(), concern.text))
        .collect();
    let overrides: Vec<String> = (row.marks.overrides())
        .map(|(mark, entry)| format!("{mark}: {}", entry.comment))
        .collect();
    let mut cells = vec![
        inert(&row.identity.id),
        inert(&row.identity.name),
        if_marked(row.marks.score.to_string()),
        row.marks.max_score.to_string(),
        state.to_owned(),
        if row.identity.late { "late" } else { "" }.to_owned(),
    ];
    cells.extend((row.marks.rules.iter()).map(|rule| if_marked(rule.score.to_string())));
    let hand_scores = row.marks.hand_rows.iter().map(|it| it.score);
    cells.extend(hand_scores.map(|it| if_marked(it.unwrap_or_default().to_string())));
    cells.extend([
        row.challenges.join(" "),
        if_marked(match row.minutes {
            0.0 => String::new(),
            minutes => minutes.round().to_string(),
        }),
        inert(&review.join(" | ")),
        inert(&overrides.join(" | ")),
    ]);
    cells
}

/// Text that no spreadsheet runs as a formula. In much of the world Excel splits at `;`, so what
/// follows one can start a cell too.
fn inert(text: &str) -> String {
    let starts_formula = |part: &str| {
        let start = part.trim_start_matches(|c: char| c.is_whitespace() || c == '"');
        start.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
    };
    let guard = |part: &str| format!("{}{part}", if starts_formula(part) { "'" } else { "" });
    one_line(text).split_inclusive(';').map(guard).collect()
}

#[cfg(test)]
mod tests {
    use super::inert;

    #[test]
    fn formulas_become_text_and_names_stay_as_they_are() {
        assert_eq!(inert("=1+1"), "'=1+1");
        assert_eq!(inert("\t@SUM(A1)"), "' @SUM(A1)");
        assert_eq!(inert("a;-2+3"), "a;'-2+3");
        assert_eq!(inert("student-01; Åse"), "student-01; Åse");
    }
}
