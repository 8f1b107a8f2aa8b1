//! The record as a class to assess: each student's counted attempt, and its findings.

use super::progress::Progress;
use crate::assess::{self, Assessor};
use crate::assessment::{Assessment, AttemptHistory, Class, Identity, SourceFile, Upload};
use crate::assignments::Assignment;
use crate::intake::Deadline;
use crate::milestone::Milestone;
use crate::overrides::Overrides;
use crate::record::{self, Attempt, Record, Schedule, Student};
use crate::similarity::{ClassMember, Similarities};
use crate::store::{Cache, Snapshot, Store};
use anyhow::{Context, Result};
use breakout_student::text::counted;
use rayon::prelude::*;
use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::Mutex;

/// Only names and digests are held in memory. Files and findings are loaded one student at a time.
pub(super) struct RecordedClass<'a> {
    assignment: &'static Assignment,
    store: &'a Store,
    cache: Cache,
    members: Vec<Member<'a>>,
    /// Limits the findings that are loaded.
    pub milestone: Option<&'a Milestone>,
    similarities: Similarities,
}

struct Member<'a> {
    student: &'a Student,
    attempt: &'a Attempt,
    due: Option<&'a Deadline>,
    identity: Identity,
    /// The instructor's comment, if they chose the attempt.
    choice_comment: Option<&'a str>,
}

impl<'a> RecordedClass<'a> {
    pub fn new(
        assignment: &'static Assignment,
        store: &'a Store,
        seed: u64,
        record: &'a Record,
        overrides: &'a Overrides,
        schedule: &'a Schedule,
    ) -> Result<RecordedClass<'a>> {
        let create_member = |(student, due): (&'a Student, &'a Option<Deadline>)| {
            let due = due.as_ref();
            let choice = overrides.get_attempt_choice(&student.id);
            let attempt = match choice {
                Some(choice) => student.get_attempt(choice.number)?,
                None => student.select_attempt(schedule.attempt_policy, due),
            };
            Ok(Member {
                student,
                attempt,
                due,
                identity: student.get_identity(attempt, due),
                choice_comment: choice.map(|it| it.comment.as_str()),
            })
        };
        Ok(RecordedClass {
            assignment,
            store,
            cache: store.cache(seed),
            milestone: None,
            similarities: Similarities::default(),
            members: record
                .students
                .iter()
                .zip(&schedule.deadlines)
                .map(create_member)
                .collect::<Result<_>>()?,
        })
    }

    /// The number of each student's counted attempt.
    pub fn list_counted_numbers(&self) -> Vec<usize> {
        self.members.iter().map(|it| it.attempt.number).collect()
    }

    /// The ids of the students whose counted attempt has no findings.
    pub fn list_unplayed_ids(&self) -> Vec<&str> {
        let is_unplayed = |member: &&Member| {
            (member.attempt.get_snapshot()).is_some_and(|it| self.cache.load(&it.game).is_none())
        };
        let members = self.members.par_iter().filter(is_unplayed);
        members.map(|member| member.identity.id.as_str()).collect()
    }

    /// One snapshot for each game that `assessor` has yet to play.
    pub fn list_pending_games(&self, assessor: &Assessor) -> Vec<&'a Snapshot> {
        let (grader, mut seen) = (assessor.fingerprint(), HashSet::new());
        let games: Vec<&Snapshot> = (self.members.iter())
            .filter_map(|member| member.attempt.get_snapshot())
            .filter(|snapshot| seen.insert(&snapshot.game))
            .collect();
        let is_pending = |snapshot: &&Snapshot| !self.cache.is_current(&snapshot.game, &grader);
        games.into_par_iter().filter(is_pending).collect()
    }

    /// Plays `games` on all cores, and saves each result as it comes. A game on which the grader
    /// fails is then played again by itself, when no other needs memory or disk space.
    pub fn play_games(&self, games: &[&Snapshot], assessor: &Assessor) -> Result<()> {
        if games.is_empty() {
            return Ok(());
        }
        let (grader, progress) = (assessor.fingerprint(), Progress::start(games.len()));
        let assess = |snapshot: &Snapshot| {
            let (findings, built) = assessor.assess_code(&self.store.snapshots().load(snapshot)?);
            if let Some(built) = built {
                self.store.modules().save(&snapshot.game, &built)?;
            }
            anyhow::Ok(findings)
        };
        let faulty_games = Mutex::new(Vec::new());
        // One at a time from a shared queue, so that a slow game holds up no other.
        games.iter().par_bridge().try_for_each(|&snapshot| {
            let findings = assess(snapshot)?;
            match findings.grader_faults.is_empty() {
                true => self.cache.save(&snapshot.game, &grader, findings)?,
                false => faulty_games
                    .lock()
                    .expect("no thread panics with it")
                    .push(snapshot),
            }
            progress.advance();
            anyhow::Ok(())
        })?;
        let faulty_games = faulty_games.into_inner().expect("no thread panics with it");
        if !faulty_games.is_empty() {
            let count = counted(faulty_games.len(), "game");
            eprintln!("Retrying {count} on which the grader failed.");
        }
        // A fault is saved for the report only. `Cache::is_current` never accepts it.
        (faulty_games.into_iter())
            .try_for_each(|snapshot| self.cache.save(&snapshot.game, &grader, assess(snapshot)?))
    }

    /// Compares the counted attempts with each other, the reference and `earlier_paths`.
    pub fn find_copies(&mut self, earlier_paths: &[PathBuf]) -> Result<()> {
        let members = Vec::from_iter(self.members.iter().map(|member| ClassMember {
            id: &member.identity.id,
            snapshot: member.attempt.get_snapshot(),
        }));
        self.similarities =
            Similarities::find(self.store, self.assignment, &members, earlier_paths)?;
        for warning in &self.similarities.warnings {
            eprintln!("{warning}");
        }
        Ok(())
    }

    fn load_history(&self, member: &Member) -> Result<AttemptHistory> {
        let Member {
            student, attempt, ..
        } = member;
        let mut history = AttemptHistory {
            attempts: student.summarize_attempts(attempt, member.due),
            snapshot: attempt.get_snapshot().cloned(),
            days_late: attempt.count_days_late(member.due),
            comment: member.choice_comment.map(str::to_owned),
            ..AttemptHistory::default()
        };
        if member.choice_comment.is_none() {
            history.warnings = student.list_attempt_warnings(attempt, member.due);
        }
        if let (Some(original), Some(edited)) = (&attempt.original, attempt.revisions.last()) {
            let snapshots = self.store.snapshots();
            history.diffs =
                record::compare_files(&snapshots.load(original)?, &snapshots.load(edited)?);
        }
        Ok(history)
    }
}

