//! Finding the Rust that is installed.

use crate::InternalError;
use crate::error::IoContext;
use std::env::{self, consts::EXE_SUFFIX};
use std::path::{Path, PathBuf};
use std::process::Command;

/// What submissions are compiled for.
pub const TARGET: &str = "wasm32-wasip1";

/// An installed Rust.
#[derive(Clone, Debug)]
pub struct Toolchain {
    /// The folder that holds its `bin` and `lib`.
    pub sysroot: PathBuf,
    /// All that `rustc -vV` prints.
    pub version: String,
}

impl Toolchain {
    /// The one that `rustc` stands for, or the `RUSTC` variable.
    pub fn find() -> Result<Toolchain, InternalError> {
        let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
        // In a student's folder, rustup would obey their `rust-toolchain.toml`.
        rustc.current_dir(std::path::MAIN_SEPARATOR_STR);
        let sysroot = output_of(rustc.arg("--print=sysroot")).map_err(|InternalError(why)| {
            InternalError(format!(
                "{why}\nInstall Rust from https://rustup.rs, and open a new terminal."
            ))
        })?;
        let mut toolchain = Toolchain {
            sysroot: sysroot.trim().into(),
            version: String::new(),
        };
        toolchain.version = output_of(Command::new(toolchain.program("rustc")).arg("-vV"))?;
        Ok(toolchain)
    }

    /// Where `rustc`, `clippy-driver` or `rustfmt` would be.
    pub fn program(&self, name: &str) -> PathBuf {
        self.sysroot.join("bin").join(format!("{name}{EXE_SUFFIX}"))
    }

    /// The directory of the standard library for the modules' target.
    fn target_directory(&self) -> PathBuf {
        self.sysroot.join("lib/rustlib").join(TARGET).join("lib")
    }

    /// Installs the standard library for the modules' target through rustup, unless it is there.
    pub(crate) fn install_target(&self) -> Result<(), InternalError> {
        let is_installed = || self.target_directory().join("self-contained").is_dir();
        if is_installed() {
            return Ok(());
        }
        eprintln!("Installing Rust's WebAssembly target, once: rustup target add {TARGET}");
        let mut rustup = Command::new("rustup");
        rustup.args(["target", "add", TARGET, "--toolchain"]);
        let result = output_of(rustup.arg(self.sysroot.file_name().unwrap_or_default()));
        match result {
            // Another process may have installed it meanwhile.
            Err(InternalError(reason)) if !is_installed() => Err(InternalError(format!(
                "Rust's {TARGET} target is missing, and could not be installed: {}\nConnect to the \
                 internet, and run `rustup target add {TARGET}`. If your Rust did not come from \
                 rustup, install it from https://rustup.rs",
                reason.trim_end()
            ))),
            _ => Ok(()),
        }
    }

    /// Like [`program`](Self::program), but says how to install one that is missing.
    pub fn installed(&self, name: &str) -> Result<PathBuf, InternalError> {
        let (program, component) = (self.program(name), name.trim_end_matches("-driver"));
        let advice = format!("{name} is not installed. Run `rustup component add {component}`.");
        program
            .exists()
            .then_some(program)
            .ok_or(InternalError(advice))
    }

    /// The command for one of its programs, to be run in `directory`. It has none of the user's
    /// variables, which `env!` could read.
    pub(crate) fn command(&self, name: &str, directory: &Path) -> Result<Command, InternalError> {
        let mut command = Command::new(self.installed(name)?);
        command.current_dir(directory).env_clear();
        command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, directory)));
        // The linker finds its shared libraries through these, as it does under rustup.
        command.env("PATH", self.sysroot.join("bin"));
        if cfg!(target_os = "macos") {
            command.env("DYLD_FALLBACK_LIBRARY_PATH", self.sysroot.join("lib"));
        }
        if cfg!(windows) {
            command.envs(env::var_os("SystemRoot").map(|value| ("SystemRoot", value)));
        }
        Ok(command)
    }
}

/// Runs a trusted command that must succeed, and returns its output.
pub fn output_of(command: &mut Command) -> Result<String, InternalError> {
    let output = command.output().or_cannot("run", command.get_program())?;
    if output.status.success() {
        return Ok(String::from_utf8_lossy(&output.stdout).into());
    }
    let program = command.get_program().display();
    let errors = String::from_utf8_lossy(&output.stderr);
    Err(InternalError(format!("{program} failed:\n{errors}")))
}
