//! What needs a human, and what they can do about it. Doing that takes an item off the list.

use super::marks::{Marks, RuleMark, reason_of};
use crate::assessment::{Assessment, Findings, Identity, Outcome, RuleFinding, Status};
use crate::points::Points;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// A reason for a human to look at a submission.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Concern {
    /// What sort it is.
    pub kind: ConcernKind,
    /// The details.
    pub text: String,
    /// What takes it off the list.
    #[serde(default)]
    pub action: String,
    /// Whether a `reviewed` entry does.
    #[serde(default, rename = "dismissible")]
    pub is_dismissible: bool,
}

/// The sorts of [`Concern`], the most pressing first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ConcernKind {
    /// The upload could not be used, or the game reports no state.
    NotMarked,
    /// The grader went wrong.
    GraderFault,
    /// The checks could not tell whether a rule holds.
    Undecided,
    /// Markers, or a marker and `overrides.toml`, disagree.
    Conflict,
    /// Partners handed in different code.
    Partners,
    /// The late penalty cannot be computed.
    Late,
    /// A marker's change was made for other code, or under another rubric.
    Outdated,
    /// An override may not be what the instructor meant.
    Override,
    /// The counted attempt displaces one that staff may prefer.
    Attempt,
    /// The kit had to guess what was handed in.
    Upload,
    /// The student is not in the roster.
    Roster,
    /// Other work has the same code.
    Similar,
    /// A failure kept other rules from being tried.
    Blocked,
    /// The game does not compile.
    NoBuild,
}

impl ConcernKind {
    /// Its name for people.
    pub fn label(self) -> &'static str {
        match self {
            ConcernKind::NotMarked => "Not marked",
            ConcernKind::GraderFault => "Grader fault",
            ConcernKind::Undecided => "Undecided",
            ConcernKind::Conflict => "Conflict",
            ConcernKind::Partners => "Check partners",
            ConcernKind::Late => "Check penalty",
            ConcernKind::Outdated => "Outdated",
            ConcernKind::Roster => "Check roster",
            ConcernKind::Similar => "Same code",
            ConcernKind::Override => "Check override",
            ConcernKind::Attempt => "Check attempt",
            ConcernKind::Upload => "Check upload",
            ConcernKind::Blocked => "Blocked",
            ConcernKind::NoBuild => "Does not build",
        }
    }
}

impl Concern {
    /// One that only `action` takes off the list.
    pub(super) fn new(kind: ConcernKind, text: impl Into<String>, action: String) -> Concern {
        Concern {
            kind,
            text: text.into(),
            action,
            is_dismissible: false,
        }
    }

    /// One that a `reviewed` entry for the submission `id` takes off the list too.
    pub(super) fn new_dismissible(
        kind: ConcernKind,
        text: String,
        remedy: &str,
        id: &str,
    ) -> Concern {
        let action = format!(
            "{remedy}, or accept it with {}.",
            format_heading(id, "reviewed")
        );
        Concern {
            is_dismissible: true,
            ..Concern::new(kind, text, action)
        }
    }

    /// For the entry `name` of `overrides.toml`, which was written for another version.
    pub(super) fn for_outdated_entry(name: &str) -> Concern {
        Concern {
            kind: ConcernKind::Override,
            text: format!(
                "The submission has changed since you overrode `{name}`. The override still applies."
            ),
            action: "Remove it, or edit its comment to confirm it.".to_owned(),
            is_dismissible: false,
        }
    }
}

/// The concerns of one submission, as they are found.
struct ConcernList<'a> {
    identity: &'a Identity,
    concerns: Vec<Concern>,
}

impl ConcernList<'_> {
    fn format_heading(&self, name: &str) -> String {
        format_heading(&self.identity.id, name)
    }

    fn format_sources(&self) -> String {
        format!("`sources/{}`", self.identity.slug)
    }

    fn add(
        &mut self,
        kind: ConcernKind,
        text: impl Into<String>,
        remedy: &str,
        is_dismissible: bool,
    ) {
        self.concerns.push(match is_dismissible {
            true => Concern::new_dismissible(kind, text.into(), remedy, &self.identity.id),
            false => Concern::new(kind, text, format!("{remedy}.")),
        });
    }
}

