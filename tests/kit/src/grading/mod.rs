//! One run over a results directory: update the record, play what is new, and write the results.

mod class;
mod progress;

use crate::assess::Assessor;
use crate::assessment::Class;
use crate::assignments::Assignment;
use crate::confine::{BuildEnvironment, Trust};
use crate::course::Course;
use crate::intake::{self, Deadline, Entry, Lateness, Wanted};
use crate::overrides::Overrides;
use crate::record::{self, Record, Schedule};
use crate::results::{self, Grades, Summary};
use crate::roster::Roster;
use crate::store::{self, CourseNote, SOURCES_DIRECTORY, Store};
use anyhow::{Result, anyhow, ensure};
use breakout_student::text::{counted, one_line};
use class::RecordedClass;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

/// The most ids that an error lists.
const MAX_LISTED_IDS: usize = 5;

/// What `grade`, `report` and `remove` each do a part of.
pub struct Run {
    /// What was set.
    pub assignment: &'static Assignment,
    /// Gives the rubric and the seed.
    pub course: Course,
    /// The results directory.
    pub out: PathBuf,
    /// Submissions and downloads to add.
    pub paths: Vec<PathBuf>,
    /// Replaces the record's due time.
    pub due: Option<Deadline>,
    /// Replaces the record's milestone.
    pub through_step: Option<usize>,
    /// The ids of students to remove.
    pub removed_ids: Vec<String>,
    /// How to run students' code. With `None`, none is run.
    pub trust: Option<Trust>,
}

impl Run {
    /// A run that only rewrites the results in `out` from its record.
    pub fn new(assignment: &'static Assignment, course: Course, out: PathBuf) -> Run {
        Run {
            assignment,
            course,
            out,
            paths: Vec::new(),
            due: None,
            through_step: None,
            removed_ids: Vec::new(),
            trust: None,
        }
    }

    /// Whatever can be refused is refused before the record or a result changes.
    pub fn execute(&self) -> Result<Summary> {
        let (id, seed) = (self.assignment.suite.id, self.course.seed());
        // A damaged record is reported when it is loaded.
        let remembered_step = Record::read(&self.out)
            .ok()
            .flatten()
            .and_then(|it| it.through_step);
        let through_step = self.through_step.or(remembered_step);
        let rubric = (self.course).load_rubric_through(self.assignment, through_step)?;
        let earlier_paths = self.list_earlier_paths()?;
        let (working_copies, paths): (Vec<PathBuf>, Vec<PathBuf>) =
            (self.paths.iter().cloned()).partition(|path| self.find_source_name(path).is_some());
        Store::check_apart(&self.out, &paths)?;
        Store::check_assignment(&self.out, id)?;
        // A damaged note is replaced when the course is named.
        if let Ok(Some(note)) = CourseNote::read(&self.out) {
            note.check_rubric_exists(&self.out, &self.course, id)?;
        }
        Grades::check_milestone(&self.out, rubric.get_through_step())?;
        let overrides = Overrides::read(&self.out, &rubric)?;
        Roster::check_location(&self.out, &self.course, id)?;
        let roster = Roster::read(&self.out)?;
        ensure!(
            self.due.is_none() || rubric.late.deadline.is_none(),
            "rubric.toml has a `deadline`, so --due cannot apply. Change that one instead"
        );
        let entries = discover_entries(&paths, id)?;
        // Existing results may need nothing played, and so no toolchain.
        let environment = match self.trust.map(BuildEnvironment::open) {
            Some(Err(error)) if !store::is_results_folder(&self.out) => return Err(error),
            Some(environment) => environment,
            None => Err(anyhow!(
                "run `breakout-kit grade {id} --out {:?}`",
                self.out.display().to_string()
            )),
        };

        let store = Store::claim(&self.out, id)?;
        let mut record = record::load(&store)?;
        self.check_working_copies(&record, &working_copies)?;
        let removed = (self.removed_ids.iter())
            .map(|id| record.remove_student(id))
            .collect::<Result<Vec<_>>>()?;
        record.through_step = through_step;
        if let (None, Some(step)) = (self.through_step, remembered_step) {
            eprintln!("Using --through-step {step} from an earlier run.");
        }
        record.due.take_if(|_| rubric.late.deadline.is_some());
        self.update_record(&mut record, &store, &entries, &paths)?;
        let schedule = Schedule::new(&record, &rubric.late, roster.as_ref());

        let class = RecordedClass::new(
            self.assignment,
            &store,
            seed,
            &record,
            &overrides,
            &schedule,
        )?;
        let counted_numbers = class.list_counted_numbers();
        let environment = match environment {
            Ok(environment) => Some(environment),
            Err(error) => {
                CourseNote::check_same_checks(&self.out, &self.assignment.source)?;
                check_all_played(&class, error).map(|()| None)?
            }
        };

        store.begin_update()?;
        let write_note = |checks| CourseNote::write(&self.out, &self.course, id, checks);
        write_note(CourseNote::read_checks(&self.out))?;
        for notice in record::save_and_check_out(&mut record, &store, &counted_numbers)? {
            eprintln!("{}", one_line(&notice));
        }
        record::remove_files(&record, &store, &removed)?;
        store.sources().write_assignment(self.assignment)?;
        self.assignment.store_description(&self.out)?;

        let mut class = RecordedClass::new(
            self.assignment,
            &store,
            seed,
            &record,
            &overrides,
            &schedule,
        )?;
        if let Some(due) = &record.due {
            let results = Vec::from_iter(class.identities().into_iter().map(|it| due.compare(it)));
            for warning in Lateness::list_warnings(&results) {
                eprintln!("{warning}");
            }
        }
        if self.trust.is_some() {
            self.play_games(&class, environment.as_ref(), entries.len())?;
        }
        write_note(self.assignment.source.hash_changes())?;
        class.milestone = rubric.milestone.as_ref();
        class.find_copies(earlier_paths)?;
        let summary = results::write(&self.out, &rubric, &class)?;
        store.finish_update()?;
        Ok(summary)
    }

