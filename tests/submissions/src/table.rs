//! The table of how well the checks do.

use crate::Trial;
use std::collections::BTreeSet;
use std::fmt;

/// One assignment's trials. It prints as Markdown.
pub struct Table {
    /// The assignment's name.
    pub title: &'static str,
    /// What the checks made of each game.
    pub trials: Vec<Trial>,
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (faulty, correct): (Vec<&Trial>, _) =
            self.trials.iter().partition(|trial| trial.fault.is_some());
        let kinds: BTreeSet<_> = faulty
            .iter()
            .flat_map(|t| &t.fault)
            .map(|f| &f.name)
            .collect();
        writeln!(
            f,
            "| {} ({} kinds of fault) | Games | Share |",
            self.title,
            kinds.len()
        )?;
        writeln!(f, "|---|---|---|")?;
        row(
            f,
            "Correct games marked down",
            &correct,
            Trial::is_marked_down,
        )?;
        row(
            f,
            "Games with an undecided rule",
            &[&correct[..], &faulty].concat(),
            Trial::is_undecided,
        )?;
        row(
            f,
            "Faulty games failed on the right rule",
            &faulty,
            Trial::is_caught,
        )?;
        row(
            f,
            "Faulty games also failed on an unrelated rule",
            &faulty,
            Trial::fails_unrelated,
        )?;
        row(
            f,
            "Faulty games with a rule blocked by the fault",
            &faulty,
            Trial::blocks_another_rule,
        )
    }
}

fn row(
    f: &mut fmt::Formatter,
    name: &str,
    all: &[&Trial],
    counts: fn(&Trial) -> bool,
) -> fmt::Result {
    let count = all.iter().filter(|trial| counts(trial)).count();
    let percent = 100.0 * count as f64 / all.len().max(1) as f64;
    writeln!(f, "| {name} | {count} of {} | {percent:.1}% |", all.len())
}
