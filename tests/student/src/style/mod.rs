//! The style mark: formatting, doc comments and a fixed list of lints, on the steps that work.
//!
//! The caller runs the tools, because the grader must confine them:
//!
//! 1. Compile the library with `clippy-driver --error-format=json` and [`lint_arguments`].
//! 2. Read the [`Code`], and have it find what is [`unformatted`](Code::unformatted).
//! 3. Hand both results, and the game's [`Progress`], to [`Code::mark`].

mod formatting;
mod lints;
mod outline;
mod progress;
pub mod source;

pub use lints::{LINTS, lint_arguments};
pub use progress::Progress;

use crate::submission::Files;
use source::Source;
use std::collections::BTreeMap;
use std::io;
use std::path::Path;

/// The name of the deduction for a file that `cargo fmt` would change.
pub const FORMATTING: &str = "rustfmt";
/// The name of the deduction for a public item with no doc comment.
pub const DOC_COMMENT: &str = "doc-comment";

/// What one kind of deduction costs, in hundredths of the style mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Price {
    /// For each place.
    pub each: u32,
    /// For all places together.
    pub cap: u32,
}

impl Price {
    /// The price of [`FORMATTING`], of [`DOC_COMMENT`], or of one of the [`LINTS`].
    pub fn of(name: &str) -> Price {
        let (each, cap) = match name {
            FORMATTING => (10, 30),
            DOC_COMMENT => (3, 30),
            _ => (2, 8),
        };
        Price { each, cap }
    }
}

/// One place that loses style marks.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Deduction {
    /// The file, as the submission names it.
    pub file: String,
    /// The line, from 1.
    pub line: usize,
    /// [`FORMATTING`], [`DOC_COMMENT`] or a lint's name.
    pub name: &'static str,
    /// What is wrong, and what to do.
    pub message: String,
    /// Hundredths of the style mark. It is 0 once this kind has reached its cap.
    pub cost: u32,
}

/// A submission's style mark.
#[derive(Clone, Debug, PartialEq)]
pub struct Style {
    /// Decides how much of the mark can be earned.
    pub progress: Progress,
    /// By file and line.
    pub deductions: Vec<Deduction>,
}

impl Style {
    /// Sets the cost of each of `deductions`, in their order.
    pub fn new(progress: Progress, mut deductions: Vec<Deduction>) -> Style {
        let mut spent = BTreeMap::new();
        for deduction in &mut deductions {
            let price = Price::of(deduction.name);
            let spent = spent.entry(deduction.name).or_insert(0);
            deduction.cost = price.each.min(price.cap - *spent);
            *spent += deduction.cost;
        }
        Style {
            progress,
            deductions,
        }
    }

    /// The share of the points that is earned, from 0 to 1.
    pub fn share(&self) -> f64 {
        let lost: u32 = self.deductions.iter().map(|deduction| deduction.cost).sum();
        self.progress.get_available_share() * f64::from(100u32.saturating_sub(lost)) / 100.0
    }
}

/// The files of a submission that `src/lib.rs` and `src/main.rs` lead to.
pub struct Code {
    pub(crate) sources: Vec<Source>,
}

impl Code {
    /// Reads a submission. This runs nothing, and never recurses, so the files need not be trusted.
    pub fn read(files: &Files) -> Code {
        Code {
            sources: source::in_use(files),
        }
    }

    /// The files that rustfmt would change. Copies are put in the folder `scratch`, and then
    /// `rustfmt` must run that tool there, with the given arguments. Its exit status does not matter.
    ///
    /// # Errors
    /// If `scratch` cannot be written, or rustfmt does not get to the end.
    pub fn unformatted(
        &self,
        scratch: &Path,
        rustfmt: impl FnOnce(&[String]) -> io::Result<()>,
    ) -> io::Result<Vec<Deduction>> {
        formatting::unformatted(&self.sources, scratch, rustfmt)
    }

    /// The mark, given the compiler's messages as lines of JSON.
    pub fn mark(&self, progress: Progress, messages: &str, unformatted: Vec<Deduction>) -> Style {
        let mut deductions = unformatted;
        deductions.extend(self.sources.iter().flat_map(undocumented));
        deductions.extend(lints::deductions(&self.sources, messages));
        deductions.sort();
        deductions.dedup_by(|a, b| (&a.file, a.line, a.name) == (&b.file, b.line, b.name));
        Style::new(progress, deductions)
    }
}

fn undocumented(source: &Source) -> impl Iterator<Item = Deduction> {
    source.outline.undocumented.iter().map(|&index| {
        let name = &source.tokens[index];
        let message = format!(
            "`{}` is public, so it needs a `///` comment above it that says what it is for.",
            name.text
        );
        source.deduction(name.line, DOC_COMMENT, message)
    })
}
