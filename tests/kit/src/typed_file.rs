//! The TOML files that an instructor types, and errors that point into them.

use anyhow::{Context, Result, anyhow, ensure};
use serde::de::DeserializeOwned;
use std::fmt::Display;
use std::fs::File;
use std::io::Read;
use std::ops::Range;
use std::path::Path;
use toml::Spanned;

const MOST_BYTES: u64 = 8 << 20;

/// How alike two names must be for one to be offered in place of the other.
const LIKENESS: f64 = 0.8;

/// A file's text, and the name by which errors call it.
#[derive(Clone, Debug)]
pub struct TypedFile {
    name: String,
    text: String,
}

impl TypedFile {
    /// Text that is not on disk.
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> TypedFile {
        let (name, text) = (name.into(), text.into());
        TypedFile { name, text }
    }

    /// Reads UTF-8, or UTF-16 with a byte order mark.
    pub fn read(path: &Path) -> Result<TypedFile> {
        let name = path.display().to_string();
        let bytes = read_at_most(path, MOST_BYTES)?;
        let (text, _, is_garbled) = encoding_rs::UTF_8.decode(&bytes);
        ensure!(
            !is_garbled,
            "{name} is not UTF-8 text. Save it again with the encoding UTF-8"
        );
        Ok(TypedFile::new(name, text))
    }

    /// The whole text.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Its contents as `T`.
    pub fn parse<T: DeserializeOwned>(&self) -> Result<T> {
        toml::from_str(&self.text).map_err(|error| {
            let message = error.message().trim_end();
            let message = message.replace("expected f64", "expected a number such as 7 or 7.5");
            let span = error.span().unwrap_or_default();
            // A word processor or a web page brings these, and they look right on screen.
            match self
                .text
                .get(span.start..)
                .unwrap_or_default()
                .chars()
                .next()
            {
                Some('\u{a0}') => self.error_at(span, "this has a no-break space. Type it again"),
                Some('“' | '‘') => self.error_at(span, "use straight quotation marks: \"...\""),
                _ => self.error_at(span, message),
            }
        })
    }

    /// Refuses a `format = N` line other than `known`. A file need not have one.
    pub fn check_format(&self, format: Option<&Spanned<u32>>, known: u32) -> Result<()> {
        match format {
            Some(format) if *format.get_ref() != known => {
                let message = format!("this kit reads format {known}. Use a newer breakout-kit");
                Err(self.error_at(format.span(), message))
            }
            _ => Ok(()),
        }
    }

    /// An error about the file as a whole.
    pub fn error(&self, message: impl Display) -> anyhow::Error {
        anyhow!("{}: {message}", self.name)
    }

    /// An error that names and quotes the line on which `span` starts.
    pub fn error_at(&self, span: Range<usize>, message: impl Display) -> anyhow::Error {
        let before = self.text.bytes().take(span.start);
        let index = before.filter(|&byte| byte == b'\n').count();
        let line = self.text.lines().nth(index).unwrap_or_default().trim();
        let quoted: String = line.chars().filter(|c| !c.is_control()).take(120).collect();
        anyhow!("{}, line {}: {message}\n    {quoted}", self.name, index + 1)
    }
}

/// A file's bytes, unless there are more than `most`.
pub fn read_at_most(path: &Path, most: u64) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(most + 1).read_to_end(&mut bytes))
        .with_context(|| format!("cannot read {}", path.display()))?;
    ensure!(
        bytes.len() as u64 <= most,
        "{} is larger than {} MB. Is it the right file?",
        path.display(),
        most >> 20
    );
    Ok(bytes)
}

/// The known name that `typed` is most likely a slip for.
pub fn nearest<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed = typed.to_lowercase();
    (known.into_iter())
        .map(|name| (strsim::jaro_winkler(&typed, &name.to_lowercase()), name))
        .filter(|&(likeness, _)| likeness >= LIKENESS)
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, name)| name)
}

/// Says that `typed` is no `kind` of thing, and what could be typed in its place.
pub fn unknown(kind: &str, typed: &str, known: &[&str]) -> String {
    match nearest(typed, known.iter().copied()) {
        Some(name) => format!("there is no {kind} {typed:?}. Did you mean `{name}`?"),
        None => format!(
            "there is no {kind} {typed:?}. Use one of: {}",
            known.join(", ")
        ),
    }
}

/// A name as the kit spells it, whatever its case and whether typed with `_`, `-` or spaces.
pub fn plain_spelling(typed: &str) -> String {
    typed.trim().to_lowercase().replace(['_', ' '], "-")
}
