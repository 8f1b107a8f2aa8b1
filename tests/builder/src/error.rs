//! Failures of the machine or the kit, which are never a submission's fault.

use std::path::Path;
use std::{fmt, io};

/// The grader itself failed. The text says why, and what to do where that is known.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InternalError(pub String);

impl fmt::Display for InternalError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for InternalError {}

pub trait IoContext<T> {
    /// Names the operation that failed, as in `.or_cannot("write", path)`.
    fn or_cannot(self, verb: &str, path: impl AsRef<Path>) -> Result<T, InternalError>;
}

impl<T> IoContext<T> for io::Result<T> {
    fn or_cannot(self, verb: &str, path: impl AsRef<Path>) -> Result<T, InternalError> {
        let path = path.as_ref().display();
        self.map_err(|error| InternalError(format!("cannot {verb} {path}: {error}")))
    }
}
