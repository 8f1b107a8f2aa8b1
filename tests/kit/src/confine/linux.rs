//! The second layer, on Linux: Landlock, and limits that the kernel enforces between samples.

use super::Limits;
use breakout_builder::{MAX_MODULE_BYTES, Toolchain};
use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreated,
    RulesetCreatedAttr, RulesetError, path_beneath_rules,
};
use nix::sys::resource::{Resource, getrlimit, setrlimit};
use nix::sys::{prctl, signal::Signal};
use std::io;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;

/// The last version to add a right over ordinary files. An older kernel enforces what it knows.
const LANDLOCK_VERSION: ABI = ABI::V3;

/// Where the dynamic loader finds shared libraries.
const SYSTEM_PATHS: [&str; 6] = [
    "/etc/ld.so.cache",
    "/lib",
    "/lib64",
    "/nix/store",
    "/usr/lib",
    "/usr/lib64",
];

pub fn has_landlock() -> bool {
    let ruleset = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    (ruleset.handle_access(AccessFs::from_all(ABI::V1)))
        .and_then(Ruleset::create)
        .is_ok()
}

pub fn list_readable_paths(toolchain: &Toolchain) -> Vec<PathBuf> {
    let toolchain_paths = ["bin", "lib"].map(|name| toolchain.sysroot.join(name));
    (SYSTEM_PATHS
        .map(PathBuf::from)
        .into_iter()
        .chain(toolchain_paths))
    .collect()
}

/// Makes `command` start under `limits`. With `readable_paths`, it can open only those and
/// `directory`, and write only in `directory`.
pub fn confine(
    command: &mut Command,
    limits: Limits,
    readable_paths: Option<Vec<PathBuf>>,
    directory: &Path,
) -> io::Result<()> {
    let ruleset = readable_paths.map(|paths| create_ruleset(&paths, directory));
    let ruleset = ruleset.transpose().map_err(io::Error::other)?;
    let restrict = move || {
        apply_limits(limits)?;
        prctl::set_pdeathsig(Signal::SIGKILL)?;
        if let Some(ruleset) = &ruleset {
            let result = ruleset.try_clone()?.restrict_self();
            result.map_err(|_| io::Error::last_os_error())?;
        }
        Ok(())
    };
    #[expect(unsafe_code, reason = "a process can only confine itself")]
    // SAFETY: `restrict` only makes system calls. It takes no lock, and does not allocate.
    unsafe {
        command.pre_exec(restrict);
    }
    Ok(())
}

fn create_ruleset(readable: &[PathBuf], writable: &Path) -> Result<RulesetCreated, RulesetError> {
    let all_rights = AccessFs::from_all(LANDLOCK_VERSION);
    (Ruleset::default().handle_access(all_rights)?.create()?)
        .add_rules(path_beneath_rules(
            readable,
            AccessFs::from_read(LANDLOCK_VERSION),
        ))?
        .add_rules(path_beneath_rules([writable], all_rights))
}

fn apply_limits(limits: Limits) -> nix::Result<()> {
    for (resource, limit) in [
        // Only this limit on core dumps also stops those that are piped to a crash reporter.
        (Resource::RLIMIT_CORE, 1),
        (Resource::RLIMIT_CPU, limits.cpu_time.as_secs() + 1),
        // Not the address space, of which the compiler's own code takes much.
        (Resource::RLIMIT_DATA, limits.memory_bytes),
        (Resource::RLIMIT_FSIZE, MAX_MODULE_BYTES),
    ] {
        // The hard limit stays, because exceeding it sends `SIGKILL`, which hides the cause.
        let (_, hard_limit) = getrlimit(resource)?;
        setrlimit(resource, limit.min(hard_limit), hard_limit)?;
    }
    Ok(())
}
