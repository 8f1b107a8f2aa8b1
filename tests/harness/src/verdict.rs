//! What a check can conclude.

use crate::evidence::Evidence;
use std::fmt;

/// `Ok` means that the rule was seen to hold.
pub type Verdict = Result<(), Objection>;

/// Why a check did not pass.
#[derive(Clone, Debug, PartialEq)]
pub enum Objection {
    /// The rule was seen to break.
    Failed(Box<Evidence>),
    /// It could not be tried, because another rule is broken.
    Blocked {
        /// That rule's id.
        by: &'static str,
        /// What was missing, as a sentence.
        reason: String,
    },
    /// The game's state cannot be read or edited, or the kit met a limit of its own. The
    /// submission is not marked until a human settles it.
    Undecided(String),
    /// The check or the grader is at fault. The submission is not marked.
    Broken(String),
}

impl Objection {
    /// Blocked by the failure of the rule `by`.
    pub fn blocked(by: &'static str, reason: impl Into<String>) -> Objection {
        Objection::Blocked {
            by,
            reason: reason.into(),
        }
    }

    /// Undecided, for a reason that an instructor will read.
    pub fn undecided(reason: impl Into<String>) -> Objection {
        Objection::Undecided(reason.into())
    }
}

impl From<Evidence> for Objection {
    fn from(evidence: Evidence) -> Objection {
        Objection::Failed(Box::new(evidence))
    }
}

impl fmt::Display for Objection {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Objection::Failed(evidence) => evidence.fmt(f),
            Objection::Blocked { by, reason } => {
                write!(f, "Not tried: {reason} Fix `{by}` first.")
            }
            Objection::Undecided(reason) => write!(f, "Undecided: {reason}"),
            Objection::Broken(reason) => write!(f, "The check itself went wrong: {reason}"),
        }
    }
}

impl std::error::Error for Objection {}
