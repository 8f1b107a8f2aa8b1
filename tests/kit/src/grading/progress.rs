//! Showing how far a run has come.

use std::io::{IsTerminal, Write, stderr};
use std::sync::{Mutex, PoisonError};
use std::time::Instant;

const BAR_WIDTH: usize = 30;

/// A bar on a terminal, and a line for each tenth in a log.
pub(super) struct Progress {
    total: usize,
    done: Mutex<usize>,
    started: Instant,
    is_terminal: bool,
}

impl Progress {
    pub fn start(total: usize) -> Progress {
        let progress = Progress {
            total,
            done: Mutex::new(0),
            started: Instant::now(),
            is_terminal: stderr().is_terminal(),
        };
        progress.show(0);
        progress
    }

    pub fn advance(&self) {
        let mut done = self.done.lock().unwrap_or_else(PoisonError::into_inner);
        *done += 1;
        self.show(*done);
    }

    fn show(&self, done: usize) {
        let total = self.total;
        let mut line = format!("Graded {done} of {total}");
        if (1..total).contains(&done) {
            let seconds =
                self.started.elapsed().as_secs_f64() / done as f64 * (total - done) as f64;
            line += &match seconds {
                ..90.0 => format!(", about {:.0} s to go", seconds.ceil()),
                _ => format!(", about {:.0} min to go", seconds / 60.0),
            };
        }
        let text = if self.is_terminal {
            let bar = "#".repeat(BAR_WIDTH * done / total);
            let end = if done == total { "\n" } else { "" };
            format!("\r[{bar:BAR_WIDTH$}] {line:44}{end}")
        } else if done > 0 && 10 * done / total > 10 * (done - 1) / total {
            line + "\n"
        } else {
            return;
        };
        // A closed log is no reason to stop grading.
        stderr().write_all(text.as_bytes()).ok();
    }
}
