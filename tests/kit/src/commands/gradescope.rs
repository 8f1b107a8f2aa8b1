//! `breakout-kit gradescope`

use crate::confine::TrustArgs;
use crate::course::CourseArgs;
use crate::{gradescope, zipping};
use anyhow::{Result, ensure};
use std::path::PathBuf;
use std::process::ExitCode;

/// Makes the autograder zip for Gradescope.
///
/// It holds the solutions, the hidden checks and your seed, so keep it from students.
#[derive(Debug, clap::Args)]
pub struct Args {
    /// The assignment, such as breakout
    assignment: String,

    /// The zip to write [default: ASSIGNMENT-autograder.zip, or ASSIGNMENT-step-N-autograder.zip]
    #[arg(long, value_name = "FILE.zip")]
    out: Option<PathBuf>,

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
        let course = self.course.open()?;
        let assignment = course.load_assignment(&self.assignment)?;
        let suffix = (self.through_step).map_or(String::new(), |step| format!("-step-{step}"));
        let name = format!("{}{suffix}-autograder.zip", assignment.suite.id);
        let out = self.out.unwrap_or(name.into());
        ensure!(
            !out.exists() || gradescope::is_autograder(&out),
            "{} is already there, and is not an autograder. Choose another --out",
            out.display()
        );
        let rubric = course.load_rubric_through(assignment, self.through_step)?;
        let files =
            gradescope::autograder(assignment, &course, self.trust.trust(), self.through_step)?;
        zipping::write(&out, files.iter().map(Ok))?;
        println!("{}", course.describe_for(assignment.suite.id));
        println!(
            "Wrote {}. Keep it from students: it holds the answers.",
            out.display()
        );
        println!(
            "On Gradescope, make a programming assignment with {} autograder points, and upload it \
             under Configure Autograder, on Ubuntu 22.04.",
            rubric.sum_rule_points()
        );
        for row in &rubric.hand_rows {
            let (points, title) = (row.points, &row.title);
            println!("Add a manually graded question of {points} points: {title}");
        }
        if rubric.late.has_penalty() {
            println!("The autograder deducts no late penalty. `breakout-kit grade` does.");
        }
        Ok(ExitCode::SUCCESS)
    }
}
