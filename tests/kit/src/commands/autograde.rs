//! `breakout-kit autograde`

use crate::assess::Assessor;
use crate::confine::{BuildEnvironment, TrustArgs};
use crate::course::CourseArgs;
use crate::gradescope::Results;

use crate::files;
use crate::intake::{self, Unpacked, Wanted};
use anyhow::{Result, ensure};
use std::path::PathBuf;
use std::process::ExitCode;

const GRADER_FAILED: &str =
    "The autograder failed, through no fault of yours. Tell the course staff.";

/// Marks one submission, and writes Gradescope's results.json. The autograder zip runs this.
#[derive(Debug, clap::Args)]
pub struct Args {
    /// The assignment, such as breakout
    assignment: String,

    /// One student's folder or zip
    submission: PathBuf,

    /// The file to write
    #[arg(long, value_name = "FILE", default_value = "results.json")]
    out: PathBuf,

    #[command(flatten)]
    course: CourseArgs,

    /// Mark only the handout's steps up to this one
    #[arg(long, value_name = "N")]
    through_step: Option<usize>,

    #[command(flatten)]
    trust: TrustArgs,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        // This is what stays if the process is killed.
        self.write(&Results::unmarked(
            GRADER_FAILED,
            "It was killed, or it crashed.",
        ))?;
        // A failure is retried once.
        let outcome = match self.mark() {
            Ok((results, faults)) if faults.is_empty() => Ok((results, faults)),
            _ => self.mark(),
        };
        match outcome {
            Ok((results, faults)) => {
                self.write(&results)?;
                ensure!(faults.is_empty(), "{}", faults.join("\n"));
                Ok(ExitCode::SUCCESS)
            }
            Err(error) => {
                self.write(&Results::unmarked(GRADER_FAILED, &format!("{error:#}")))?;
                Err(error)
            }
        }
    }

    /// Returns the results, and the grader's own faults.
    fn mark(&self) -> Result<(Results, Vec<String>)> {
        let course = self.course.open()?;
        let assignment = course.load_assignment(&self.assignment)?;
        let rubric = course.load_rubric_through(assignment, self.through_step)?;
        let wanted = Wanted {
            game_type: assignment.suite.game_type,
            template: &assignment.template(),
        };
        let Unpacked { upload, files, .. } = intake::single(&self.submission, wanted)?;
        if let Some(problem) = &upload.problem {
            let advice = "Run `cargo submit`, and upload the zip that it makes.";
            return Ok((
                Results::unmarked(&format!("{problem}\n{advice}"), ""),
                Vec::new(),
            ));
        }
        let environment = BuildEnvironment::open(self.trust.trust())?;
        println!("{environment}");
        let mut findings = Assessor::new(assignment, course.seed(), &environment).assess(&files);
        if let Some(milestone) = &rubric.milestone {
            milestone.restrict_findings(&mut findings);
        }
        let copy = tempfile::tempdir()?;
        files::write_all(copy.path(), &files)?;
        let results = Results::of(&rubric, &upload, &findings, &copy.path().join("assets"))?;
        Ok((results, findings.grader_faults))
    }

    fn write(&self, results: &Results) -> Result<()> {
        files::write(&self.out, serde_json::to_string_pretty(results)? + "\n")
    }
}
