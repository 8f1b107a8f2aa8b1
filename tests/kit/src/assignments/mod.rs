//! An assignment: its files, from the kit and from a course, and its compiled checks.

mod boilerplate;
pub mod built_in;
mod compiler;
mod description;
mod entry_point;
mod markers;
pub mod names;
mod overlay;
mod source;

pub use source::{ASSIGNMENT_FILE, AssignmentSource, LAYERS};

use crate::store::Key;
use anyhow::Result;
use breakout_harness::{Check, Suite};
use breakout_plugin::Plugin;
use breakout_student::submission::{self, Files};
use std::collections::BTreeMap;
use std::path::Path;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

/// An assignment as one course sets it.
#[derive(Debug)]
pub struct Assignment {
    /// Its names, rules and public checks, as a description. Only [`Self::load_checks`] runs them.
    pub suite: &'static Suite,
    /// The checks that students do not get, likewise.
    pub hidden: &'static [Check],
    /// The id and the points of each rule that brings its own row for the rubric.
    pub default_points: &'static [(&'static str, f64)],
    /// Its files, with the manifests and others that the kit supplies.
    pub source: AssignmentSource,
    encoded_description: Vec<u8>,
    checks: OnceLock<Plugin>,
}

impl Assignment {
    /// Compiles the checks, unless the cache or `results_directory` has their description.
    ///
    /// A library is never unloaded, so the process keeps one `Assignment` for each distinct source.
    pub fn load(
        mut source: AssignmentSource,
        results_directory: Option<&Path>,
    ) -> Result<&'static Assignment> {
        type Slot = Arc<Mutex<Option<&'static Assignment>>>;
        static LOADED: Mutex<BTreeMap<Key, Slot>> = Mutex::new(BTreeMap::new());
        let key = source.compute_digest();
        let slot = (LOADED.lock().unwrap_or_else(PoisonError::into_inner))
            .entry(key)
            .or_default()
            .clone();
        let mut slot = slot.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(assignment) = *slot {
            return Ok(assignment);
        }
        let (description, encoded_description) = description::load(&source, results_directory)?;
        boilerplate::add_missing_files(&mut source.files, description.suite)?;
        Ok(slot.insert(Box::leak(Box::new(Assignment {
            suite: description.suite,
            hidden: description.hidden,
            default_points: description.default_points,
            source,
            encoded_description,
            checks: OnceLock::new(),
        }))))
    }

    /// Its checks, which are compiled unless they are in the cache.
    pub fn load_checks(&self) -> Result<Plugin> {
        if let Some(checks) = self.checks.get() {
            return Ok(*checks);
        }
        let checks = compiler::load_checks(&self.source)?;
        Ok(*self.checks.get_or_init(|| checks))
    }

    /// The compiler's warnings about the course's own checks.
    pub fn list_warnings(&self) -> Result<Vec<String>> {
        compiler::list_warnings(&self.source)
    }

    /// Keeps its description with results, so that they open on a computer that has no Rust.
    pub fn store_description(&self, results_directory: &Path) -> Result<()> {
        description::store(&self.source, &self.encoded_description, results_directory)
    }

    /// What a student starts from, as a submission.
    pub fn template(&self) -> Files {
        self.collect_submission("template")
    }

    /// The reference solution, as a submission.
    pub fn reference(&self) -> Files {
        self.collect_submission("solution")
    }

    /// The text of its built-in rubric. A [`Course`](crate::course::Course) may have another.
    pub fn rubric(&self) -> Result<&'static str> {
        built_in::read_text(self.suite.id, "rubric.toml")
    }

    /// The Markdown of its built-in handout. A [`Course`](crate::course::Course) may have another.
    pub fn handout_text(&self) -> Result<&'static str> {
        built_in::read_text(self.suite.id, "handout.md")
    }

    fn collect_submission(&self, layer: &str) -> Files {
        (self.source.list_layer(layer))
            .filter_map(|(path, bytes)| Some((submission::name_of(path)?, bytes.to_vec())))
            .collect()
    }
}
