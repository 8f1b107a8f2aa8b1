//! The page of the whole class.

use super::dressing::{self, Dressing, percent, prose, word_for_mark};
use crate::points::Points;
use crate::results::{DisplayStatus, Grades, Row, State};
use crate::rubric::Rubric;
use askama::Template;
use breakout_student::text::counted;

const BANDS: usize = 10;

/// How many of those who need a human are listed before the rest are folded away.
const FIRST_TO_REVIEW: usize = 8;

#[derive(Template)]
#[template(path = "class.html")]
pub struct ClassPage<'a> {
    dressing: &'static Dressing,
    grades: &'a Grades,
    to_review: Vec<&'a Row>,
    scores: Vec<Points>,
    bands: Vec<Band>,
    failed_rules: Vec<Tally<'a>>,
    blocked_ids: Vec<&'a str>,
}

/// A column of the histogram.
struct Band {
    from: Points,
    to: Points,
    count: usize,
    height: f64,
}

/// How a class did on one rule.
struct Tally<'a> {
    id: &'a str,
    failed: usize,
    blocked: usize,
}

impl<'a> ClassPage<'a> {
    pub fn new(rubric: &'a Rubric, grades: &'a Grades) -> ClassPage<'a> {
        let scores = grades.sorted_scores();
        let tallies = rubric.entries.iter().map(|entry| tally(&entry.id, grades));
        let mut failed_rules: Vec<Tally> = tallies.collect();
        let blocked = failed_rules.iter().filter(|it| it.blocked > 0);
        let blocked_ids = blocked.map(|it| it.id).collect();
        failed_rules.retain(|it| it.failed > 0);
        failed_rules.sort_by_key(|it| std::cmp::Reverse((it.failed, it.blocked)));
        ClassPage {
            dressing: &dressing::CLASS,
            grades,
            to_review: grades.to_review(),
            bands: bands(&scores, grades.max_score),
            scores,
            failed_rules,
            blocked_ids,
        }
    }

    fn mean(&self) -> Option<Points> {
        let sum: Points = self.scores.iter().copied().sum();
        (!self.scores.is_empty()).then(|| sum.times(1.0 / self.scores.len() as f64))
    }

    fn share_of_class(&self, count: usize) -> String {
        percent(count as f64 / self.count_checked() as f64)
    }

    fn count_checked(&self) -> usize {
        let rows = self.grades.submissions.iter();
        rows.filter(|row| row.is_checked()).count()
    }

    fn count_passed(&self, row: &Row) -> usize {
        let rules = row.marks.rules.iter();
        rules
            .filter(|rule| rule.get_display_status() == DisplayStatus::Passed)
            .count()
    }

    /// The words by which the table's menu picks out a row.
    fn tags(&self, row: &Row) -> String {
        let flags = [
            (!row.review.is_empty(), "review"),
            (row.is_awaiting_marker(), "awaiting"),
            (row.identity.late, "late"),
            (row.marks.overrides().next().is_some(), "overridden"),
            (row.is_edited(), "edited"),
            (row.attempts.len() > 1, "attempts"),
            (!row.challenges.is_empty(), "challenges"),
        ];
        let flags = flags.into_iter().filter(|flag| flag.0);
        let failed = row.marks.rules.iter().filter(|rule| rule.stands_failed());
        let tags: Vec<String> = (flags.map(|flag| flag.1.to_owned()))
            .chain(failed.map(|rule| format!("failed:{}", rule.id)))
            .chain(
                list_blocked_ids(row)
                    .iter()
                    .map(|id| format!("blocked:{id}")),
            )
            .collect();
        tags.join(" ")
    }
}

fn bands(scores: &[Points], most: Points) -> Vec<Band> {
    let edge = |index: usize| most.times(index as f64 / BANDS as f64);
    let mut counts = [0; BANDS];
    for &score in scores {
        counts[(1..BANDS).filter(|&index| edge(index) <= score).count()] += 1;
    }
    let tallest = counts.into_iter().fold(1, usize::max);
    (counts.into_iter().enumerate())
        .map(|(index, count)| Band {
            from: edge(index),
            to: edge(index + 1),
            count,
            height: count as f64 / tallest as f64,
        })
        .collect()
}

/// A game that was never played says nothing of which rules are hard, so none is "blocked" here.
fn list_blocked_ids(row: &Row) -> Vec<&str> {
    let was_played = row.checks_state == State::Marked;
    (row.marks.rules.iter())
        .filter(|rule| was_played && rule.get_display_status() == DisplayStatus::Blocked)
        .map(|rule| rule.id.as_str())
        .collect()
}

fn tally<'a>(id: &'a str, grades: &Grades) -> Tally<'a> {
    let (mut failed, mut blocked) = (0, 0);
    for row in &grades.submissions {
        for rule in row.marks.rules.iter().filter(|rule| rule.id == id) {
            failed += usize::from(rule.stands_failed());
            blocked += usize::from(list_blocked_ids(row).contains(&id));
        }
    }
    Tally {
        id,
        failed,
        blocked,
    }
}
