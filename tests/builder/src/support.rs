//! The libraries that every submission is linked with, compiled once.

use crate::files::write_all;
use crate::toolchain::{TARGET, output_of};
use crate::{Files, InternalError, Toolchain, ensure_cache_entry, files_under};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

const CORE: &str = "breakout_framework";
const GUEST: &str = "breakout_guest";

const LIBRARY_ARGUMENTS: [&str; 6] = [
    "--edition=2024",
    "--crate-type=rlib",
    "--cap-lints=allow",
    "-Copt-level=2",
    "-Ccodegen-units=4",
    "-Cembed-bitcode=no",
];

/// Overflow checks and `debug_assert!` are on, as under `cargo run`.
const SUBMISSION_ARGUMENTS: [&str; 4] = [
    "--cap-lints=allow",
    "-Ccodegen-units=1",
    "-Cembed-bitcode=no",
    // `opt-level=1` runs a little faster, but compiles in twice the time, and can turn an endless
    // recursion into an endless loop.
    "-Cpasses=function(sroa,simplifycfg),cgscc(inline,function(sroa,simplifycfg)),globaldce",
];

/// The source of the two libraries, each named from its crate's folder, as in `src/lib.rs`.
#[derive(Clone, Debug, Hash)]
pub struct Support {
    /// `breakout-framework`. It is built without any feature.
    pub core: Files,
    /// `breakout-guest`.
    pub guest: Files,
}

impl Support {
    /// Reads both from their crates' folders.
    pub fn read(framework: &Path, guest: &Path) -> Result<Support, InternalError> {
        Ok(Support {
            core: files_under(framework, "src")?,
            guest: files_under(guest, "src")?,
        })
    }
}

/// All that is the same for every submission. Threads can share one.
#[derive(Clone, Debug)]
pub struct Builder {
    toolchain: Toolchain,
    support: Support,
    cache: PathBuf,
    library_directory: PathBuf,
}

impl Builder {
    /// Finds Rust, and compiles the support libraries into `cache` unless they are there. That
    /// takes a few seconds. Any number of processes may share a cache, and be killed at any time.
    pub fn new(support: &Support, cache: &Path) -> Result<Builder, InternalError> {
        let toolchain = Toolchain::find()?;
        toolchain.install_target()?;
        let mut builder = Builder {
            toolchain,
            support: support.clone(),
            cache: cache.to_owned(),
            library_directory: PathBuf::new(),
        };
        builder.library_directory = builder.ensure_libraries()?;
        Ok(builder)
    }

    /// The Rust in use.
    pub fn toolchain(&self) -> &Toolchain {
        &self.toolchain
    }

    /// The cache entry that holds the support libraries.
    pub fn get_library_directory(&self) -> &Path {
        &self.library_directory
    }

    /// Verifies that entry, compiles it again if it is damaged, and returns its path.
    pub(crate) fn ensure_libraries(&self) -> Result<PathBuf, InternalError> {
        let Builder {
            toolchain, support, ..
        } = self;
        let key = (
            &toolchain.version,
            &toolchain.sysroot,
            support,
            TARGET,
            LIBRARY_ARGUMENTS,
        );
        ensure_cache_entry(&self.cache, "support", key, |directory| {
            compile_library(toolchain, directory, CORE, &support.core, &[])?;
            compile_library(toolchain, directory, GUEST, &support.guest, &[CORE])
        })
    }

    /// A call of `rustc` or `clippy-driver` in `directory`, on a crate that may use both libraries.
    pub(crate) fn create_command(
        &self,
        tool: &str,
        directory: &Path,
    ) -> Result<Command, InternalError> {
        let mut command = self.toolchain.command(tool, directory)?;
        command.arg("--sysroot").arg(&self.toolchain.sysroot);
        command
            .args(["--target", TARGET])
            .args(SUBMISSION_ARGUMENTS);
        command.args([CORE, GUEST].map(|name| extern_argument(&self.library_directory, name)));
        Ok(command)
    }
}

fn library(folder: &Path, name: &str) -> PathBuf {
    folder.join(format!("lib{name}.rlib"))
}

fn extern_argument(folder: &Path, name: &str) -> String {
    format!("--extern={name}={}", library(folder, name).display())
}

fn compile_library(
    toolchain: &Toolchain,
    folder: &Path,
    name: &str,
    files: &Files,
    dependencies: &[&str],
) -> Result<(), InternalError> {
    let source = folder.join(name);
    write_all(&source, files)?;
    let mut rustc = toolchain.command("rustc", folder)?;
    rustc.args(["--target", TARGET]).args(LIBRARY_ARGUMENTS);
    rustc.args([format!("--crate-name={name}"), format!("{name}/src/lib.rs")]);
    // A student sees these paths when a panic names a line of the framework.
    rustc.arg(format!("--remap-path-prefix={}=", folder.display()));
    rustc.args(
        dependencies
            .iter()
            .map(|name| extern_argument(folder, name)),
    );
    output_of(&mut rustc).map_err(|InternalError(why)| {
        InternalError(format!(
            "{why}\nIf this Rust is older than {}, run `rustup update`.",
            env!("CARGO_PKG_RUST_VERSION")
        ))
    })?;
    // On Windows, a file that is in use cannot be removed. It does no harm.
    let _ = fs::remove_dir_all(&source);
    Ok(())
}
