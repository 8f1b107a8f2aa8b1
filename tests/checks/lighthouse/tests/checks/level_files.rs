//! The supplied reader of level files.

use breakout_framework::Color;
use game::Level;
use proptest::prelude::*;

const CLEAN: &str = "rr..........gg\n..............\n......b.......\n---\nwwwwwwwwwwwwww\n";

#[test]
fn each_sign_lands_in_its_cell() {
    let levels = Level::parse_all(CLEAN).unwrap();
    let is_block = |(column, row)| levels[0].color_at(column, row) != Color::BLACK;
    let blocks: Vec<_> = game::supplied::all_cells()
        .filter(|&cell| is_block(cell))
        .collect();
    assert_eq!(
        (levels.len(), blocks),
        (2, vec![(0, 0), (1, 0), (12, 0), (13, 0), (6, 2)])
    );
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    for variant in [
        format!("\u{feff}{CLEAN}"),
        CLEAN.replace('\n', "\r\n"),
        CLEAN.replace('\n', "\r"),
        CLEAN.replace('\n', " \t\n\n"),
        CLEAN.replace('\n', " // a remark\n"),
        CLEAN.replace("---", "--------------"),
        CLEAN.to_uppercase(),
        CLEAN.trim_end().to_owned(),
        format!("// My levels\n---\n{CLEAN}---\n"),
    ] {
        assert_eq!(
            Level::parse_all(&variant),
            Level::parse_all(CLEAN),
            "{variant:?}"
        );
    }
}

#[test]
fn a_mistake_is_named_with_its_line_and_column() {
    let tall = "r.............\n".repeat(12);
    for (text, line, column, words) in [
        ("// Hi\r\n\r\n..é...........", 3, 3, "'é' is not a cell"),
        ("##..##..##..##", 1, 1, "'#' is not a cell"),
        ("rr rr", 1, 3, "' ' is not a cell"),
        ("r\u{1b}[2J", 1, 2, "'\\u{1b}' is not"),
        ("rrrr", 1, 5, "has 4. Fill"),
        ("rrrrrrrrrrrrrrr", 1, 15, "has 15. Remove"),
        (&tall, 12, 1, "at most 11 rows"),
        ("r.............\n---\n..............", 3, 1, "no blocks"),
        ("// nothing", 1, 1, "no level"),
    ] {
        let error = Level::parse_all(text).unwrap_err();
        assert_eq!((error.line, error.column), (line, column), "{error}");
        assert!(error.problem.contains(words), "{error}");
    }
}

#[test]
fn the_shipped_levels_can_be_read() {
    for (directory, count) in [("reference-solution", 6), ("student-template", 2)] {
        let file = crate::in_checkout(&format!("{directory}/lighthouse/assets/levels.txt"));
        assert_eq!(
            Level::parse_all(&std::fs::read_to_string(file).unwrap())
                .unwrap()
                .len(),
            count
        );
    }
}

proptest! {
    #![proptest_config(crate::seeded(500))]

    #[test]
    fn any_text_gives_levels_or_a_place_inside_it(text in "(([r.B]{14}|[r.x/é ]{0,16}|---)\n){0,14}") {
        match Level::parse_all(&text) {
            Ok(levels) => prop_assert!(!levels.is_empty()),
            Err(error) => {
                let line = text.split('\n').nth(error.line - 1).unwrap();
                prop_assert!((1..=line.chars().count() + 1).contains(&error.column));
            }
        }
    }
}
