//! Rendering files with the parameters' values.

use super::directives::{Language, ParsedFile, find_phrase};
use super::{Parameters, create_environment};
use anyhow::{Context, Result, anyhow, bail};
use breakout_student::submission::Files;
use std::collections::BTreeSet;

/// A text file, rendered.
struct Rendering {
    text: String,
    /// The parameters that it depends on.
    used_names: BTreeSet<String>,
    /// The default text of each `=` directive.
    default_pieces: Vec<String>,
}

impl Parameters {
    /// `content` with the values filled in and no directive left, if `path` is that of a Rust,
    /// Markdown or TOML file. Any other is returned as it is.
    pub fn render_file(&self, path: &str, content: &[u8]) -> Result<Vec<u8>> {
        let rendering = self.render(path, content)?;
        Ok(rendering.map_or_else(|| content.to_vec(), |it| it.text.into_bytes()))
    }

    /// [`render_file`](Self::render_file) for each of `files`.
    pub fn render_files(&self, files: &Files) -> Result<Files> {
        (files.iter())
            .map(|(path, content)| Ok((path.clone(), self.render_file(path, content)?)))
            .collect()
    }

    /// Fails if `replacement`, a course's version of the file `built_in`, would go on stating the
    /// default of a parameter that has another value. Both are unrendered.
    pub fn check_replacement(&self, path: &str, built_in: &[u8], replacement: &[u8]) -> Result<()> {
        if self.is_default() {
            return Ok(());
        }
        let (Some(default), Some(expected), Some(actual)) = (
            self.with_defaults().render(path, built_in)?,
            self.render(path, built_in)?,
            self.render(path, replacement)?,
        ) else {
            return Ok(());
        };
        let changed: Vec<&String> = (self.declarations.iter())
            .filter(|(name, it)| {
                expected.used_names.contains(name) && self.values[name] != it.default
            })
            .map(|(name, _)| name)
            .collect();
        let reset = "or move the file away, so that the kit's own applies, and redo your edits in a new copy";
        if Language::from_path(path) == Some(Language::Markdown)
            && let Some(name) = changed.iter().find(|it| !actual.used_names.contains(**it))
        {
            bail!(
                "{path} does not use the parameter {name}, so it would contradict {}. Write \
                 {{{{ {name} }}}} or {{% if {name} ... %}} wherever the text depends on it, {reset}",
                self.format_assignment(name)
            );
        }
        // Single words and numbers have other meanings too.
        let phrases = (default.text.lines().map(str::trim))
            .chain(default.default_pieces.iter().map(String::as_str))
            .filter(|phrase| phrase.contains(' '));
        let is_in = |text: &str, phrase: &str| find_phrase(text, phrase).next().is_some();
        let mut stale = phrases.filter(|it| !is_in(&expected.text, it) && is_in(&actual.text, it));
        if let Some(phrase) = stale.next() {
            let values = Vec::from_iter(changed.iter().map(|name| self.format_assignment(name)));
            bail!(
                "{path} has text that holds only for the defaults, and not for {}:\n    {phrase}\n\
                 Use the parameter there, {reset}",
                values.join(", ")
            );
        }
        Ok(())
    }

    /// Renders one piece of Jinja.
    pub fn render_text(&self, source: &str) -> Result<String> {
        let environment = create_environment();
        let template = environment.template_from_str(source)?;
        self.resolve_names(template.undeclared_variables(false))?;
        Ok(template.render(self.list_variables()?)?)
    }

    fn render(&self, path: &str, content: &[u8]) -> Result<Option<Rendering>> {
        let (Some(language), Ok(text)) = (Language::from_path(path), str::from_utf8(content))
        else {
            return Ok(None);
        };
        let mut rendering = Rendering {
            text: text.to_owned(),
            used_names: BTreeSet::new(),
            default_pieces: Vec::new(),
        };
        // Most files have no directive, and every command renders them all.
        if !["{{", "{%", "//~", "<!--~"]
            .iter()
            .any(|it| text.contains(it))
        {
            return Ok(Some(rendering));
        }
        let file = ParsedFile::parse(path, text, language, self)?;
        if !file.is_literal() {
            let locate = |error: minijinja::Error| {
                let detail = error.detail().map(|detail| format!(": {detail}"));
                let (line, kind) = (error.line().unwrap_or(1), error.kind());
                anyhow!("{path}, line {line}: {kind}{}", detail.unwrap_or_default())
            };
            let (environment, source) = (create_environment(), file.to_jinja());
            let template = environment.template_from_str(&source).map_err(locate)?;
            let names = self.resolve_names(template.undeclared_variables(false));
            rendering.used_names = names.with_context(|| path.to_owned())?;
            rendering.text = template.render(self.list_variables()?).map_err(locate)?;
            rendering.default_pieces = file.pieces.into_iter().map(|it| it.default_text).collect();
        }
        Ok(Some(rendering))
    }
}
