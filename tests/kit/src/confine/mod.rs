//! Where submissions are compiled, and the limits on the compiler.
//!
//! A game runs as WebAssembly, and the builder's guard keeps the compiler inside the submission, on
//! every system. This module adds limits on time and memory, and the Linux kernel's own checks.
//! `docs/autograders.md` says what that promises.

#![cfg_attr(
    not(target_os = "linux"),
    allow(dead_code, reason = "only Linux has kernel limits and Landlock")
)]

#[cfg(target_os = "linux")]
mod linux;
mod monitor;

pub use monitor::Limits;

use crate::embedded;
use anyhow::{Context, Result};
use breakout_builder::{Build, Builder, InternalError, Job, Launcher, Monitor, Support};
use breakout_builder::{Toolchain, Unconfined};
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::{env, fmt, fs, io};

/// The variable that moves the kit's cache.
pub const CACHE_VARIABLE: &str = "BREAKOUT_KIT_CACHE";

/// Whether the kernel confines the compiler too, where it can. Marks do not depend on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trust {
    /// It does.
    Untrusted,
    /// It does not.
    Trusted,
}

/// The option that selects [`Trust::Trusted`].
#[derive(Clone, Copy, Debug, clap::Args)]
pub struct TrustArgs {
    /// On Linux, run the compiler without Landlock and the kernel's limits. Never required
    #[arg(long)]
    trust_code: bool,
}

impl TrustArgs {
    /// What the user chose.
    pub fn trust(self) -> Trust {
        match self.trust_code {
            true => Trust::Trusted,
            false => Trust::Untrusted,
        }
    }
}

/// Builds submissions. Threads can share one.
pub struct BuildEnvironment {
    builder: Builder,
    cache: PathBuf,
    policy: Policy,
}

/// What applies to each call of the compiler or rustfmt.
#[derive(Clone, Debug)]
struct Policy {
    limits: Limits,
    has_kernel_limits: bool,
    /// What Landlock lets it read outside its own directory, or `None` for no Landlock.
    readable_paths: Option<Vec<PathBuf>>,
}

impl BuildEnvironment {
    /// Prepares the toolchain and the cache.
    pub fn open(trust: Trust) -> Result<BuildEnvironment> {
        let cache = get_cache_directory()?;
        let builder = Builder::new(&get_support(), &cache)?;
        for tool in ["clippy-driver", "rustfmt"] {
            builder.toolchain().installed(tool)?;
        }
        let policy = Policy {
            limits: Limits::default(),
            has_kernel_limits: trust == Trust::Untrusted,
            readable_paths: None,
        };
        let environment = BuildEnvironment {
            builder,
            cache,
            policy,
        };
        #[cfg(target_os = "linux")]
        if trust == Trust::Untrusted && linux::has_landlock() {
            return environment.with_landlock();
        }
        Ok(environment)
    }

    /// A toolchain that loads libraries from unusual directories does not work under Landlock.
    #[cfg(target_os = "linux")]
    fn with_landlock(mut self) -> Result<BuildEnvironment> {
        self.policy.readable_paths = Some(linux::list_readable_paths(self.toolchain()));
        if let Err(error) = self.check_toolchain().or_else(|_| self.check_toolchain()) {
            self.policy.readable_paths = None;
            self.check_toolchain()?;
            eprintln!("Landlock is not used, because this Rust does not work under it: {error}");
        }
        Ok(self)
    }

    /// Builds an empty module.
    pub fn check_toolchain(&self) -> Result<(), InternalError> {
        self.builder.check_toolchain(&self.create_launcher()?)
    }

    /// Replaces the default limits.
    pub fn with_limits(mut self, limits: Limits) -> BuildEnvironment {
        self.policy.limits = limits;
        self
    }

    /// Compiles and lints one submission.
    pub fn build(&self, job: &Job) -> Result<Build, InternalError> {
        self.builder.build(job, Box::new(self.create_launcher()?))
    }

    /// A new directory, in which processes are started as the compiler is.
    pub fn create_launcher(&self) -> Result<impl Launcher + use<>, InternalError> {
        Ok(LimitedLauncher {
            scratch: Unconfined::new(&self.cache)?,
            policy: self.policy.clone(),
            libraries: self.builder.get_library_directory().to_owned(),
        })
    }

    /// The Rust that builds the submissions.
    pub fn toolchain(&self) -> &Toolchain {
        self.builder.toolchain()
    }

    /// All that `rustc -vV` prints.
    pub fn compiler_version(&self) -> &str {
        &self.toolchain().version
    }
}

impl fmt::Display for BuildEnvironment {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let landlock = (self.policy.readable_paths.as_ref()).map_or("", |_| ", Landlock");
        write!(
            f,
            "The code is confined by WebAssembly, the source guard{landlock} and resource limits."
        )
    }
}

struct LimitedLauncher {
    scratch: Unconfined,
    policy: Policy,
    libraries: PathBuf,
}

impl Launcher for LimitedLauncher {
    fn get_directory(&self) -> &Path {
        self.scratch.get_directory()
    }

    fn spawn(&self, command: &mut Command) -> io::Result<Child> {
        #[cfg(target_os = "linux")]
        if self.policy.has_kernel_limits {
            let paths = self.policy.readable_paths.as_ref();
            let paths = paths.map(|it| [it, std::slice::from_ref(&self.libraries)].concat());
            linux::confine(command, self.policy.limits, paths, self.get_directory())?;
        }
        command.spawn()
    }

    fn create_monitor(&self, process_id: u32) -> Monitor {
        monitor::create_monitor(process_id, self.policy.limits)
    }
}

fn get_support() -> Support {
    let get_sources = |directory| {
        let files = embedded::under(directory).filter(|(path, _)| path.starts_with("src/"));
        (files.map(|(path, bytes)| (path.to_owned(), bytes.to_vec()))).collect()
    };
    Support {
        core: get_sources("framework"),
        guest: get_sources("tests/guest"),
    }
}

/// The absolute path of the kit's cache, which this creates.
pub fn get_cache_directory() -> Result<PathBuf> {
    let advice = || format!("set {CACHE_VARIABLE} to a directory that the kit may use");
    let chosen = env::var_os(CACHE_VARIABLE).filter(|directory| !directory.is_empty());
    let usual = || dirs::cache_dir().map(|directory| directory.join("breakout-kit"));
    let directory = (chosen.map(PathBuf::from).or_else(usual)).with_context(advice)?;
    (fs::create_dir_all(&directory).and_then(|()| std::path::absolute(&directory)))
        .with_context(|| format!("cannot create {}; {}", directory.display(), advice()))
}
