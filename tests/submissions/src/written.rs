//! The model-written games in `written/ID/NAME`. Each is an overlay: its files replace or add to the
//! template's. It is built and played as a submission is, and `label.toml` has its expected result.

use crate::corpus::{Corpus, explain_rules};
use anyhow::{Context, Result, anyhow};
use breakout_builder::{Builder, Files, Job, Support, Unconfined, files_under};
use breakout_harness::{Objection, RuleOutcome, Status, judge};
use rayon::prelude::*;
use serde::Deserialize;
use std::path::{Path, PathBuf};
use std::{env, fmt, fs};

/// Names another directory to read in place of `written`.
const DIRECTORY_VARIABLE: &str = "WRITTEN_GAMES";

/// The value of [`Label::base`] that stands for the reference solution.
const REFERENCE: &str = "reference";

/// What a game is, and what the checks must make of it.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Label {
    about: String,
    /// The game that this one is an overlay on, in place of the template.
    base: Option<String>,
    /// The rules that must fail. A correct game has none.
    #[serde(default)]
    fails: Vec<String>,
    /// The rules that the same bug also breaks, if it is looked at another way.
    #[serde(default)]
    may_fail: Vec<String>,
    /// Exactly the rules that are blocked, if that is a part of the expectation.
    blocks: Option<Vec<String>>,
    /// Words that the explanation must have.
    says: Option<String>,
}

/// What the checks made of one written game. It prints as an explanation.
pub struct WrittenGame {
    /// Its directory's name.
    pub name: String,
    label: Label,
    /// The rules, or why it did not build.
    rules: Result<Vec<RuleOutcome>, String>,
}

impl Corpus {
    /// Grades the written games whose name `is_chosen`, with `seed` for the hidden checks.
    pub fn grade_written_games(
        &self,
        is_chosen: impl Fn(&str) -> bool,
        seed: u64,
    ) -> Result<Vec<WrittenGame>> {
        let directory = self.get_written_directory();
        let mut names = Vec::new();
        for entry in fs::read_dir(&directory)
            .with_context(|| format!("cannot read {}", directory.display()))?
        {
            names.push(entry?.file_name().to_string_lossy().into_owned());
        }
        names.retain(|name| is_chosen(name));
        names.sort();
        let root = get_root_directory();
        let cache = root.join("target/written-games");
        let builder = Builder::new(
            &Support::read(&root.join("framework"), &root.join("tests/guest"))?,
            &cache,
        )?;
        let grade = |name: String| {
            let job = Job {
                files: &self.read_written_game(&name)?,
                suite: self.suite,
                lint_arguments: &[],
            };
            let mut build = builder.build(&job, Box::new(Unconfined::new(&cache)?))?;
            let rules = match &mut build.game {
                Ok(game) => Ok(judge(game, self.suite, self.hidden, seed).rules),
                Err(failure) => Err(failure.to_string()),
            };
            let label = read_label(&directory.join(&name))?;
            Ok(WrittenGame { name, label, rules })
        };
        names.into_par_iter().map(grade).collect()
    }

    /// All the files of a written game: its own, over those of its base.
    pub fn read_written_game(&self, name: &str) -> Result<Files> {
        let (root, id) = (get_root_directory(), self.suite.id);
        if name == REFERENCE {
            return read_submission(&root.join("reference-solution").join(id));
        }
        let directory = self.get_written_directory().join(name);
        let mut files = match read_label(&directory)?.base {
            Some(base) => self.read_written_game(&base)?,
            None => read_submission(&root.join("student-template").join(id))?,
        };
        files.append(&mut read_submission(&directory)?);
        // An overlay removes a file by leaving it empty.
        files.retain(|_, content| !content.is_empty());
        Ok(files)
    }

    fn get_written_directory(&self) -> PathBuf {
        let default = || Path::new(env!("CARGO_MANIFEST_DIR")).join("written");
        (env::var_os(DIRECTORY_VARIABLE).map_or_else(default, PathBuf::from)).join(self.suite.id)
    }
}

impl WrittenGame {
    /// Whether its verdicts are those of its label.
    pub fn is_as_expected(&self) -> bool {
        let (label, Ok(rules)) = (&self.label, &self.rules) else {
            return false;
        };
        let list_rules = |status: Status| -> Vec<String> {
            let chosen = rules.iter().filter(|outcome| outcome.status() == status);
            chosen.map(|outcome| outcome.rule.id.to_owned()).collect()
        };
        let failed = list_rules(Status::Failed);
        let mut objections = (rules.iter().flat_map(|rule| &rule.checks))
            .filter_map(|outcome| outcome.verdict.as_ref().err());
        let has_words = |words: &String| {
            objections.any(|objection: &Objection| objection.to_string().contains(words))
        };
        label.fails.iter().all(|rule| failed.contains(rule))
            && failed
                .iter()
                .all(|rule| label.fails.contains(rule) || label.may_fail.contains(rule))
            && list_rules(Status::Undecided).is_empty()
            && (label.blocks.as_ref()).is_none_or(|blocks| *blocks == list_rules(Status::Blocked))
            && label.says.as_ref().is_none_or(has_words)
    }
}

impl fmt::Display for WrittenGame {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let outcome = if self.is_as_expected() {
            "as expected"
        } else {
            "NOT as expected"
        };
        writeln!(
            f,
            "{} ({outcome}; must fail {:?}): {}",
            self.name, self.label.fails, self.label.about
        )?;
        match &self.rules {
            Ok(rules) => f.write_str(&explain_rules(rules)),
            Err(failure) => writeln!(f, "  {failure}"),
        }
    }
}

fn get_root_directory() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

fn read_label(directory: &Path) -> Result<Label> {
    let path = directory.join("label.toml");
    let text =
        fs::read_to_string(&path).with_context(|| format!("cannot read {}", path.display()))?;
    toml::from_str(&text).map_err(|error| anyhow!("{}: {error}", path.display()))
}

fn read_submission(directory: &Path) -> Result<Files> {
    let mut files = Files::new();
    for name in ["src", "assets"]
        .into_iter()
        .filter(|name| directory.join(name).is_dir())
    {
        files.append(&mut files_under(directory, name)?);
    }
    Ok(files)
}