    fn update_record(
        &self,
        record: &mut Record,
        store: &Store,
        entries: &[Entry],
        paths: &[PathBuf],
    ) -> Result<()> {
        for id in record::capture_edits(record, store)? {
            eprintln!(
                "Found your edit of {}. The original is kept.",
                one_line(&id)
            );
        }
        let spec = Wanted {
            game_type: self.assignment.suite.game_type,
            template: &self.assignment.template(),
        };
        let origins = (paths.iter()).map(|path| store::get_relative_path(path, &self.out));
        record::add_entries(record, store, entries, spec, &origins.collect())?;
        match (&self.due, &record.due) {
            (Some(due), _) => record.due = Some(due.clone()),
            (None, Some(due)) => eprintln!("Using --due \"{due}\" from an earlier run."),
            (None, None) => {}
        }
        Ok(())
    }

    fn play_games(
        &self,
        class: &RecordedClass,
        environment: Option<&BuildEnvironment>,
        found_count: usize,
    ) -> Result<()> {
        let assessor = environment.map(|it| Assessor::new(self.assignment, self.course.seed(), it));
        let games = (assessor.as_ref()).map_or(Vec::new(), |it| class.list_pending_games(it));
        match environment {
            Some(environment) => eprintln!("{environment}"),
            None => eprintln!("No code can be run here, but every game has a stored result."),
        }
        let kept = match class.identities().len() - found_count {
            0 => String::new(),
            count => format!(" and kept {count} from earlier runs"),
        };
        eprintln!(
            "Found {}{kept}, with {} to play.",
            counted(found_count, "submission"),
            counted(games.len(), "new game")
        );
        if !games.is_empty() {
            self.assignment.load_checks()?;
        }
        assessor.map_or(Ok(()), |assessor| class.play_games(&games, &assessor))
    }

    /// Earlier results have their own students, roster and due time, so nothing is added to them.
    fn list_earlier_paths(&self) -> Result<&[PathBuf]> {
        let paths = self
            .course
            .get_earlier_paths()
            .get(self.assignment.suite.id);
        let paths = paths.map_or(&[][..], Vec::as_slice);
        let is_output = |out: PathBuf| {
            paths
                .iter()
                .any(|it| it.canonicalize().is_ok_and(|it| it == out))
        };
        ensure!(
            !self.out.canonicalize().is_ok_and(is_output),
            "the course lists {} as an earlier term's results. Choose another --out",
            self.out.display()
        );
        Ok(paths)
    }

    /// The name of `path` in the results' `sources`, which is empty for that directory itself.
    fn find_source_name(&self, path: &Path) -> Option<OsString> {
        let sources = self.out.join(SOURCES_DIRECTORY).canonicalize().ok()?;
        let path = path.canonicalize().ok()?;
        Some(path.strip_prefix(sources).ok()?.as_os_str().to_owned())
    }

    /// Every run reads the working copies, so naming one is allowed and adds nothing.
    fn check_working_copies(&self, record: &Record, paths: &[PathBuf]) -> Result<()> {
        for path in paths {
            let name = self.find_source_name(path).unwrap_or_default();
            ensure!(
                name.is_empty() || record.students.iter().any(|student| name == *student.slug),
                "{} is inside the results, and is no student's directory. To grade it, move it out",
                path.display()
            );
        }
        Ok(())
    }
}

fn discover_entries(paths: &[PathBuf], assignment: &str) -> Result<Vec<Entry>> {
    if paths.is_empty() {
        return Ok(Vec::new());
    }
    let discovery = intake::discover(paths, assignment)?;
    for name in &discovery.skipped {
        eprintln!("Skipped {}, which is not a submission.", one_line(name));
    }
    Ok(discovery.entries)
}

/// Fails with `cause`, which says why no code can be run, if any game has no stored result.
fn check_all_played(class: &RecordedClass, cause: anyhow::Error) -> Result<()> {
    let mut ids = class.list_unplayed_ids();
    let count = ids.len();
    if count > MAX_LISTED_IDS {
        ids.splice(MAX_LISTED_IDS.., ["..."]);
    }
    match count {
        0 => Ok(()),
        _ => Err(cause.context(format!(
            "{} must be played first ({})",
            counted(count, "submission"),
            one_line(&ids.join(", "))
        ))),
    }
}