impl Member<'_> {
    fn describe_upload(&self) -> Upload {
        let mut upload = self.attempt.upload.clone();
        if self.attempt.is_edited() {
            upload.problem = None;
        }
        // A platform takes feedback only under the names in its own download.
        if let (None, Some(other)) = (
            self.attempt.identity.platform,
            self.student.find_platform_attempt(),
        ) {
            upload.names.extend(other.upload.names.iter().cloned());
        }
        upload
    }
}

impl Class for RecordedClass<'_> {
    fn identities(&self) -> Vec<&Identity> {
        self.members.iter().map(|it| &it.identity).collect()
    }

    fn load(&self, index: usize) -> Result<Assessment> {
        let member = &self.members[index];
        let (identity, upload) = (member.identity.clone(), member.describe_upload());
        let (mut findings, texts, directory) = match member.attempt.get_snapshot() {
            Some(snapshot) => {
                let texts = self.store.snapshots().load_texts(snapshot)?;
                let mut findings = (self.cache.load(&snapshot.game)).with_context(|| {
                    format!("cannot read the findings of {:?}. Grade again", identity.id)
                })?;
                assess::add_time_log(&mut findings, &texts);
                let directory = self.store.sources().get_directory(&identity.slug);
                (findings, texts, Some(directory))
            }
            None => {
                let problem = upload.problem.as_deref().unwrap_or_default();
                let findings = assess::unmarked(self.assignment.suite, problem);
                (findings, Default::default(), None)
            }
        };
        if let Some(milestone) = self.milestone {
            milestone.restrict_findings(&mut findings);
        }
        let similar_to = self.similarities.similar_ids.get(&identity.id).cloned();
        let decode = |(path, bytes): (String, Vec<u8>)| SourceFile {
            path,
            text: encoding_rs::UTF_8.decode(&bytes).0.into_owned(),
        };
        Ok(Assessment {
            identity,
            upload,
            history: self.load_history(member)?,
            findings,
            sources: texts.into_iter().map(decode).collect(),
            folder: directory,
            similar_to: similar_to.unwrap_or_default(),
        })
    }
}