/// What a human should look at in `assessment`, given the overrides that are in `marks`.
pub(super) fn find_concerns(assessment: &Assessment, marks: &Marks) -> Vec<Concern> {
    let mut list = ConcernList {
        identity: &assessment.identity,
        concerns: Vec::new(),
    };
    if marks.is_set_by_hand() {
        return list.concerns;
    }
    if marks.score > marks.max_score + marks.sum_bonuses() {
        let text = format!("The total, {}, is above the maximum.", marks.score);
        list.add(ConcernKind::Override, text, "Correct its `add`", true);
    }
    match &assessment.upload.problem {
        Some(problem) => add_upload_problem(&mut list, problem, marks),
        None => add_findings(&mut list, &assessment.findings, marks),
    }
    let choice = format!(
        "Give the `number` that counts in {}",
        list.format_heading("attempt")
    );
    for warning in &assessment.history.warnings {
        list.add(ConcernKind::Attempt, warning, &choice, true);
    }
    for doubt in &assessment.upload.doubts {
        // A doubt that names a rule, as code, bears on that rule alone.
        let is_named = |rule: &&RuleMark| doubt.contains(&format!("`{}`", rule.id));
        let remedy = match marks.rules.iter().find(is_named) {
            Some(rule) if rule.by_hand.is_some() => continue,
            Some(rule) => format!("Set `points` in {}", list.format_heading(&rule.id)),
            None if assessment.history.diffs.is_empty() => {
                format!(
                    "Put the right files in {} and grade again",
                    list.format_sources()
                )
            }
            None => continue,
        };
        list.add(ConcernKind::Upload, doubt, &remedy, true);
    }
    list.concerns
}

fn add_upload_problem(list: &mut ConcernList, problem: &str, marks: &Marks) {
    let set_total = format!("`points` in {}", list.format_heading("total"));
    let sources = list.format_sources();
    let remedy =
        format!("Put the student's `src` in {sources} and grade again, or set {set_total}");
    list.add(ConcernKind::NotMarked, problem, &remedy, false);
    if marks.overrides().next().is_some() {
        let text = "An upload that is not marked gets a mark only from `points` for its `total`.";
        let remedy = format!("Remove the override, or set {set_total}");
        list.add(ConcernKind::Override, text, &remedy, false);
    }
}

fn add_findings(list: &mut ConcernList, findings: &Findings, marks: &Marks) {
    let set_total = format!("`points` in {}", list.format_heading("total"));
    let edit = format!("Fix the code in {} and grade again", list.format_sources());
    let list_open = |status| {
        (marks.rules.iter()).filter(move |rule| rule.status == status && rule.needs_decision())
    };
    let has_undecided_rule = marks.rules.iter().any(|it| it.status == Status::Undecided);
    let is_open = !has_undecided_rule || list_open(Status::Undecided).next().is_some();
    if is_open {
        for fault in &findings.grader_faults {
            let remedy = format!("Grade again, or set {set_total}");
            list.add(ConcernKind::GraderFault, fault, &remedy, findings.is_legacy);
        }
    }
    if is_open && findings.is_state_missing {
        let reason = marks.find_undecided_reason().unwrap_or(STATE_MISSING);
        list.add(
            ConcernKind::NotMarked,
            reason,
            &format!("{edit}, or set {set_total}"),
            false,
        );
    } else {
        let mut by_reason: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
        for rule in list_open(Status::Undecided) {
            let reason = rule.reason.as_deref().unwrap_or_default();
            by_reason.entry(reason).or_default().push(&rule.id);
        }
        for (reason, ids) in by_reason {
            let heading = list.format_heading(if let [id] = ids[..] { id } else { "RULE" });
            let remedy = match findings.is_legacy {
                true => format!("It has its points from an earlier kit. Set `points` in {heading}"),
                false => format!("There is no mark until you set `points` in {heading}"),
            };
            let text = format!("{}: {reason}", format_ids(&ids));
            list.add(ConcernKind::Undecided, text, &remedy, findings.is_legacy);
        }
    }
    if let Some(failure) = &findings.build_failure
        && list_open(Status::Blocked).next().is_some()
    {
        let remedy = format!("{edit}, set {set_total}");
        list.add(ConcernKind::NoBuild, &failure.summary, &remedy, true);
    }
    for text in describe_blocked_rules(findings, marks) {
        let remedy = format!("{edit}, set `points` in {}", list.format_heading("RULE"));
        list.add(ConcernKind::Blocked, text, &remedy, true);
    }
}

