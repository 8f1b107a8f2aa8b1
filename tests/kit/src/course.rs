//! A course folder: an instructor's seed, changes to the built-in assignments, and own assignments.
//!
//! ```text
//! course.toml             the private seed
//! breakout/rubric.toml
//! breakout/handout.md
//! breakout/assignment.toml
//! breakout/{template,solution,checks}/
//! ```
//!
//! The kit's own files stand in for a missing handout text, and for an assignment with no directory.
//! Any file that looks meant for the kit and would be ignored is an error.

mod validation;

pub use validation::{COURSE_FILE, HANDOUT_FILE, RUBRIC_FILE, check_near_misses};

use crate::assignments::{Assignment, AssignmentSource, built_in, names};
use crate::files;
use crate::rubric::Rubric;
use crate::typed_file::{TypedFile, plain_spelling, unknown};
use anyhow::{Result, ensure};
use serde::Deserialize;
use std::collections::BTreeMap;
use std::fmt;
use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};
use toml::Spanned;

/// Where `init` writes, and the other commands look, unless told otherwise.
pub const USUAL_FOLDER: &str = "course";

const FORMAT: u32 = 1;
const PUBLISHED_SEED: u64 = 20_270_102;

/// The option that every command which reads a course shares. Add it with `#[command(flatten)]`.
#[derive(Clone, Debug, Default, clap::Args)]
pub struct CourseArgs {
    /// The folder that `init` wrote [default: this folder or ./course, if either is one]
    #[arg(long, value_name = "DIR")]
    course: Option<PathBuf>,
}

impl CourseArgs {
    /// Whether the user chose the course outright.
    pub fn is_named(&self) -> bool {
        self.course.is_some()
    }

    /// The option as it was given, with a space before it, for a command that a message suggests.
    pub fn format_option(&self) -> String {
        let format =
            |directory: &PathBuf| format!(" --course {:?}", directory.display().to_string());
        self.course.as_ref().map(format).unwrap_or_default()
    }

    /// The directory of the course that was named or is at hand. If there is none, it is created.
    pub fn create_if_missing(&self) -> Result<PathBuf> {
        let course = match &self.course {
            Some(directory) if files::is_vacant(directory) => Course::default(),
            _ => self.open()?,
        };
        if let Some(directory) = course.folder {
            return Ok(directory);
        }
        let directory = self.course.clone().unwrap_or(USUAL_FOLDER.into());
        let text = Course::file_text(Course::draw_seed());
        files::write_if_missing(&directory.join(COURSE_FILE), text)?;
        Ok(directory)
    }

    /// The course that was named, or the one at hand, or the kit's defaults.
    pub fn open(&self) -> Result<Course> {
        if let Some(directory) = &self.course {
            return Course::open(directory);
        }
        let candidates = Course::list_candidates(Path::new(""));
        match candidates.iter().find(|it| it.join(COURSE_FILE).is_file()) {
            Some(directory) => Course::open(directory),
            None => {
                for directory in &candidates {
                    validation::check_not_a_course(directory, &built_in::list_ids())?;
                }
                Ok(Course::default())
            }
        }
    }
}

/// An instructor's choices. Its `Display` is a sentence that says where they come from.
#[derive(Clone, Debug)]
pub struct Course {
    folder: Option<PathBuf>,
    seed: u64,
    earlier: EarlierPaths,
}

/// The work of earlier terms for each assignment id.
pub type EarlierPaths = BTreeMap<String, Vec<PathBuf>>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct TypedCourse {
    format: Option<Spanned<u32>>,
    seed: u64,
    #[serde(default)]
    earlier: BTreeMap<Spanned<String>, Vec<PathBuf>>,
}

impl Default for Course {
    fn default() -> Course {
        Course {
            folder: None,
            seed: PUBLISHED_SEED,
            earlier: EarlierPaths::new(),
        }
    }
}

