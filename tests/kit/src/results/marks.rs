//! From findings to points.

use super::decisions::{Adjustment, AdjustmentKind, Decisions, HandMark};
use crate::assessment::{Findings, Outcome, RuleFinding, Status};
use crate::overrides::{Change, Override, TOTAL};
use crate::points::Points;
use crate::rubric::Rubric;
use serde::{Deserialize, Serialize};

/// A submission's points.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Marks {
    /// Its mark, with any overrides.
    pub score: Points,
    /// What the rubric is worth.
    pub max_score: Points,
    /// The mark that the checks alone gave.
    pub computed_score: Points,
    /// The override of the total.
    #[serde(rename = "override", default, skip_serializing_if = "Option::is_none")]
    pub by_hand: Option<Override>,
    /// The rules, in the rubric's order.
    pub rules: Vec<RuleMark>,
    /// The rows that are marked by hand.
    #[serde(default)]
    pub hand_rows: Vec<HandMark>,
    /// Bonuses, the late penalty, and what staff added. A total that is set has none.
    #[serde(default)]
    pub adjustments: Vec<Adjustment>,
}

/// The points for one rule.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RuleMark {
    /// The rule's id.
    pub id: String,
    /// What the checks found, whatever was overridden.
    pub status: Status,
    /// Its mark, with any override.
    pub score: Points,
    /// What it is worth.
    pub max_score: Points,
    /// The mark that the checks gave.
    pub computed_score: Points,
    /// Whether it is undecided and awaits `points` from a human, so that its score is no mark.
    #[serde(
        rename = "pending",
        default,
        skip_serializing_if = "std::ops::Not::not"
    )]
    pub is_pending: bool,
    /// Why it did not pass.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    /// Its override.
    #[serde(rename = "override", default, skip_serializing_if = "Option::is_none")]
    pub by_hand: Option<Override>,
}

/// How a rule is shown. Unlike its [`Status`], it agrees with the points after an override.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum DisplayStatus {
    /// It has all its points.
    Passed,
    /// It has some.
    Partial,
    /// It has none.
    Failed,
    /// It has none, and could not be tried.
    Blocked,
    /// Neither the checks nor a human decided it.
    Undecided,
}

impl Marks {
    /// The marks that the checks give, out of the rules' points alone.
    pub fn of(rubric: &Rubric, findings: &Findings) -> Marks {
        Marks {
            max_score: rubric.sum_rule_points(),
            ..Marks::with_decisions(rubric, findings, &Decisions::default(), Vec::new())
        }
    }

    /// The marks with the `decisions` of staff, and the `adjustments` of the rubric.
    pub(super) fn with_decisions(
        rubric: &Rubric,
        findings: &Findings,
        decisions: &Decisions,
        mut adjustments: Vec<Adjustment>,
    ) -> Marks {
        let overrides = &decisions.overrides;
        let rules: Vec<RuleMark> = (rubric.entries.iter())
            .map(|it| RuleMark::new(&it.id, it.points, findings, overrides.get(&it.id)))
            .collect();
        adjustments.extend_from_slice(&decisions.adjustments);
        let mut marks = Marks {
            score: Points::ZERO,
            max_score: rubric.max_score(),
            computed_score: rules.iter().map(|rule| rule.computed_score).sum(),
            by_hand: overrides.get(TOTAL).cloned(),
            rules,
            hand_rows: decisions.hand_marks.clone(),
            adjustments,
        };
        if marks.is_set_by_hand() {
            marks.adjustments.clear();
        }
        marks.score = changed(marks.compute_subtotal(), marks.by_hand.as_ref());
        marks
    }

    /// The ids of the hand rows that have no mark.
    pub fn list_unmarked_rows(&self) -> Vec<&str> {
        let unmarked = self.hand_rows.iter().filter(|row| row.score.is_none());
        unmarked.map(|row| row.id.as_str()).collect()
    }

    /// The points for challenges.
    pub fn sum_bonuses(&self) -> Points {
        let bonuses = (self.adjustments.iter()).filter(|it| it.kind == AdjustmentKind::Bonus);
        bonuses.map(|it| it.points).sum()
    }

    /// Whether the instructor has replaced the total, so that no finding bears on it.
    pub fn is_set_by_hand(&self) -> bool {
        let change = self.by_hand.as_ref().map(|entry| entry.change);
        matches!(change, Some(Change::Points(_)))
    }

    /// The sum of the rules, hand rows and adjustments, before any override of the total.
    pub fn compute_subtotal(&self) -> Points {
        let scores = (self.rules.iter().map(|rule| rule.score))
            .chain(self.hand_rows.iter().filter_map(|row| row.score))
            .chain(self.adjustments.iter().map(|it| it.points));
        scores.sum::<Points>().max(Points::ZERO)
    }

