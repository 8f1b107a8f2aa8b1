//! A template's `cargo test`.
//!
//! It compiles the sources to the module that the grader would make, and runs the checks on that.

mod apart;
mod explain;
mod live;
mod message;
mod options;
mod own_tests;
mod player;
mod report;
mod style_report;

pub use live::run_live;

use crate::readiness::Readiness;
use crate::submission;
use crate::terminal::Terminal;
use breakout_framework::BreakoutMvc;
use breakout_harness::Suite;
use options::{Mode, Options};
use player::Findings;
use report::Report;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs, process};

/// Tries the game `G` on each step of an assignment, reports, and ends the program: with success
/// only if nothing is left to do. It is the whole `main` of a test with `harness = false`.
///
/// The game is compiled anew from `src`. Naming `G` has Cargo report its errors first.
pub fn run_steps<G: BreakoutMvc + Default + 'static>(suite: &'static Suite) -> ! {
    let options = Options::parse(env::args_os().skip(1).map(|a| a.to_string_lossy().into()));
    let folder = env::var_os("CARGO_MANIFEST_DIR").map_or(PathBuf::from("."), PathBuf::from);
    let readiness = lead(suite, &options, &folder).unwrap_or_else(|error| {
        // `cargo submit` discards standard error.
        Terminal::detect().say(format!("The checks could not run: {error}."));
        Readiness::Unfinished
    });
    // Only `cargo submit` expects codes other than the test runner's.
    process::exit(match options.is_submitting {
        true => readiness as i32,
        false => readiness.min(Readiness::Unfinished) as i32,
    })
}

fn lead(suite: &Suite, options: &Options, folder: &Path) -> Result<Readiness, Box<dyn Error>> {
    let terminal = options.color.unwrap_or_else(Terminal::detect);
    let (steps, wants_time_log) = (options.steps(suite), options.wants_time_log());
    let files = submission::read(folder)?;
    let runs_own_tests = matches!(options.mode, Mode::Run) && !options.is_submitting;
    let do_own_tests_pass = !(runs_own_tests && own_tests::has_tests(&files, "src/"))
        || own_tests::run_library_tests(folder)?;
    let mut readiness = Readiness::Finished;
    match &options.mode {
        Mode::WriteModule(path) => {
            let build = apart::build(suite, &files, folder)?;
            if let Err(failure) = build.game {
                terminal.say(failure.to_string());
                return Ok(Readiness::NoGraderBuild);
            }
            fs::write(path, build.module)?;
        }
        Mode::Help => terminal.say(options::HELP),
        Mode::List => {
            (steps.iter()).for_each(|number| terminal.say(format!("step_{number:02}: test")));
            if wants_time_log {
                terminal.say("time_log: test");
            }
        }
        Mode::Run if steps.is_empty() && options.wants_style() => {
            let mut build = apart::build(suite, &files, folder)?;
            style_report::print(suite, &files, &mut build, terminal);
        }
        // The name may be that of a test of the student's own, so this is no failure.
        Mode::Run if steps.is_empty() && !wants_time_log => {
            if !own_tests::has_tests(&files, "") {
                let step_count = suite.steps.len();
                terminal.say(format!(
                    "No step was chosen. The steps are 1 to {step_count}; try `cargo test 1`."
                ));
            }
        }
        Mode::Run => {
            let (mut findings, mut build) = (Findings::default(), None);
            if !steps.is_empty() {
                findings = match &mut build.insert(apart::build(suite, &files, folder)?).game {
                    Ok(game) => {
                        game.set_echo(options.shows_output);
                        player::play(game, suite, &steps, folder)
                    }
                    Err(failure) => Findings::from_build_failure(failure, &steps),
                };
            }
            let report = Report {
                suite,
                steps: findings.steps,
                panic: findings.panic,
                time_log: wants_time_log.then(|| submission::parse_time_log(&files)),
                terminal,
            };
            report.print(options.is_quiet);
            if !options.is_submitting {
                report.print_next();
            }
            readiness = match report.is_finished() {
                true => Readiness::Finished,
                false => Readiness::Unfinished,
            };
            if let Some(build) = build.as_mut().filter(|_| options.wants_style()) {
                readiness = readiness.max(style_report::print(suite, &files, build, terminal));
            }
        }
    }
    if !do_own_tests_pass {
        terminal.say("One of your own tests fails; see above. That costs no marks.\n");
        readiness = readiness.max(Readiness::Unfinished);
    }
    Ok(readiness)
}
