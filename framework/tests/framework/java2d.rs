//! Agreement with Java2D. `java Oracle.java SEED CASES` in `tests/java2d` prints such cases.

use crate::{ink, ink_box, painted};
use breakout_framework::{Color, Rectangle2D};

const CASES: &str = include_str!("../java2d/cases.txt");

/// Asserts that `answer` gives Java's answer to each of the `count` questions of a kind.
fn agrees(kind: &str, count: usize, answer: impl Fn(&str) -> String) {
    let cases: Vec<&str> = CASES
        .lines()
        .filter_map(|line| line.strip_prefix(kind))
        .collect();
    assert_eq!(cases.len(), count);
    for case in cases {
        let (question, expected) = case.trim().split_once(" = ").unwrap();
        assert_eq!(answer(question), expected, "{kind} {question}");
    }
}

fn rectangle_and_rest(question: &str) -> (Rectangle2D, Vec<f64>) {
    let n: Vec<f64> = question
        .split(' ')
        .map(|word| word.parse().unwrap())
        .collect();
    (Rectangle2D::new(n[0], n[1], n[2], n[3]), n[4..].to_vec())
}

#[test]
fn named_colors_and_their_shades() {
    agrees("color", 13, |name| {
        let color = match name {
            "BLACK" => Color::BLACK,
            "BLUE" => Color::BLUE,
            "CYAN" => Color::CYAN,
            "DARK_GRAY" => Color::DARK_GRAY,
            "GRAY" => Color::GRAY,
            "GREEN" => Color::GREEN,
            "LIGHT_GRAY" => Color::LIGHT_GRAY,
            "MAGENTA" => Color::MAGENTA,
            "ORANGE" => Color::ORANGE,
            "PINK" => Color::PINK,
            "RED" => Color::RED,
            "WHITE" => Color::WHITE,
            "YELLOW" => Color::YELLOW,
            _ => panic!("there is no colour {name}"),
        };
        let hex = |c: Color| format!("{:02x}{:02x}{:02x}", c.red, c.green, c.blue);
        [color, color.brighter(), color.darker()].map(hex).join(" ")
    });
}

#[test]
fn intersects() {
    agrees("intersects", 200, |question| {
        let (a, b) = rectangle_and_rest(question);
        a.intersects(&Rectangle2D::new(b[0], b[1], b[2], b[3]))
            .to_string()
    });
}

#[test]
fn contains() {
    agrees("contains", 200, |question| {
        let (area, point) = rectangle_and_rest(question);
        area.contains(point[0], point[1]).to_string()
    });
}

#[test]
fn filled_pixels() {
    agrees("fill", 200, |question| {
        let canvas = painted(32, 1.0, |g| g.fill(&rectangle_and_rest(question).0));
        ink_box(&canvas).map_or("none".to_owned(), |[left, top, right, bottom]| {
            assert_eq!(ink(&canvas).len() as u32, (right - left) * (bottom - top));
            format!("{left} {top} {right} {bottom}")
        })
    });
}
