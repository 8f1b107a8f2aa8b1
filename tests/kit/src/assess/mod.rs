//! From one submission's files to its findings: build it, play it, and mark its style and log.

mod filming;
mod play;
mod rules;
#[cfg(test)]
mod tests;

pub use rules::{add_time_log, unmarked};

use crate::assessment::{BuildFailure, Findings, Status};
use crate::assignments::{Assignment, built_in};
use crate::confine::BuildEnvironment;
use crate::embedded;
use crate::store::{BuiltGame, Key};
use anyhow::{Error, Result, anyhow};
use breakout_builder::{Build, Job};
use breakout_framework::engine::{Callback, catch_panic};
use breakout_student::interface::{explain_build_errors, explain_probe_errors};
use breakout_student::style::{self, Code, Progress};
use breakout_student::submission::Files;

/// Assesses submissions for one assignment. Threads can share one.
pub struct Assessor<'a> {
    assignment: &'static Assignment,
    seed: u64,
    environment: &'a BuildEnvironment,
    template: Code,
}

impl<'a> Assessor<'a> {
    /// `seed` decides the hidden checks' games, and `environment` how far the code is confined.
    pub fn new(
        assignment: &'static Assignment,
        seed: u64,
        environment: &'a BuildEnvironment,
    ) -> Assessor<'a> {
        Assessor {
            assignment,
            seed,
            environment,
            template: Code::read(&assignment.template()),
        }
    }

    /// The assignment that it marks.
    pub fn assignment(&self) -> &'static Assignment {
        self.assignment
    }

    /// Every rule's finding. A fault of the grader's is in them too, and leaves the
    /// submission not marked.
    pub fn assess(&self, files: &Files) -> Findings {
        let (mut findings, _) = self.assess_code(files);
        add_time_log(&mut findings, files);
        findings
    }

    /// Like [`assess`](Self::assess), without the time log, and with the game if it builds.
    pub fn assess_code(&self, files: &Files) -> (Findings, Option<BuiltGame>) {
        let outcome = catch_panic(Callback::Default, || self.build_and_play(files))
            .unwrap_or_else(|error| Err(anyhow!("it panicked: {}", error.message)));
        outcome.unwrap_or_else(|error| {
            let findings = Findings {
                grader_faults: vec![format!(
                    "The grader failed, so nothing was tried: {error:#}"
                )],
                ..rules::all_settled(self.assignment.suite, Status::Undecided, GRADER_FAILED)
            };
            (findings, None)
        })
    }

    /// A digest of all that findings depend on, apart from the submission. Points are not in it.
    pub fn fingerprint(&self) -> Key {
        let is_code =
            |path: &str| !path.starts_with("docs/") && !built_in::is_assignment_path(path);
        let kit = embedded::FILES
            .iter()
            .copied()
            .filter(|(path, _)| is_code(path));
        let source = &self.assignment.source;
        let settings = [
            Key::of(source.list_layer("checks")).to_string(),
            Key::from_files(&self.assignment.template()).to_string(),
            self.assignment.suite.id.to_owned(),
            self.seed.to_string(),
            self.environment.compiler_version().to_owned(),
        ];
        Key::of(kit.chain(settings.iter().map(|setting| ("", setting.as_bytes()))))
    }

    fn build_and_play(&self, files: &Files) -> Result<(Findings, Option<BuiltGame>)> {
        let (suite, checks) = (self.assignment.suite, self.assignment.load_checks()?);
        let mut build = self.environment.build(&Job {
            files,
            suite,
            lint_arguments: &style::lint_arguments(),
        })?;
        let code = Code::read(files);
        let game = match &mut build.game {
            Ok(game) => game,
            Err(failure) => return Ok((self.blocked_by(failure, &code), None)),
        };
        explain_probe_errors(game, &code, &self.template);
        let statuses = checks.judge_steps(game, Progress::get_required_count(suite));
        let progress = Progress::from_statuses(&statuses.map_err(Error::msg)?, suite);
        let suite_result = checks.judge(game, self.seed).map_err(Error::msg)?;
        let mut findings = play::record(&suite_result, game);
        // Last, so that it takes no fuel from the checks.
        let thumbnail = filming::record_thumbnail(game);
        add_style(&mut findings, &code, progress, &build);
        let module = build.module;
        Ok((findings, Some(BuiltGame { module, thumbnail })))
    }

    fn blocked_by(&self, failure: &breakout_builder::BuildFailure, code: &Code) -> Findings {
        let mut summary = failure.reason.clone();
        if let Some(error) = failure.errors.first() {
            let place = error.place.as_ref().map(|place| format!(", at {place}"));
            summary += &format!(
                " The first error{}: {}",
                place.unwrap_or_default(),
                error.message
            );
        }
        let whole = failure.to_string();
        Findings {
            build_failure: Some(BuildFailure {
                summary: failure.reason.clone(),
                messages: explain_build_errors(&failure.errors, code, &self.template)
                    + whole[failure.reason.len()..].trim_start(),
            }),
            ..rules::all_settled(self.assignment.suite, Status::Blocked, &summary)
        }
    }
}

fn add_style(findings: &mut Findings, code: &Code, progress: Progress, build: &Build) {
    match code.unformatted(&build.get_format_directory(), |arguments| {
        build.rustfmt(arguments)
    }) {
        Ok(unformatted) => {
            findings.set_style(code.mark(progress, &build.messages, unformatted));
        }
        Err(error) => {
            (findings.grader_faults).push(format!("Formatting was not marked: {error}"));
            let style = rules::settled(rules::STYLE_RULE, Status::Undecided, GRADER_FAILED);
            findings.rules.push(style);
        }
    }
}

const GRADER_FAILED: &str = "The grader failed, through no fault of this submission's.";
