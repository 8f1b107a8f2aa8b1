//! The JSON that the page reads. `web/types.js` has the same shapes.

use super::app::{App, NotFound, OpenClass, get_student_key};
use super::listing::{Listing, create_listings};
use crate::assessment::{BuildFailure, Deduction, Exhibit, Findings, Outcome};
use crate::marking::{Change, Field};
use crate::points::Points;
use crate::results::{Adjustment, Concern, DisplayStatus, Row, RuleMark};
use crate::rubric::{Entry, HandRow};
use crate::similarity::{self, Match};
use crate::store::Key;
use anyhow::{Context, Result};
use breakout_student::submission::Files;
use serde::Serialize;

#[derive(Serialize)]
pub struct SettingsView {
    marker: Option<String>,
    /// Separates what a browser keeps for different results.
    storage_key: Key,
    template_text: String,
}

#[derive(Serialize)]
pub struct ClassView<'a> {
    revision: u64,
    title: &'a str,
    max_score: Points,
    rules: &'a [Entry],
    hand_rows: &'a [HandRow],
    /// The most pressing first.
    students: Vec<SummaryView<'a>>,
    missing: Vec<&'a str>,
    warnings: &'a [String],
    reusable_comments: Vec<Field>,
}

#[derive(Serialize)]
struct SummaryView<'a> {
    key: String,
    id: &'a str,
    name: &'a str,
    section: Option<&'a str>,
    marker: Option<&'a str>,
    partners: Vec<&'a str>,
    version: Option<&'a Key>,
    is_late: bool,
    is_final: bool,
    has_score: bool,
    score: Points,
    failed_rules: Vec<&'a str>,
    marked_rows: Vec<bool>,
    concerns: Vec<ConcernView<'a>>,
}

#[derive(Serialize)]
struct ConcernView<'a> {
    label: &'static str,
    #[serde(flatten)]
    concern: &'a Concern,
}

#[derive(Serialize)]
pub struct MarksView<'a> {
    revision: u64,
    summary: SummaryView<'a>,
    rules: Vec<RuleView<'a>>,
    adjustments: &'a [Adjustment],
    fields: Vec<Field>,
    history: Vec<Change>,
}

#[derive(Serialize)]
struct RuleView<'a> {
    id: &'a str,
    status: DisplayStatus,
    score: Points,
    computed_score: Points,
    is_pending: bool,
    reason: Option<&'a str>,
}

#[derive(Serialize)]
pub struct ChangeView<'a> {
    revision: u64,
    change: Change,
    marks: Option<MarksView<'a>>,
    reusable_comments: Vec<Field>,
}

#[derive(Serialize)]
pub struct SubmissionView {
    listings: Vec<Listing>,
    failures: Vec<FailureView>,
    deductions: Vec<Deduction>,
    build_failure: Option<BuildFailure>,
    problem: Option<String>,
    has_module: bool,
    assets: Vec<String>,
    challenges: Vec<String>,
    minutes: f64,
    submitted_at: Option<String>,
    similar: Vec<Reference>,
    partners: Vec<Reference>,
    identifiers: Vec<String>,
}

#[derive(Serialize)]
struct FailureView {
    rule: String,
    title: String,
    expected: String,
    happened: String,
    cause: Option<String>,
    recording: Option<RecordingView>,
}

#[derive(Serialize)]
struct RecordingView {
    replay: String,
    start_tick: u64,
    tick: u64,
    /// The path of its picture, from the student's URL.
    still: String,
}

/// Another student, or work that is not in these results and so has no `key`.
#[derive(Serialize)]
struct Reference {
    id: String,
    key: Option<String>,
    name: String,
}

#[derive(Serialize)]
pub struct ComparisonView {
    left: Vec<Listing>,
    right: Vec<Listing>,
    matches: Vec<Match>,
}

pub fn describe_settings(app: &App) -> Result<SettingsView> {
    let path = app.directory.canonicalize()?;
    let texts = (app.template.iter()).filter(|(path, _)| path.ends_with(".rs"));
    let format_file =
        |(path, bytes): (_, &Vec<u8>)| format!("{path} {}", String::from_utf8_lossy(bytes));
    Ok(SettingsView {
        marker: app.marker.as_deref().map(|it| it.trim().to_owned()),
        storage_key: Key::of([("", path.as_os_str().as_encoded_bytes())]),
        template_text: texts.map(format_file).collect(),
    })
}

