//! One marker's view of a results directory.

use super::grades::{Grades, Row};
use super::inputs::{ScoringInputs, Submission};
use super::scorer::Scorer;
use super::team::Team;
use crate::assessment::Assessment;
use crate::marking::{Change, Edit, Field, Target, Value, Writer, merge_changes};
use crate::overrides::{self, Overrides};
use crate::roster::{self, Member, Roster};
use crate::rubric::Rubric;
use crate::store::{Key, PRIVATE_FOLDER, Snapshots};
use anyhow::{Context, Result, bail, ensure};
use breakout_student::submission::Files;
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// The marks of a class in memory, and a marker's file. It takes no lock, and needs no course.
#[derive(Debug)]
pub struct MarkingSession {
    out: PathBuf,
    writer: Writer,
    state: LoadedState,
}

#[derive(Debug)]
struct LoadedState {
    file_stamps: FileStamps,
    scorer: Scorer,
    grades: Grades,
    /// The index of each row's team, and its index in that.
    member_indices: HashMap<String, (usize, usize)>,
}

/// The time and size of each file that is read whole.
type FileStamps = [Option<(SystemTime, u64)>; 3];

fn read_file_stamps(out: &Path) -> FileStamps {
    let [overrides, roster] = [overrides::FILE_NAME, roster::FILE_NAME].map(|it| out.join(it));
    [ScoringInputs::get_path(out), overrides, roster].map(|path| {
        let metadata = path.metadata().ok()?;
        Some((metadata.modified().ok()?, metadata.len()))
    })
}

fn create_writer(out: &Path, author: &str) -> Result<Writer> {
    ensure!(
        author.trim() != overrides::FILE_NAME,
        "{author:?} cannot be a marker's name"
    );
    Writer::new(out, author)
}

impl LoadedState {
    fn read(out: &Path) -> Result<LoadedState> {
        let file_stamps = read_file_stamps(out);
        let mut scorer = Scorer::new(out, ScoringInputs::read(out)?)?;
        let inputs = &scorer.inputs;
        let mut member_indices = HashMap::new();
        for (team_index, team) in inputs.enrollment.teams.iter().enumerate() {
            for (index, member) in team.iter().enumerate() {
                member_indices.insert(member.id.clone(), (team_index, index));
            }
        }
        let changed_files = [
            (Overrides::digest(out)? != inputs.overrides_digest).then_some(overrides::FILE_NAME),
            (Roster::compute_digest(out)? != inputs.roster_digest).then_some(roster::FILE_NAME),
        ];
        let stale_warnings = (changed_files.iter().flatten()).map(|name| {
            format!("{name} has changed. Run `breakout-kit report` to apply all of it.")
        });
        let mut grades = scorer.compute_grades();
        grades.warnings.extend(stale_warnings);
        Ok(LoadedState {
            file_stamps,
            scorer,
            grades,
            member_indices,
        })
    }
}

impl MarkingSession {
    /// Opens the results directory `out`, in which `author` is to mark.
    pub fn open(out: &Path, author: &str) -> Result<MarkingSession> {
        Ok(MarkingSession {
            out: out.to_owned(),
            writer: create_writer(out, author)?,
            state: LoadedState::read(out)?,
        })
    }

    /// Whether a run has stored in `out` what [`open`](Self::open) needs.
    pub fn is_available(out: &Path) -> bool {
        ScoringInputs::get_path(out).is_file()
    }

    /// Attributes later changes to `author`, in a file of their own.
    pub fn set_author(&mut self, author: &str) -> Result<()> {
        if self.writer.get_author() != author.trim() {
            self.writer = create_writer(&self.out, author)?;
        }
        Ok(())
    }

