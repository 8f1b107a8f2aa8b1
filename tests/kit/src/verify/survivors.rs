//! Judging a solution's mutants, to find the faults that no check sees.

use super::Trial;
use super::mutation::list_mutants;
use crate::store::Key;
use anyhow::{Error, Result};
use breakout_builder::Job;
use breakout_harness::Status;
use breakout_student::submission::Files;
use breakout_student::text::{counted, one_line};
use rayon::prelude::*;
use std::fmt;

/// What the checks made of one mutant.
#[derive(Clone, Copy, PartialEq)]
enum Outcome {
    DoesNotCompile,
    LosesMarks,
    KeepsFullMarks,
    /// A student with this fault would wait for a human.
    NotMarked,
}

/// The outcomes of some of a solution's mutants, each with its location and description.
pub struct MutationReport {
    total_count: usize,
    outcomes: Vec<(String, Outcome)>,
}

impl Trial<'_> {
    /// Judges at most `max_count` mutants. The same solution always gives the same sample.
    pub fn judge_mutants(&self, max_count: usize) -> Result<MutationReport> {
        let solution = self.assignment.reference();
        let mut mutants = list_mutants(&solution, &self.assignment.template());
        let total_count = mutants.len();
        mutants.sort_by_cached_key(|it| Key::of([(&*it.path, it.to_string().as_bytes())]));
        mutants.truncate(max_count);
        mutants.sort_by_key(|mutant| (mutant.path.clone(), mutant.line_index));
        let outcomes = mutants.par_iter().map(|mutant| {
            let outcome = self.judge_mutant(&mutant.apply(&solution))?;
            let path = format!("solution/{}", mutant.path);
            let location = (self.assignment.source).format_location(&path, mutant.line_index);
            Ok((format!("{location}: {mutant}"), outcome))
        });
        Ok(MutationReport {
            total_count,
            outcomes: outcomes.collect::<Result<_>>()?,
        })
    }

    fn judge_mutant(&self, files: &Files) -> Result<Outcome> {
        let build = self.bench.environment.build(&Job {
            files,
            suite: self.assignment.suite,
            lint_arguments: &[],
        })?;
        let Ok(mut game) = build.game else {
            return Ok(Outcome::DoesNotCompile);
        };
        let result = (self.assignment.load_checks()?).judge(&mut game, self.bench.course.seed());
        let is_counted = |id| {
            self.rubric
                .entry(id)
                .is_some_and(|it| f64::from(it.points) > 0.0)
        };
        let rules = result.map_err(Error::msg)?.rules.into_iter();
        let counted = rules.filter(|outcome| is_counted(outcome.rule.id));
        Ok(match counted.map(|outcome| outcome.status()).max() {
            None | Some(Status::Passed) => Outcome::KeepsFullMarks,
            Some(Status::Undecided) => Outcome::NotMarked,
            Some(Status::Blocked | Status::Failed) => Outcome::LosesMarks,
        })
    }
}

impl fmt::Display for MutationReport {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let list = |expected| Vec::from_iter(self.outcomes.iter().filter(|it| it.1 == expected));
        write!(
            f,
            "  Tried {} of {}: {} lost marks, and {} did not compile.",
            self.outcomes.len(),
            counted(self.total_count, "mutant"),
            list(Outcome::LosesMarks).len(),
            list(Outcome::DoesNotCompile).len()
        )?;
        if self.outcomes.len() < self.total_count {
            write!(f, " `--mutants all` tries the rest.")?;
        }
        for (outcome, heading) in [
            (
                Outcome::KeepsFullMarks,
                "kept full marks. If one breaks a rule of the handout, a check is missing",
            ),
            (
                Outcome::NotMarked,
                "could not be marked, so a human would have to settle the same fault",
            ),
        ] {
            let mutants = list(outcome);
            if !mutants.is_empty() {
                write!(f, "\n  {} {heading}:", mutants.len())?;
            }
            for (description, _) in mutants {
                write!(f, "\n    {}", one_line(description))?;
            }
        }
        Ok(())
    }
}
