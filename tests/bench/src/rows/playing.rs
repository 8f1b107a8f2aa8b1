//! Running games.

use crate::bench::{Bench, MACROQUAD, OBVIOUS, copy};
use crate::line::Line;
use crate::usage::{Running, Usage, median, run};
use anyhow::{Context, Result};
use std::process::Command;
use std::time::Duration;
use std::{fs, thread};

/// Five seconds at the usual rate.
const SHORT_RUN: &str = "--tick-rate 20 --ticks 100";

/// Ours, macroquad, Swing and the obvious stack, each showing the same scene for so many ticks.
fn rivals(bench: &Bench, ticks: &str) -> Result<[Command; 4]> {
    Ok([
        bench.scene("peers", &format!("--ticks {ticks}"))?,
        bench.program(MACROQUAD, ticks)?,
        bench.swing(ticks)?,
        bench.program(OBVIOUS, ticks)?,
    ])
}

fn among_rivals(measure: &str, values: &[f64], unit: &'static str, share: f64) -> Line {
    (Line::new(measure, values[0], unit)
        .peer("macroquad", values[1])
        .peer("Swing", values[2]))
    .share_of_best(share)
    .peer("the obvious stack", values[3])
}

pub fn play(bench: &Bench) -> Result<Vec<Line>> {
    let usages = rivals(bench, "200")?
        .iter_mut()
        .map(run)
        .collect::<Result<Vec<_>>>()?;
    let each = |value: fn(&Usage) -> f64| usages.iter().map(value).collect::<Vec<_>>();
    Ok(vec![
        among_rivals(
            "CPU for 200 ticks, 800x600",
            &each(|usage| usage.cpu_seconds),
            "s",
            0.2,
        ),
        among_rivals("Peak memory", &each(|usage| usage.megabytes), "MB", 0.25),
    ])
}

pub fn launch(bench: &Bench) -> Result<Vec<Line>> {
    let time = |command: &mut Command| median(5, |_| Ok(run(command)?.seconds));
    let seconds = rivals(bench, "0")?
        .iter_mut()
        .map(time)
        .collect::<Result<Vec<_>>>()?;
    Ok(vec![among_rivals(
        "Launch to first picture",
        &seconds,
        "s",
        0.5,
    )])
}

pub fn tick(bench: &Bench) -> Result<Vec<Line>> {
    let microseconds = |mut command: Command| {
        median(3, |_| {
            let printed = run(&mut command)?.printed;
            let number = printed
                .split_whitespace()
                .find_map(|word| word.parse().ok());
            number.with_context(|| format!("there is no time in {printed:?}"))
        })
    };
    let java = microseconds(bench.swing("bench")?)?;
    let line = |(measure, scene)| {
        let ours = microseconds(bench.scene(scene, "")?)?;
        Ok(Line::new(measure, ours, "µs")
            .peer("Java2D", java)
            .share_of_best(0.5))
    };
    let scenes = [
        ("One tick, from `paint` to pixels", "tick-peers"),
        (
            "The same for the reference Breakout, with its curves",
            "tick-breakout",
        ),
    ];
    scenes.into_iter().map(line).collect()
}

pub fn drift(bench: &Bench) -> Result<Vec<Line>> {
    let mut instant = bench.scene("peers", "--ticks 0")?;
    let overhead = median(3, |_| Ok(run(&mut instant)?.seconds))?;
    let seconds = run(&mut bench.scene("peers", "--ticks 600")?)?.seconds - overhead;
    let percent = (seconds / 30.0 - 1.0).abs() * 100.0;
    Ok(vec![
        Line::new("Timer drift over 30 s", percent, "%").at_most(1.0),
    ])
}

pub fn idle(bench: &Bench) -> Result<Vec<Line>> {
    let game = Running::start(&mut bench.program("breakout", "")?)?;
    on_window(bench, &game, "windowfocus --sync key F2 sleep 1")?;
    let before = cpu_milliseconds(&game)?;
    thread::sleep(Duration::from_secs(5));
    Ok(vec![Line::new(
        "CPU while paused for 5 s",
        cpu_milliseconds(&game)? - before,
        "ms",
    )])
}

pub fn games(bench: &Bench) -> Result<Vec<Line>> {
    let line = |id: &String| {
        let mut game = bench.program(
            id,
            &format!("--seed 1 --ticks {}", 5 * tick_rate(bench, id)?),
        )?;
        let running = Running::start(game.env("WINIT_X11_SCALE_FACTOR", "2"))?;
        // Starts a game that waits for a key, and makes a hard shot in one that waits for the mouse.
        let play = "windowfocus --sync key space key Right mousemove --window %1 900 300 mousedown 1 \
                    mousemove --window %1 100 500 sleep 1 mouseup 1";
        on_window(bench, &running, play)?;
        Ok(load(format!("{id} at display scale 2"), &running.finish()?))
    };
    bench.assignments.iter().map(line).collect()
}

