//! From a check's verdict to what the student reads.

use super::message::{ACTION, Finding, MEND, Standing};
use crate::replay::count_last_seconds;
use breakout_framework::engine::{Callback, CallbackError, SourceLocation};
use breakout_framework::render::{Canvas, ToDo};
use breakout_harness::{ADVICE, Check, Evidence, FailureSnapshot, Objection, Step, Verdict};
use std::cmp::Reverse;
use std::path::Path;
use std::{fs, io};

/// Where pictures and replays go, from the student's folder.
pub const EVIDENCE_FOLDER: &str = "target/evidence";

pub const FIX_STATE_METHODS: &str = "make `inspect` and `apply_edit` match your game. Without them \
    it cannot be marked. See \"How the checks see your game\" in the handout.";

const REPORT_BROKEN_CHECK: &str = "run `cargo test` again. If it says the same, show this to your \
    instructor: the fault is in the check, not in your game.";

/// A step of the assignment, as the student's source stands.
pub struct Stage {
    number: u32,
    /// The `todo!()`s for this step, and those that earlier steps left behind, in the step's file.
    left: Vec<ToDo>,
}

impl Stage {
    pub fn new(number: usize, step: &Step, in_source: &[ToDo]) -> Stage {
        let number = number as u32;
        let is_in_file =
            |location: &SourceLocation| Path::new(&location.file) == Path::new(step.file);
        let left = (in_source.iter()).filter(|todo| {
            todo.step <= Some(number) && todo.location.as_ref().is_some_and(is_in_file)
        });
        Stage {
            number,
            left: left.cloned().collect(),
        }
    }

    pub fn explain(&self, verdict: &Verdict, check: &Check) -> Finding {
        let about = |standing| Finding::new(standing).with("Check", check.title);
        match verdict {
            // Where the advice cannot be had, the step's other checks say why.
            Err(Objection::Failed(evidence))
                if check.rule == ADVICE
                    && evidence.unwritten.is_empty()
                    && evidence.crash.is_none() =>
            {
                failing(Finding::new(Standing::Advised), evidence)
            }
            _ if check.rule == ADVICE => Finding::new(Standing::Done),
            Ok(()) => Finding::new(Standing::Done),
            Err(Objection::Undecided(reason)) => {
                let names_method = reason.contains("`inspect`") || reason.contains("`apply_edit`");
                let action = match names_method {
                    true => FIX_STATE_METHODS,
                    false => {
                        "fix that, or show it to your instructor. Until then your game cannot be marked."
                    }
                };
                (about(Standing::Unjudged).with("Because", reason)).with(ACTION, action)
            }
            Err(Objection::Broken(reason)) => (about(Standing::Unjudged)
                .with("Went wrong", reason))
            .with(ACTION, REPORT_BROKEN_CHECK),
            Err(Objection::Blocked { reason, .. }) => {
                about(Standing::NotTried).with("Because", reason)
            }
            Err(Objection::Failed(evidence)) => match self.todo_in_the_way(evidence) {
                Some(todo) => self.unwritten(&todo).with("Done when", check.title),
                None => match &evidence.crash {
                    Some(_) => explain_crash(evidence),
                    None => failing(about(Standing::Failing), evidence),
                },
            },
        }
    }

    /// A step is not done while its `todo!()` is there: the window lists it, and it stops what follows.
    pub fn leftover(&self) -> Option<Finding> {
        let todo = self
            .left
            .iter()
            .find(|todo| todo.step == Some(self.number))?;
        Some(
            self.unwritten(todo)
                .with("Note", "If you have written it already, delete that line."),
        )
    }

    /// A `todo!("step 11: ...")` is no excuse for a failure in step 8. A probe may carry on past a
    /// `todo!()` without a word, so those in the source count too.
    fn todo_in_the_way(&self, evidence: &Evidence) -> Option<ToDo> {
        let reached = evidence.unwritten.iter().map(ToDo::reached);
        (reached.chain(self.left.iter().cloned()))
            .filter(|todo| evidence.crash.is_none() && todo.step <= Some(self.number))
            .min_by_key(|todo| Reverse(todo.step))
    }

