//! Catching a game's panics, and telling unwritten code from broken code.

use super::Callback;
use std::cell::{Cell, RefCell};
use std::fmt;
use std::panic::{self, PanicHookInfo};
use std::sync::Once;

/// A line of source code.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SourceLocation {
    /// The file, as the compiler named it.
    pub file: String,
    /// The line, counting from 1.
    pub line: u32,
}

impl fmt::Display for SourceLocation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}", self.file, self.line)
    }
}

/// Why a callback did not finish.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CallbackErrorKind {
    /// It reached `todo!()`. The other callbacks carry on.
    Unimplemented,
    /// It panicked. The game is stopped.
    Panic,
    /// It called `stop_with_error`. The game is stopped.
    Error,
    /// Its module was ended: it ran out of fuel, say. Only the module's host reports this.
    Killed,
}

/// A callback that did not finish.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CallbackError {
    /// What went wrong.
    pub kind: CallbackErrorKind,
    /// The callback that the engine was calling.
    pub callback: Callback,
    /// The panic's message, or the words inside `todo!()`.
    pub message: String,
    /// Where, if that is known.
    pub location: Option<SourceLocation>,
}

impl CallbackError {
    /// Whether both come from one line or, if that is not known, from one callback.
    pub fn has_origin_of(&self, other: &CallbackError) -> bool {
        self.location == other.location
            && (self.location.is_some() || self.callback == other.callback)
    }
}

impl fmt::Display for CallbackError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let verb = match self.kind {
            CallbackErrorKind::Unimplemented => "reached a todo!()",
            CallbackErrorKind::Panic => "panicked",
            CallbackErrorKind::Error => "stopped the game",
            CallbackErrorKind::Killed => "did not finish",
        };
        write!(f, "`{}` {verb}", self.callback)?;
        if let Some(location) = &self.location {
            write!(f, " at {location}")?;
        }
        if !self.message.is_empty() {
            write!(f, ": {}", self.message)?;
        }
        Ok(())
    }
}

thread_local! {
    static GUARDED: Cell<bool> = const { Cell::new(false) };
    static PANIC_LOCATION: RefCell<Option<SourceLocation>> = const { RefCell::new(None) };
    #[cfg(target_family = "wasm")]
    static PANIC_TEXT: Cell<Option<String>> = const { Cell::new(None) };
}

/// Runs some of a game's code. A panic in it prints nothing and comes back as a [`CallbackError`].
pub fn catch_panic<T>(callback: Callback, code: impl FnOnce() -> T) -> Result<T, CallbackError> {
    install_hook();
    let was_guarded = GUARDED.replace(true);
    let result = run_to_panic(callback, code);
    GUARDED.set(was_guarded);
    result.map_err(|text| describe(callback, &text))
}

/// The error is the panic's text.
#[cfg(not(target_family = "wasm"))]
fn run_to_panic<T>(_: Callback, code: impl FnOnce() -> T) -> Result<T, String> {
    panic::catch_unwind(panic::AssertUnwindSafe(code)).map_err(|payload| {
        let text = (payload.downcast_ref::<String>().map(String::as_str))
            .or(payload.downcast_ref::<&str>().copied());
        text.unwrap_or_default().to_owned()
    })
}

#[cfg(target_family = "wasm")]
fn run_to_panic<T>(callback: Callback, code: impl FnOnce() -> T) -> Result<T, String> {
    // A trap that the hook did not see is an abort, which must end the instance.
    super::trap::catch_trap(callback, code)
        .ok_or_else(|| PANIC_TEXT.take().unwrap_or_else(|| std::process::abort()))
}

fn describe(callback: Callback, panic_text: &str) -> CallbackError {
    let note = ["not yet implemented", "not implemented"]
        .iter()
        .find_map(|start| panic_text.strip_prefix(start));
    let (kind, message) = match note {
        Some(note) => (
            CallbackErrorKind::Unimplemented,
            note.trim_start_matches(": "),
        ),
        None => (CallbackErrorKind::Panic, panic_text),
    };
    CallbackError {
        kind,
        callback,
        message: message.to_owned(),
        location: PANIC_LOCATION.take(),
    }
}

/// Only the hook is told where a panic was. Panics outside [`catch_panic`] go on to the earlier hook.
fn install_hook() {
    static INSTALLED: Once = Once::new();
    INSTALLED.call_once(|| {
        let earlier = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            if GUARDED.get() {
                PANIC_LOCATION.set(find_location(info));
                #[cfg(target_family = "wasm")]
                PANIC_TEXT.set(Some(info.payload_as_str().unwrap_or_default().to_owned()));
            } else {
                earlier(info);
            }
        }));
    });
}

fn find_location(info: &PanicHookInfo) -> Option<SourceLocation> {
    let location = info.location()?;
    // The grader's build has no line numbers to look up, and may open no file to look for them.
    #[cfg(feature = "render")]
    if let Some(location) = super::trace::caller_in_game(location.file()) {
        return Some(location);
    }
    Some(SourceLocation {
        file: location.file().to_owned(),
        line: location.line(),
    })
}
