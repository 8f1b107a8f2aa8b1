//! What the checks tell `cargo submit`, through their exit code.

/// What a submission would come to, if it were handed in now. Later ones matter more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Readiness {
    /// Nothing is left to do.
    Finished = 0,
    /// This is the code of Rust's own test runner. For any other, cargo adds an alarming note.
    Unfinished = 101,
    /// No step passes its checks.
    NoStepDone = 102,
    /// A rule is undecided.
    NotMarked = 103,
    /// Cargo builds the game, but the grader cannot.
    NoGraderBuild = 104,
}

impl Readiness {
    /// The readiness with this exit code. Any other ending is unfinished work.
    pub fn from_exit_code(code: Option<i32>) -> Readiness {
        use Readiness::*;
        ([Finished, NoStepDone, NotMarked, NoGraderBuild].into_iter())
            .find(|&readiness| code == Some(readiness as i32))
            .unwrap_or(Unfinished)
    }
}
