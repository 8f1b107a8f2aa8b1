//! From a submission's files to its game.
//!
//! Nearly always, one call lints the library, and compiles and links it with the glue and every
//! probe. If that fails for any reason, the library is built by itself as cargo would build it,
//! and then linked with whichever probes fit it.

use crate::compiler::{Compiler, MODULE, Outcome};
use crate::error::IoContext;
use crate::files::mention;
use crate::glue::{self, GLUE, Library, ROOT, ROOT_ENDING};
use crate::guard::{self, Violation};
use crate::process::{ENDLESS_CONST_LINT, run_tool};
use crate::{BuildFailure, Builder, Diagnostic, Files, Game, InternalError, Launcher, Toolchain};
use breakout_framework::engine::SourceLocation;
use breakout_harness::{Probe, Suite};
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::process::Command;
use std::rc::Rc;
use std::{fs, io};

const LIB: &str = "src/lib.rs";

/// Outputs are outside the crate's directory, so that no source can include them.
const RLIB: &str = "../libgame.rlib";

/// The largest module, and the largest file that the compiler needs to write.
pub const MAX_MODULE_BYTES: u64 = 64 << 20;

/// Replaces a Rust file that the guard withholds. It is valid as an item and as an expression.
const WITHHELD_SOURCE: &str = "::core::compile_error! { \"withheld\" }";

const LIMIT_EXCEEDED: &str = "The compiler ran out of time or memory. Look for a macro, a type or \
    a `const` that expands without end, or for a huge array.";

/// A submission to build.
#[derive(Clone, Copy, Debug)]
pub struct Job<'a> {
    /// Its files, named as in `src/lib.rs` and `assets/ball.png`. No manifest is read.
    pub files: &'a Files,
    /// Gives the crate's name, the game's type and the probes.
    pub suite: &'a Suite,
    /// Such as `--force-warn=clippy::len_zero`. All other lints are off. With none, clippy is not needed.
    pub lint_arguments: &'a [String],
}

/// A submission that the compiler has seen. Its directory lasts as long as this or its game.
pub struct Build {
    /// The game, or why there is none.
    pub game: Result<Game, BuildFailure>,
    /// The WebAssembly module that `game` plays. It is empty if there is no game.
    pub module: Vec<u8>,
    /// The lints of a game that built, as the compiler's lines of JSON. Paths start with `src`.
    pub messages: String,
    toolchain: Toolchain,
    launcher: Rc<dyn Launcher>,
}

impl Build {
    /// The Rust that built it.
    pub fn toolchain(&self) -> &Toolchain {
        &self.toolchain
    }

    /// Where [`rustfmt`](Self::rustfmt) runs. The caller creates and fills this directory.
    pub fn get_format_directory(&self) -> PathBuf {
        self.launcher.get_directory().join("format")
    }

    /// Runs rustfmt on the named files alone, confined as the compiler was. A syntax error is not
    /// an error here.
    pub fn rustfmt(&self, arguments: &[String]) -> io::Result<()> {
        let run = || {
            let mut command = self
                .toolchain
                .command("rustfmt", &self.get_format_directory())?;
            command.arg("--config=skip_children=true").args(arguments);
            run_tool(&mut command, &*self.launcher)
        };
        let (_, errors) = run().map_err(io::Error::other)?;
        match errors
            .lines()
            .find(|line| line.starts_with("Error writing files"))
        {
            Some(line) => Err(io::Error::other(line)),
            None => Ok(()),
        }
    }
}

impl Builder {
    /// Compiles and lints a submission. Its own faults are in [`Build::game`].
    pub fn build(&self, job: &Job, launcher: Box<dyn Launcher>) -> Result<Build, InternalError> {
        let launcher: Rc<dyn Launcher> = launcher.into();
        let mut context = BuildContext {
            compiler: Compiler::new(self, &*launcher)?,
            job,
            violations: guard::find_violations(job.files),
            messages: String::new(),
            probe_errors: BTreeMap::new(),
        };
        let result = match context.build() {
            Ok(module) => Ok(module),
            Err(BuildError::Submission(failure)) => Err(failure),
            Err(BuildError::Internal(error)) => return Err(error),
        };
        if context.compiler.has_failure {
            context.compiler.check_toolchain()?;
        }
        let (game, module) = match result {
            Ok(module) => {
                let game = Game::load(&module)?.with_probes(job.suite.probes, context.probe_errors);
                let directory = context.compiler.directory;
                (Ok(game.with_launcher(launcher.clone(), directory)), module)
            }
            Err(failure) => (Err(failure), Vec::new()),
        };
        Ok(Build {
            game,
            module,
            messages: context.messages,
            toolchain: self.toolchain().clone(),
            launcher,
        })
    }

    /// Builds an empty module, to show that the toolchain works under `launcher`.
    pub fn check_toolchain(&self, launcher: &dyn Launcher) -> Result<(), InternalError> {
        Compiler::new(self, launcher)?.check_toolchain()
    }
}