pub fn snooker_break(bench: &Bench) -> Result<Vec<Line>> {
    let replay = bench.root.join("tests/bench/scenes/break.replay");
    // The replay ends five seconds after the shot.
    let mut game = bench.program("snooker", "--ticks 430 --last 5")?;
    game.arg("--replay")
        .arg(replay)
        .env("WINIT_X11_SCALE_FACTOR", "2");
    Ok(vec![load(
        "A full-power break in snooker, at display scale 2",
        &run(&mut game)?,
    )])
}

pub fn crowds(bench: &Bench) -> Result<Vec<Line>> {
    let sheet = bench.root.join("framework/tests/images/sprites");
    copy(&sheet, &bench.scratch.join("breakout/assets"))?;
    let line = |(measure, scene): (&str, _)| {
        let arguments = if measure.contains("at 60") {
            "--tick-rate 60 --ticks 300"
        } else {
            SHORT_RUN
        };
        Ok(load(measure, &run(&mut bench.scene(scene, arguments)?)?))
    };
    let scenes = [
        ("10,000 moving, see-through shapes", "shapes"),
        ("6,000 letters, changing on every tick", "text"),
        (
            "5,000 rotated sprites of 32x32, at 60 ticks a second",
            "sprites",
        ),
        (
            "1,000 rotated shapes and 20 rotated lines of text, at 60",
            "rotated",
        ),
        ("A moving gradient over the whole window, at 60", "gradient"),
        ("32 tones and a saved value on every tick, at 60", "tones"),
    ];
    scenes.into_iter().map(line).collect()
}

pub fn backdrop(bench: &Bench) -> Result<Vec<Line>> {
    let ticks = 5 * tick_rate(bench, "air-hockey")?;
    let game =
        Running::start(&mut bench.program("air-hockey", &format!("--seed 1 --ticks {ticks}"))?)?;
    on_window(bench, &game, "windowsize --sync 1920 1080")?;
    Ok(vec![load(
        "air-hockey resized to 1920x1080",
        &game.finish()?,
    )])
}

pub fn rewind(bench: &Bench) -> Result<Vec<Line>> {
    let line = |id: &String| {
        let arguments = format!(
            "--headless --ticks {} --last 0",
            600 * tick_rate(bench, id)?
        );
        let seconds = run(&mut bench.program(id, &arguments)?)?.seconds;
        Ok(Line::new(
            format!("Winding to ten minutes in: {id}"),
            seconds,
            "s",
        ))
    };
    bench.assignments.iter().map(line).collect()
}

pub fn gif(bench: &Bench) -> Result<Vec<Line>> {
    let line = |(length, ticks): (&str, u32)| {
        let usage = run(&mut bench.scene(
            "peers",
            &format!("--headless --ticks {ticks} --gif long.gif"),
        )?)?;
        let memory = format!("{:.0} MB", usage.megabytes);
        Ok(Line::new(format!("A GIF of {length}, 800x600"), usage.seconds, "s").remark(memory))
    };
    [("30 seconds", 600), ("ten minutes", 12_000)]
        .into_iter()
        .map(line)
        .collect()
}

/// How busy a game of five seconds kept the processor. If it fell behind, it took longer.
fn load(measure: impl Into<String>, usage: &Usage) -> Line {
    let remark = format!(
        "{:.0} MB, 5 s of play in {:.2} s",
        usage.megabytes, usage.seconds
    );
    Line::new(
        measure,
        usage.cpu_seconds / usage.seconds * 100.0,
        "% of a core",
    )
    .remark(remark)
}

fn tick_rate(bench: &Bench, id: &str) -> Result<u32> {
    let help = run(&mut bench.program(id, "--help")?)?.printed;
    let rate = help
        .split_once(" ticks a second")
        .and_then(|(before, _)| before.rsplit(' ').next());
    rate.and_then(|rate| rate.parse().ok())
        .context("--help does not give the tick rate")
}

fn on_window(bench: &Bench, game: &Running, actions: &str) -> Result<()> {
    let search = format!(
        "20 xdotool search --sync --all --onlyvisible --pid {} --name . {actions}",
        game.id()
    );
    run(bench.command("timeout").args(search.split_whitespace())).map(drop)
}

fn cpu_milliseconds(game: &Running) -> Result<f64> {
    let mut nanoseconds = 0.0;
    for thread in fs::read_dir(format!("/proc/{}/task", game.id()))? {
        let times = fs::read_to_string(thread?.path().join("schedstat"))?;
        nanoseconds += times.split(' ').next().unwrap_or_default().parse::<f64>()?;
    }
    Ok(nanoseconds / 1e6)
}