impl Course {
    /// Reads the course in `folder`. The path of its `course.toml` does as well.
    pub fn open(folder: &Path) -> Result<Course> {
        let folder = match folder.parent() {
            Some(parent) if folder.ends_with(COURSE_FILE) => parent,
            _ => folder,
        };
        let path = folder.join(COURSE_FILE);
        if !path.is_file() {
            validation::check_not_a_course(folder, &built_in::list_ids())?;
        }
        ensure!(
            path.is_file(),
            "{0} is not a course folder: it has no {COURSE_FILE}. `breakout-kit init --out {0}` makes one",
            folder.display()
        );
        let file = TypedFile::read(&path)?;
        let typed: TypedCourse = file.parse()?;
        file.check_format(typed.format.as_ref(), FORMAT)?;
        let mut course = Course {
            folder: Some(folder.to_owned()),
            seed: typed.seed,
            earlier: EarlierPaths::new(),
        };
        for (name, paths) in typed.earlier {
            let id = (course.find_assignment_id(name.get_ref()))
                .map_err(|error| file.error_at(name.span(), error))?;
            let paths = paths.iter().map(|path| folder.join(path));
            course.earlier.entry(id).or_default().extend(paths);
        }
        Ok(course)
    }

    /// Where a command that is run in `parent` looks for a course, in order.
    pub fn list_candidates(parent: &Path) -> Vec<PathBuf> {
        let here = Path::new(".").join(parent);
        // Where names keep their case, `Course` must not be passed over for the defaults.
        let entries = here.read_dir().into_iter().flatten().flatten();
        let mut names: Vec<_> = (entries.map(|entry| entry.file_name()))
            .filter(|name| name.eq_ignore_ascii_case(USUAL_FOLDER))
            .collect();
        names.sort_by(|a, b| b.cmp(a));
        let children = names.into_iter().map(|name| parent.join(name));
        [here].into_iter().chain(children).collect()
    }

    /// Fails if a file for `assignment_id` is missing, misnamed or unused.
    pub fn check_files(&self, assignment_id: &str) -> Result<()> {
        self.folder().map_or(Ok(()), |directory| {
            validation::check_course(directory, assignment_id, &self.list_assignment_ids())
        })
    }

    /// The path of the file `name` for `assignment_id`, whether or not it exists.
    pub fn get_path(&self, assignment_id: &str, name: &str) -> Option<PathBuf> {
        Some(self.folder()?.join(assignment_id).join(name))
    }

    /// Says where the choices for `assignment_id` come from.
    pub fn describe_for(&self, assignment_id: &str) -> String {
        match self.folder() {
            Some(directory) if !directory.join(assignment_id).exists() => format!(
                "{self} It has no directory for {assignment_id}, so the kit's rubric and handout \
                 apply. `breakout-kit init {assignment_id}` makes them yours."
            ),
            _ => self.to_string(),
        }
    }

    /// A new private seed. The system's randomness keys each `RandomState`.
    pub fn draw_seed() -> u64 {
        // TOML's integers are signed.
        RandomState::new().hash_one(()) >> 1
    }

    /// The text of a `course.toml` with this seed.
    pub fn file_text(seed: u64) -> String {
        format!(
            "format = {FORMAT}\n\n\
             # The hidden checks play the games that this number decides. Keep it from students,\n\
             # and keep it the same while you mark: a new seed regrades everybody.\n\
             seed = {seed}\n"
        )
    }

    /// Its folder, unless it is the kit's defaults.
    pub fn folder(&self) -> Option<&Path> {
        self.folder.as_deref()
    }

    /// The seed of the hidden checks.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The ids of the built-in assignments, and then of the course's own.
    pub fn list_assignment_ids(&self) -> Vec<String> {
        let mut ids = Vec::from_iter(built_in::list_ids().into_iter().map(str::to_owned));
        let own_ids = self.folder().map(validation::list_own_ids);
        for id in own_ids.into_iter().flatten() {
            if !ids.contains(&id) {
                ids.push(id);
            }
        }
        ids
    }

    /// The id of the assignment that `name` spells on the command line.
    pub fn find_assignment_id(&self, name: &str) -> Result<String> {
        let (ids, id) = (self.list_assignment_ids(), plain_spelling(name));
        if let Some(directory) = self.folder().filter(|_| !ids.contains(&id)) {
            validation::check_not_an_assignment(&directory.join(name))?;
        }
        let order = match Path::new(name).exists() {
            true => "the assignment comes first, but ",
            false => "",
        };
        let known = Vec::from_iter(ids.iter().map(String::as_str));
        ensure!(
            ids.contains(&id),
            "{order}{}",
            unknown("assignment", name, &known)
        );
        names::check_id(&id).map(|()| id)
    }