enum BuildError {
    Submission(BuildFailure),
    Internal(InternalError),
}

impl From<InternalError> for BuildError {
    fn from(error: InternalError) -> BuildError {
        BuildError::Internal(error)
    }
}

fn reject<T>(reason: &str, errors: Vec<Diagnostic>) -> Result<T, BuildError> {
    Err(BuildError::Submission(BuildFailure::new(reason, errors)))
}

/// One build in progress.
struct BuildContext<'a> {
    compiler: Compiler<'a>,
    job: &'a Job<'a>,
    violations: BTreeMap<&'a str, Violation>,
    messages: String,
    /// The compiler's errors for each probe that was left out.
    probe_errors: BTreeMap<&'static str, Vec<Diagnostic>>,
}

impl<'a> BuildContext<'a> {
    /// Returns the module.
    fn build(&mut self) -> Result<Vec<u8>, BuildError> {
        let Some(lib) = self.job.files.get(LIB) else {
            let name = self.job.suite.game_type;
            return reject(
                &format!("There is no {LIB}, which must export `{name}`."),
                Vec::new(),
            );
        };
        if self.violations.contains_key(LIB) {
            return self.report_violation(LIB);
        }
        for (path, content) in self.job.files {
            if !self.violations.contains_key(path.as_str()) {
                self.compiler.write(path, content)?;
            } else if path.ends_with(".rs") {
                self.compiler.write(path, WITHHELD_SOURCE)?;
            }
        }
        // Without a file of its own, clippy would look for one in every parent directory.
        self.compiler.write(".clippy.toml", "")?;
        if !self.build_at_once(lib)? {
            self.build_library()?;
            self.link_matching_probes()?;
        }
        let path = self.compiler.directory.join(MODULE);
        if fs::metadata(&path).or_cannot("read", &path)?.len() > MAX_MODULE_BYTES {
            return reject(LIMIT_EXCEEDED, Vec::new());
        }
        Ok(fs::read(&path).or_cannot("read", &path)?)
    }

    fn build_at_once(&mut self, lib: &[u8]) -> Result<bool, BuildError> {
        (self.compiler).write(ROOT, [lib, ROOT_ENDING.as_bytes()].concat())?;
        self.write_glue(self.job.suite.probes, Library::Around)?;
        let mut command = self.create_student_command("2024", true)?;
        command.args([ROOT, &format!("--remap-path-prefix={ROOT}={LIB}")]);
        let outcome = self.compiler.link(command)?;
        // Checks may read the sources. On Windows, a file that is in use cannot be removed.
        if fs::remove_file(self.compiler.directory.join(ROOT)).is_err() {
            self.compiler.write(ROOT, "")?;
        }
        match outcome {
            Outcome::Built(messages) => self.messages = messages,
            Outcome::Rejected(errors) => return self.check_withheld_files(&errors).map(|()| false),
            Outcome::Crashed => return Ok(false),
            outcome => return self.report_failure(outcome),
        }
        Ok(true)
    }

    fn build_library(&mut self) -> Result<(), BuildError> {
        let mut outcome = self.compile_library("2024", true)?;
        if matches!(outcome, Outcome::Crashed) {
            // A fault in clippy must not cost a build.
            outcome = self.compile_library("2024", false)?;
        }
        if let Outcome::Rejected(errors) = &outcome {
            // Code that suits neither edition is judged by the one that it comes closer to.
            match self.compile_library("2021", true)? {
                Outcome::Rejected(older) if older.len() >= errors.len() => {}
                older => outcome = older,
            }
        }
        match outcome {
            Outcome::Built(messages) => self.messages = messages,
            outcome => return self.report_failure(outcome),
        }
        Ok(())
    }

    fn compile_library(
        &mut self,
        edition: &str,
        with_lints: bool,
    ) -> Result<Outcome, InternalError> {
        let mut command = self.create_student_command(edition, with_lints)?;
        command.args([LIB, "--crate-type=rlib", "-o", RLIB]);
        self.compiler.compile(command)
    }

    /// Each round drops the probes that the errors point at, or else the last one.
    fn link_matching_probes(&mut self) -> Result<(), BuildError> {
        let mut probes = self.job.suite.probes.to_vec();
        loop {
            self.write_glue(&probes, Library::Apart)?;
            let mut command = self.compiler.create_command("rustc", "2024")?;
            command.args([GLUE, &format!("--extern=game={RLIB}")]);
            let errors = match self.compiler.link(command)? {
                Outcome::Built(_) => return Ok(()),
                Outcome::Rejected(errors) => errors,
                outcome => return self.report_failure(outcome),
            };
            // These errors quote the glue, which the student does not have.
            if !find_errors_in(&errors, GLUE).is_empty() {
                let name = self.job.suite.game_type;
                let reason = format!(
                    "{LIB} must export a type `{name}` that implements `BreakoutMvc` and \
                     `Default`, as the template did. Look for its `pub use` line."
                );
                return reject(&reason, Vec::new());
            }
            let previous_count = probes.len();
            probes.retain(|probe| {
                let own = find_errors_in(&errors, &glue::probe_file(probe));
                (self.probe_errors).extend((!own.is_empty()).then(|| (probe.name, own.clone())));
                own.is_empty()
            });
            if probes.len() == previous_count {
                let Some(last) = probes.pop() else {
                    return reject(
                        "The code compiles, but cannot be made into a program.",
                        errors,
                    );
                };
                self.probe_errors.insert(last.name, errors);
            }
        }
    }

