//! `breakout-kit verify`

use crate::confine::{BuildEnvironment, Trust};
use crate::course::CourseArgs;
use crate::verify::{Bench, HANDOUT_CLAIMS, QUICK_CLAIMS, Trial};
use anyhow::{Context, Result};
use std::env;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::SystemTime;

const DEFAULT_MUTANT_COUNT: usize = 40;

/// Proves assignments sound: the handout builds by itself, the template fails, and the reference
/// gets full marks. Then it lists the mutants of the reference that keep full marks.
///
/// It builds as a student would, which takes a few minutes. Set CARGO_TARGET_DIR to keep that work
/// for the next time.
#[derive(Debug, clap::Args)]
pub struct Args {
    /// The assignments to prove [default: all]
    #[arg(value_name = "ASSIGNMENT")]
    assignments: Vec<String>,

    /// Only judge the reference and the template, which takes seconds
    #[arg(long)]
    quick: bool,

    /// How many mutants to try: a number, or `all` [default: 40, or 0 with --quick]
    #[arg(long, value_name = "COUNT", value_parser = parse_count)]
    mutants: Option<usize>,

    #[command(flatten)]
    course: CourseArgs,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let course = self.course.open()?;
        let ids = course.choose_assignment_ids(&self.assignments)?;
        println!("{course}");
        let scratch = tempfile::tempdir()?;
        let target = env::var_os("CARGO_TARGET_DIR").map_or(scratch.path().into(), PathBuf::from);
        let bench = Bench {
            course: &course,
            // The code is the kit's or the instructor's own, so this works where nothing can be confined.
            environment: &BuildEnvironment::open(Trust::Trusted)?,
            target: &std::path::absolute(target.join("verify"))?,
            began: SystemTime::now(),
        };
        let mut code = ExitCode::SUCCESS;
        for id in ids {
            if let Err(error) = self.verify_assignment(&bench, &id) {
                println!("  FAILS  {error:#}");
                code = ExitCode::FAILURE;
            }
        }
        Ok(code)
    }

    fn verify_assignment(&self, bench: &Bench, id: &str) -> Result<()> {
        let assignment = bench.course.load_assignment(id);
        println!("\n{}", assignment.as_ref().map_or(id, |it| it.suite.title));
        let assignment = assignment?;
        for warning in assignment.list_warnings()? {
            print!("{warning}");
        }
        let trial = Trial::new(bench, assignment)?;
        for warning in trial.list_step_warnings()? {
            println!("  note   {warning}");
        }
        let handout_claims = HANDOUT_CLAIMS.iter().filter(|_| !self.quick);
        for &(claim, test) in QUICK_CLAIMS.iter().chain(handout_claims) {
            test(&trial).with_context(|| format!("to show that {claim}"))?;
            println!("  ok     {claim}");
        }
        let default_count = if self.quick { 0 } else { DEFAULT_MUTANT_COUNT };
        match self.mutants.unwrap_or(default_count) {
            0 => {}
            count => println!("{}", trial.judge_mutants(count)?),
        }
        Ok(())
    }
}

fn parse_count(text: &str) -> Result<usize> {
    match text.eq_ignore_ascii_case("all") {
        true => Ok(usize::MAX),
        false => text.parse().context("give a whole number, or `all`"),
    }
}