    /// The ids that `names` spell, or all of them if there are no names.
    pub fn choose_assignment_ids(&self, names: &[String]) -> Result<Vec<String>> {
        let all = self.list_assignment_ids();
        let names = if names.is_empty() { &all } else { names };
        names.iter().map(|it| self.find_assignment_id(it)).collect()
    }

    /// The files of the assignment `name`, as this course sets it. Nothing is compiled.
    pub fn read_assignment(&self, name: &str) -> Result<AssignmentSource> {
        let id = self.find_assignment_id(name)?;
        self.check_files(&id)?;
        let directory = self.folder().map(|directory| directory.join(&id));
        AssignmentSource::read(&id, directory.filter(|it| it.is_dir()).as_deref())
    }

    /// The assignment `name`, as this course sets it. Checks that are new are compiled.
    pub fn load_assignment(&self, name: &str) -> Result<&'static Assignment> {
        Assignment::load(self.read_assignment(name)?, None)
    }

    /// Like [`Self::load_assignment`]. It needs no compiler if the results have the same checks.
    pub fn load_assignment_for(&self, name: &str, results: &Path) -> Result<&'static Assignment> {
        Assignment::load(self.read_assignment(name)?, Some(results))
    }

    /// The results directories and downloads of earlier terms, by assignment id.
    pub fn get_earlier_paths(&self) -> &EarlierPaths {
        &self.earlier
    }

    /// The rubric for the whole of an assignment.
    pub fn rubric(&self, assignment: &Assignment) -> Result<Rubric> {
        self.load_rubric_through(assignment, Some(assignment.suite.steps.len()))
    }

    /// The rubric that marks are given with: limited to `through_step`, or else to its own.
    pub fn load_rubric_through(
        &self,
        assignment: &Assignment,
        through_step: Option<usize>,
    ) -> Result<Rubric> {
        self.check_files(assignment.suite.id)?;
        let path = self.own_file(assignment, RUBRIC_FILE);
        let name = path.map_or(RUBRIC_FILE.to_owned(), |path| path.display().to_string());
        let parameters = &assignment.source.parameters;
        let bytes = parameters.render_file(&name, self.rubric_text(assignment)?.as_bytes())?;
        let text = add_default_rows(String::from_utf8(bytes)?, assignment.default_points);
        let file = TypedFile::new(name, text);
        Rubric::from_file_through(&file, assignment.suite, assignment.hidden, through_step)
    }

    /// The course's own Markdown for an assignment's handout, if it has any.
    pub fn handout_text(&self, assignment: &Assignment) -> Result<Option<String>> {
        self.own_text(assignment, HANDOUT_FILE)
    }

    /// The text of the rubric's file.
    pub fn rubric_text(&self, assignment: &Assignment) -> Result<String> {
        (self.own_text(assignment, RUBRIC_FILE)?)
            .map_or_else(|| assignment.rubric().map(str::to_owned), Ok)
    }

    /// The file of this name in the course's folder for an assignment, if there is one.
    pub fn own_file(&self, assignment: &Assignment, name: &str) -> Option<PathBuf> {
        let path = self.get_path(assignment.suite.id, name)?;
        path.is_file().then_some(path)
    }

    fn own_text(&self, assignment: &Assignment, name: &str) -> Result<Option<String>> {
        let read = |path: PathBuf| Ok(TypedFile::read(&path)?.text().to_owned());
        self.own_file(assignment, name).map(read).transpose()
    }
}

/// A rubric's `text`, with a row for each of `default_points` that it has none for.
fn add_default_rows(mut text: String, default_points: &[(&str, f64)]) -> String {
    let table: toml::Table = text.parse().unwrap_or_default();
    let rules = table.get("rules").and_then(toml::Value::as_table);
    for (id, points) in default_points {
        if rules.is_some_and(|rules| rules.keys().all(|key| plain_spelling(key) != *id)) {
            text += &format!("\n[rules.{id}]\npoints = {points}\n");
        }
    }
    text
}

impl fmt::Display for Course {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.folder() {
            Some(folder) => write!(
                f,
                "Using the course {}.",
                folder.join(COURSE_FILE).display()
            ),
            None => f.write_str("Using the kit's defaults. `breakout-kit init` makes them yours."),
        }
    }
}
