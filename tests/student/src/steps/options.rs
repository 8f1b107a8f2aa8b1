//! The arguments of `cargo test`, which are those of Rust's usual test runner.

use crate::terminal::Terminal;
use breakout_harness::{Step, Suite};

pub const HELP: &str = "\
cargo test                  try every step, and explain the first that is not done
cargo test 12               try step 12 alone
cargo test paddle           try the steps that have this word in their title or rule
cargo test time-log         read the time log
cargo test style            show the style mark
cargo test --quiet          leave out the list of steps
cargo test -- --nocapture   show all that your game prints";

const OPTIONS_WITH_A_VALUE: [&str; 8] = [
    "--color",
    "--format",
    "--logfile",
    "--shuffle-seed",
    "--skip",
    "--test-threads",
    "--write-module",
    "-Z",
];

#[derive(Default)]
pub enum Mode {
    #[default]
    Run,
    List,
    Help,
    /// For `cargo share`: builds the module, and writes it to this file.
    WriteModule(String),
}

#[derive(Default)]
pub struct Options {
    pub mode: Mode,
    pub is_quiet: bool,
    pub shows_output: bool,
    /// `cargo submit` is running this, and has the last word.
    pub is_submitting: bool,
    pub color: Option<Terminal>,
    wants_only_ignored: bool,
    filters: Vec<String>,
    skips: Vec<String>,
}

impl Options {
    /// Editors pass options of their own, so unknown ones are passed over.
    pub fn parse(mut arguments: impl Iterator<Item = String>) -> Options {
        let mut options = Options::default();
        while let Some(argument) = arguments.next() {
            let (name, value) = match argument.split_once('=') {
                Some((name, value)) => (name, value.to_owned()),
                None if OPTIONS_WITH_A_VALUE.contains(&argument.as_str()) => {
                    (argument.as_str(), arguments.next().unwrap_or_default())
                }
                None => (argument.as_str(), String::new()),
            };
            match name {
                "--help" | "-h" => options.mode = Mode::Help,
                "--list" => options.mode = Mode::List,
                "--write-module" => options.mode = Mode::WriteModule(value),
                "--quiet" | "-q" => options.is_quiet = true,
                "--nocapture" | "--no-capture" | "--show-output" => options.shows_output = true,
                "--submitting" => options.is_submitting = true,
                "--ignored" => options.wants_only_ignored = true,
                "--skip" => options.skips.push(squeezed(&value)),
                "--color" if value != "auto" => {
                    let has_color = value == "always";
                    options.color = Some(Terminal { has_color });
                }
                _ if name.starts_with('-') => {}
                _ => options.filters.push(squeezed(name)),
            }
        }
        // In `cargo test step 12`, the number alone chooses.
        options.filters.retain(|filter| filter != "step");
        options
    }

    /// The numbers of the chosen steps.
    pub fn steps(&self, suite: &Suite) -> Vec<usize> {
        (1..=suite.steps.len())
            .filter(|&n| self.wants(|filter| names_step(filter, n, &suite.steps[n - 1])))
            .collect()
    }

    pub fn wants_time_log(&self) -> bool {
        self.wants(|filter| "timelog".contains(filter))
    }

    pub fn wants_style(&self) -> bool {
        self.is_submitting || self.filters.iter().any(|filter| filter == "style")
    }

    fn wants(&self, is_named_by: impl Fn(&str) -> bool) -> bool {
        let is_in = |filters: &[String]| filters.iter().any(|filter| is_named_by(filter));
        !self.wants_only_ignored
            && (self.filters.is_empty() || is_in(&self.filters))
            && !is_in(&self.skips)
    }
}

fn names_step(filter: &str, number: usize, step: &Step) -> bool {
    match filter.trim_start_matches("step").parse::<usize>() {
        Ok(wanted) => wanted == number,
        Err(_) => (step.checks.iter().map(|check| check.rule))
            .chain([step.title, "steps"])
            .any(|name| squeezed(name).contains(filter)),
    }
}

fn squeezed(text: &str) -> String {
    text.to_lowercase()
        .replace(|c: char| !c.is_alphanumeric(), "")
}
