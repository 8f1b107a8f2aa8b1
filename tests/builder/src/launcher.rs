//! Where a submission is built, and how the compiler's processes are started.

use crate::InternalError;
use crate::error::IoContext;
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Child, Command};

/// Polled while a process runs. Returns whether it has exceeded a limit, and must be killed.
pub type Monitor = Box<dyn FnMut() -> io::Result<bool>>;

/// Provides one submission's directory, and starts the compiler and rustfmt in it.
pub trait Launcher {
    /// An empty directory. Each process's working directory is inside it.
    fn get_directory(&self) -> &Path;

    /// Starts a process. The same `command` may be passed again.
    fn spawn(&self, command: &mut Command) -> io::Result<Child> {
        command.spawn()
    }

    /// The monitor of a process that [`spawn`](Self::spawn) has started.
    fn create_monitor(&self, _process_id: u32) -> Monitor {
        Box::new(|| Ok(false))
    }
}

/// Starts processes with no limit on time or memory, as cargo does.
#[derive(Debug)]
pub struct Unconfined(Scratch);

impl Unconfined {
    /// Creates a [`Scratch`] directory in `cache`.
    pub fn new(cache: &Path) -> Result<Unconfined, InternalError> {
        Scratch::new(&cache.join("scratch")).map(Unconfined)
    }
}

impl Launcher for Unconfined {
    fn get_directory(&self) -> &Path {
        self.0.path()
    }
}

/// A numbered directory that is locked, and removed when this is dropped. What a killed process
/// leaves behind is removed by the next one to take its number.
#[derive(Debug)]
pub struct Scratch {
    path: PathBuf,
    _lock: File,
}

impl Scratch {
    /// Takes the lowest number in `parent` that is not locked, and whose directory can be emptied.
    pub fn new(parent: &Path) -> Result<Scratch, InternalError> {
        fs::create_dir_all(parent).or_cannot("create", parent)?;
        let parent = std::path::absolute(parent).or_cannot("find", parent)?;
        let mut number = 0;
        loop {
            let path = parent.join(number.to_string());
            number += 1;
            let lock_path = path.with_extension("lock");
            let lock = File::create(&lock_path).or_cannot("create", &lock_path)?;
            match lock.try_lock() {
                Err(TryLockError::WouldBlock) => continue,
                Err(TryLockError::Error(error)) => return Err(error).or_cannot("lock", lock_path),
                Ok(()) => {}
            }
            // Windows keeps a directory while any program has a file in it open.
            let removal = fs::remove_dir_all(&path);
            let is_new = removal.is_err_and(|error| error.kind() == io::ErrorKind::NotFound);
            match fs::create_dir(&path) {
                Ok(()) => return Ok(Scratch { path, _lock: lock }),
                Err(error) if is_new => return Err(error).or_cannot("create", path),
                Err(_) => {}
            }
        }
    }

    /// The directory.
    pub fn path(&self) -> &Path {
        &self.path
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.path);
    }
}