pub fn describe_class(class: &OpenClass) -> ClassView<'_> {
    let (rubric, grades) = (class.session.get_rubric(), class.session.get_grades());
    // Partners are marked once, on the row whose submission counts.
    let rows = (grades.submissions.iter()).filter(|row| row.submission_of.is_none());
    let mut rows = Vec::from_iter(rows);
    rows.sort_by_key(|row| row.review.iter().map(|concern| concern.kind).min());
    ClassView {
        revision: class.revision,
        title: &rubric.title,
        max_score: rubric.max_score(),
        rules: &rubric.entries,
        hand_rows: &rubric.hand_rows,
        students: (rows.into_iter().map(|row| summarize_row(class, row))).collect(),
        missing: grades.missing.iter().map(|it| it.name.as_str()).collect(),
        warnings: &grades.warnings,
        reusable_comments: class.session.list_reusable_comments(),
    }
}

fn summarize_row<'a>(class: &'a OpenClass, row: &'a Row) -> SummaryView<'a> {
    let describe_concern = |concern: &'a Concern| ConcernView {
        label: concern.kind.label(),
        concern,
    };
    let partners = (row.partners.iter()).filter_map(|id| class.session.get_row(id).ok());
    let failed_rules = row.marks.rules.iter().filter(|it| it.stands_failed());
    let marked_rows = row.marks.hand_rows.iter().map(|it| it.score.is_some());
    SummaryView {
        key: get_student_key(&row.identity.id),
        id: &row.identity.id,
        name: &row.identity.name,
        section: row.section.as_deref(),
        marker: row.marker.as_deref(),
        partners: partners.map(|it| it.identity.name.as_str()).collect(),
        version: row.version.as_ref(),
        is_late: row.identity.late,
        is_final: row.mark().is_some(),
        has_score: row.mark().is_some() || row.marks.score > Points::ZERO,
        score: row.marks.score,
        failed_rules: failed_rules.map(|it| it.id.as_str()).collect(),
        marked_rows: marked_rows.collect(),
        concerns: row.review.iter().map(describe_concern).collect(),
    }
}

pub fn describe_marks<'a>(class: &'a OpenClass, row: &'a Row) -> Result<MarksView<'a>> {
    let describe_rule = |rule: &'a RuleMark| RuleView {
        id: &rule.id,
        status: rule.get_display_status(),
        score: rule.score,
        computed_score: rule.computed_score,
        is_pending: rule.is_pending,
        reason: rule.reason.as_deref(),
    };
    Ok(MarksView {
        revision: class.revision,
        summary: summarize_row(class, row),
        rules: row.marks.rules.iter().map(describe_rule).collect(),
        adjustments: &row.marks.adjustments,
        fields: class.session.list_fields(&row.identity.id)?,
        history: class.session.list_history(&row.identity.id)?,
    })
}

pub fn describe_change(class: &OpenClass, change: Change) -> Result<ChangeView<'_>> {
    let row = class.session.get_row(&change.edit.student).ok();
    Ok(ChangeView {
        revision: class.revision,
        marks: row.map(|row| describe_marks(class, row)).transpose()?,
        reusable_comments: class.session.list_reusable_comments(),
        change,
    })
}

