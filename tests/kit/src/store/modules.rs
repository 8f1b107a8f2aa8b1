//! The module that was marked and a picture of it, by the digest of the game's files. Review plays it.

use super::PRIVATE_FOLDER;
use super::key::Key;
use crate::assessment::Film;
use crate::files;
use anyhow::Result;
use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

/// What grading keeps of a game that builds.
#[derive(Clone, Debug)]
pub struct BuiltGame {
    /// Its WebAssembly.
    pub module: Vec<u8>,
    /// One frame from just after its start, unless it crashes by then. It is rasterised on demand.
    pub thumbnail: Option<Film>,
}

/// The modules of a results directory.
pub struct Modules {
    directory: PathBuf,
}

impl Modules {
    /// The modules in `results_directory`. Reading needs no lock, because writes are atomic.
    pub fn open(results_directory: &Path) -> Modules {
        Modules::new(&results_directory.join(PRIVATE_FOLDER))
    }

    pub(super) fn new(private_directory: &Path) -> Modules {
        let directory = private_directory.join("modules");
        Modules { directory }
    }

    /// Stores `built` for `game`. The module is written last.
    pub fn save(&self, game: &Key, built: &BuiltGame) -> Result<()> {
        let json = serde_json::to_vec(&built.thumbnail)?;
        files::update(&self.get_module_path(game).with_extension("json"), json)?;
        files::update(&self.get_module_path(game), &built.module)
    }

    /// Where the module of `game` is, if it has one.
    pub fn get_module_path(&self, game: &Key) -> PathBuf {
        self.directory.join(format!("{game}.wasm"))
    }

    /// The thumbnail of `game`, unless it has none or that is damaged.
    pub fn load_thumbnail(&self, game: &Key) -> Option<Film> {
        let json = fs::read(self.get_module_path(game).with_extension("json")).ok()?;
        serde_json::from_slice(&json).ok()?
    }

    /// Deletes the files of every game that is not in `games`.
    pub fn retain<'a>(&self, games: impl Iterator<Item = &'a Key>) -> Result<()> {
        let needed: HashSet<PathBuf> = games.map(|game| self.get_module_path(game)).collect();
        for entry in fs::read_dir(&self.directory).into_iter().flatten() {
            let path = entry?.path();
            if !needed.contains(&path.with_extension("wasm")) {
                fs::remove_file(path)?;
            }
        }
        Ok(())
    }
}