    fn report_failure<T>(&mut self, outcome: Outcome) -> Result<T, BuildError> {
        let files = self.job.files;
        match outcome {
            Outcome::Rejected(errors) => {
                self.check_withheld_files(&errors)?;
                Err(BuildError::Submission(BuildFailure::from_errors(
                    errors, files,
                )))
            }
            Outcome::ForeignInput(path) => {
                let path = path.replace('\\', "/").to_lowercase();
                let is_same_name = |it: &&String| path.ends_with(&it.to_lowercase());
                let reason = match files.keys().find(is_same_name) {
                    Some(name) => {
                        format!("The code must spell {name} in exactly that letter case.")
                    }
                    None => {
                        "The code makes the compiler read a file outside the submission.".into()
                    }
                };
                reject(&reason, Vec::new())
            }
            _ => reject(LIMIT_EXCEEDED, Vec::new()),
        }
    }

    /// Fails if `errors` show that the code uses a file that the guard withheld.
    fn check_withheld_files(&mut self, errors: &[Diagnostic]) -> Result<(), BuildError> {
        let is_used = |path: &&str| {
            errors.iter().any(|error| {
                let file = error.place.as_ref().map_or("", |location| &location.file);
                guard::resolve_path("", file).is_ok_and(|file| file == *path)
                    || error.message.contains(&format!("{path}`"))
            })
        };
        match self.violations.keys().copied().find(is_used) {
            Some(path) => self.report_violation(path),
            None => Ok(()),
        }
    }

    fn report_violation<T>(&mut self, path: &'a str) -> Result<T, BuildError> {
        let (line, message) = match &self.violations[path] {
            Violation::Forbidden { line, message } => (*line as u32, message.clone()),
            Violation::LexicalError => {
                let errors = self
                    .compiler
                    .find_lexical_errors(path, &self.job.files[path])?;
                if !errors.is_empty() {
                    return Err(BuildError::Submission(BuildFailure::from_errors(
                        errors,
                        self.job.files,
                    )));
                }
                (
                    1,
                    "Remove any `#!` or `---` line from the start of this file, and put a space \
                     between each word and a string after it."
                        .into(),
                )
            }
        };
        let location = SourceLocation {
            file: path.to_owned(),
            line,
        };
        let reason =
            "The grader compiles only what is inside the submission, and cannot accept this code.";
        reject(reason, vec![Diagnostic::new(&message, Some(location))])
    }

    fn write_glue(&mut self, probes: &[Probe], library: Library) -> Result<(), InternalError> {
        (glue::files(self.job.suite.game_type, probes, library).iter())
            .try_for_each(|(name, text)| self.compiler.write(name, text))
    }

    /// The command for the student's own files, with the variables that cargo would set.
    fn create_student_command(
        &self,
        edition: &str,
        with_lints: bool,
    ) -> Result<Command, InternalError> {
        let lints = if with_lints {
            self.job.lint_arguments
        } else {
            &[]
        };
        let tool = if lints.is_empty() {
            "rustc"
        } else {
            "clippy-driver"
        };
        let mut command = self.compiler.create_command(tool, edition)?;
        let (package, name) = (self.job.suite.id, self.job.suite.id.replace('-', "_"));
        command.args(lints).arg(format!("--crate-name={name}"));
        if !mention(self.job.files, &[ENDLESS_CONST_LINT]) {
            command.arg(format!("--force-warn={ENDLESS_CONST_LINT}"));
        }
        command.env("CARGO_MANIFEST_DIR", &self.compiler.directory);
        command.envs([
            ("CLIPPY_CONF_DIR", "."),
            ("CARGO_CRATE_NAME", &name),
            ("CARGO_PKG_NAME", package),
            ("CARGO_PKG_VERSION", "0.1.0"),
            ("CARGO_PKG_AUTHORS", ""),
            ("CARGO_PKG_DESCRIPTION", ""),
        ]);
        Ok(command)
    }
}

fn find_errors_in(errors: &[Diagnostic], file: &str) -> Vec<Diagnostic> {
    let is_in_file = |error: &&Diagnostic| error.place.as_ref().is_some_and(|it| it.file == file);
    errors.iter().filter(is_in_file).cloned().collect()
}
