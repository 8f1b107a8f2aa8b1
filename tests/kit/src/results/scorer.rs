//! From the stored inputs and the decisions of staff to the grades. It writes nothing.

use super::decisions::{Decisions, FieldProblem};
use super::grades::{self, Grades, Row, State};
use super::inputs::{ScoringInputs, Submission};
use super::marks::Marks;
use super::policy::{find_late_penalty, list_bonuses};
use super::review::{Concern, ConcernKind, format_heading, format_ids};
use super::team::Team;
use crate::assessment::{Assessment, Platform};
use crate::intake::Extension;
use crate::marking::{Field, Log, Target};
use crate::overrides::{self, History, Overrides, SubmissionState};
use crate::report;
use crate::roster::{Member, RosterEntry};
use crate::rubric::{AttemptPolicy, LATE, Rubric};
use anyhow::Result;
use breakout_student::text::counted;
use std::path::Path;

const IN_REVIEW: &str = "in `breakout-kit review`";

/// Everything that a class's marks follow from, in memory.
#[derive(Debug)]
pub struct Scorer {
    pub inputs: ScoringInputs,
    pub overrides: Overrides,
    pub history: History,
    pub log: Log,
}

impl Scorer {
    /// Reads the decisions in the results directory `out`.
    pub fn new(out: &Path, inputs: ScoringInputs) -> Result<Scorer> {
        Log::check_misplaced_files(out)?;
        Ok(Scorer {
            overrides: Overrides::read(out, &inputs.rubric)?,
            history: History::read(out)?,
            log: Log::read(out)?,
            inputs,
        })
    }

    /// The team at `index` in the enrollment.
    pub fn get_team(&self, index: usize) -> Team<'_> {
        Team::new(&self.inputs, index, &self.overrides, &self.log)
    }

    /// The marks of the whole class.
    pub fn compute_grades(&mut self) -> Grades {
        let team_count = self.inputs.enrollment.teams.len();
        let mut rows: Vec<Row> = (0..team_count)
            .flat_map(|it| self.compute_rows(it))
            .collect();
        rows.sort_by(|a, b| a.identity.id.cmp(&b.identity.id));
        let ids = rows.iter().map(|row| row.identity.id.as_str());
        let mut warnings = self.overrides.strays(&ids.collect());
        warnings.extend(self.log.list_warnings());
        warnings.extend(describe_untimed_submissions(&self.inputs));
        let rubric = &self.inputs.rubric;
        Grades {
            format: grades::FORMAT,
            kit_version: env!("CARGO_PKG_VERSION").to_owned(),
            assignment: rubric.assignment.clone(),
            title: rubric.title.clone(),
            through_step: rubric.get_through_step(),
            max_score: rubric.max_score(),
            overrides_digest: self.inputs.overrides_digest.clone(),
            roster_digest: self.inputs.roster_digest.clone(),
            warnings,
            missing: self.inputs.enrollment.missing.clone(),
            submissions: rows,
        }
    }

    /// A row for each member of the team at `index`.
    pub fn compute_rows(&mut self, index: usize) -> Vec<Row> {
        let team = Team::new(&self.inputs, index, &self.overrides, &self.log);
        let mut rows = Vec::new();
        let (mut dismissed, mut outdated) = (Vec::new(), Vec::new());
        for member in team.members {
            let row = compute_row(&self.inputs.rubric, &team, member);
            let shown = team.get_shown_submission(member);
            let own = team.get_own_submission(member).unwrap_or(shown);
            let attempts = own.assessment.history.attempts.iter();
            let dismissible = row.review.iter().filter(|it| it.is_dismissible);
            let state = SubmissionState {
                version: shown.upload_version.clone(),
                attempt_numbers: attempts.map(|attempt| attempt.number).collect(),
                concerns: dismissible.map(|it| it.text.clone()).collect(),
            };
            let status = self.history.update(&member.id, state, &self.overrides);
            dismissed.extend(status.dismissed);
            outdated.extend(status.outdated);
            rows.push(row);
        }
        for row in &mut rows {
            (row.review).retain(|it| !(it.is_dismissible && dismissed.contains(&it.text)));
            (row.review).extend(
                outdated
                    .iter()
                    .map(|name| Concern::for_outdated_entry(name)),
            );
        }
        rows
    }
}

