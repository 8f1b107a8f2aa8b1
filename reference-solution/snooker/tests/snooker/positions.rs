//! Position files, good and bad.

use crate::{file, position, seeded};
use proptest::prelude::*;
use snooker::table::{self, BALL_DIAMETER};
use snooker::{BallOn, Kind, Position, Vector2D};

const PRACTICE: &str = include_str!("../../assets/practice.txt");

#[test]
fn every_line_is_read() {
    let read = position("scores 50 45/turn 2/on colour/cue 2600 -80/red 3180 500/pink 2300 -500");
    assert_eq!(
        (read.scores, read.striker, read.ball_on, read.cue_ball),
        (
            [50, 45],
            1,
            BallOn::AnyColour,
            Some(Vector2D::new(2600.0, -80.0))
        )
    );
    let place = |kind| {
        read.balls
            .iter()
            .find(|ball| ball.kind == kind)
            .unwrap()
            .place
    };
    assert_eq!(read.balls.len(), 7);
    assert_eq!(place(Kind::Pink), Vector2D::new(2300.0, -500.0));
    assert_eq!(place(Kind::Yellow), Vector2D::new(737.0, 292.0));
}

#[test]
fn colours_below_the_ball_on_are_gone() {
    let kinds: Vec<Kind> = position("on pink")
        .balls
        .iter()
        .map(|ball| ball.kind)
        .collect();
    assert_eq!(kinds, [Kind::Pink, Kind::Black]);
}

#[test]
fn the_opening_has_every_ball_and_leaves_the_pink_spot_free() {
    let opening = Position::opening();
    assert_eq!((opening.balls.len(), opening.cue_ball), (21, None));
    let pink = table::spot(Kind::Pink).unwrap();
    let is_near = |place: Vector2D| (place - pink).length() < BALL_DIAMETER + 1.0;
    assert_eq!(
        opening
            .balls
            .iter()
            .filter(|ball| is_near(ball.place))
            .count(),
        1
    );
}

#[test]
fn the_samples_are_good() {
    let colours = include_str!("../../assets/colours.txt");
    for text in [
        PRACTICE,
        colours,
        include_str!("../../assets/last-black.txt"),
    ] {
        assert!(Position::parse(text).unwrap().cue_ball.is_some());
    }
}

#[test]
fn a_file_as_people_save_it_reads_the_same() {
    let spellings = [
        format!("\u{feff}{PRACTICE}"),
        format!("\n# My position\n\n{PRACTICE}\n\n"),
        PRACTICE.replace('\n', "\r\n"),
        PRACTICE.replace('\n', "\r"),
        PRACTICE.replace(' ', "\t"),
        PRACTICE.replace(' ', "\u{a0}"),
        PRACTICE.replace(' ', ", "),
        PRACTICE.replace(" -", " \u{2212}"),
        PRACTICE.to_uppercase(),
    ];
    for text in spellings {
        assert_eq!(
            Position::parse(&text),
            Position::parse(PRACTICE),
            "{text:?}"
        );
    }
}

#[test]
fn a_mistake_is_explained_with_its_line() {
    let sixteen_reds: String = (1..=16).map(|n| format!("red {n}00 600/")).collect();
    let mistakes = [
        (String::new(), 1, "empty"),
        (
            "red 100 0".to_owned(),
            1,
            "starts with `snooker-position 1`",
        ),
        ("snooker-position 2".to_owned(), 1, "only version 1"),
        ("#".repeat(100_001), 1, "bytes long"),
        (file("/purple 100 0"), 3, "\"purple\" is unknown"),
        (file("\u{1b}[2J 1 2"), 2, "\"\\u{1b}[2j\" is unknown"),
        (file("red 100,5 20,5"), 2, "decimals with a point"),
        (file("red 100 nan"), 2, "not a number"),
        (file("red 100 880"), 2, "not on the table"),
        (file("red 100 0/red 150 0"), 3, "overlaps the red on line 2"),
        (file("red 1790 0"), 2, "covers the blue's spot"),
        (file("cue hand/cue 100 0"), 3, "on line 2 too"),
        (file(&sixteen_reds), 17, "only 15 reds"),
        (file("scores 5"), 2, "two scores"),
        (file("scores 5 -1"), 2, "not a score"),
        (file("turn 3"), 2, "`turn 1` or `turn 2`"),
        (file("on white"), 2, "`on red`"),
        (file("on red"), 2, "no red"),
        (file("on blue/red 100 0"), 2, "write `on colour`"),
    ];
    for (text, line, words) in mistakes {
        let error = Position::parse(&text).unwrap_err();
        assert!(
            error.line == line && error.message.contains(words),
            "{error}"
        );
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn a_damaged_file_is_refused_or_playable(edits: Vec<(prop::sample::Index, char)>) {
        let mut signs: Vec<char> = PRACTICE.chars().collect();
        for (place, sign) in edits.into_iter().take(3) {
            *place.get_mut(&mut signs) = sign;
        }
        let text: String = signs.into_iter().collect();
        match Position::parse(&text) {
            Ok(read) => prop_assert!(read.balls.iter().any(|ball| ball.kind == Kind::Black)),
            Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
        }
    }
}
