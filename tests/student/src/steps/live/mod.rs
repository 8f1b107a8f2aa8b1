//! A template's `cargo live`: the game's module in a window, rebuilt and checked on every save.

mod progress;
mod simulation;

use super::apart;
use crate::submission::{self, Files};
use crate::terminal::Terminal;
use breakout_builder::{Builder, Job, Unconfined, files_under};
use breakout_framework::display::DisplaySink;
use breakout_framework::live::{self, BuildError, LiveEvent, ModuleProgram};
use breakout_harness::Suite;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;
use std::{env, process, thread};

/// Polling works on every file system, and a game's sources take microseconds to read.
const POLL_PERIOD: Duration = Duration::from_millis(20);

/// Plays the game in `src` until its window is closed. It is the whole `main` of `tests/live.rs`.
/// `sink` is the second display, for a game that has one.
pub fn run_live(suite: &'static Suite, sink: Option<Box<dyn DisplaySink>>) {
    let directory = env::var_os("CARGO_MANIFEST_DIR").map_or(PathBuf::from("."), PathBuf::from);
    let mut compiler = Compiler::new(suite, directory).unwrap_or_else(|error| {
        eprintln!("error: {error}");
        process::exit(1)
    });
    let Ok(program) = compiler.compile() else {
        process::exit(1)
    };
    live::run_live(program, sink, Box::new(|| start_threads(compiler)));
}

fn start_threads(mut compiler: Compiler) -> Receiver<LiveEvent> {
    let (events, receiver) = mpsc::channel();
    let (check_requests, requests) = mpsc::channel();
    let (suite, directory, check_events) =
        (compiler.suite, compiler.directory.clone(), events.clone());
    thread::spawn(move || run_checks(suite, &directory, &requests, &check_events));
    thread::spawn(move || {
        _ = check_requests.send(());
        loop {
            compiler.wait_for_change();
            let result = compiler.compile();
            let is_built = result.is_ok();
            _ = events.send(result.map_or_else(LiveEvent::BuildFailed, LiveEvent::Reloaded));
            if is_built {
                _ = check_requests.send(());
            }
        }
    });
    receiver
}

fn run_checks(
    suite: &Suite,
    directory: &Path,
    requests: &Receiver<()>,
    events: &Sender<LiveEvent>,
) {
    let mut is_stale = false;
    while is_stale || requests.recv().is_ok() {
        let result = progress::check_steps(suite, directory);
        is_stale = requests.try_iter().count() > 0;
        match result {
            _ if is_stale => {}
            Ok(progress) => _ = events.send(LiveEvent::Checked(progress)),
            Err(error) => Terminal::detect().say(format!("The checks could not run: {error}.")),
        }
    }
}

struct Compiler {
    suite: &'static Suite,
    directory: PathBuf,
    builder: Builder,
    /// The files in `src` at the last compile.
    sources: Option<Files>,
}

impl Compiler {
    fn new(suite: &'static Suite, directory: PathBuf) -> Result<Compiler, Box<dyn Error>> {
        let builder = apart::open_builder(&directory)?;
        Ok(Compiler {
            suite,
            directory,
            builder,
            sources: None,
        })
    }

    fn read_sources(&self) -> Option<Files> {
        files_under(&self.directory, "src").ok()
    }

    fn wait_for_change(&self) {
        while self.read_sources() == self.sources {
            thread::sleep(POLL_PERIOD);
        }
    }

    /// The terminal gets every error in full.
    fn compile(&mut self) -> Result<ModuleProgram, BuildError> {
        self.sources = self.read_sources();
        self.build_module().unwrap_or_else(|error| {
            eprintln!("error: {error}");
            Err(BuildError {
                location: String::new(),
                message: error.to_string(),
            })
        })
    }

    /// Lints and probes are left to the checks' own build, which nobody waits for.
    fn build_module(&self) -> Result<Result<ModuleProgram, BuildError>, Box<dyn Error>> {
        let job = Job {
            files: &submission::read(&self.directory)?,
            suite: &Suite {
                probes: &[],
                ..*self.suite
            },
            lint_arguments: &[],
        };
        let launcher = Unconfined::new(&apart::find_cache_directory(&self.directory))?;
        let build = self.builder.build(&job, Box::new(launcher))?;
        let Err(failure) = build.game else {
            return Ok(Ok(simulation::create_program(build.module)));
        };
        eprintln!("\n{failure}\n");
        let first_error = failure.errors.first();
        let location = first_error.and_then(|error| error.place.as_ref());
        Ok(Err(BuildError {
            location: location.map(ToString::to_string).unwrap_or_default(),
            message: first_error.map_or(failure.reason.clone(), |error| error.message.clone()),
        }))
    }
}
