//! What is measured.

mod building;
mod grading;
mod live;
mod playing;

use crate::bench::Bench;
use crate::line::Line;
use anyhow::Result;

type Measure = fn(&Bench) -> Result<Vec<Line>>;

pub struct Row {
    pub name: &'static str,
    pub about: &'static str,
    pub measure: Measure,
}

const fn row(name: &'static str, about: &'static str, measure: Measure) -> Row {
    Row {
        name,
        about,
        measure,
    }
}

/// The cold builds come first, because the other rows then use them.
pub const ROWS: &[Row] = &[
    row(
        "cold",
        "First `cargo run`, `test` and `submit`",
        building::cold,
    ),
    row("play", "CPU and memory for 200 ticks", playing::play),
    row("launch", "Launch to first picture", playing::launch),
    row("tick", "One tick, from `paint` to pixels", playing::tick),
    row("edit", "Edit a line, to the window", building::edit),
    row(
        "live",
        "Save, to the new frame under `cargo live`",
        live::reload,
    ),
    row(
        "test",
        "Edit a line, to the end of `cargo test`",
        building::test,
    ),
    row(
        "class",
        "The first `grade`, and a class of each assignment",
        grading::class,
    ),
    row(
        "thousand",
        "1,000 submissions, their report, and a rerun",
        grading::thousand,
    ),
    row("handout", "Making a handout", grading::handout),
    row("drift", "Timer drift over 30 s", playing::drift),
    row("idle", "A paused game", playing::idle),
    row("games", "Each game at display scale 2", playing::games),
    row(
        "break",
        "A full-power break in Snooker",
        playing::snooker_break,
    ),
    row(
        "crowds",
        "Many shapes, letters, sprites and sounds",
        playing::crowds,
    ),
    row(
        "backdrop",
        "A bitmap background at 1920x1080",
        playing::backdrop,
    ),
    row("rewind", "Winding back after ten minutes", playing::rewind),
    row("gif", "A long GIF", playing::gif),
];
