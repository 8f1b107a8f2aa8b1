//! Compiling checks with rustc alone into a dynamic library in the cache, and loading it.

use super::entry_point::{CRATE_ROOT, build_crate};
use super::names;
use super::source::AssignmentSource;
use crate::confine::get_cache_directory;
use crate::{embedded, files};
use anyhow::{Context, Result, bail, ensure};
use breakout_builder::{InternalError, Toolchain, ensure_cache_entry};
use breakout_plugin::{ENTRY_POINT, EntryPoint, Plugin};
use breakout_student::submission::Files;
use serde::{Deserialize, Serialize};
use std::env::consts::DLL_SUFFIX;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// The crates that checks are linked with, each after those that it uses, and their directories.
const SUPPORT_CRATES: [(&str, &str); 4] = [
    ("breakout_framework", "framework"),
    ("breakout_harness", "tests/harness"),
    ("breakout_guest", "tests/guest"),
    ("breakout_plugin", "tests/plugin"),
];

const COMMON_ARGUMENTS: [&str; 2] = ["--edition=2024", "-Cembed-bitcode=no"];
const SUPPORT_ARGUMENTS: [&str; 3] = ["--crate-type=rlib", "--cap-lints=allow", "-Copt-level=2"];
const CHECKS_ARGUMENTS: [&str; 9] = [
    "--crate-type=cdylib",
    "--cfg=feature=\"hidden\"",
    "--error-format=json",
    "--emit=link,dep-info=dependencies.d",
    "--remap-path-prefix=checks/src/../..=",
    "-Cincremental=incremental",
    "-Copt-level=1",
    "-Cdebug-assertions=off",
    "-Cstrip=symbols",
];

/// In a cache entry, beside the library.
const REPORT_FILE: &str = "report.json";

/// What else came of a successful compilation.
#[derive(Deserialize, Serialize)]
struct Report {
    warnings: Vec<String>,
    /// The files that the compiler did not read.
    unused_paths: Vec<String>,
}

#[derive(Deserialize)]
struct Diagnostic {
    level: String,
    rendered: String,
}

/// The source of [`SUPPORT_CRATES`], by its paths in the checkout.
pub fn list_support_files() -> impl Iterator<Item = (&'static str, &'static [u8])> {
    let prefixes = SUPPORT_CRATES.map(|(_, directory)| format!("{directory}/src/"));
    (embedded::FILES.iter().copied())
        .filter(move |(path, _)| prefixes.iter().any(|prefix| path.starts_with(prefix)))
}

/// Loads the checks of `source`. They stay loaded.
#[allow(unsafe_code, reason = "it loads a library")]
pub fn load_checks(source: &AssignmentSource) -> Result<Plugin> {
    let path = compile(source)?.0.join(format!("checks{DLL_SUFFIX}"));
    // SAFETY: the cache has verified the library that `build_crate` gave this entry point.
    unsafe {
        let library = libloading::Library::new(&path);
        let library = library.with_context(|| format!("cannot load {}", path.display()))?;
        let library = Box::leak(Box::new(library));
        Ok(Plugin::new(*library.get::<EntryPoint>(ENTRY_POINT)?))
    }
}

/// The compiler's warnings that point into the course's own files.
pub fn list_warnings(source: &AssignmentSource) -> Result<Vec<String>> {
    let warnings = compile(source)?.1.warnings.into_iter();
    let own =
        warnings.filter_map(|text| Some(replace_paths(&text, source)).filter(|it| *it != text));
    Ok(own.collect())
}

/// Fails if the compiler does not read one of the course's files under `checks`.
pub fn check_files_are_used(source: &AssignmentSource) -> Result<()> {
    let unused_paths = compile(source)?.1.unused_paths;
    match (unused_paths.iter()).find(|path| source.overlay.contains_key(*path)) {
        Some(path) => bail!(
            "{} would be ignored: no `mod` or `include_str!` in the checks names it. A hidden check \
             that stands alone is a file checks/hidden/NAME.rs",
            source.format_path(path)
        ),
        None => Ok(()),
    }
}

/// Like [`ensure_cache_entry`], in the kit's cache.
pub fn ensure_entry(
    name: &str,
    key: impl std::hash::Hash,
    create: impl FnOnce(&Path) -> Result<()>,
) -> Result<PathBuf> {
    let create = |path: &Path| create(path).map_err(|error| InternalError(format!("{error:#}")));
    Ok(ensure_cache_entry(
        &get_cache_directory()?,
        name,
        key,
        create,
    )?)
}

