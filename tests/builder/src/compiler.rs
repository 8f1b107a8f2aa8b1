//! Calls of the compiler in one submission's directory, with their inputs audited.

use crate::cache::is_entry_intact;
use crate::diagnostic::{parse_errors, render};
use crate::error::IoContext;
use crate::fault::{check_system_errors, classify_linker_error};
use crate::files::write;
use crate::guard::{audit, is_portable_path};
use crate::process::{Exit, run_tool};
use crate::{Builder, Diagnostic, InternalError, Launcher};
use breakout_guest::limits::{MAX_MEMORY_SIZE, STACK_SIZE};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::SystemTime;
use std::{fs, io};

// Outputs are outside the crate's directory, so that no source can include them.
pub const MODULE: &str = "../game.wasm";
const DEP_INFO: &str = "../inputs.d";

/// With the stack, this exceeds the size from which glibc always maps fresh pages. So a new
/// instance costs only the pages that it touches.
const INITIAL_HEAP_SIZE: usize = 17 << 20;

const EMPTY_CRATE: &str = "extern crate breakout_framework; extern crate breakout_guest;";

/// How a call of the compiler ended, where the submission could be the cause.
pub enum Outcome {
    /// With these lines of JSON.
    Built(String),
    Rejected(Vec<Diagnostic>),
    /// It crashed twice, with no error about the code.
    Crashed,
    LimitExceeded,
    /// It read this path, which is no file of the submission. Its messages are discarded.
    ForeignInput(String),
}

/// Compiles the crate in one directory.
pub struct Compiler<'a> {
    builder: &'a Builder,
    launcher: &'a dyn Launcher,
    /// The modification time of the libraries' cache entry, when it was verified.
    library_time: Option<SystemTime>,
    pub directory: PathBuf,
    /// The files that were written, which are all that the compiler may read.
    paths: BTreeSet<String>,
    /// Whether any call has not built.
    pub has_failure: bool,
}

impl<'a> Compiler<'a> {
    pub fn new(builder: &'a Builder, launcher: &'a dyn Launcher) -> Result<Self, InternalError> {
        Ok(Compiler {
            builder,
            launcher,
            library_time: get_modification_time(&builder.ensure_libraries()?),
            directory: launcher.get_directory().join("crate"),
            paths: BTreeSet::new(),
            has_failure: false,
        })
    }

    /// A call of `rustc` or `clippy-driver`, on a crate that may use both support libraries.
    pub fn create_command(&self, tool: &str, edition: &str) -> Result<Command, InternalError> {
        let mut command = self.builder.create_command(tool, &self.directory)?;
        command.args(["--edition", edition, "--error-format=json"]);
        Ok(command)
    }

    /// Compiles to [`MODULE`].
    pub fn link(&mut self, mut command: Command) -> Result<Outcome, InternalError> {
        command.args(["--crate-type=cdylib", "-Cstrip=symbols", "-o", MODULE]);
        command.arg(format!(
            "-Clink-args=--threads=1 -z stack-size={STACK_SIZE} \
             --initial-heap={INITIAL_HEAP_SIZE} --max-memory={MAX_MEMORY_SIZE}"
        ));
        self.compile(command)
    }

    /// A failure is the submission's only if the libraries were intact throughout, and the
    /// toolchain can build something else.
    pub fn check_toolchain(&mut self) -> Result<(), InternalError> {
        const PATH: &str = "glue/empty.rs";
        self.write(PATH, EMPTY_CRATE)?;
        let mut command = self.create_command("rustc", "2024")?;
        command.arg(PATH);
        let outcome = self.link(command)?;
        let libraries = self.builder.get_library_directory();
        let reason = match outcome {
            // Another thread may have rebuilt a damaged entry meanwhile.
            _ if !is_entry_intact(libraries)
                || get_modification_time(libraries) != self.library_time =>
            {
                format!("{} changed during the build", libraries.display())
            }
            Outcome::Built(_) => return Ok(()),
            Outcome::Rejected(errors) => render(&errors),
            _ => "it crashed".to_owned(),
        };
        Err(InternalError(format!(
            "the compiler cannot build even an empty program: {reason}"
        )))
    }

