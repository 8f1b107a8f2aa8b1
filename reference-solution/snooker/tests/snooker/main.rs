//! The reference Snooker: its rules, its physics, its controls and its position files.

mod cases;
mod controls;
mod physics;
mod positions;

use proptest::test_runner::{Config, RngSeed};
use snooker::{Ball, ColouredBall, CueBall, Position};

/// The same cases on every run, and no files left behind.
fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(147),
        failure_persistence: None,
        ..Config::default()
    }
}

/// A position file, given without its first line and with `/` between the others.
fn file(lines: &str) -> String {
    format!("snooker-position 1\n{}", lines.replace('/', "\n"))
}

fn position(lines: &str) -> Position {
    Position::parse(&file(lines)).unwrap()
}

/// The balls of a position whose cue ball is on the table, with that one first.
fn balls_of(position: &Position) -> Vec<Box<dyn Ball>> {
    let mut balls: Vec<Box<dyn Ball>> = vec![Box::new(CueBall::new(position.cue_ball.unwrap()))];
    for ball in &position.balls {
        balls.push(Box::new(ColouredBall::new(ball.kind, ball.place)));
    }
    balls
}
