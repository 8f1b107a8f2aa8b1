//! Runs the steps' checks on the student's module.

use super::apart::{self, CANNOT_BUILD};
use super::explain::{EVIDENCE_FOLDER, Stage, explain_crash, with_files};
use super::message::{ACTION, Finding, Standing};
use crate::text::one_line;
use breakout_builder::{BuildFailure, Game, Output};
use breakout_framework::engine::Setup;
use breakout_framework::render::ToDo;
use breakout_harness::{
    ADVICE, Check, Effort, Examiner, GameDriver, Objection, Suite, Verdict, find_panic, try_check,
};
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

/// What the checks of the chosen steps found.
#[derive(Default)]
pub struct Findings {
    /// The finding that matters most for each step, by its number.
    pub steps: BTreeMap<usize, Finding>,
    /// The first panic that the checks went on after, if it came before any step that needs work.
    pub panic: Option<Finding>,
}

impl Findings {
    /// Every step is unjudged, because there is no module.
    pub fn from_build_failure(failure: &BuildFailure, steps: &[usize]) -> Findings {
        let finding = explain_build_failure(failure);
        Findings {
            steps: steps.iter().map(|&it| (it, finding.clone())).collect(),
            panic: None,
        }
    }
}

pub fn play(game: &mut Game, suite: &Suite, steps: &[usize], folder: &Path) -> Findings {
    // Evidence of a fault that has since been fixed would mislead.
    let _ = fs::remove_dir_all(folder.join(EVIDENCE_FOLDER));
    let output = game.capture_output();
    let settings = game.start(&Setup::default());
    let tick_rate = settings.unwrap_or_default().tick_rate();
    output.take();
    let mut examiner = Examiner::new(game, Effort::PUBLIC);
    let mut findings = Findings::default();
    let mut is_first_trouble = true;
    let mut panic_verdict = Ok(());
    let in_source = ToDo::in_source(folder);
    for &number in steps {
        let step = &suite.steps[number - 1];
        let stage = Stage::new(number, step, &in_source);
        let worst = findings.steps.entry(number).or_default();
        for (index, check) in step.checks.iter().enumerate() {
            let (verdict, mut finding) = run_check(check, &stage, suite, &mut examiner);
            let printed = output.take();
            let is_sound = !finding.standing.needs_work() && !worst.standing.needs_work();
            if is_sound && index + 1 == step.checks.len() {
                finding = stage.leftover().unwrap_or(finding);
            }
            if is_first_trouble && finding.standing.is_a_fault() {
                let name = format!("step-{number}-{}", index + 1);
                finding = add_evidence(finding, &verdict, tick_rate, folder, &name);
            }
            is_first_trouble &= !finding.standing.is_a_cause();
            if !worst.standing.is_a_cause() && finding.standing > worst.standing {
                *worst = add_output(finding, printed);
            }
        }
        if is_first_trouble && panic_verdict.is_ok() {
            panic_verdict = find_panic(&mut examiner);
        }
    }
    if let Err(Objection::Failed(evidence)) = &panic_verdict {
        let finding = explain_crash(evidence);
        findings.panic = Some(add_evidence(
            finding,
            &panic_verdict,
            tick_rate,
            folder,
            "panic",
        ));
    }
    findings
}

fn add_output(finding: Finding, output: Output) -> Finding {
    let (last_lines, total) = output.into_last_lines();
    if total == 0 || !finding.standing.is_a_fault() {
        return finding;
    }
    let mut lines: Vec<String> = last_lines.iter().map(|line| one_line(line)).collect();
    if total > lines.len() {
        let kept = lines.len();
        lines.push(format!(
            "(the last {kept} of {total} lines; `cargo test -- --nocapture` shows them all)"
        ));
    }
    finding.with("You printed", lines.join("\n") + "\n")
}

/// Runs `check`. If it is blocked, the finding names the step of the failed prerequisite or, if that
/// is in no step, explains its failure.
fn run_check(
    check: &Check,
    stage: &Stage,
    suite: &Suite,
    examiner: &mut Examiner,
) -> (Verdict, Finding) {
    let verdict = try_check(check, examiner);
    let finding = stage.explain(&verdict, check);
    if finding.standing != Standing::NotTried {
        return (verdict, finding);
    }
    let Some((cause, failure)) = find_failed_prerequisite(check, examiner) else {
        return (verdict, finding);
    };
    let is_cause =
        |it: &Check| it.rule != ADVICE && (it.rule, it.title) == (cause.rule, cause.title);
    match (1..)
        .zip(suite.steps)
        .find(|(_, step)| step.checks.iter().any(is_cause))
    {
        Some((number, step)) => {
            let action = format!(
                "step {number} first, in {}. Try `cargo test {number}`.",
                step.file
            );
            (verdict, finding.with(ACTION, action))
        }
        None => {
            let finding = stage.explain(
                &failure,
                &Check {
                    rule: check.rule,
                    ..cause
                },
            );
            (failure, finding)
        }
    }
}

fn find_failed_prerequisite(check: &Check, examiner: &mut Examiner) -> Option<(Check, Verdict)> {
    (check.prerequisites.iter()).find_map(|prerequisite| match try_check(prerequisite, examiner) {
        failure @ Err(Objection::Failed(_)) => Some((*prerequisite, failure)),
        Err(Objection::Blocked { .. }) => find_failed_prerequisite(prerequisite, examiner),
        _ => None,
    })
}

fn explain_build_failure(failure: &BuildFailure) -> Finding {
    let reason = format!("{CANNOT_BUILD}. {}", failure.reason);
    let finding = Finding::new(Standing::Unjudged).with("Because", reason);
    (failure.errors.iter().take(1))
        .fold(finding, |it, error| {
            it.with("First error", apart::summarize_error(error))
        })
        .with(
            ACTION,
            "fix that error. Until then your code earns no marks.",
        )
}

/// Saves the picture and the replay of `verdict`, if it has them, as `name`.
fn add_evidence(
    finding: Finding,
    verdict: &Verdict,
    tick_rate: u32,
    folder: &Path,
    name: &str,
) -> Finding {
    let Err(Objection::Failed(evidence)) = verdict else {
        return finding;
    };
    let Some(snapshot) = &evidence.snapshot else {
        return finding;
    };
    let tick_rate = snapshot.replay.setup.tick_rate.unwrap_or(tick_rate);
    with_files(finding, snapshot, tick_rate, folder, name)
}