fn compute_row(rubric: &Rubric, team: &Team, member: &Member) -> Row {
    let Submission {
        assessment,
        code_version,
        has_staff_page,
        ..
    } = team.get_shown_submission(member);
    let fields = team.list_fields(team.get_shown_submission(member));
    let decisions = Decisions::new(rubric, &fields);
    let late_entry = decisions.overrides.get(LATE);
    let mut penalty = find_late_penalty(&rubric.late, assessment, team.has_extension(), late_entry);
    if late_entry.is_none() && matches!(penalty, Ok(Some(_))) && team.may_have_unmatched_extension()
    {
        penalty = Err("It is late and fits no line of the roster, where it may have an extension.");
    }
    let mut adjustments = list_bonuses(rubric, &assessment.findings);
    adjustments.extend(penalty.clone().ok().flatten());
    let marks = Marks::with_decisions(rubric, &assessment.findings, &decisions, adjustments);
    let mut row = Row::new(assessment, marks);
    row.version = Some(code_version.clone());
    (row.comment, row.line_comments) = (decisions.comment.clone(), decisions.line_comments.clone());
    add_member(&mut row, team, member);
    (row.page, row.staff_page) = report::get_page_names(&row.identity.slug, *has_staff_page);

    for (field, problem) in &decisions.problems {
        add_field_problem(&mut row, field, problem);
    }
    if !row.marks.is_set_by_hand() {
        add_open_questions(&mut row, team, penalty.err());
    }
    add_notices(&mut row, rubric, team, member, assessment);
    (row.review).retain(|it| !(it.is_dismissible && decisions.dismissed.contains(&*it.text)));
    row
}

/// Makes `row`, which is that of the submission shown, the row of `member`.
fn add_member(row: &mut Row, team: &Team, member: &Member) {
    let shown_id = std::mem::replace(&mut row.identity, team.get_identity(member)).id;
    row.submission_of = Some(shown_id).filter(|id| *id != member.id);
    let own = team.get_own_submission(member);
    row.uploads = own.map_or(Vec::new(), |it| it.assessment.upload.names.clone());
    row.roster_person = member.person.clone();
    let partners = team.members.iter().filter(|it| it.id != member.id);
    (row.partners, row.partner_names) = partners
        .map(|it| (it.id.clone(), it.entries[0].name.clone()))
        .unzip();
    (row.similar_to).retain(|id| team.members.iter().all(|it| it.id != *id));
    let find_label = |get_label: fn(&RosterEntry) -> Option<String>| {
        let members = [member].into_iter().chain(team.members);
        members.flat_map(|it| &it.entries).find_map(get_label)
    };
    row.section = find_label(|entry| entry.section.clone());
    row.marker = find_label(|entry| entry.marker.clone());
}

fn add_field_problem(row: &mut Row, field: &Field, problem: &FieldProblem) {
    let (target, author) = (&field.target, &field.heads[0].author);
    let confirm = format!("Confirm, change or remove it {IN_REVIEW}.");
    let concern = match problem {
        FieldProblem::Conflict => {
            let values = field.heads.iter().map(|head| match &head.edit.value {
                Some(value) => format!("{} has {value}", head.author),
                None => format!("{} removed it", head.author),
            });
            let text = format!("For {target}, {}.", Vec::from_iter(values).join(", and "));
            Concern::new(ConcernKind::Conflict, text, format!("Choose {IN_REVIEW}."))
        }
        FieldProblem::Invalid(error) => {
            let text = format!("{author}'s value for {target} no longer fits: {error}.");
            Concern::new(
                ConcernKind::Outdated,
                text,
                format!("Change it {IN_REVIEW}."),
            )
        }
        FieldProblem::OutdatedMark => {
            let text = format!("{author} marked {target} for other code, so that does not apply.");
            Concern::new(ConcernKind::Outdated, text, confirm)
        }
        FieldProblem::OutdatedNote => {
            let text =
                format!("{author} wrote {target} for other code. The student still gets it.");
            let concern = Concern::new(ConcernKind::Outdated, text, confirm);
            if !row.review.contains(&concern) {
                row.review.push(concern);
            }
            return;
        }
    };
    row.withhold_mark(&concern.text);
    row.review.push(concern);
}

