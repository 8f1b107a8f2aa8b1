//! Naming and ending a callback that never returns.

use super::reporter::say;
use crate::engine::{Callback, Progress};
use std::time::{Duration, Instant};
use std::{process, thread};

/// The time after which a callback is named.
const WARNING_TIMEOUT: Duration = Duration::from_secs(2);

/// The time after which the program is ended. An endless loop that adds to a list would
/// otherwise take all the computer's memory.
const EXIT_TIMEOUT: Duration = Duration::from_secs(5);

const IDLE_PERIOD: Duration = Duration::from_secs(1);
const BUSY_PERIOD: Duration = Duration::from_millis(50);

/// A sleep that ends this late means that the whole process was stopped, as at a breakpoint.
const MAX_OVERSLEEP: Duration = Duration::from_millis(500);

/// Watches the calling thread's games from another thread.
pub(super) fn start(exit_code: i32) {
    let progress = Progress::of_this_thread();
    // A game runs just as well where no thread can be had.
    _ = thread::Builder::new().spawn(move || {
        let callback = wait_for_endless_call(&progress);
        say(&format!(
            "error: gave up on `{callback}` after {} seconds",
            EXIT_TIMEOUT.as_secs()
        ));
        process::exit(exit_code);
    });
}

fn wait_for_endless_call(progress: &Progress) -> Callback {
    let mut debugged_call = None;
    loop {
        let was_stopped = sleep_and_detect_stop(IDLE_PERIOD);
        let call = progress.running();
        if was_stopped {
            debugged_call = call;
        }
        let mut elapsed = Duration::ZERO;
        while let Some((callback, _)) = call
            && call != debugged_call
            && call == progress.running()
        {
            if elapsed == EXIT_TIMEOUT {
                return callback;
            }
            if elapsed == WARNING_TIMEOUT {
                say(&format!(
                    "warning: `{callback}` has not returned for {} seconds, so the game is frozen. \
                     Look for a loop that never ends, there or in what it calls.",
                    elapsed.as_secs()
                ));
            }
            if sleep_and_detect_stop(BUSY_PERIOD) {
                debugged_call = call;
            }
            elapsed += BUSY_PERIOD;
        }
    }
}

fn sleep_and_detect_stop(period: Duration) -> bool {
    let start = Instant::now();
    thread::sleep(period);
    start.elapsed() > period + MAX_OVERSLEEP
}
