//! All that an assignment tells the kit about itself.

use crate::examiner::Examiner;
use crate::verdict::Verdict;

/// The id of the rule that marks the required object design.
pub const DESIGN: &str = "design";

/// Stands for the rule of a check that is never marked. `cargo test` only passes on what it finds,
/// so that a slip is seen at the step that makes it, and not at the later one that it breaks.
pub const ADVICE: &str = "advice";

/// An assignment's rules and public checks. Its hidden checks are a separate list of [`Check`]s,
/// so that a handout can leave them out.
#[derive(Debug)]
pub struct Suite {
    /// The name on the command line, and of the student's package: `block-breaker`.
    pub id: &'static str,
    /// The name for people: `Block Breaker`.
    pub title: &'static str,
    /// The type that `src/lib.rs` exports, which is `BreakoutMvc + Default`.
    pub game_type: &'static str,
    /// The behaviour rules, causes before their effects, and then [`DESIGN`]. The kit adds `style`
    /// and `time-log`.
    pub rules: &'static [Rule],
    /// The handout's order of work. These are the public checks.
    pub steps: &'static [Step],
    /// Extras that are reported when found, and never cost marks.
    pub challenges: &'static [Challenge],
    /// The code through which checks reach the student's own types.
    pub probes: &'static [Probe],
}

/// Something that earns marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rule {
    /// Its name in rubrics and results.
    pub id: &'static str,
    /// A plain sentence that states it.
    pub title: &'static str,
}

impl Rule {
    /// A rule, for a table of them.
    pub const fn new(id: &'static str, title: &'static str) -> Rule {
        Rule { id, title }
    }
}

/// One test of a rule.
#[derive(Clone, Copy, Debug)]
pub struct Check {
    /// The id of the rule that it tests.
    pub rule: &'static str,
    /// A plain sentence that says what must hold. No other check of the rule has the same.
    pub title: &'static str,
    /// The test.
    pub run: fn(&mut Examiner) -> Verdict,
    /// The checks whose failure blocks this one. See [`Check::requires`].
    pub prerequisites: &'static [Check],
    /// The checks whose failure excuses this one. See [`Check::waived_by`].
    pub waivers: &'static [Check],
    /// The first step after which a hidden check can pass. See [`Check::from_step`].
    pub first_step: Option<usize>,
}

impl Check {
    /// A check of the rule with this id.
    pub const fn new(
        rule: &'static str,
        title: &'static str,
        run: fn(&mut Examiner) -> Verdict,
    ) -> Check {
        Check {
            rule,
            title,
            run,
            prerequisites: &[],
            waivers: &[],
            first_step: None,
        }
    }

    /// Declares what the check's situation depends on. The check is always tried, so it keeps its
    /// marks if it passes all the same. If it fails and so does a prerequisite, it is `blocked`,
    /// and the student is shown the one cause.
    pub const fn requires(self, prerequisites: &'static [Check]) -> Check {
        Check {
            prerequisites,
            ..self
        }
    }

    /// Declares other rules' checks whose bugs show here too. If one of them fails, a failure here
    /// is that same bug, and costs nothing more. The rule needs another check that is never waived.
    pub const fn waived_by(self, waivers: &'static [Check]) -> Check {
        Check { waivers, ..self }
    }

    /// Makes a hidden check count in milestones from `step` on. Otherwise it counts only once all
    /// steps are due.
    pub const fn from_step(self, step: usize) -> Check {
        Check {
            first_step: Some(step),
            ..self
        }
    }
}

/// A step in the handout. Its number is its place in the list, from 1.
#[derive(Clone, Copy, Debug)]
pub struct Step {
    /// The heading in the handout.
    pub title: &'static str,
    /// The file to work in.
    pub file: &'static str,
    /// What passes once it is done.
    pub checks: &'static [Check],
}

impl Step {
    /// A step, for a table of them.
    pub const fn new(title: &'static str, file: &'static str, checks: &'static [Check]) -> Step {
        Step {
            title,
            file,
            checks,
        }
    }
}

/// An optional extra.
#[derive(Clone, Copy, Debug)]
pub struct Challenge {
    /// Its name in results.
    pub id: &'static str,
    /// A plain sentence that describes it.
    pub title: &'static str,
    /// Whether the game has it.
    pub is_met: fn(&mut Examiner) -> bool,
}

/// A little Rust module that is compiled against the student's crate, and calls their types.
///
/// It sees that crate as `game`, and `breakout_framework`, and defines
/// `pub fn answer(question: &str, numbers: &[f64]) -> Vec<f64>`. It only reports; the check judges.
/// Probes are built apart from the behaviour checks and, if need be, from each other, so a changed
/// signature stops only the probe that uses it.
#[derive(Clone, Copy, Debug)]
pub struct Probe {
    /// Its name, which is a Rust identifier.
    pub name: &'static str,
    /// The module's text.
    pub source: &'static str,
}
