//! A fault of the machine is an `InternalError`, and never a `BuildFailure` or a dropped probe.

use crate::common::*;
use breakout_builder::{Build, InternalError, Job, Launcher, Unconfined};
use std::cell::Cell;
use std::io;
use std::path::Path;
use std::process::{Child, Command};

/// Calls `fault` in place of starting the processes whose index `is_faulty` accepts.
struct FaultyLauncher<F> {
    scratch: Unconfined,
    spawn_count: Cell<usize>,
    is_faulty: fn(usize) -> bool,
    fault: F,
}

impl<F: Fn(&mut Command) -> io::Result<Child>> Launcher for FaultyLauncher<F> {
    fn get_directory(&self) -> &Path {
        self.scratch.get_directory()
    }

    fn spawn(&self, command: &mut Command) -> io::Result<Child> {
        match (self.is_faulty)(self.spawn_count.replace(self.spawn_count.get() + 1)) {
            true => (self.fault)(command),
            false => command.spawn(),
        }
    }
}

fn build_reference(
    is_faulty: fn(usize) -> bool,
    fault: impl Fn(&mut Command) -> io::Result<Child> + 'static,
) -> Result<Build, InternalError> {
    let job = Job {
        files: &reference(),
        suite: &suite(&[]),
        lint_arguments: &[],
    };
    let launcher = FaultyLauncher {
        scratch: Unconfined::new(&cache()).unwrap(),
        spawn_count: Cell::new(0),
        is_faulty,
        fault,
    };
    BUILDER.build(&job, Box::new(launcher))
}

#[track_caller]
fn assert_internal_error(result: Result<Build, InternalError>, expected: &str) {
    let InternalError(text) = result.err().expect("there is no build");
    assert!(text.contains(expected), "{text}");
}

#[test]
fn a_killed_compiler_is_an_internal_error() {
    let kill = |command: &mut Command| {
        let mut child = command.spawn()?;
        child.kill().map(|()| child)
    };
    assert_internal_error(build_reference(|index| index == 0, kill), "was killed");
}

#[test]
fn a_compiler_that_cannot_start_is_an_internal_error() {
    let fail = |_: &mut Command| Err(io::ErrorKind::OutOfMemory.into());
    assert_internal_error(build_reference(|_| true, fail), "cannot run");
}

#[cfg(unix)]
mod scripted {
    use super::*;
    use std::process::Stdio;

    /// A fault in which a shell runs `script` in place of the compiler.
    fn run_script(script: String) -> impl Fn(&mut Command) -> io::Result<Child> {
        move |_| {
            Command::new("sh")
                .args(["-c", &script])
                .stderr(Stdio::piped())
                .spawn()
        }
    }

    fn print_error(
        message: &str,
        spans: &str,
    ) -> impl Fn(&mut Command) -> io::Result<Child> + use<> {
        run_script(format!(
            r#"echo '{{"level":"error","message":"{message}","rendered":"{message}","spans":[{spans}]}}' >&2; exit 1"#
        ))
    }

    const SPAN: &str = r#"{"is_primary":true,"file_name":"src/lib.rs","line_start":1}"#;

    #[test]
    fn a_system_error_in_one_call_is_an_internal_error() {
        for (message, spans) in [
            ("could not write output: No space left on device", ""),
            ("linking with `rust-lld` failed: signal: 9 (SIGKILL)", ""),
            ("linking with `rust-lld` failed: exit code: 1", ""),
            (
                "couldn\\u0027t read `src/ball.rs`: Input/output error (os error 5)",
                SPAN,
            ),
        ] {
            let result = build_reference(|index| index == 0, print_error(message, spans));
            assert_internal_error(result, "the compiler failed");
        }
    }

    #[test]
    fn an_error_that_any_code_would_get_is_an_internal_error() {
        let result = build_reference(|_| true, print_error("cannot find crate", SPAN));
        assert_internal_error(result, "even an empty program");
    }

    #[test]
    fn a_crash_that_does_not_repeat_costs_nothing() {
        let build = build_reference(
            |index| index == 0,
            run_script("ulimit -c 0; kill -SEGV $$".into()),
        );
        assert!(build.unwrap().game.is_ok());
    }

    #[test]
    fn endless_output_is_the_submission_s_failure() {
        let build = build_reference(
            |index| index == 0,
            run_script("exec cat /dev/zero >&2".into()),
        );
        let failure = build.unwrap().game.err().unwrap();
        assert!(
            failure.reason.contains("ran out of time or memory"),
            "{failure}"
        );
    }
}
