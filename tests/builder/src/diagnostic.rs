//! What the compiler said, and why a submission has no game.

use crate::Files;
use breakout_framework::engine::SourceLocation;
use jzon::JsonValue;
use std::fmt;

/// A beginner fixes the first few errors, and the rest often follow from those.
const MAX_SHOWN_ERRORS: usize = 10;

/// The characters kept of one error. A line of source can be any length.
const MAX_ERROR_LENGTH: usize = 3000;

/// One error from the compiler.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    /// Such as `E0308`.
    pub code: Option<String>,
    /// Its first line.
    pub message: String,
    /// Where it is, with a path such as `src/ball.rs`.
    pub place: Option<SourceLocation>,
    /// All of it, as the compiler prints it.
    pub rendered: String,
}

impl Diagnostic {
    /// An error that is not in the compiler's own words, rendered like one that is.
    pub(crate) fn new(message: &str, location: Option<SourceLocation>) -> Diagnostic {
        let arrow = location.as_ref().map(|it| format!("\n --> {it}"));
        Diagnostic {
            code: None,
            message: message.to_owned(),
            place: location,
            rendered: format!("error: {message}{}", arrow.unwrap_or_default()),
        }
    }
}

/// Why there is no game to play. This is the student's doing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BuildFailure {
    /// A sentence or two for the student.
    pub reason: String,
    /// The compiler's errors, if it gave any.
    pub errors: Vec<Diagnostic>,
}

impl BuildFailure {
    pub(crate) fn new(reason: impl Into<String>, errors: Vec<Diagnostic>) -> BuildFailure {
        let reason = reason.into();
        BuildFailure { reason, errors }
    }

    /// For errors in the student's own files.
    pub(crate) fn from_errors(errors: Vec<Diagnostic>, files: &Files) -> BuildFailure {
        let reason = match errors.iter().find_map(|error| foreign_crate(error, files)) {
            Some(name) => format!(
                "The code uses `{name}`, which is not one of its own modules. A submission cannot \
                 use another crate: only `std` and `breakout_framework` are there, whatever \
                 Cargo.toml says. For random numbers, use `frame.random_between(low, high)`."
            ),
            None => "The code does not compile.".to_owned(),
        };
        BuildFailure { reason, errors }
    }
}

impl fmt::Display for BuildFailure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.reason)?;
        if !self.errors.is_empty() {
            write!(f, "\n\n{}", render(&self.errors))?;
        }
        Ok(())
    }
}

pub fn render(errors: &[Diagnostic]) -> String {
    let shown = errors.iter().take(MAX_SHOWN_ERRORS);
    let mut parts: Vec<String> = shown.map(|error| error.rendered.clone()).collect();
    if errors.len() > MAX_SHOWN_ERRORS {
        parts.push(format!("...and {} more.", errors.len() - MAX_SHOWN_ERRORS));
    }
    parts.join("\n\n")
}

/// The errors among the compiler's lines of JSON.
pub fn parse_errors(messages: &str) -> Vec<Diagnostic> {
    (messages.lines())
        .filter_map(|line| jzon::parse(line).ok())
        .filter(|message| message["level"] == "error")
        .filter_map(|message| diagnostic(&message))
        .filter(|error| !error.message.starts_with("aborting due to"))
        .collect()
}

fn diagnostic(message: &JsonValue) -> Option<Diagnostic> {
    let start_of = |field: &str| {
        let text = message[field].as_str()?.trim_end();
        Some(text.chars().take(MAX_ERROR_LENGTH).collect())
    };
    let span = message["spans"]
        .members()
        .find(|span| span["is_primary"] == true);
    Some(Diagnostic {
        code: message["code"]["code"].as_str().map(str::to_owned),
        message: start_of("message")?,
        place: span.and_then(place),
        rendered: start_of("rendered")?,
    })
}

/// An error inside a macro is placed where the macro was used.
fn place(mut span: &JsonValue) -> Option<SourceLocation> {
    while span["expansion"]["span"].is_object() {
        span = &span["expansion"]["span"];
    }
    Some(SourceLocation {
        file: span["file_name"].as_str()?.replace('\\', "/"),
        line: span["line_start"].as_u32()?,
    })
}

fn foreign_crate<'a>(error: &'a Diagnostic, files: &Files) -> Option<&'a str> {
    const LEADS: [&str; 3] = [
        "unlinked crate `",
        "can't find crate for `",
        "missing a crate named `",
    ];
    let (_, rest) = LEADS
        .iter()
        .find_map(|lead| error.rendered.split_once(lead))?;
    let (name, _) = rest.split_once('`')?;
    let is_module = |path: &String| path.split(['/', '.']).any(|part| part == name);
    (!files.keys().any(is_module)).then_some(name)
}
