//! Renaming a file or a directory that another program may have open.

use std::path::Path;
use std::time::Duration;
use std::{fs, io, thread};

/// The delays double from 1 ms, and total about 8 s.
const MAX_RETRY_COUNT: u32 = 13;

/// `ERROR_ACCESS_DENIED`, `ERROR_SHARING_VIOLATION` and `ERROR_LOCK_VIOLATION`.
const WINDOWS_IN_USE_CODES: [i32; 3] = [5, 32, 33];

/// [`fs::rename`], retried on Windows, where antivirus software briefly opens every new file.
pub fn rename(from: impl AsRef<Path>, to: impl AsRef<Path>) -> io::Result<()> {
    match cfg!(windows) {
        true => retry_while_in_use(|| fs::rename(&from, &to)),
        false => fs::rename(from, to),
    }
}

fn retry_while_in_use(mut operation: impl FnMut() -> io::Result<()>) -> io::Result<()> {
    for retry_index in 0..MAX_RETRY_COUNT {
        match operation() {
            Err(error) if WINDOWS_IN_USE_CODES.contains(&error.raw_os_error().unwrap_or(0)) => {
                thread::sleep(Duration::from_millis(1 << retry_index));
            }
            result => return result,
        }
    }
    operation()
}

#[test]
fn only_a_file_in_use_is_retried() {
    let run = |codes: &[i32]| {
        let mut errors = codes.iter().copied().map(io::Error::from_raw_os_error);
        retry_while_in_use(|| errors.next().map_or(Ok(()), Err)).map_err(|it| it.raw_os_error())
    };
    assert_eq!(run(&[32, 5, 33]), Ok(()));
    assert_eq!(run(&[32, 2]), Err(Some(2)));
}
