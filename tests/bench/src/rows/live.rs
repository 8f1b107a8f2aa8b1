//! From a save to the new frame, under `cargo live`.

use super::building::{EDITS, PEER_RUN, after_edit};
use crate::bench::{Bench, MACROQUAD};
use crate::line::Line;
use crate::usage::{median, run};
use anyhow::{Context, Result};
use std::io::{BufRead, BufReader};
use std::os::unix::process::CommandExt;
use std::process::Stdio;
use std::time::{Duration, Instant};
use std::{fs, thread};

/// Long enough for the checks of one save to end before the next.
const EDIT_INTERVAL: Duration = Duration::from_secs(3);

/// A minute of Breakout, which pauses at its end.
const REPLAY: &str = "breakout-replay 1\nseed 1\nend 1200\n";

pub fn reload(bench: &Bench) -> Result<Vec<Line>> {
    let handout = bench.scratch.join("breakout");
    fs::write(handout.join("minute.txt"), REPLAY)?;
    run(&mut bench.cargo("breakout", "live -- --headless"))?;
    let file = handout.join("src/breakout.rs");
    let source = fs::read_to_string(&file)?;
    let signature = "fn paint(&self, g: &mut Graphics2D) {";
    let (before, after) = source
        .split_once(signature)
        .context("Breakout has no `paint`")?;

    let mut command = bench.cargo("breakout", "live -- --replay minute.txt --last 0");
    let mut live = command
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .process_group(0)
        .spawn()?;
    let mut lines = BufReader::new(live.stdout.take().context("no pipe")?).lines();
    let seconds = median(EDITS, |number| {
        thread::sleep(EDIT_INTERVAL);
        let start = Instant::now();
        fs::write(
            &file,
            format!("{before}{signature} println!(\"edit {number}\"); {after}"),
        )?;
        // The new code paints twice: at tick 0, and at the tick that was shown.
        let expected = format!("edit {number}");
        let mut paints = lines
            .by_ref()
            .map_while(Result::ok)
            .filter(|line| *line == expected);
        paints.nth(1).context("`cargo live` ended")?;
        Ok(start.elapsed().as_secs_f64())
    });
    run(bench
        .command("kill")
        .arg("--")
        .arg(format!("-{}", live.id())))?;
    live.wait()?;
    fs::write(&file, &source)?;
    let line = Line::new(
        "Save to the new frame under `cargo live`, a minute in",
        seconds?,
        "s",
    );
    let peer_seconds = after_edit(bench, MACROQUAD, PEER_RUN, EDITS)?;
    Ok(vec![
        line.peer("macroquad", peer_seconds).share_of_best(0.5),
    ])
}
