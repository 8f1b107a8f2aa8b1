//! Errors that a game has only as a module, where there are no files, threads or unwinding.

use super::host::RunState;
use breakout_framework::engine::{CallbackError, CallbackErrorKind};

const FILE_ADVICE: &str = "A game has no files while it is checked or marked. Keep a value such as \
    a high score with `frame.save_value` and `frame.load_value`, and read a file in `assets` with \
    `include_str!`";

const THREAD_ADVICE: &str = "A game has no threads while it is checked or marked. Do a part of the \
    work in each `step`, and to wait, count ticks";

const SYSTEM_ADVICE: &str = "A game cannot reach the operating system while it is checked or \
    marked. For random numbers, use `frame.random_between`";

/// Text from the standard library's messages, and the advice for it. The first match counts.
const ADVICE: [(&str, &str); 6] = [
    ("No such file or directory", FILE_ADVICE),
    ("not supported by WASI", FILE_ADVICE),
    ("failed to spawn thread", THREAD_ADVICE),
    ("code: 58, kind: Unsupported", THREAD_ADVICE),
    ("condvar wait not supported", THREAD_ADVICE),
    ("on this platform", SYSTEM_ADVICE),
];

/// The standard library's messages for a `RefCell` or a `Mutex` that is in use.
const LOCK_MESSAGES: [&str; 2] = ["RefCell already", "cannot recursively acquire mutex"];

/// Adds what to use instead, if `error` comes from something that a module lacks.
pub fn add_advice(error: &mut CallbackError, run: &RunState) {
    let by_message = ADVICE.iter().find(|(text, _)| error.message.contains(text));
    let by_callback = (run.file_callback == Some(error.callback)).then_some(FILE_ADVICE);
    if let Some(advice) = by_message.map(|(_, advice)| *advice).or(by_callback)
        && error.kind != CallbackErrorKind::Unimplemented
    {
        error.message = format!("{}. {advice}", error.message.trim_end_matches('.'));
    }
}

/// No destructor runs after a panic or a `todo!()`, so a borrow that was open then stays open. The
/// native game would not have the panic that follows, so it must not cost a mark. Returns the
/// explanation if `error` may be such a panic. `first` is the run's first panic or `todo!()`.
pub fn explain_leaked_borrow(error: &CallbackError, first: &CallbackError) -> Option<String> {
    let is_about_lock = |it: &CallbackError| LOCK_MESSAGES.iter().any(|m| it.message.contains(m));
    (is_about_lock(error) && !is_about_lock(first)).then(|| {
        format!(
            "{first}. The checks cannot carry on after that while a `RefCell` is borrowed or a \
             `Mutex` is locked ({error}). Write or fix the code at the first location"
        )
    })
}
