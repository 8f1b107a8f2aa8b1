//! `breakout-kit grade`

use crate::confine::TrustArgs;
use crate::course::CourseArgs;
use crate::grading::Run;
use crate::intake::Deadline;
use crate::results::ConcernKind;
use crate::sample;
use crate::store::{self, CourseNote, Store};
use crate::typed_file::plain_spelling;
use anyhow::{Result, bail, ensure};
use breakout_student::text::counted;
use std::fs;
use std::path::PathBuf;
use std::process::ExitCode;

/// Marks submissions, and writes a report and the grades.
///
/// Run it again at any time: it adds to the results, removes nobody, and plays only what has changed.
#[derive(Debug, clap::Args)]
pub struct Args {
    /// The assignment, such as `breakout`
    assignment: String,

    /// A submission, a folder of them, or a bulk download from Canvas, Moodle, Blackboard,
    /// Brightspace or Gradescope. With none, the attempts and edits in the results are graded
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,

    /// The folder for the results [default: ASSIGNMENT-results]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,

    #[command(flatten)]
    course: CourseArgs,

    /// Report attempts after this time as late: "2025-10-10 23:59", optionally with a time zone
    /// such as America/Los_Angeles or -07:00. Later runs remember it. A deadline in rubric.toml replaces it
    #[arg(long, value_name = "TIME")]
    due: Option<Deadline>,

    /// Mark only the handout's steps up to this one. Later runs remember it
    #[arg(long, value_name = "N")]
    through_step: Option<usize>,

    #[command(flatten)]
    trust: TrustArgs,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let id = &plain_spelling(&self.assignment);
        let out = self.out.map_or_else(|| usual_out(id), Ok)?;
        // Existing results say where their course is, and so which assignments there are.
        if !store::is_results_folder(&out) {
            self.course.open()?.find_assignment_id(&self.assignment)?;
        }
        ensure!(
            !self.paths.is_empty() || store::is_results_folder(&out),
            "{} holds no results yet. Name the submissions: breakout-kit grade {id} PATH",
            out.display()
        );
        Store::check_assignment(&out, id)?;
        let course = if !self.course.is_named()
            && let Some(note) = CourseNote::read(&out)?
        {
            note.find_course(&out, id)?
        } else {
            self.course.open()?
        };
        eprintln!("{}", course.describe_for(id));
        let assignment = course.load_assignment_for(&self.assignment, &out)?;
        let run = Run {
            paths: self.paths,
            due: self.due,
            through_step: self.through_step,
            trust: Some(self.trust.trust()),
            ..Run::new(assignment, course, out)
        };
        let summary = run.execute()?;
        println!("{summary}");
        let rows = summary.grades.submissions.iter();
        let concerns = rows.map(|row| row.review.iter().map(|concern| concern.kind));
        let fault_count = concerns
            .filter(|kinds| kinds.clone().any(|kind| kind == ConcernKind::GraderFault))
            .count();
        ensure!(
            fault_count == 0,
            "the grader failed on {}. Fix the cause that is listed above, and grade again",
            counted(fault_count, "submission")
        );
        Ok(ExitCode::SUCCESS)
    }
}

/// Starting afresh beside earlier results would silently drop their overrides.
fn usual_out(assignment: &str) -> Result<PathBuf> {
    let usual = PathBuf::from(format!("{assignment}-results"));
    let mut neighbours =
        (fs::read_dir(".")?.flatten()).map(|entry| PathBuf::from(entry.file_name()));
    let is_earlier = |folder: &PathBuf| {
        store::assignment_in(folder).as_deref() == Some(assignment)
            && !folder.join(sample::DOWNLOAD).exists()
    };
    match neighbours.find(is_earlier) {
        Some(earlier) if !usual.exists() => bail!(
            "{0} already holds results for {assignment}, and any overrides. Add --out {0:?} to go on \
             with those, or --out {1} to start afresh",
            earlier.display().to_string(),
            usual.display()
        ),
        _ => Ok(usual),
    }
}
