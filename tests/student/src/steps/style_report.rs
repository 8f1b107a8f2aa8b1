//! The style mark, and all else that only the grader's build can tell a student before handing in.

use super::apart;
use crate::readiness::Readiness;
use crate::style::{Code, Progress, Style};
use crate::submission::Files;
use crate::terminal::{Terminal, Tone};
use breakout_builder::Build;
use breakout_harness::{Status, Suite, judge};
use std::error::Error;

/// Prints the style mark. The result is `Finished` unless the grader's build shows otherwise.
pub fn print(suite: &Suite, files: &Files, build: &mut Build, terminal: Terminal) -> Readiness {
    print_assessment(suite, files, build, terminal).unwrap_or_else(|error| {
        let heading = "Style: cannot be worked out on this computer";
        print_problem(heading, &error.to_string(), terminal);
        Readiness::Finished
    })
}

fn print_assessment(
    suite: &Suite,
    files: &Files,
    build: &mut Build,
    terminal: Terminal,
) -> Result<Readiness, Box<dyn Error>> {
    let game = match &mut build.game {
        Ok(game) => game,
        Err(failure) => {
            print_problem(apart::CANNOT_BUILD, &failure.reason, terminal);
            for error in failure.errors.iter().take(1) {
                terminal.field("First error", &apart::summarize_error(error));
                terminal.say("");
            }
            return Ok(Readiness::NoGraderBuild);
        }
    };
    game.set_echo(false);
    game.reset_fuel();
    let progress = Progress::measure(game, suite);
    let undecided = (judge(game, suite, &[], 0).rules.iter())
        .filter_map(|rule| rule.deciding_check())
        .find(|outcome| Status::of(&outcome.verdict) == Status::Undecided)
        .and_then(|outcome| outcome.verdict.clone().err());
    // Without clippy the module was built with no lints.
    build.toolchain().installed("clippy-driver")?;
    let code = Code::read(files);
    let unformatted =
        code.unformatted(&build.get_format_directory(), |given| build.rustfmt(given))?;
    print_style(&code.mark(progress, &build.messages, unformatted), terminal);
    Ok(match undecided {
        Some(objection) => {
            let heading = "The grader cannot judge your game";
            print_problem(heading, &objection.to_string(), terminal);
            Readiness::NotMarked
        }
        None if progress.done_count == 0 => Readiness::NoStepDone,
        None => Readiness::Finished,
    })
}

fn print_problem(heading: &str, reason: &str, terminal: Terminal) {
    terminal.say(terminal.tint(Tone::Bad, heading) + "\n");
    terminal.field("Because", reason);
    terminal.say("");
}

fn print_style(style: &Style, terminal: Terminal) {
    let is_short = style.share() < 1.0;
    let heading = match style.progress.is_undecided() {
        true => "Style: no mark yet".to_owned(),
        false => format!("Style: {:.0}% of its marks", style.share() * 100.0),
    };
    let tone = if is_short { Tone::Strong } else { Tone::Good };
    terminal.say(terminal.tint(tone, &heading) + "\n");
    for deduction in &style.deductions {
        let cost = match deduction.cost {
            0 => "capped".to_owned(),
            cost => format!("-{cost}%"),
        };
        let (file, line, name) = (&deduction.file, deduction.line, deduction.name);
        terminal.field(&cost, &format!("{file}:{line} ({name})"));
        terminal.field("", &deduction.message);
    }
    if let Some(note) = style.progress.describe_shortfall() {
        terminal.field("Unfinished", &note);
    }
    if is_short {
        terminal.say("");
    }
}
