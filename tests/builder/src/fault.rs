//! Separating the machine's faults from the submission's, in the compiler's messages.

use crate::diagnostic::parse_errors;
use crate::process::{Exit, classify_signal};
use crate::{Diagnostic, InternalError};

/// How the operating system's errors appear in rustc's and LLVM's messages.
const SYSTEM_ERROR_TEXTS: [&str; 7] = [
    "os error",
    "no space",
    "not enough space",
    "quota exceeded",
    "io failure",
    "input/output error",
    "permission denied",
];

/// The errors from opening a path that names no file: not found, on Unix and on Windows, not a
/// directory, is a directory, and name too long.
const BAD_PATH_CODES: [&str; 6] = ["2)", "3)", "20)", "21)", "36)", "63)"];

/// Fails if the machine caused the failure in `messages`. Returns whether they hold any error.
pub fn check_system_errors(messages: &str, exit: Exit) -> Result<bool, InternalError> {
    let errors = parse_errors(messages);
    let is_system_error = |text: &str| {
        let text = text.to_lowercase();
        SYSTEM_ERROR_TEXTS.iter().any(|it| text.contains(it))
    };
    let from_errors = errors.iter().find_map(|error| match &error.place {
        None => (error.rendered.lines()).find(|line| is_system_error(line)),
        Some(_) if error.message.starts_with("permission denied when") => Some(&*error.message),
        Some(_) => {
            let (start, code) = error.message.rsplit_once("(os error ")?;
            let is_read_error =
                start.starts_with("couldn't read") && !BAD_PATH_CODES.contains(&code);
            is_read_error.then_some(error.message.as_str())
        }
    });
    let mut plain_lines = messages.lines().filter(|line| !line.starts_with('{'));
    match from_errors.or_else(|| plain_lines.find(|line| is_system_error(line))) {
        Some(line) => Err(InternalError(format!(
            "the compiler failed: {}",
            line.trim()
        ))),
        // This is also how a killed process ends on Windows.
        None if errors.is_empty() && exit == Exit::Failure => Err(InternalError(
            "the compiler was killed, or failed without an error message".into(),
        )),
        None => Ok(!errors.is_empty()),
    }
}

/// The linker's own error, or `None` if it crashed or exceeded a limit.
///
/// rustc's text has the linker's whole command line, with paths that differ from run to run.
pub fn classify_linker_error(error: &Diagnostic) -> Result<Option<Diagnostic>, InternalError> {
    let signal = (error.message.split_once("signal: "))
        .and_then(|(_, rest)| rest.split(' ').next()?.parse().ok());
    let reason = (error.rendered.lines()).find_map(|line| Some(line.split_once("lld: error: ")?.1));
    match (signal.and_then(classify_signal), reason) {
        (Some(_), _) => Ok(None),
        (None, Some(reason)) => Ok(Some(Diagnostic::new(reason, None))),
        (None, None) => Err(InternalError(format!(
            "the compiler failed: {}",
            error.message
        ))),
    }
}