pub fn describe_submission(app: &App, key: &str) -> Result<SubmissionView> {
    let class = app.lock_class();
    let (session, row) = (&class.session, class.find_row(key)?);
    let files = session.load_files(&row.identity.id)?;
    let assessment = session.load_assessment(&row.identity.id)?;
    let create_reference = |id: &String| {
        let other = session.get_row(id).ok();
        Reference {
            id: id.clone(),
            key: other.map(|_| get_student_key(id)),
            name: other.map_or(id, |it| &it.identity.name).clone(),
        }
    };
    let related_ids = [&row.identity.id]
        .into_iter()
        .chain(&row.partners)
        .chain(&row.similar_to);
    let identifiers = related_ids.flat_map(|id| match session.get_row(id) {
        Ok(row) => list_identifiers(row),
        Err(_) => Vec::from_iter(id.rsplit_once('/').map(|(_, id)| id.to_owned())),
    });
    let (findings, snapshot) = (assessment.findings, assessment.history.snapshot);
    Ok(SubmissionView {
        listings: create_listings(&files, &app.template),
        failures: list_failures(&findings),
        deductions: findings.deductions,
        build_failure: findings.build_failure,
        problem: assessment.upload.problem,
        has_module: snapshot.is_some_and(|it| app.modules.get_module_path(&it.game).is_file()),
        assets: list_assets(&files).map(|it| it.0.to_owned()).collect(),
        challenges: findings.challenges.into_iter().map(|it| it.title).collect(),
        minutes: findings.time_log.minutes,
        submitted_at: row.identity.format_submitted_at(),
        similar: row.similar_to.iter().map(create_reference).collect(),
        partners: row.partners.iter().map(create_reference).collect(),
        identifiers: identifiers.collect(),
    })
}

/// The images and sounds that the player needs, by their names inside `assets`.
pub fn list_assets(files: &Files) -> impl Iterator<Item = (&str, &[u8])> {
    (files.iter())
        .filter_map(|(path, bytes)| Some((path.strip_prefix("assets/")?, bytes.as_slice())))
        .filter(|(name, _)| breakout_player::is_media_file(name))
}

/// All that could give away whose `row` is.
fn list_identifiers(row: &Row) -> Vec<String> {
    let identity = &row.identity;
    let submitters = identity.submitters.iter().flat_map(|person| {
        [&person.name]
            .into_iter()
            .chain(&person.student_id)
            .chain(&person.email)
    });
    ([&identity.id, &identity.slug, &identity.name].into_iter())
        .chain(&identity.platform_id)
        .chain(submitters)
        .chain(&row.uploads)
        .chain(row.attempts.iter().flat_map(|attempt| &attempt.uploads))
        .cloned()
        .collect()
}

/// The failed checks, without any that repeats the words of an earlier one of its rule.
fn list_failures(findings: &Findings) -> Vec<FailureView> {
    let mut failures: Vec<FailureView> = Vec::new();
    for (rule_index, rule) in findings.rules.iter().enumerate() {
        for (check_index, check) in rule.checks.iter().enumerate() {
            let Outcome::Failed(exhibit) = &check.outcome else {
                continue;
            };
            let is_repeat =
                |it: &FailureView| it.rule == rule.id && it.happened == exhibit.happened;
            if !failures.iter().any(is_repeat) {
                failures.push(FailureView {
                    rule: rule.id.clone(),
                    title: check.title.clone(),
                    expected: exhibit.expected.clone(),
                    happened: exhibit.happened.clone(),
                    cause: exhibit.cause.clone(),
                    recording: describe_recording(
                        exhibit,
                        format!("stills/{rule_index}/{check_index}"),
                    ),
                });
            }
        }
    }
    failures
}

fn describe_recording(exhibit: &Exhibit, still: String) -> Option<RecordingView> {
    let moment = exhibit.moment.as_ref()?;
    let shown_tick_count = moment.film.count_last_seconds() * u64::from(moment.film.tick_rate);
    Some(RecordingView {
        replay: moment.replay.clone(),
        start_tick: moment.tick.saturating_sub(shown_tick_count),
        tick: moment.tick,
        still,
    })
}

/// The student `key` beside the entry at `index` of their `similar_to`.
pub fn describe_comparison(app: &App, key: &str, index: usize) -> Result<ComparisonView> {
    let class = app.lock_class();
    let row = class.find_row(key)?;
    let other_id = (row.similar_to.get(index)).context(NotFound("similar submission"))?;
    let left = class.session.load_files(&row.identity.id)?;
    let right = match similarity::load_other_files(&app.directory, other_id)? {
        Some(files) => files,
        None => class.session.load_files(other_id)?,
    };
    drop(class);
    Ok(ComparisonView {
        matches: similarity::find_matches(&left, &right, &app.template),
        left: create_listings(&left, &app.template),
        right: create_listings(&right, &app.template),
    })
}
