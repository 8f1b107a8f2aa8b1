//! The proof that an assignment is sound, made by doing what its students and its grader will do.

mod mutation;
mod survivors;

use crate::assess::Assessor;
use crate::assessment::{Findings, Outcome, STYLE, Status};
use crate::assignments::Assignment;
use crate::confine::BuildEnvironment;
use crate::course::Course;
use crate::files;
use crate::handout::Handout;
use crate::intake::{self, Wanted};
use crate::results::{Marks, RuleMark, explanation_of};
use crate::rubric::Rubric;
use anyhow::{Context, Result, bail, ensure};
use breakout_framework::render::ToDo;
use breakout_student::submission::Files;
use std::fs::{self, File};
use std::path::Path;
use std::process::Command;
use std::time::SystemTime;
use tempfile::TempDir;

/// The most of the marks that an untouched template may earn.
const MOST_FOR_A_TEMPLATE: f64 = 0.1;

/// What all the assignments of one run share.
pub struct Bench<'a> {
    /// Gives the rubrics, the handouts' texts and the seed.
    pub course: &'a Course,
    /// Builds for the grader.
    pub environment: &'a BuildEnvironment,
    /// Where cargo builds the handouts.
    pub target: &'a Path,
    /// The date of every support file, so that cargo builds the framework once a run.
    pub began: SystemTime,
}

/// One assignment's handout, in a folder of its own.
pub struct Trial<'a> {
    bench: &'a Bench<'a>,
    assignment: &'static Assignment,
    rubric: Rubric,
    folder: TempDir,
}

