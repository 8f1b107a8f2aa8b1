//! What the last run found, stored so that marks can be recomputed with no course and no checks.

use crate::assessment::{Assessment, Class, Outcome, RuleFinding};
use crate::files;
use crate::overrides::{Overrides, hash_version};
use crate::report::withhold;
use crate::roster::{Enrollment, Roster};
use crate::rubric::Rubric;
use crate::store::{Key, PRIVATE_FOLDER, Sources};
use anyhow::{Context, Result};
use rayon::prelude::*;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

/// All that the marks depend on, besides the decisions of staff. Every run derives it again.
#[derive(Debug, Serialize, Deserialize)]
pub struct ScoringInputs {
    pub rubric: Rubric,
    pub enrollment: Enrollment,
    /// In the order of their ids.
    pub submissions: Vec<Submission>,
    /// The choices of attempt in `overrides.toml` are part of `submissions`.
    pub overrides_digest: Key,
    pub roster_digest: Option<Key>,
}

/// One student's counted attempt.
#[derive(Debug, Serialize, Deserialize)]
pub struct Submission {
    /// Without its sources and evidence.
    pub assessment: Assessment,
    /// Changes with the code or the assets. A marker's changes name it.
    pub code_version: Key,
    /// Also changes with the time log and the time. The history of `overrides.toml` names it.
    pub upload_version: Key,
    /// Whether its student's page withholds anything.
    pub has_staff_page: bool,
    is_legacy: bool,
}

impl ScoringInputs {
    /// Loads `class`, and stores each whole assessment in `out`.
    pub fn collect(out: &Path, rubric: &Rubric, class: &dyn Class) -> Result<ScoringInputs> {
        let (overrides_digest, roster_digest) =
            (Overrides::digest(out)?, Roster::compute_digest(out)?);
        let roster = Roster::read(out)?;
        let store_assessment = |index| {
            let mut assessment = class.load(index)?;
            assessment.folder = None;
            let path = get_assessment_path(out, &assessment);
            files::update(&path, serde_json::to_vec(&assessment)?)?;
            Ok(Submission::new(assessment, rubric))
        };
        let submissions: Vec<Submission> = (0..class.identities().len())
            .into_par_iter()
            .map(store_assessment)
            .collect::<Result<_>>()?;
        let assessments = submissions.iter().map(|it| &it.assessment);
        let senders = Vec::from_iter(assessments.map(|it| (&it.identity, &it.upload.names[..])));
        Ok(ScoringInputs {
            rubric: rubric.clone(),
            enrollment: Enrollment::new(roster.as_ref(), &senders),
            submissions,
            overrides_digest,
            roster_digest,
        })
    }

    /// Saves it in `out`, and deletes the assessments of students who were removed.
    pub fn save(&self, out: &Path) -> Result<()> {
        files::update(&Self::get_path(out), serde_json::to_vec(self)?)?;
        let assessments = self.submissions.iter().map(|it| &it.assessment);
        let paths: HashSet<_> = assessments.map(|it| get_assessment_path(out, it)).collect();
        for entry in fs::read_dir(get_assessment_directory(out))
            .into_iter()
            .flatten()
        {
            let path = entry?.path();
            if !paths.contains(&path) {
                fs::remove_file(path)?;
            }
        }
        Ok(())
    }

    pub fn read(out: &Path) -> Result<ScoringInputs> {
        let mut inputs: ScoringInputs = read_json(out, &Self::get_path(out))?;
        for submission in &mut inputs.submissions {
            submission.assessment.findings.is_legacy = submission.is_legacy;
        }
        Ok(inputs)
    }

    pub fn get_path(out: &Path) -> PathBuf {
        out.join(PRIVATE_FOLDER).join("scoring.json")
    }
}

impl Submission {
    fn new(mut assessment: Assessment, rubric: &Rubric) -> Submission {
        let sources = std::mem::take(&mut assessment.sources);
        let hash = |time| {
            let texts = sources.iter().map(|it| (&*it.path, it.text.as_bytes()));
            hash_version(time, assessment.upload.problem.as_deref(), texts)
        };
        let snapshot = assessment.history.snapshot.as_ref();
        let code_version = snapshot.map_or_else(|| hash(None), |it| it.game.clone());
        let upload_version = hash(assessment.identity.submitted_at.as_deref());
        let findings = &mut assessment.findings;
        let has_staff_page = withhold::for_student(findings, rubric) != *findings;
        (findings.rules.iter_mut()).for_each(|rule| remove_evidence(rule, rubric));
        findings.deductions.clear();
        (findings.build_failure.iter_mut()).for_each(|failure| failure.messages.clear());
        (assessment.history.diffs.iter_mut()).for_each(|diff| diff.lines.clear());
        Submission {
            is_legacy: assessment.findings.is_legacy,
            assessment,
            code_version,
            upload_version,
            has_staff_page,
        }
    }

    /// The whole assessment, from the results directory `out`.
    pub fn load_assessment(&self, out: &Path) -> Result<Assessment> {
        let path = get_assessment_path(out, &self.assessment);
        let mut assessment: Assessment = read_json(out, &path)?;
        assessment.findings.is_legacy = self.is_legacy;
        assessment.folder = Some(Sources::new(out).get_directory(&assessment.identity.slug));
        Ok(assessment)
    }
}

/// Keeps only what the rule's points and reason follow from.
fn remove_evidence(rule: &mut RuleFinding, rubric: &Rubric) {
    let deciding = (rule.deciding_check).and_then(|index| rule.checks.drain(..).nth(index));
    rule.checks = Vec::from_iter(deciding.filter(|check| check.outcome != Outcome::Passed));
    rule.deciding_check = (!rule.checks.is_empty()).then_some(0);
    rule.title.clear();
    for check in &mut rule.checks {
        if let Outcome::Failed(exhibit) = &mut check.outcome {
            exhibit.moment = None;
        }
    }
    // Rounded to whole hundredths of a point, so that the last digit in JSON cannot change a mark.
    if let Some(entry) = rubric.entry(&rule.id) {
        rule.share = entry.points.times(rule.share).share_of(entry.points);
    }
}

fn get_assessment_directory(out: &Path) -> PathBuf {
    out.join(PRIVATE_FOLDER).join("assessments")
}

fn get_assessment_path(out: &Path, assessment: &Assessment) -> PathBuf {
    let key = Key::of([("", assessment.identity.id.as_bytes())]);
    get_assessment_directory(out).join(format!("{key}.json"))
}

fn read_json<T: DeserializeOwned>(out: &Path, path: &Path) -> Result<T> {
    let parse = || -> Result<T> { Ok(serde_json::from_slice(&fs::read(path)?)?) };
    parse().with_context(|| {
        let (path, out) = (path.display(), out.display().to_string());
        format!("cannot read {path}. Run `breakout-kit report {out:?}` first")
    })
}
