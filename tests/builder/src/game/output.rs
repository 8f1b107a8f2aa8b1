//! What a game prints.

use std::collections::VecDeque;
use std::mem;

const MAX_LINE_COUNT: usize = 6;
const MAX_LINE_BYTES: usize = 100;

/// The end of what a game printed. Empty lines are left out, and long ones are truncated.
#[derive(Debug, Default)]
pub struct Output {
    line_count: usize,
    last_lines: VecDeque<String>,
    partial_line: Vec<u8>,
}

impl Output {
    /// The last few lines, and how many there were in all.
    pub fn into_last_lines(mut self) -> (Vec<String>, usize) {
        self.end_line();
        (self.last_lines.into(), self.line_count)
    }

    pub(super) fn write(&mut self, bytes: &[u8]) {
        for (index, part) in bytes.split(|&byte| byte == b'\n').enumerate() {
            if index > 0 {
                self.end_line();
            }
            let room = MAX_LINE_BYTES - self.partial_line.len();
            self.partial_line.extend(part.iter().take(room));
        }
    }

    fn end_line(&mut self) {
        if self.partial_line.is_empty() {
            return;
        }
        if self.last_lines.len() == MAX_LINE_COUNT {
            self.last_lines.pop_front();
        }
        let line = mem::take(&mut self.partial_line);
        self.last_lines
            .push_back(String::from_utf8_lossy(&line).into());
        self.line_count += 1;
    }
}