/// A claim about an assignment, and its test.
pub type Claim = (&'static str, fn(&Trial) -> Result<()>);

/// Those that need no cargo, and so take seconds.
pub const QUICK_CLAIMS: [Claim; 2] = [
    ("the reference passes every check", reference_passes_checks),
    ("the template earns at most 10%", template_earns_little),
];

/// Each builds on those before it.
pub const HANDOUT_CLAIMS: [Claim; 4] = [
    ("the handout builds by itself, and runs", handout_runs),
    ("the template fails its first step", template_fails),
    ("the reference passes every step", reference_passes),
    (
        "the reference, handed in with `cargo submit`, earns full marks",
        reference_earns_all,
    ),
];

impl<'a> Trial<'a> {
    /// Reads the rubric.
    pub fn new(bench: &'a Bench<'a>, assignment: &'static Assignment) -> Result<Trial<'a>> {
        Ok(Trial {
            rubric: bench.course.rubric(assignment)?,
            bench,
            assignment,
            folder: tempfile::tempdir()?,
        })
    }

    /// Where the template's stubs or the handout's headings disagree with the checks' steps.
    pub fn list_step_warnings(&self) -> Result<Vec<String>> {
        let step_count = self.assignment.suite.steps.len();
        let handout = match self.bench.course.handout_text(self.assignment)? {
            Some(text) => text,
            // An autograder's copy of a course has none.
            None => self
                .assignment
                .handout_text()
                .unwrap_or_default()
                .to_owned(),
        };
        let mut warnings: Vec<String> = (1..=step_count)
            .filter(|number| !handout.contains(&format!("### Step {number}:")))
            .map(|number| format!("handout.md has no heading `### Step {number}: ...`"))
            .collect();
        let directory = tempfile::tempdir()?;
        files::write_all(directory.path(), &self.assignment.template())?;
        for stub in ToDo::in_source(directory.path()) {
            if stub
                .step
                .is_some_and(|number| !(1..=step_count).contains(&(number as usize)))
            {
                let (label, task) = (stub.label(), &stub.task);
                warnings.push(format!(
                    "the template has \"{label}: {task}\", but SUITE has {step_count} steps"
                ));
            }
        }
        Ok(warnings)
    }

    /// Runs cargo in the handout, expects success or failure, and returns all that it printed.
    fn cargo(&self, arguments: &str, should_succeed: bool) -> Result<String> {
        let output = Command::new("cargo")
            .args(arguments.split(' '))
            .current_dir(&self.folder)
            .env("CARGO_TARGET_DIR", self.bench.target)
            .env("CARGO_TERM_COLOR", "never")
            .output()
            .context("cannot run cargo. Is Rust installed?")?;
        let text = String::from_utf8_lossy(&[output.stderr, output.stdout].concat()).into_owned();
        let outcome = if should_succeed { "failed" } else { "passed" };
        ensure!(
            output.status.success() == should_succeed,
            "`cargo {arguments}` {outcome}:\n{text}"
        );
        Ok(text)
    }

    fn assess(&self, files: &Files) -> Result<Findings> {
        let Bench {
            course,
            environment,
            ..
        } = self.bench;
        let findings = Assessor::new(self.assignment, course.seed(), environment).assess(files);
        if let Some(failure) = &findings.build_failure {
            bail!("{}\n{}", failure.summary, failure.messages);
        }
        ensure!(
            findings.grader_faults.is_empty(),
            findings.grader_faults.join("\n")
        );
        Ok(findings)
    }
}

fn handout_runs(trial: &Trial) -> Result<()> {
    let handout = Handout::new(trial.assignment, trial.bench.course)?;
    handout.write(trial.folder.path())?;
    for path in handout.files.keys().filter(|p| p.starts_with("support/")) {
        let path = trial.folder.path().join(path);
        (File::options().write(true).open(path)?).set_modified(trial.bench.began)?;
    }
    let text = trial.cargo("test --locked --no-run", true)?;
    // Cargo also warns of a slow network, which is no fault of the handout's.
    let warns = text.contains("generated") || text.contains("profile package spec");
    ensure!(!warns, "it builds with warnings:\n{text}");
    trial
        .cargo("run --locked -- --headless --ticks 1", true)
        .map(drop)
}

fn template_fails(trial: &Trial) -> Result<()> {
    let text = trial.cargo("test --locked", false)?;
    ensure!(
        text.contains("Step 1 is not written yet"),
        "`cargo test` said:\n{text}"
    );
    Ok(())
}

fn template_earns_little(trial: &Trial) -> Result<()> {
    let marks = Marks::of(&trial.rubric, &trial.assess(&trial.assignment.template())?);
    if let Some(reason) = marks.find_undecided_reason() {
        bail!("it is not marked: {reason}");
    }
    let has_style_marks = |rule: &RuleMark| rule.id == STYLE && f64::from(rule.score) > 0.0;
    ensure!(
        !marks.rules.iter().any(has_style_marks),
        "it earns style marks, so a step passes with none of it written"
    );
    let earning: Vec<String> = (marks.rules.iter())
        .filter(|rule| f64::from(rule.score) > 0.0)
        .map(|rule| format!("{} {}", rule.id, rule.score))
        .collect();
    ensure!(
        f64::from(marks.score) <= MOST_FOR_A_TEMPLATE * f64::from(marks.max_score),
        "it earns {} of {}: {}",
        marks.score,
        marks.max_score,
        earning.join(", ")
    );
    Ok(())
}

fn reference_passes(trial: &Trial) -> Result<()> {
    fs::remove_dir_all(trial.folder.path().join("src"))?;
    files::write_all(trial.folder.path(), &trial.assignment.reference())?;
    let text = trial.cargo("test --locked", true)?;
    ensure!(
        !text.contains("look at it again"),
        "`cargo test` said:\n{text}"
    );
    Ok(())
}

fn reference_earns_all(trial: &Trial) -> Result<()> {
    let text = trial.cargo("submit", true)?;
    ensure!(text.contains("Style: 100%"), "`cargo submit` said:\n{text}");
    let wanted = Wanted {
        game_type: trial.assignment.suite.game_type,
        template: &trial.assignment.template(),
    };
    let upload = intake::single(&trial.folder.path().join("submission.zip"), wanted)?;
    require_full_marks(trial, &upload.files)
}

fn reference_passes_checks(trial: &Trial) -> Result<()> {
    require_full_marks(trial, &trial.assignment.reference())
}

fn require_full_marks(trial: &Trial, files: &Files) -> Result<()> {
    let findings = trial.assess(files)?;
    let mut faults = String::new();
    for rule in findings
        .rules
        .iter()
        .filter(|it| it.status != Status::Passed)
    {
        faults.extend((rule.summary.iter()).map(|summary| format!("\n\n{}: {summary}", rule.id)));
        for check in rule
            .checks
            .iter()
            .filter(|it| it.outcome != Outcome::Passed)
        {
            let explanation = explanation_of(&check.outcome).unwrap_or_default();
            faults += &format!("\n\n{}: {}\n{explanation}", rule.id, check.title);
            if let Outcome::Failed(exhibit) = &check.outcome {
                faults += &format!("\nExpected: {}", exhibit.expected);
                faults.extend(
                    exhibit
                        .cause
                        .iter()
                        .map(|cause| format!("\nLikely cause: {cause}")),
                );
            }
        }
    }
    for deduction in &findings.deductions {
        let path = format!("solution/{}", deduction.file);
        let location = (trial.assignment.source)
            .format_location(&path, (deduction.line as usize).saturating_sub(1));
        faults += &format!("\n{location}: {}", deduction.message);
    }
    ensure!(faults.is_empty(), faults);
    Ok(())
}