    /// The errors of rustc's lexer in one file. Printing a crate's name expands no macro and
    /// loads no module, so `content` need not have passed the guard.
    pub fn find_lexical_errors(
        &mut self,
        path: &str,
        content: &[u8],
    ) -> Result<Vec<Diagnostic>, InternalError> {
        self.write(path, content)?;
        let mut command = self.create_command("rustc", "2024")?;
        command.args(["--print=crate-name", "--crate-name=game", path]);
        let (exit, messages) = run_tool(&mut command, self.launcher)?;
        check_system_errors(&messages, exit)?;
        Ok(parse_errors(&messages))
    }

    /// On Windows, this skips a `path` that the system forbids. The guard rejects any use of one.
    pub fn write(&mut self, path: &str, content: impl AsRef<[u8]>) -> Result<(), InternalError> {
        if cfg!(windows) && !is_portable_path(path) {
            return Ok(());
        }
        self.paths.insert(path.to_owned());
        write(&self.directory, path, content)
    }

    /// Runs `command`, which must report errors as JSON. A failure that points at no line of
    /// source counts only if it repeats.
    pub fn compile(&mut self, mut command: Command) -> Result<Outcome, InternalError> {
        command.arg(format!("--emit=link,dep-info={DEP_INFO}"));
        let mut outcome = self.compile_once(&mut command)?;
        let is_unexplained = match &outcome {
            Outcome::Rejected(errors) => errors.iter().all(|error| error.place.is_none()),
            outcome => matches!(outcome, Outcome::Crashed),
        };
        if is_unexplained {
            outcome = self.compile_once(&mut command)?;
        }
        self.has_failure |= !matches!(outcome, Outcome::Built(_));
        Ok(outcome)
    }

    fn compile_once(&self, command: &mut Command) -> Result<Outcome, InternalError> {
        let dep_info_path = self.directory.join(DEP_INFO);
        fs::write(&dep_info_path, "").or_cannot("write", &dep_info_path)?;
        let (exit, mut messages) = run_tool(command, self.launcher)?;
        if exit == Exit::LimitExceeded {
            return Ok(Outcome::LimitExceeded);
        }
        let dep_info = fs::read(&dep_info_path).or_cannot("read", &dep_info_path)?;
        let (dep_info, directory) = (
            String::from_utf8_lossy(&dep_info),
            self.directory.to_string_lossy(),
        );
        let is_permitted = |path: &str| self.paths.contains(path);
        if let Some(path) = audit::find_foreign_input(&dep_info, &directory, is_permitted) {
            return Ok(Outcome::ForeignInput(path));
        }
        if exit == Exit::Success {
            return match dep_info.is_empty() {
                true => Err(io::ErrorKind::UnexpectedEof.into()).or_cannot("read", dep_info_path),
                false => Ok(Outcome::Built(messages)),
            };
        }
        let has_errors = check_system_errors(&messages, exit)?;
        if dep_info.is_empty() {
            messages = audit::filter_messages(&messages, is_permitted);
        }
        let mut errors = parse_errors(&messages);
        for error in &mut errors {
            if error.place.is_none() && error.message.starts_with("linking with") {
                let error = classify_linker_error(error)?;
                return Ok(error.map_or(Outcome::Crashed, |it| Outcome::Rejected(vec![it])));
            }
            remove_directory_name(error, &self.directory);
        }
        Ok(match has_errors {
            true => Outcome::Rejected(errors),
            false => Outcome::Crashed,
        })
    }
}

/// The directory's number depends on what else is being built.
fn remove_directory_name(error: &mut Diagnostic, directory: &Path) {
    let directory = directory.to_string_lossy();
    for text in [&mut error.message, &mut error.rendered] {
        *text = text.replace(&*directory, ".");
    }
    if let Some(location) = &mut error.place {
        location.file = location.file.replace(&directory.replace('\\', "/"), ".");
    }
}

fn get_modification_time(path: &Path) -> Option<SystemTime> {
    fs::metadata(path).and_then(|it| it.modified()).ok()
}