    /// Reads what other markers and runs have written. Returns whether there was anything.
    pub fn refresh(&mut self) -> Result<bool> {
        let state = &mut self.state;
        if read_file_stamps(&self.out) != state.file_stamps {
            *state = LoadedState::read(&self.out)?;
            return Ok(true);
        }
        let old_warnings = state.scorer.log.list_warnings();
        let students = state.scorer.log.refresh()?;
        if state.scorer.log.list_warnings() != old_warnings {
            *state = LoadedState::read(&self.out)?;
            return Ok(true);
        }
        students.iter().try_for_each(|id| self.recompute_rows(id))?;
        Ok(!students.is_empty())
    }

    /// The rubric of the last run.
    pub fn get_rubric(&self) -> &Rubric {
        &self.state.scorer.inputs.rubric
    }

    /// The marks, with every change that this session has saved or read.
    pub fn get_grades(&self) -> &Grades {
        &self.state.grades
    }

    /// The row of the student `id`.
    pub fn get_row(&self, id: &str) -> Result<&Row> {
        Ok(&self.state.grades.submissions[self.find_row_index(id)?])
    }

    /// All that has been entered for the student `id` or a partner, also in `overrides.toml`.
    pub fn list_fields(&self, id: &str) -> Result<Vec<Field>> {
        let (team, member) = self.find_member(id)?;
        Ok(team.list_fields(team.get_shown_submission(member)))
    }

    /// Every change for the student `id` or a partner, by its author's clock.
    pub fn list_history(&self, id: &str) -> Result<Vec<Change>> {
        let mut changes = self.find_member(id)?.0.changes;
        changes.sort_by(|a, b| a.time.cmp(&b.time));
        Ok(changes)
    }

    /// The reusable comments of all markers.
    pub fn list_reusable_comments(&self) -> Vec<Field> {
        let changes = Vec::from_iter(self.state.scorer.log.list_changes(""));
        merge_changes(&changes, |_| None)
    }

    /// The findings and the sources that the row of the student `id` shows.
    pub fn load_assessment(&self, id: &str) -> Result<Assessment> {
        self.find_submission(id)?.load_assessment(&self.out)
    }

    /// The files that the row of the student `id` shows. An upload with a problem has none.
    pub fn load_files(&self, id: &str) -> Result<Files> {
        let snapshots = Snapshots::new(&self.out.join(PRIVATE_FOLDER));
        let snapshot = &self.find_submission(id)?.assessment.history.snapshot;
        (snapshot.as_ref()).map_or(Ok(Files::new()), |it| snapshots.load(it))
    }

    /// Validates `edit`, completes it, and saves it durably.
    pub fn save(&mut self, mut edit: Edit) -> Result<Change> {
        let value = edit.value.as_ref();
        if let Some(error) = value.and_then(|it| edit.target.find_error(it, self.get_rubric())) {
            bail!(error);
        }
        if matches!(edit.target, Target::ReusableComment { .. }) {
            (edit.student, edit.version) = (String::new(), None);
        } else {
            self.complete_edit(&mut edit)?;
        }
        let log = &self.state.scorer.log;
        let mut replaced = edit.replaces.iter().filter_map(|id| log.find_change(id));
        ensure!(
            replaced.all(|it| it.edit.target == edit.target),
            "`replaces` names a change of another target than {}",
            edit.target
        );
        self.append(edit)
    }

    /// Restores what the change `id` replaced, which may be a conflict, with new changes.
    pub fn undo(&mut self, id: &Key) -> Result<Vec<Change>> {
        let log = &self.state.scorer.log;
        let undone = &log.find_change(id).context("no change has this id")?.edit;
        let (fields, history) = match undone.student.as_str() {
            "" => (
                self.list_reusable_comments(),
                log.list_changes("").cloned().collect(),
            ),
            student => (self.list_fields(student)?, self.list_history(student)?),
        };
        // After a later change was undone, the head is another change with the same value.
        let field = fields.iter().filter(|it| it.target == undone.target);
        let replaces: Vec<Key> = (field.flat_map(|it| &it.heads))
            .filter(|head| head.edit.value == undone.value)
            .map(|head| head.id.clone())
            .collect();
        ensure!(
            !replaces.is_empty(),
            "{} has been changed since, so this cannot be undone",
            undone.target
        );
        let create_edit = |value, version| Edit {
            value,
            version,
            replaces: replaces.clone(),
            ..undone.clone()
        };
        let mut edits: Vec<Edit> = (history.into_iter())
            .filter(|change| undone.replaces.contains(&change.id))
            .map(|change| create_edit(change.edit.value, change.edit.version))
            .collect();
        if edits.is_empty() {
            edits.push(create_edit(None, undone.version.clone()));
        }
        edits.into_iter().map(|edit| self.append(edit)).collect()
    }

