//! Waiting for the compiler.

use crate::bench::{Bench, MACROQUAD, OBVIOUS, names_in, remove};
use crate::line::Line;
use crate::usage::{median, run};
use anyhow::{Context, Result};
use std::fs;

/// Each shows its first picture and ends.
const OUR_RUN: &str = "run -- --ticks 0";
pub const PEER_RUN: &str = "run -- 0";

/// The builds are close, so a few tries would not tell them apart.
pub const EDITS: u32 = 15;

pub fn cold(bench: &Bench) -> Result<Vec<Line>> {
    let first_run = |package, arguments| {
        run(&mut bench.cargo(package, "fetch"))?;
        remove(&bench.target(package))?;
        run(&mut bench.cargo(package, arguments))
    };
    let ours = first_run("breakout", OUR_RUN)?;
    let first_test = run(&mut bench.cargo("breakout", "test"))?;
    let first_submit = run(&mut bench.cargo("breakout", "submit"))?;
    let obvious = first_run(OBVIOUS, PEER_RUN)?;
    let macroquad = first_run(MACROQUAD, PEER_RUN)?;
    Ok(vec![
        Line::new("First `cargo run`, cold", ours.seconds, "s")
            .peer("the obvious stack", obvious.seconds)
            .share_of_best(0.7)
            .peer("macroquad", macroquad.seconds),
        Line::new("CPU for that build", ours.cpu_seconds, "s")
            .peer("the obvious stack", obvious.cpu_seconds)
            .peer("macroquad", macroquad.cpu_seconds),
        Line::new(
            "The first `cargo test`, after that",
            first_test.seconds,
            "s",
        )
        .at_most(24.0),
        Line::new(
            "The first `cargo submit`, after that",
            first_submit.seconds,
            "s",
        ),
    ])
}

pub fn edit(bench: &Bench) -> Result<Vec<Line>> {
    let line = Line::new(
        "Edit a line, to the window",
        after_edit(bench, "breakout", OUR_RUN, EDITS)?,
        "s",
    )
    .peer("macroquad", after_edit(bench, MACROQUAD, PEER_RUN, EDITS)?)
    .share_of_best(1.0)
    .peer(
        "the obvious stack",
        after_edit(bench, OBVIOUS, PEER_RUN, EDITS)?,
    );
    Ok(vec![line])
}

pub fn test(bench: &Bench) -> Result<Vec<Line>> {
    let line = |id: &String| {
        let measure = format!("Edit a line, to the end of `cargo test`: {id}");
        Ok(Line::new(measure, after_edit(bench, id, "test", 3)?, "s").at_most(1.4))
    };
    bench.assignments.iter().map(line).collect()
}

/// The seconds that a cargo command takes after a line is changed in the function that draws.
pub fn after_edit(bench: &Bench, package: &str, arguments: &str, tries: u32) -> Result<f64> {
    let (in_file, function) = match package {
        MACROQUAD => ("", "fn main("),
        OBVIOUS => ("", "fn draw("),
        _ => ("impl BreakoutMvc", "fn paint("),
    };
    let folder = bench.scratch.join(package).join("src");
    let mut files = names_in(&folder)?.into_iter().map(|name| folder.join(name));
    let (file, source, body) = files
        .find_map(|file| {
            let source = fs::read_to_string(&file).ok()?;
            let start = source.find(in_file)?;
            let start = start + source[start..].find(function)?;
            let body = start + source[start..].find('{')? + 1;
            Some((file, source, body))
        })
        .with_context(|| format!("{package} has no `{function}`"))?;
    let (before, after) = source.split_at(body);
    let seconds = median(tries, |number| {
        fs::write(
            &file,
            format!("{before} std::hint::black_box({number}); {after}"),
        )?;
        Ok(run(&mut bench.cargo(package, arguments))?.seconds)
    });
    fs::write(&file, &source)?;
    seconds
}
