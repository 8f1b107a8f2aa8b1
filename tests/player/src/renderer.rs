//! Builds the renderer's module with cargo, so that no binary is checked in or installed.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

/// The renderer's crate, from the top of the checkout or of a handout's `support` directory.
pub const RENDERER_DIRECTORY: &str = "tests/player/renderer";

const TARGET: &str = "wasm32-wasip1";
const PROFILE: &str = "player";
const PROFILE_SETTINGS: [&str; 4] = [
    "inherits='release'",
    "opt-level=2",
    "panic='abort'",
    "strip=true",
];

/// What a game draws decides how much the renderer allocates, so it has a limit too.
const MAX_MEMORY_BYTES: usize = 1 << 30;

/// Returns the renderer's module, built from the sources under `source_root`. The first build in a
/// `target_directory` is announced on standard error. The module holds no path of this computer.
pub fn build_renderer(source_root: &Path, target_directory: &Path) -> io::Result<Vec<u8>> {
    let target_directory = std::path::absolute(target_directory)?;
    let module_path = target_directory.join(format!("{TARGET}/{PROFILE}/breakout_renderer.wasm"));
    if !module_path.exists() {
        eprintln!("Building the browser player. This is needed only once.");
    }
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.current_dir(source_root.join(RENDERER_DIRECTORY));
    cargo.args(["rustc", "--quiet", "--crate-type=cdylib"]);
    cargo.args(["--target", TARGET, "--profile", PROFILE]);
    cargo.arg("--target-dir").arg(&target_directory);
    cargo.args(PROFILE_SETTINGS.map(|setting| format!("--config=profile.{PROFILE}.{setting}")));
    cargo.env("CARGO_ENCODED_RUSTFLAGS", encode_rustflags(source_root));
    let output = (cargo.output())
        .map_err(|error| io::Error::new(error.kind(), format!("cannot run cargo: {error}")))?;
    if !output.status.success() {
        let errors = String::from_utf8_lossy(&output.stderr);
        return Err(io::Error::other(format!(
            "cannot build the browser player. Its first build needs the network, and \
             `rustup target add {TARGET}`.\n{errors}"
        )));
    }
    fs::read(module_path)
}

fn encode_rustflags(source_root: &Path) -> OsString {
    let mut flags = OsString::from(format!(
        "-Ctarget-feature=+simd128\x1f-Clink-arg=--max-memory={MAX_MEMORY_BYTES}"
    ));
    // Panic messages name source files. The last prefix that matches is used.
    let [cargo_home, rustup_home] =
        ["CARGO_HOME", "RUSTUP_HOME"].map(|name| env::var_os(name).map(PathBuf::from));
    let source_root = Some(source_root.to_owned());
    let directories = [env::home_dir(), cargo_home, rustup_home, source_root];
    for directory in directories.into_iter().flatten() {
        flags.push("\x1f--remap-path-prefix=");
        flags.push(directory);
        flags.push("=");
    }
    flags
}