    /// The reason of the first undecided rule.
    pub fn find_undecided_reason(&self) -> Option<&str> {
        let rule = self
            .rules
            .iter()
            .find(|it| it.status == Status::Undecided)?;
        rule.reason.as_deref()
    }

    /// Each override, with its rule's id or [`TOTAL`].
    pub fn overrides(&self) -> impl Iterator<Item = (&str, &Override)> {
        let rules = self.rules.iter().map(|rule| (&*rule.id, &rule.by_hand));
        (rules.chain([(TOTAL, &self.by_hand)]))
            .filter_map(|(mark, entry)| Some((mark, entry.as_ref()?)))
    }
}

impl RuleMark {
    fn new(
        id: &str,
        max_score: Points,
        findings: &Findings,
        by_hand: Option<&Override>,
    ) -> RuleMark {
        let (status, share, reason) = match findings.rules.iter().find(|rule| rule.id == id) {
            Some(finding) => (finding.status, finding.share, reason_of(finding)),
            None => (Status::Undecided, 1.0, Some("It was not checked.".into())),
        };
        let has_no_mark = status == Status::Undecided && !findings.is_legacy;
        let computed_score = match has_no_mark {
            true => Points::ZERO,
            false => max_score.times(share.clamp(0.0, 1.0)),
        };
        // `add` needs a mark to move, so only `points` settles a rule that has none.
        let is_replaced = by_hand.is_some_and(|entry| matches!(entry.change, Change::Points(_)));
        let is_pending = has_no_mark && !is_replaced && max_score > Points::ZERO;
        RuleMark {
            id: id.to_owned(),
            status,
            score: changed(computed_score, by_hand.filter(|_| !is_pending)).min(max_score),
            max_score,
            computed_score,
            is_pending,
            reason,
            by_hand: by_hand.cloned(),
        }
    }

    /// Whether it lost points.
    pub fn is_short(&self) -> bool {
        self.score < self.max_score
    }

    /// Whether it counts towards the mark, and no override has settled it.
    pub fn needs_decision(&self) -> bool {
        self.is_pending || (self.by_hand.is_none() && self.max_score > Points::ZERO)
    }

    /// Whether an override gave it points other than the checks', or decided it.
    pub fn is_adjusted(&self) -> bool {
        let is_decided =
            self.status == Status::Undecided && self.by_hand.is_some() && !self.is_pending;
        self.score != self.computed_score || (is_decided && self.score == Points::ZERO)
    }

    /// The status that agrees with its points.
    pub fn get_display_status(&self) -> DisplayStatus {
        let is_overridden =
            self.by_hand.is_some() && !self.is_pending && self.max_score > Points::ZERO;
        match self.status {
            _ if is_overridden && !self.is_short() => DisplayStatus::Passed,
            _ if is_overridden && self.score > Points::ZERO => DisplayStatus::Partial,
            Status::Blocked => DisplayStatus::Blocked,
            _ if is_overridden => DisplayStatus::Failed,
            Status::Passed => DisplayStatus::Passed,
            Status::Undecided => DisplayStatus::Undecided,
            Status::Failed if self.score > Points::ZERO => DisplayStatus::Partial,
            Status::Failed => DisplayStatus::Failed,
        }
    }

    /// Whether it is shown as failed, wholly or in part.
    pub fn stands_failed(&self) -> bool {
        [DisplayStatus::Failed, DisplayStatus::Partial].contains(&self.get_display_status())
    }
}

fn changed(computed: Points, by_hand: Option<&Override>) -> Points {
    by_hand.map_or(computed, |entry| entry.change.applied_to(computed))
}

/// Why a rule did not pass, in a sentence or two.
pub fn reason_of(rule: &RuleFinding) -> Option<String> {
    if rule.status == Status::Passed {
        return None;
    }
    (rule.summary.clone()).or_else(|| explanation_of(rule.get_deciding_outcome()?))
}

/// Why a check did not pass.
pub fn explanation_of(outcome: &Outcome) -> Option<String> {
    Some(match outcome {
        Outcome::Passed => return None,
        Outcome::Failed(exhibit) => exhibit.happened.clone(),
        Outcome::Blocked { by, reason } if by.is_empty() => reason.clone(),
        Outcome::Blocked { by, reason } => format!("{reason} Mend `{by}` first."),
        Outcome::Undecided(reason) => reason.clone(),
        Outcome::Broken(reason) => format!("The check itself went wrong: {reason}"),
    })
}