/// What leaves `row` with no mark, unless its total is set.
fn add_open_questions(row: &mut Row, team: &Team, late_problem: Option<&str>) {
    if let Some(text) = late_problem {
        let heading = format_heading(&row.identity.id, LATE);
        let action = format!("Set the penalty {IN_REVIEW}, or as `points` in {heading}.");
        row.withhold_mark(text);
        (row.review).push(Concern::new(ConcernKind::Late, text, action));
    }
    if team.counted.is_none() {
        let text = "Partners handed in different code.";
        let action = format!(
            "Choose whose counts {IN_REVIEW}, or give its `number` in {} or the partner's.",
            format_heading(&row.identity.id, "attempt")
        );
        row.withhold_mark(text);
        (row.review).push(Concern::new(ConcernKind::Partners, text, action));
    }
    let unmarked_ids = row.marks.list_unmarked_rows();
    if !unmarked_ids.is_empty() && row.state != State::NotMarked {
        let reason = format!("{} must be marked by hand.", format_ids(&unmarked_ids));
        row.withhold_mark(&reason);
    }
}

/// The concerns that leave the mark as it is.
fn add_notices(row: &mut Row, rubric: &Rubric, team: &Team, member: &Member, shown: &Assessment) {
    let mut notices = Vec::new();
    if let Some(problem) = &member.problem {
        notices.push((ConcernKind::Roster, problem.clone(), "Correct roster.csv"));
    }
    if !row.similar_to.is_empty() {
        let text = format!("The code is the same as in {}.", row.similar_to.join(", "));
        let remedy = "Compare them in `breakout-kit review`";
        notices.push((ConcernKind::Similar, text, remedy));
    }
    let is_in_doubt = rubric.late.attempt == AttemptPolicy::LatestOnTime
        && team.has_extension()
        && shown.history.days_late.is_none()
        && shown.history.comment.is_none();
    let skipped = (shown.history.attempts.last()).filter(|it| it.late && !it.is_counted);
    if let Some(attempt) = skipped.filter(|_| is_in_doubt) {
        let text = format!(
            "Attempt {} does not count because it is late, but it may be within the extension.",
            attempt.number
        );
        notices.push((ConcernKind::Attempt, text, "Choose it in overrides.toml"));
    }
    for entry in &member.entries {
        if let (Some(Extension::Until(until)), Some(deadline)) =
            (&entry.extension, &rubric.late.deadline)
            && until.postpone_to(deadline) != *until
        {
            let text = format!("The extension, to {until}, ends before the deadline.");
            notices.push((ConcernKind::Roster, text, "Correct roster.csv"));
        }
    }
    let from_file = (team.changes.iter()).filter(|it| it.author == overrides::FILE_NAME);
    for entry in from_file.filter(|it| it.edit.target != Target::Submission) {
        let mut successors = team.changes.iter();
        if let Some(change) = successors.find(|it| it.edit.replaces.contains(&entry.id)) {
            let (author, target) = (&change.author, &entry.edit.target);
            let text = format!("{author} replaced {target} of overrides.toml.");
            notices.push((ConcernKind::Override, text, "Remove the entry"));
        }
    }
    for (kind, text, remedy) in notices {
        let concern = Concern::new_dismissible(kind, text, remedy, &row.identity.id);
        row.review.push(concern);
    }
}

fn describe_untimed_submissions(inputs: &ScoringInputs) -> Option<String> {
    let is_untimed = |Submission { assessment, .. }: &&Submission| {
        let identity = &assessment.identity;
        assessment.history.days_late.is_none()
            && identity.platform != Some(Platform::Canvas)
            && !identity.late
    };
    let count = inputs.submissions.iter().filter(is_untimed).count();
    (count > 0 && inputs.rubric.late.has_penalty()).then(|| {
        format!(
            "The late penalty cannot apply to {} with no time, or no `deadline` to compare it with.",
            counted(count, "submission")
        )
    })
}
