//! The source files that a submission uses, as tokens.

use super::Deduction;
use super::outline::Outline;
use crate::submission::Files;
use breakout_builder::{MAX_SOURCE_BYTES, tokenize};
use std::collections::BTreeSet;

pub use breakout_builder::{Token, TokenKind as Kind};

/// A tokenized file. One that cannot be tokenized has no tokens.
pub struct Source {
    /// As the submission names it.
    pub path: String,
    /// With no byte order mark, and Unix line endings.
    pub text: String,
    /// A doc comment comes as `#[doc = "..."]`. Other comments are left out.
    pub tokens: Vec<Token>,
    /// Its functions, without those in test modules.
    pub outline: Outline,
}

impl Source {
    /// Tokenizes `bytes`, the content of the file at `path`.
    pub fn new(path: &str, bytes: &[u8]) -> Source {
        let text = encoding_rs::UTF_8.decode(bytes).0.replace("\r\n", "\n");
        let tokens = tokenize(&text).unwrap_or_default();
        Source {
            path: path.to_owned(),
            outline: Outline::of(&tokens),
            text,
            tokens,
        }
    }

    pub(super) fn deduction(&self, line: usize, name: &'static str, message: String) -> Deduction {
        Deduction {
            file: self.path.clone(),
            line,
            name,
            message,
            cost: 0,
        }
    }

    /// The keyword and the name of each `mod name;`.
    pub fn module_lines(&self) -> impl Iterator<Item = (&Token, &Token)> {
        (self.tokens.array_windows())
            .filter(|[keyword, _, end]| keyword.text == "mod" && end.text == ";")
            .map(|[keyword, name, _]| (keyword, name))
    }

    /// The modules that it declares, by name or by `#[path]` or `include!`.
    fn modules(&self) -> impl Iterator<Item = &str> {
        let declared = self.module_lines().map(|(_, name)| name.text.as_str());
        let paths = self.tokens.iter().filter(|t| t.text.ends_with(".rs\""));
        (declared.map(|name| name.trim_start_matches("r#")))
            .chain(paths.map(|path| module_of(path.text.trim_matches('"'))))
    }
}

/// `cargo fmt` and the compiler never see a file that no `mod` line names, so neither does the mark.
pub fn in_use(files: &Files) -> Vec<Source> {
    let is_source = |path: &String| path.starts_with("src/");
    let mut waiting: Vec<_> = files.iter().filter(|(path, _)| is_source(path)).collect();
    let mut named = BTreeSet::new();
    let (mut sources, mut byte_count) = (Vec::new(), 0);
    while let Some(index) = waiting.iter().position(|(path, _)| {
        ["src/lib.rs", "src/main.rs"].contains(&path.as_str()) || named.contains(module_of(path))
    }) {
        let (path, bytes) = waiting.remove(index);
        if byte_count + bytes.len() > MAX_SOURCE_BYTES {
            continue;
        }
        byte_count += bytes.len();
        let source = Source::new(path, bytes);
        named.extend(source.modules().map(str::to_owned));
        sources.push(source);
    }
    sources
}

fn module_of(path: &str) -> &str {
    let path = path.trim_end_matches("/mod.rs").trim_end_matches(".rs");
    path.rsplit('/').next().unwrap_or(path)
}
