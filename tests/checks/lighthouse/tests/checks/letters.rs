//! The supplied spelling of text in blocks.

use breakout_framework::Color;
use game::Level;
use game::supplied::all_cells;
use proptest::prelude::*;

fn count_blocks(text: &str) -> usize {
    let level = Level::spell(text).unwrap();
    all_cells()
        .filter(|&(column, row)| level.color_at(column, row) != Color::BLACK)
        .count()
}

#[test]
fn a_short_word_stands_in_the_middle_with_gaps() {
    let level = Level::spell(" hi ").unwrap();
    let sign = |column, row| {
        if level.color_at(column, row) == Color::BLACK {
            '.'
        } else {
            '#'
        }
    };
    let line = |row| (0..14).map(|column| sign(column, row)).collect::<String>();
    assert_eq!(
        [2, 3, 5].map(line),
        ["..............", "....#.#.#.....", "....###.#....."]
    );
}

#[test]
fn a_long_word_is_broken_where_it_must_be() {
    assert_eq!(count_blocks("LIGHTHOUSE"), count_blocks("LIGHT HOUSE"));
}

#[test]
fn what_cannot_be_spelt_is_named_with_its_column() {
    for (text, column, words) in [
        ("HI €", 4, "'€' cannot"),
        ("WWWWWWWWW", 9, "too long"),
        ("  ", 1, "nothing"),
    ] {
        let error = Level::spell(text).unwrap_err();
        assert!(
            error.column == column && error.problem.contains(words),
            "{error}"
        );
    }
}

proptest! {
    #![proptest_config(crate::seeded(500))]

    #[test]
    fn any_eight_signs_are_spelt_whole(text in "[A-Za-z0-9][A-Za-z0-9ÄöÜß!?.,:+' -]{0,7}") {
        let letters = text.chars().filter(|sign| *sign != ' ');
        let apart: usize = letters.map(|sign| count_blocks(&sign.to_string())).sum();
        prop_assert_eq!(count_blocks(&text), apart);
    }

    #[test]
    fn any_text_gives_a_level_or_a_place_inside_it(text in "[A-Z!é ]{0,40}") {
        if let Err(error) = Level::spell(&text) {
            prop_assert!((1..=text.chars().count() + 1).contains(&error.column));
        }
    }
}