    /// Adds what the browser does not know. The change is stored under the id of the code's owner.
    fn complete_edit(&self, edit: &mut Edit) -> Result<()> {
        let (row, (team, _)) = (
            self.get_row(&edit.student)?,
            self.find_member(&edit.student)?,
        );
        let is_current = edit.version.is_none() || edit.version == row.version;
        match &mut edit.value {
            Some(Value::Line {
                file, line, code, ..
            }) if is_current => {
                let sources = self.load_assessment(&edit.student)?.sources;
                let source = sources.iter().find(|source| source.path == *file);
                let text = source.and_then(|it| it.text.lines().nth(line.checked_sub(1)?));
                let text = text.with_context(|| format!("{file} has no line {line}"))?;
                *code = text.chars().take(crate::report::MAX_LINE_LENGTH).collect();
            }
            Some(Value::Reviewed { concerns }) => {
                // The row no longer lists those that the replaced changes accepted.
                let replaced = (team.changes.iter())
                    .filter(|it| edit.replaces.contains(&it.id) && it.edit.version == row.version);
                let accepted = replaced.flat_map(|change| match &change.edit.value {
                    Some(Value::Reviewed { concerns }) => &concerns[..],
                    _ => &[],
                });
                let open = row.review.iter().filter(|it| it.is_dismissible);
                *concerns = open.map(|it| &it.text).chain(accepted).cloned().collect();
            }
            Some(Value::Submission { id }) => ensure!(
                (team.members.iter()).any(|it| it.id == *id && it.submission_index.is_some()),
                "{id:?} is not a partner who handed something in"
            ),
            _ => {}
        }
        if edit.target == Target::Submission {
            edit.version = Some(team.version);
        } else if is_current {
            edit.version = row.version.clone();
        }
        edit.student = row.get_submission_id().to_owned();
        Ok(())
    }

    fn append(&mut self, edit: Edit) -> Result<Change> {
        let change = self.writer.append(edit)?;
        self.state.scorer.log.insert(change.clone());
        self.recompute_rows(&change.edit.student)?;
        Ok(change)
    }

    /// Updates the rows of the student `id` and any partners.
    fn recompute_rows(&mut self, id: &str) -> Result<()> {
        if let Some(&(team_index, _)) = self.state.member_indices.get(id) {
            for row in self.state.scorer.compute_rows(team_index) {
                let index = self.find_row_index(&row.identity.id)?;
                self.state.grades.submissions[index] = row;
            }
        }
        Ok(())
    }

    fn find_row_index(&self, id: &str) -> Result<usize> {
        let rows = &self.state.grades.submissions;
        let index = rows.binary_search_by_key(&id, |row| &row.identity.id).ok();
        index.with_context(|| format!("no submission has the id {id:?}"))
    }

    fn find_member(&self, id: &str) -> Result<(Team<'_>, &Member)> {
        let &(team_index, index) = (self.state.member_indices.get(id))
            .with_context(|| format!("no submission has the id {id:?}"))?;
        let team = self.state.scorer.get_team(team_index);
        let member = &team.members[index];
        Ok((team, member))
    }

    fn find_submission(&self, id: &str) -> Result<&Submission> {
        let (team, member) = self.find_member(id)?;
        Ok(team.get_shown_submission(member))
    }
}
