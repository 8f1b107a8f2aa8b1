//! The adjustments that the rubric makes: bonuses, and the late penalty.

use super::decisions::{Adjustment, AdjustmentKind};
use crate::assessment::{Assessment, Findings};
use crate::overrides::Override;
use crate::points::Points;
use crate::rubric::{LatePolicy, Rubric};
use breakout_student::text::counted;

/// An adjustment for each challenge in `findings` to which `rubric` gives points.
pub fn list_bonuses(rubric: &Rubric, findings: &Findings) -> Vec<Adjustment> {
    (rubric.challenges.iter())
        .filter(|bonus| findings.challenges.iter().any(|found| found.id == bonus.id))
        .map(|bonus| Adjustment {
            kind: AdjustmentKind::Bonus,
            points: bonus.points,
            reason: bonus.title.clone(),
        })
        .collect()
}

/// The late penalty of `assessment`, if it has one. The error says why a human must set it.
pub fn find_late_penalty(
    policy: &LatePolicy,
    assessment: &Assessment,
    has_extension: bool,
    entry: Option<&Override>,
) -> Result<Option<Adjustment>, &'static str> {
    let day_count = assessment.history.days_late;
    let is_late = day_count.map_or(assessment.identity.late, |count| count > 0);
    let (penalty, reason) = match (entry, day_count) {
        (Some(entry), _) => (entry.change.applied_to(Points::ZERO), entry.comment.clone()),
        _ if !is_late || !policy.has_penalty() => return Ok(None),
        (None, None) if has_extension => {
            return Err("It is late, with no time to compare with its extension.");
        }
        (None, _) => (
            (policy.compute_penalty(day_count))
                .ok_or("It is late, but nothing shows by how many days.")?,
            day_count.map_or("Handed in late.".to_owned(), |count| {
                let remark = if has_extension {
                    ", after your extension"
                } else {
                    ""
                };
                let days = counted(count as usize, "day");
                format!("Handed in {days} late{remark}.")
            }),
        ),
    };
    Ok(Some(Adjustment {
        kind: AdjustmentKind::Late,
        points: Points::ZERO - penalty,
        reason,
    }))
}