    fn unwritten(&self, todo: &ToDo) -> Finding {
        let location = todo
            .location
            .as_ref()
            .map(|location| format!(" at {location}"));
        let finding = Finding::new(Standing::Unwritten)
            .with(
                "Replace",
                format!("the todo!(){}", location.unwrap_or_default()),
            )
            .with("It says", &todo.task);
        match todo.step {
            Some(earlier) if earlier < self.number => finding.with(
                "Note",
                format!("It is left from step {earlier}, and the code below it never runs."),
            ),
            _ => finding,
        }
    }
}

/// The finding for a panic, wherever it was met.
pub fn explain_crash(evidence: &Evidence) -> Finding {
    let finding = failing(Finding::new(Standing::Stopped), evidence);
    (evidence.crash.iter()).fold(finding, |it, crash| it.with(MEND, find_location(crash)))
}

fn find_location(crash: &CallbackError) -> String {
    // A panic may be located in the standard library or the framework.
    let location = (crash.location.as_ref()).filter(|it| it.file.starts_with("src/"));
    location.map_or(format!("`{}`", crash.callback), SourceLocation::to_string)
}

fn failing(finding: Finding, evidence: &Evidence) -> Finding {
    let when = match &evidence.snapshot {
        Some(snapshot) => format!("At tick {}", snapshot.replay.end),
        None => "Found".to_owned(),
    };
    let finding = finding.with("Expected", &evidence.expected);
    let finding = finding.with(when, &evidence.happened);
    let finding = (evidence.cause.iter()).fold(finding, |f, cause| f.with("Likely cause", cause));
    // A student who works out of order may have put code below a `todo!()`.
    let is_suspect =
        |todo: &&CallbackError| [Callback::Init, Callback::Paint].contains(&todo.callback);
    let is_blank = (evidence.snapshot.as_ref()).is_some_and(|seen| seen.commands.is_empty());
    match evidence.unwritten.iter().rfind(is_suspect) {
        Some(CallbackError {
            callback,
            location: Some(location),
            ..
        }) if is_blank && evidence.crash.is_none() => finding.with(
            "Note",
            format!("`{callback}` stops at the todo!() at {location}. Code below that never runs."),
        ),
        _ => finding,
    }
}

/// Saves the picture and the replay of a failure, and says where they are.
pub fn with_files(
    mut finding: Finding,
    snapshot: &FailureSnapshot,
    tick_rate: u32,
    folder: &Path,
    name: &str,
) -> Finding {
    finding.replay = Some(snapshot.replay.clone());
    let tick_count = snapshot.replay.end.saturating_sub(snapshot.start_tick);
    let seconds = count_last_seconds(tick_count, tick_rate);
    let stem = format!("{EVIDENCE_FOLDER}/{name}");
    match save(snapshot, folder, &stem) {
        Ok(()) => (finding.with("Picture", format!("{stem}.png"))).with(
            "Watch it",
            format!("cargo live -- --replay {stem}.replay --last {seconds}"),
        ),
        Err(error) => finding.with("No picture", format!("{EVIDENCE_FOLDER}: {error}")),
    }
}

fn save(snapshot: &FailureSnapshot, folder: &Path, stem: &str) -> io::Result<()> {
    fs::create_dir_all(folder.join(EVIDENCE_FOLDER))?;
    let path = folder.join(stem);
    fs::write(path.with_extension("replay"), snapshot.replay.to_string())?;
    let window = snapshot.window;
    let mut canvas = Canvas::new(window.width as u32, window.height as u32, 1.0);
    let commands = [snapshot.commands.clone(), snapshot.paint_annotations()].concat();
    canvas.draw(snapshot.background, &commands);
    fs::write(path.with_extension("png"), canvas.png())
}
