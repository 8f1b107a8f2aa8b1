//! An assignment's files: the built-in layer, the course's over it, and the parameters applied.

use super::{built_in, markers, overlay};
use crate::parameters::Parameters;
use crate::store::Key;
use crate::typed_file::TypedFile;
use anyhow::{Result, ensure};
use breakout_student::submission::{Files, TIME_LOG};
use std::path::{Path, PathBuf};

/// An assignment's parameters, in its directory.
pub const ASSIGNMENT_FILE: &str = "assignment.toml";

/// The subdirectories whose files replace or add to the built-in ones.
pub const LAYERS: [&str; 3] = ["template", "solution", "checks"];

/// An assignment's code. Reading it compiles nothing.
#[derive(Clone, Debug)]
pub struct AssignmentSource {
    /// Its name on the command line.
    pub id: String,
    /// The course's directory for it, if there is one.
    pub directory: Option<PathBuf>,
    /// Its parameters, with the course's values.
    pub parameters: Parameters,
    /// All that is under [`LAYERS`], as in `checks/src/lib.rs`.
    pub files: Files,
    /// The course's own files under [`LAYERS`] and its [`ASSIGNMENT_FILE`], as they were typed.
    pub overlay: Files,
}

impl AssignmentSource {
    /// Reads the assignment `id`, with the course's `directory` for it.
    pub fn read(id: &str, directory: Option<&Path>) -> Result<AssignmentSource> {
        let built_in = built_in::list_files(id);
        let mut overlay = (directory.map(|it| overlay::read_layers(it, &LAYERS)))
            .unwrap_or_else(|| Ok(Files::new()))?;
        let mut layers = Vec::new();
        if let Some(bytes) = built_in.get(ASSIGNMENT_FILE) {
            layers.push(TypedFile::new(ASSIGNMENT_FILE, str::from_utf8(bytes)?));
        }
        let path = directory.map(|directory| directory.join(ASSIGNMENT_FILE));
        if let Some(path) = path.filter(|path| path.exists()) {
            let file = layers.push_mut(TypedFile::read(&path)?);
            overlay.insert(ASSIGNMENT_FILE.to_owned(), file.text().into());
        }
        let mut source = AssignmentSource {
            id: id.to_owned(),
            directory: directory.map(Path::to_owned),
            parameters: Parameters::load(&layers)?,
            files: Files::new(),
            overlay,
        };
        let mut typed = built_in.clone();
        typed.extend((source.overlay.iter()).map(|(path, bytes)| (path.clone(), &**bytes)));
        for (path, bytes) in typed.into_iter().filter(|(path, _)| path.contains('/')) {
            let (name, parameters) = (source.format_path(&path), &source.parameters);
            if let Some(original) = built_in.get(&path).filter(|original| **original != bytes) {
                parameters.check_replacement(&name, original, bytes)?;
            }
            (source.files).insert(path, parameters.render_file(&name, bytes)?);
        }
        source.generate_template()?;
        Ok(source)
    }

    /// The files under `layer`, by their paths from there.
    pub fn list_layer(&self, layer: &str) -> impl Iterator<Item = (&str, &[u8])> {
        (self.files.iter()).filter_map(move |(path, bytes)| {
            Some((path.strip_prefix(layer)?.strip_prefix('/')?, &**bytes))
        })
    }

    /// `path:line` for a line of one of [`files`](Self::files), as its author counts it: with the
    /// markers and directives still in place.
    pub fn format_location(&self, path: &str, line_index: usize) -> String {
        let typed = (self.overlay.get(path).map(Vec::as_slice))
            .or_else(|| built_in::list_files(&self.id).remove(path));
        let texts = [typed, self.files.get(path).map(Vec::as_slice)]
            .map(|bytes| String::from_utf8_lossy(bytes.unwrap_or_default()));
        let [old, new] = texts.each_ref().map(|text| Vec::from_iter(text.lines()));
        let operations = similar::capture_diff_slices(similar::Algorithm::Myers, &old, &new);
        let operation = (operations.iter()).find(|it| it.new_range().contains(&line_index));
        let typed_index = operation.map_or(line_index, |operation| {
            operation.old_range().start + line_index - operation.new_range().start
        });
        format!("{}:{}", self.format_path(path), typed_index + 1)
    }

    /// Where a user finds one of [`files`](Self::files): in the course, or by its built-in name.
    pub fn format_path(&self, path: &str) -> String {
        match &self.directory {
            Some(directory) if self.overlay.contains_key(path) => {
                directory.join(path).display().to_string()
            }
            _ => path.to_owned(),
        }
    }

    /// A digest of the course's own checks and parameter values, if it has any. A newer kit keeps it.
    pub fn hash_changes(&self) -> Option<Key> {
        let mut changes = self.overlay.clone();
        changes.retain(|path, _| path.starts_with("checks/"));
        let defaults = self.parameters.with_defaults();
        for (name, value) in self.parameters.values() {
            if defaults.values().get(name) != Some(value)
                || changes.contains_key("checks/src/lib.rs")
            {
                changes.insert(name.clone(), value.to_string().into());
            }
        }
        (!changes.is_empty()).then(|| Key::from_files(&changes))
    }

    /// Equal for two sources only if they behave, and name their files, alike.
    pub(super) fn compute_digest(&self) -> Key {
        let parts = [
            format!("{:?}", (&self.id, &self.directory)),
            Key::from_files(&self.files).to_string(),
            Key::from_files(&self.overlay).to_string(),
        ];
        Key::of(parts.iter().map(|part| ("", part.as_bytes())))
    }

    /// A marked file of the solution gives the template's. If the template has no `src/lib.rs`, so
    /// does every other. A file in the course's own template is kept.
    fn generate_template(&mut self) -> Result<()> {
        let directory = self.directory.clone().unwrap_or_default();
        ensure!(
            self.files.contains_key("solution/src/lib.rs"),
            "{} is missing",
            directory.join("solution/src/lib.rs").display()
        );
        let has_template = self.files.contains_key("template/src/lib.rs");
        let solution = self.list_layer("solution");
        let solution = Vec::from_iter(solution.map(|(path, it)| (path.to_owned(), it.to_vec())));
        let mut has_markers = false;
        for (path, mut bytes) in solution {
            let (solution_path, template_path) =
                (format!("solution/{path}"), format!("template/{path}"));
            let split = match path.ends_with(".rs") {
                true => {
                    markers::split_file(&self.format_path(&solution_path), str::from_utf8(&bytes)?)?
                }
                false => None,
            };
            if let Some(split) = split {
                has_markers = true;
                bytes = split.template.into();
                self.files.insert(solution_path, split.solution.into());
            } else if has_template || path == TIME_LOG {
                continue;
            }
            if path == "src/lib.rs" {
                bytes = markers::allow_stubs(str::from_utf8(&bytes)?).into();
            }
            if !self.overlay.contains_key(&template_path) {
                self.files.insert(template_path, bytes);
            }
        }
        ensure!(
            has_template || has_markers,
            "{} has no template/src/lib.rs, and its solution has no `// BEGIN SOLUTION`, so students \
             would be given the solution",
            directory.display()
        );
        Ok(())
    }
}
