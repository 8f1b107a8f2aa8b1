//! Writes every result. A file that would not change is left alone.

use super::freshness::check_freshness;
use super::grades::{self, Grades, Row};
use super::inputs::ScoringInputs;
use super::scorer::Scorer;
use super::summary::Summary;
use super::{changes, junit, spreadsheet};
use crate::assessment::{Assessment, Class};
use crate::overrides::{self, Overrides};
use crate::rubric::Rubric;
use crate::store::{self, FEEDBACK_FILE, Store};
use crate::{files, marking, report};
use anyhow::{Result, bail, ensure};
use rayon::prelude::*;
use std::collections::HashMap;
use std::fs;
use std::path::Path;

/// Writes the pages, `grades.json`, `grades.csv` and `junit.xml` in `out`.
pub fn write(out: &Path, rubric: &Rubric, class: &dyn Class) -> Result<Summary> {
    Overrides::offer_file(out)?;
    let mut scorer = Scorer::new(out, ScoringInputs::collect(out, rubric, class)?)?;
    let grades = scorer.compute_grades();
    let previous = Grades::read_unchecked(out).ok();
    write_pages(out, &scorer, &grades, None, |index| class.load(index))?;
    scorer.inputs.save(out)?;
    write_class_files(out, &scorer, &grades)?;
    Ok(Summary {
        changes: previous.map_or(Vec::new(), |old| changes::compare_marks(&old, &grades)),
        grades,
        out: out.to_owned(),
    })
}

/// Brings the files in `out` up to date with the markers' changes. It fails during a `grade`.
pub fn update(out: &Path) -> Result<()> {
    update_files(out, false).map(drop)
}

impl Grades {
    /// The results in `out`, with every marker's changes, for a command that passes them on. It
    /// refuses results that are older than the overrides, the roster, the course or `sources`.
    pub fn read(out: &Path) -> Result<Grades> {
        read_current(out, false)
    }

    /// Like [`read`](Self::read), for a command that passes the pages on. After copies of `out`
    /// were merged, a page may be from another copy than `grades.json`.
    pub fn read_with_pages(out: &Path) -> Result<Grades> {
        read_current(out, out.join(marking::DIRECTORY).exists())
    }
}

fn read_current(out: &Path, writes_every_page: bool) -> Result<Grades> {
    let grades = Grades::read_unchecked(out)?;
    check_freshness(out, &grades)?;
    // Version 1 accepted any total.
    for row in &grades.submissions {
        let total = row.marks.by_hand.as_ref();
        if let Some(error) = total.and_then(|it| it.change.find_total_error(grades.max_score)) {
            let path = out.join(overrides::FILE_NAME);
            bail!("{}, for {:?}: {error}", path.display(), row.identity.id);
        }
    }
    if !ScoringInputs::get_path(out).exists() && !out.join(marking::DIRECTORY).exists() {
        return Ok(grades);
    }
    let current = update_files(out, writes_every_page)?;
    if current != grades {
        check_freshness(out, &current)?;
    }
    Ok(current)
}

fn update_files(out: &Path, writes_every_page: bool) -> Result<Grades> {
    let compute = || -> Result<_> {
        let mut scorer = Scorer::new(out, ScoringInputs::read(out)?)?;
        let grades = scorer.compute_grades();
        Ok((scorer, grades, Grades::read_unchecked(out).ok()))
    };
    let (mut scorer, mut grades, mut previous) = compute()?;
    let is_current = previous.as_ref() == Some(&grades);
    if is_current && !writes_every_page {
        return Ok(grades);
    }
    // Results that are current may be read-only, and so cannot be locked.
    let mut _store = None;
    if !is_current {
        _store = Some(Store::claim(out, &grades.assignment)?);
        (scorer, grades, previous) = compute()?;
    }
    ensure!(
        !store::is_update_unfinished(out),
        "the last run on {} has not finished. Run `breakout-kit grade` again",
        out.display()
    );
    let previous = previous.filter(|_| !writes_every_page);
    let load = |index: usize| scorer.inputs.submissions[index].load_assessment(out);
    write_pages(out, &scorer, &grades, previous.as_ref(), load)?;
    write_class_files(out, &scorer, &grades)?;
    Ok(grades)
}

/// Writes the pages of each row that is not the same in `previous`.
fn write_pages(
    out: &Path,
    scorer: &Scorer,
    grades: &Grades,
    previous: Option<&Grades>,
    load: impl Fn(usize) -> Result<Assessment> + Sync,
) -> Result<()> {
    let old_rows = previous.iter().flat_map(|grades| &grades.submissions);
    let old_rows: HashMap<&str, &Row> = old_rows.map(|row| (&*row.identity.id, row)).collect();
    let submissions = scorer.inputs.submissions.iter().zip(0..);
    let indices: HashMap<&str, usize> = submissions
        .map(|(it, index)| (&*it.assessment.identity.id, index))
        .collect();
    (grades.submissions.par_iter())
        .filter(|row| old_rows.get(&*row.identity.id) != Some(row))
        .try_for_each(|row| {
            let mut assessment = load(indices[row.get_submission_id()])?;
            assessment.identity = row.identity.clone();
            report::write_student_pages(out, &scorer.inputs.rubric, &assessment, row)
        })
}

fn write_class_files(out: &Path, scorer: &Scorer, grades: &Grades) -> Result<()> {
    let rubric = &scorer.inputs.rubric;
    report::write_class_page(out, rubric, grades)?;
    report::remove_other_pages(out, grades)?;
    files::update(&out.join("grades.csv"), spreadsheet::of(grades, rubric)?)?;
    files::update(&out.join("junit.xml"), junit::of(grades)? + "\n")?;
    let json = serde_json::to_string_pretty(grades)? + "\n";
    files::update(&out.join(grades::FILE_NAME), json)?;
    scorer.history.save(out)?;
    remove_stale_feedback(out, grades)
}

/// An earlier zip of pages could be uploaded by mistake.
fn remove_stale_feedback(out: &Path, grades: &Grades) -> Result<()> {
    let written = |name| {
        fs::metadata(out.join(name))
            .and_then(|it| it.modified())
            .ok()
    };
    let Some(packed) = written(FEEDBACK_FILE) else {
        return Ok(());
    };
    let pages = grades.submissions.iter().map(|row| row.page.as_str());
    if pages
        .chain([grades::FILE_NAME])
        .any(|name| written(name) > Some(packed))
    {
        fs::remove_file(out.join(FEEDBACK_FILE))?;
    }
    Ok(())
}