const STATE_MISSING: &str = "The game reports no state.";

/// Why `findings` give no mark, unless a human has settled all that they leave open.
pub fn find_unmarked_reason(findings: &Findings, marks: &Marks) -> Option<String> {
    let pending = marks.rules.iter().filter(|rule| rule.is_pending);
    let pending: Vec<&str> = pending.map(|rule| rule.id.as_str()).collect();
    let has_undecided_rule = marks.rules.iter().any(|it| it.status == Status::Undecided);
    if marks.is_set_by_hand() || (has_undecided_rule && pending.is_empty()) {
        None
    } else if findings.is_state_missing {
        Some(
            marks
                .find_undecided_reason()
                .unwrap_or(STATE_MISSING)
                .to_owned(),
        )
    } else if !findings.grader_faults.is_empty() && !findings.is_legacy {
        Some("The grader failed, through no fault of this submission's.".to_owned())
    } else {
        (!pending.is_empty())
            .then(|| format!("The checks could not decide {}.", format_ids(&pending)))
    }
}

/// A sentence for each failure that blocks rules which nobody has overridden. A build failure or an
/// unwritten step leaves nothing to decide, and has none.
pub fn describe_blocked_rules(findings: &Findings, marks: &Marks) -> Vec<String> {
    if findings.build_failure.is_some() {
        return Vec::new();
    }
    let mut by_cause: BTreeMap<String, Vec<&str>> = BTreeMap::new();
    let is_open = |rule: &&RuleMark| rule.status == Status::Blocked && rule.needs_decision();
    for rule in marks.rules.iter().filter(is_open) {
        let cause = match find_root_cause(findings, &rule.id) {
            Some(cause) if is_unwritten(cause) => continue,
            Some(cause) if cause.status == Status::Failed => {
                format!(", because `{}` failed.", cause.id)
            }
            Some(cause) => format!(". {}", reason_of(cause).unwrap_or_default()),
            None => ".".to_owned(),
        };
        by_cause.entry(cause).or_default().push(&rule.id);
    }
    let describe = |(cause, ids): (String, Vec<&str>)| {
        let rules = marks.rules.iter().filter(|rule| ids.contains(&&*rule.id));
        let worth: Points = rules.map(|rule| rule.max_score).sum();
        format!(
            "{} (worth {worth}) could not be tried{cause}",
            format_ids(&ids)
        )
    };
    by_cause.into_iter().map(describe).collect()
}

/// The last rule in the chain of those that block the rule `id`.
fn find_root_cause<'a>(findings: &'a Findings, id: &str) -> Option<&'a RuleFinding> {
    let find_rule = |id: &str| findings.rules.iter().find(|rule| rule.id == id);
    let find_blocker = |rule: &&RuleFinding| match rule.get_deciding_outcome()? {
        Outcome::Blocked { by, .. } => find_rule(by),
        _ => None,
    };
    // Stored findings are not trusted to be free of cycles.
    let chain = std::iter::successors(find_rule(id), find_blocker);
    chain.take(findings.rules.len()).last()
}

fn is_unwritten(rule: &RuleFinding) -> bool {
    matches!(rule.get_deciding_outcome(), Some(Outcome::Failed(it)) if !it.unwritten.is_empty())
}

/// The heading of the entry `name` of the submission `id` in `overrides.toml`, as code.
pub(super) fn format_heading(id: &str, name: &str) -> String {
    format!("`[{}.{name}]`", serde_json::Value::from(id))
}

pub(super) fn format_ids(ids: &[&str]) -> String {
    format!("`{}`", ids.join("`, `"))
}
