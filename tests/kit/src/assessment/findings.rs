//! What the checks found in one set of source files.

use super::Film;
use serde::{Deserialize, Serialize};

/// The id of the rule for formatting, doc comments and lints.
pub const STYLE: &str = "style";
/// The id of the rule for `time-log.csv`.
pub const TIME_LOG: &str = "time-log";

/// All that follows from the files alone, whoever sent them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Findings {
    /// The suite's rules in its order, then [`STYLE`] and [`TIME_LOG`].
    pub rules: Vec<RuleFinding>,
    /// Why the game did not build.
    pub build_failure: Option<BuildFailure>,
    /// The details behind [`STYLE`].
    pub deductions: Vec<Deduction>,
    /// The details behind [`TIME_LOG`].
    pub time_log: TimeLogFinding,
    /// The challenges that were found.
    pub challenges: Vec<ChallengeFinding>,
    /// What went wrong in the grader. The submission is not marked until it is settled.
    pub grader_faults: Vec<String>,
    /// Whether the game's `inspect` reports nothing, so that no rule can be decided.
    #[serde(default)]
    pub is_state_missing: bool,
    /// Whether version 1 stored them. There an undecided rule keeps its points.
    #[serde(skip)]
    pub is_legacy: bool,
}

/// How a rule or a check came out. Later ones are worse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// Seen to hold.
    Passed,
    /// The checks could not tell. The submission is not marked until it is settled.
    Undecided,
    /// Could not be tried.
    Blocked,
    /// Seen to break.
    Failed,
}

/// How one rule came out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RuleFinding {
    /// Its name in the rubric.
    pub id: String,
    /// A plain sentence that states it.
    pub title: String,
    /// Its status.
    pub status: Status,
    /// The share of its points that it earns, from 0 to 1.
    pub share: f64,
    /// The reason, where no check gives it: for style, the time log, no build or a bad upload.
    pub summary: Option<String>,
    /// Its checks, public ones first.
    pub checks: Vec<CheckFinding>,
    /// The index of the check that gave the rule its status.
    pub deciding_check: Option<usize>,
}

impl RuleFinding {
    /// The outcome of the check that gave it its status.
    pub fn get_deciding_outcome(&self) -> Option<&Outcome> {
        Some(&self.checks.get(self.deciding_check?)?.outcome)
    }
}

/// How one check came out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CheckFinding {
    /// A plain sentence that says what must hold.
    pub title: String,
    /// The number of its step if it is public, and `None` if it is hidden.
    pub step: Option<usize>,
    /// What it concluded.
    pub outcome: Outcome,
}

/// What a check concluded.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    /// The rule held.
    Passed,
    /// The rule broke.
    Failed(Box<Exhibit>),
    /// It could not be tried.
    Blocked {
        /// The id of the rule whose failure is to blame.
        by: String,
        /// What was missing.
        reason: String,
    },
    /// The check could not bring the situation about.
    Undecided(String),
    /// The grader was at fault.
    Broken(String),
}

impl Outcome {
    /// The status that it stands for.
    pub fn status(&self) -> Status {
        match self {
            Outcome::Passed => Status::Passed,
            Outcome::Undecided(_) | Outcome::Broken(_) => Status::Undecided,
            Outcome::Blocked { .. } => Status::Blocked,
            Outcome::Failed(_) => Status::Failed,
        }
    }
}

/// The evidence for a failure.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Exhibit {
    /// What should have happened.
    pub expected: String,
    /// What did.
    pub happened: String,
    /// The likely mistake.
    pub cause: Option<String>,
    /// A sentence for each `todo!()` that had been reached.
    pub unwritten: Vec<String>,
    /// When, if the check played the game.
    pub moment: Option<Moment>,
}

/// The moment at which a rule was seen to break.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Moment {
    /// Its tick.
    pub tick: u64,
    /// The text of a file for `cargo live -- --replay`.
    pub replay: String,
    /// The last few seconds, ending at that moment.
    pub film: Film,
}

/// Why there is no game to play.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BuildFailure {
    /// One sentence.
    pub summary: String,
    /// The compiler's words, as plain text.
    pub messages: String,
}

/// One remark on style.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Deduction {
    /// The lint's name, or `rustfmt`.
    pub lint: String,
    /// The path of one of the assessment's sources.
    pub file: String,
    /// The line, counting from 1.
    pub line: u32,
    /// What is wrong.
    pub message: String,
    /// The share of the style points that it costs. It is 0 past the lint's cap.
    pub cost: f64,
}

/// What `time-log.csv` holds.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TimeLogFinding {
    /// How many rows could be read.
    pub entries: usize,
    /// Their total, or 0 if it is not certain.
    pub minutes: f64,
    /// What is wrong with the file.
    pub problems: Vec<String>,
}

/// An optional extra that the game has.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ChallengeFinding {
    /// Its name in results.
    pub id: String,
    /// A plain sentence that describes it.
    pub title: String,
}
