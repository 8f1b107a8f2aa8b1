//! One run of the compiler or rustfmt, and whether the submission or the machine ended it.

use crate::error::IoContext;
use crate::{InternalError, Launcher};
use std::io::{self, BufRead, BufReader, Read};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

/// The interval at which a [`Monitor`](crate::Monitor) is polled.
pub const POLL_INTERVAL: Duration = Duration::from_millis(25);

const MAX_OUTPUT_BYTES: u64 = 32 << 20;

/// The lint with which rustc gives up on a `const` that never ends. It is capped along with all
/// others, so it is forced, and the process is killed when it appears.
pub const ENDLESS_CONST_LINT: &str = "long_running_const_eval";

/// `SIGILL`, `SIGTRAP`, `SIGABRT` and `SIGSEGV`.
const CRASH_SIGNALS: [i32; 4] = [4, 5, 6, 11];

/// `SIGXCPU` and `SIGXFSZ`.
const LIMIT_SIGNALS: [i32; 2] = [24, 25];

/// A panic, and Windows's access violation, stack overflow and abort.
const CRASH_CODES: [u32; 4] = [101, 0xC000_0005, 0xC000_00FD, 0xC000_0409];

/// How a process ended, where its input could be the cause.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Success,
    /// Exit code 1.
    Failure,
    Crash,
    LimitExceeded,
}

/// Returns how `command` ended, and its standard error.
///
/// # Errors
/// If it could not start, or something else killed it.
pub fn run_tool(
    command: &mut Command,
    launcher: &dyn Launcher,
) -> Result<(Exit, String), InternalError> {
    let program = command.get_program().to_owned();
    (command.stdin(Stdio::null()).stdout(Stdio::null())).stderr(Stdio::piped());
    let mut child = launcher.spawn(command).or_cannot("run", &program)?;
    let output = collect_output(&mut child, launcher);
    if !matches!(output, Ok(Some(_))) {
        let _ = child.kill();
    }
    let status = child.wait().or_cannot("run", &program)?;
    let Some(output) = output.or_cannot("run", &program)? else {
        return Ok((Exit::LimitExceeded, String::new()));
    };
    let exit = classify_status(status).ok_or_else(|| {
        let program = program.display();
        InternalError(format!(
            "{program} was killed, or could not start ({status}). Is the machine out of memory?"
        ))
    })?;
    Ok((exit, String::from_utf8_lossy(&output).into_owned()))
}

pub fn classify_signal(signal: i32) -> Option<Exit> {
    (CRASH_SIGNALS.contains(&signal).then_some(Exit::Crash)).or(LIMIT_SIGNALS
        .contains(&signal)
        .then_some(Exit::LimitExceeded))
}

fn classify_status(status: ExitStatus) -> Option<Exit> {
    #[cfg(unix)]
    if let Some(signal) = std::os::unix::process::ExitStatusExt::signal(&status) {
        return classify_signal(signal);
    }
    match status.code()?.cast_unsigned() {
        0 => Some(Exit::Success),
        1 => Some(Exit::Failure),
        code => CRASH_CODES.contains(&code).then_some(Exit::Crash),
    }
}

/// All of the standard error of `child`, or `None` as soon as it exceeds a limit.
fn collect_output(child: &mut Child, launcher: &dyn Launcher) -> io::Result<Option<Vec<u8>>> {
    let pipe = child.stderr.take().ok_or(io::ErrorKind::BrokenPipe)?;
    let (sender, receiver) = mpsc::channel();
    thread::Builder::new().spawn(move || sender.send(read_output(pipe)))?;
    let mut is_limit_exceeded = launcher.create_monitor(child.id());
    loop {
        match receiver.recv_timeout(POLL_INTERVAL) {
            Ok(output) => return output,
            Err(RecvTimeoutError::Timeout) if is_limit_exceeded()? => return Ok(None),
            Err(RecvTimeoutError::Timeout) => {}
            Err(error) => return Err(io::Error::other(error)),
        }
    }
}

fn read_output(pipe: impl Read) -> io::Result<Option<Vec<u8>>> {
    let (mut pipe, mut output) = (BufReader::new(pipe).take(MAX_OUTPUT_BYTES), Vec::new());
    let endless_const = format!(r#""code":{{"code":"{ENDLESS_CONST_LINT}""#);
    while let length @ 1.. = pipe.read_until(b'\n', &mut output)? {
        let line = String::from_utf8_lossy(&output[output.len() - length..]);
        if pipe.limit() == 0 || line.contains(&endless_const) {
            return Ok(None);
        }
    }
    Ok(Some(output))
}