/// The cache entry that holds the library.
fn compile(source: &AssignmentSource) -> Result<(PathBuf, Report)> {
    let toolchain = Toolchain::find()
        .with_context(|| format!("the checks for {} must be compiled", source.id))?;
    let (support, files) = (compile_support(&toolchain)?, build_crate(source)?);
    let name = format!("checks-{}", source.id);
    let key = (support.file_name(), CHECKS_ARGUMENTS, &files);
    let entry = ensure_entry(&name, key, |entry| {
        eprintln!("Compiling the checks for {}.", source.id);
        // The lock on `name` guards this directory, which keeps rustc's incremental state.
        let directory = get_cache_directory()?.join("incremental").join(&source.id);
        _ = fs::remove_dir_all(directory.join("checks"));
        files::write_all(&directory, &files)?;
        // Random seeds depend on the names of types, so the crate has the name that cargo gives it.
        let crate_name = format!("{}_checks", names::to_crate_name(&source.id));
        let mut rustc = build_command(&toolchain, &directory, &support, &SUPPORT_CRATES);
        rustc.args(CHECKS_ARGUMENTS);
        rustc.args(["--crate-name", &crate_name, CRATE_ROOT]);
        let library_name = format!("checks{DLL_SUFFIX}");
        let output = rustc.args(["-o", &library_name]).output()?;
        let stderr = String::from_utf8_lossy(&output.stderr);
        let (warnings, errors): (Vec<_>, Vec<_>) =
            (stderr.lines().map(parse_diagnostic)).partition(|it| it.level == "warning");
        ensure!(
            output.status.success(),
            "the checks for {} do not compile:\n\n{}",
            source.id,
            replace_paths(
                &String::from_iter(errors.into_iter().map(|it| it.rendered)),
                source
            )
            .trim_end()
        );
        fs::copy(directory.join(&library_name), entry.join(&library_name))?;
        let report = Report {
            warnings: warnings.into_iter().map(|it| it.rendered).collect(),
            unused_paths: find_unused_paths(&directory, &files)?,
        };
        files::write(&entry.join(REPORT_FILE), serde_json::to_vec(&report)?)
    })?;
    let report = serde_json::from_slice(&fs::read(entry.join(REPORT_FILE))?)?;
    Ok((entry, report))
}

fn compile_support(toolchain: &Toolchain) -> Result<PathBuf> {
    let sources = Vec::from_iter(list_support_files());
    let key = (&toolchain.version, SUPPORT_ARGUMENTS, &sources);
    ensure_entry("harness", key, |entry| {
        eprintln!("Compiling the harness. This is done once.");
        let directory = tempfile::tempdir()?;
        for (path, bytes) in &sources {
            files::write(&directory.path().join(path), bytes)?;
        }
        let compile_crate = |index: usize, dependency_count: usize| -> Result<()> {
            let (name, path) = SUPPORT_CRATES[index];
            let dependencies = &SUPPORT_CRATES[..dependency_count];
            let mut rustc = build_command(toolchain, directory.path(), entry, dependencies);
            rustc.args(SUPPORT_ARGUMENTS).arg("--out-dir").arg(entry);
            rustc.args(["--crate-name", name, &format!("{path}/src/lib.rs")]);
            let output = rustc.output()?;
            ensure!(
                output.status.success(),
                "cannot compile {name}:\n{}\nIf this Rust is older than {}, run `rustup update`",
                String::from_utf8_lossy(&output.stderr),
                env!("CARGO_PKG_RUST_VERSION")
            );
            Ok(())
        };
        compile_crate(0, 0)?;
        // Not rayon: a pool thread that holds this entry's lock could take a job that waits for it.
        std::thread::scope(|scope| {
            let guest = scope.spawn(|| compile_crate(2, 1));
            compile_crate(1, 1).and(guest.join().expect("it does not panic"))
        })?;
        compile_crate(3, 3)
    })
}

fn build_command(
    toolchain: &Toolchain,
    directory: &Path,
    support: &Path,
    dependencies: &[(&str, &str)],
) -> Command {
    let mut rustc = Command::new(toolchain.program("rustc"));
    rustc.current_dir(directory).args(COMMON_ARGUMENTS);
    rustc.env_remove("CARGO_MAKEFLAGS").env_remove("MAKEFLAGS");
    rustc.arg("-L").arg(support);
    rustc.args((dependencies.iter()).flat_map(|(name, _)| ["--extern", name]));
    rustc
}

/// A line that is not JSON comes from the linker or from a crash, and counts as an error.
fn parse_diagnostic(line: &str) -> Diagnostic {
    serde_json::from_str(line).unwrap_or_else(|_| Diagnostic {
        level: String::new(),
        rendered: format!("{line}\n"),
    })
}

/// The compiler's `text`, with each location in a course's file named by that file's real path.
fn replace_paths(text: &str, source: &AssignmentSource) -> String {
    (source.overlay.keys()).fold(text.to_owned(), |text, path| {
        text.replace(
            &format!(" {path}:"),
            &format!(" {}:", source.format_path(path)),
        )
    })
}

fn find_unused_paths(directory: &Path, files: &Files) -> Result<Vec<String>> {
    let rules = fs::read_to_string(directory.join("dependencies.d"))?;
    let resolve = |path: &str| directory.join(path).canonicalize().ok();
    let used: Vec<PathBuf> = (rules.lines())
        .filter_map(|line| resolve(&line.strip_suffix(':')?.replace("\\ ", " ")))
        .collect();
    let is_unused = |path: &&String| resolve(path).is_none_or(|path| !used.contains(&path));
    Ok(files.keys().filter(is_unused).cloned().collect())
}
