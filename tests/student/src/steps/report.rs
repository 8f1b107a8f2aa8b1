//! The report: the list of steps, one explanation, and what to do next.

use super::message::{ACTION, Finding, MEND, Standing};
use crate::submission::TIME_LOG;
use crate::terminal::{Terminal, Tone};
use crate::time_log::{TimeLog, TimeLogError};
use breakout_harness::Suite;
use std::collections::BTreeMap;

pub struct Report<'a> {
    pub suite: &'a Suite,
    /// The chosen steps, by number.
    pub steps: BTreeMap<usize, Finding>,
    /// A panic that the checks went on after. It stops a real game all the same.
    pub panic: Option<Finding>,
    pub time_log: Option<Result<TimeLog, TimeLogError>>,
    pub terminal: Terminal,
}

/// A crash in step 14's code can hold up step 12, so causes come first.
pub fn find_next_step(steps: &BTreeMap<usize, Finding>) -> Option<usize> {
    let find_first = |predicate: fn(Standing) -> bool| {
        (steps.iter()).find_map(|(&number, finding)| predicate(finding.standing).then_some(number))
    };
    find_first(Standing::is_a_cause).or(find_first(Standing::needs_work))
}

impl Report<'_> {
    pub fn is_finished(&self) -> bool {
        self.next_step().is_none() && self.panic.is_none() && !matches!(self.time_log, Some(Err(_)))
    }

    pub fn print(&self, is_quiet: bool) {
        if !is_quiet {
            self.print_list();
        }
        let next = self.next_step();
        for (&number, finding) in &self.steps {
            let is_reached = next.is_none_or(|next| number < next);
            if Some(number) == next && self.get_panic().is_none()
                || is_reached && finding.standing == Standing::Advised
            {
                self.print_explanation(number, finding);
            }
        }
        if let Some(panic) = self.get_panic() {
            self.print_finding(Tone::Bad, "Your game stops while it is played", panic);
        }
        self.print_progress();
    }

    fn print_time_log_problem(&self) {
        // An empty log can wait for the end of the sitting, but a mistake is best mended at once.
        if let Some(Err(problem)) = &self.time_log
            && (self.next_step().is_none() || *problem != TimeLogError::Empty)
        {
            self.terminal.field("Time log", &problem.to_string());
            self.terminal.say("");
        }
    }

    /// The panic, unless a step shows a failure of its own, which may be the same bug.
    fn get_panic(&self) -> Option<&Finding> {
        let has_fault = |number| self.steps[&number].standing.is_a_fault();
        (self.panic.as_ref()).filter(|_| !self.next_step().is_some_and(has_fault))
    }

    fn next_step(&self) -> Option<usize> {
        find_next_step(&self.steps)
    }

    fn print_list(&self) {
        let terminal = self.terminal;
        let title = terminal.tint(Tone::Strong, self.suite.title);
        terminal.say(format!("\n{title}\n"));
        let next = self.next_step();
        for (&number, finding) in &self.steps {
            let title = format!("{number:>2}  {}", self.suite.steps[number - 1].title);
            match finding.standing {
                Standing::Done => self.print_row(Tone::Good, "done", &title),
                Standing::Advised => self.print_row(Tone::Next, "look", &title),
                // A later step mostly fails because of the first, so it raises no alarm.
                _ if Some(number) != next || self.get_panic().is_some() => {
                    self.print_row(Tone::Faint, "to do", &title)
                }
                Standing::Failing => self.print_row(Tone::Bad, "FAILS", &title),
                Standing::Stopped => self.print_row(Tone::Bad, "STOPS", &title),
                Standing::Unjudged => self.print_row(Tone::Bad, "ERROR", &title),
                _ => self.print_row(Tone::Next, "NEXT", &title),
            }
        }
        if self.get_panic().is_some() {
            self.print_row(Tone::Bad, "STOPS", "    The game keeps running");
        }
        let title = |note: &str| format!("    Time log: {note}");
        match &self.time_log {
            None => {}
            Some(Ok(log)) => self.print_row(Tone::Good, "done", &title(&log.to_string())),
            Some(Err(TimeLogError::Empty)) => {
                self.print_row(Tone::Faint, "to do", &title("no rows yet"));
            }
            Some(Err(_)) => self.print_row(Tone::Bad, "FAILS", &title("cannot be read")),
        }
    }

    fn print_row(&self, tone: Tone, word: &str, title: &str) {
        let terminal = self.terminal;
        terminal.say(match tone {
            Tone::Good => format!("  {} {title}", terminal.tint(tone, &format!("{word:6}"))),
            _ => terminal.tint(tone, &format!("  {word:6} {title}")),
        });
    }

    fn print_explanation(&self, number: usize, finding: &Finding) {
        let (tone, state) = match finding.standing {
            Standing::Unwritten => (Tone::Next, "is not written yet"),
            Standing::Failing => (Tone::Bad, "does not work yet"),
            Standing::Stopped => (Tone::Bad, "cannot be tried, because the game stops"),
            Standing::Advised => (Tone::Next, "passes, but look at it again"),
            Standing::NotTried => (Tone::Next, "cannot be tried yet"),
            Standing::Unjudged => (Tone::Bad, "could not be judged"),
            Standing::Done => (Tone::Good, "is done"),
        };
        let title = self.suite.steps[number - 1].title;
        self.print_finding(tone, &format!("Step {number} {state}: {title}"), finding);
    }

    fn print_finding(&self, tone: Tone, heading: &str, finding: &Finding) {
        let heading = self.terminal.tint(tone, heading);
        self.terminal.say(format!("\n{heading}\n"));
        for field in finding.fields.iter().filter(|field| field.label != ACTION) {
            self.terminal.field(&field.label, &field.text);
        }
    }

    fn print_progress(&self) {
        let terminal = self.terminal;
        let (mut bar, mut done) = (String::new(), 0);
        for finding in self.steps.values() {
            if finding.standing.needs_work() {
                bar += &terminal.tint(Tone::Faint, "░░");
            } else {
                bar += &terminal.tint(Tone::Good, "██");
                done += 1;
            }
        }
        let all = self.suite.steps.len();
        terminal.say("");
        if self.is_whole() {
            terminal.say(format!("{bar}  {done} of {all} steps done\n"));
        }
    }

    fn is_whole(&self) -> bool {
        self.steps.len() == self.suite.steps.len()
    }

    pub fn print_next(&self) {
        self.print_time_log_problem();
        let terminal = self.terminal;
        let finding = (self.get_panic()).or(self.next_step().map(|number| &self.steps[&number]));
        let next = match self.next_step() {
            _ if let Some(action) = finding.and_then(|it| it.get_field(ACTION)) => {
                action.to_owned()
            }
            _ if let Some(finding) = finding.filter(|it| it.standing == Standing::Stopped) => {
                let location = finding.get_field(MEND).map(|it| format!(" Look in {it}."));
                let location = location.unwrap_or_default();
                format!("mend what stops the game, which may be your latest step.{location}")
            }
            Some(number) if !self.steps[&number].standing.is_a_cause() => match self.is_whole() {
                true => format!("mend what holds up step {number}. See above."),
                false => "run `cargo test` to find the step that holds this one up.".to_owned(),
            },
            Some(number) => {
                let file = self.suite.steps[number - 1].file;
                format!("step {number}, in {file}. The handout explains it.")
            }
            None if !self.is_finished() => format!("fill in {TIME_LOG}."),
            None if self.is_whole() => {
                "run `cargo submit` for your style mark and the zip.".to_owned()
            }
            None => "that passes, so run `cargo test` to try every step.".to_owned(),
        };
        terminal.say(format!("{} {next}\n", terminal.tint(Tone::Next, "Next:")));
    }
}
