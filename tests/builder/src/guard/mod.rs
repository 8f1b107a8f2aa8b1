//! Keeps the compiler from opening any file outside a submission, with no help from the kernel.
//!
//! Without procedural macros, a file is opened only through a few constructs, and each needs its
//! own word in the source. A file that breaks one of the [`rules`] for them never reaches the
//! compiler. The build then fails only if the game uses that file. Afterwards, [`audit`] checks
//! what the compiler says that it read.

pub mod audit;
mod paths;
mod rules;
mod source;

pub use paths::{is_portable_path, resolve_path};

use crate::{Files, MAX_SOURCE_BYTES, tokenize};
use rules::Checker;
use source::Source;
use std::collections::BTreeMap;

/// Why a file is withheld from the compiler.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Violation {
    /// It breaks a rule.
    Forbidden { line: usize, message: String },
    /// It has no certain tokens to apply the rules to.
    LexicalError,
}

/// The first violation in each file that the compiler could parse as Rust.
pub fn find_violations(files: &Files) -> BTreeMap<&str, Violation> {
    let mut texts = files
        .values()
        .filter_map(|bytes| str::from_utf8(bytes).ok());
    let mut scan = Scan {
        has_custom_macros: texts.any(|text| text.contains("macro")),
        ..Scan::default()
    };
    let (code, assets): (Vec<_>, Vec<_>) = files.iter().partition(|it| may_be_rust_file(it.0));
    (code.into_iter()).for_each(|(path, bytes)| scan.add_file(path, bytes));
    // Every asset, because some file systems give one file several names.
    if scan.sources.iter().any(rules::loads_other_file_types) {
        (assets.into_iter()).for_each(|(path, bytes)| scan.add_file(path, bytes));
    }
    let checker = Checker::new(&scan.sources);
    for source in &scan.sources {
        let violation = checker.check_source(source).err();
        (scan.violations).extend(violation.map(|it| (source.path, it)));
    }
    scan.violations
}

#[derive(Default)]
struct Scan<'a> {
    sources: Vec<Source<'a>>,
    violations: BTreeMap<&'a str, Violation>,
    byte_count: usize,
    has_custom_macros: bool,
}

impl<'a> Scan<'a> {
    fn add_file(&mut self, path: &'a str, bytes: &[u8]) {
        // rustc parses only UTF-8.
        let Ok(text) = str::from_utf8(bytes) else {
            return;
        };
        if !rules::is_relevant(text, self.has_custom_macros) {
            return;
        }
        let violation = if self.byte_count + text.len() > MAX_SOURCE_BYTES {
            let limit = MAX_SOURCE_BYTES >> 20;
            let message =
                format!("With this file, the code is larger than the limit of {limit} MB.");
            Violation::Forbidden { line: 1, message }
        } else if let Some(tokens) = tokenize(text.strip_prefix('\u{feff}').unwrap_or(text)) {
            self.byte_count += text.len();
            return self.sources.push(Source { path, tokens });
        } else {
            Violation::LexicalError
        };
        self.violations.insert(path, violation);
    }
}

/// Case folding on macOS also equates some non-ASCII letters with ASCII ones.
fn may_be_rust_file(path: &str) -> bool {
    (path.rsplit_once('.')).is_some_and(|(_, extension)| extension.to_uppercase() == "RS")
}
