//! Carries a course forward to a new term.
//!
//! The roster, extensions, overrides and `--due` are in the results, which stay behind.

use crate::assignments::ASSIGNMENT_FILE;
use crate::course::{COURSE_FILE, Course, EarlierPaths, RUBRIC_FILE};
use crate::store::{self, CourseNote};
use crate::typed_file::TypedFile;
use anyhow::{Context, Result};
use breakout_student::submission::Files;
use std::fs;
use std::path::{self, Path, PathBuf};
use toml_edit::{Array, DocumentMut, Item};

/// No date matches it, so the rubric is refused until it is replaced.
const DEADLINE_PLACEHOLDER: &str = "YYYY-MM-DD HH:MM Time/Zone";

/// A course that has not been written yet.
#[derive(Debug, Default)]
pub struct NextTerm {
    /// Every file of the course directory.
    pub files: Files,
    /// What the instructor must know or do.
    pub notices: Vec<String>,
}

/// The successor of `course`, to be written to `output_directory`.
///
/// It lists `results` as earlier work or, if that is empty, the results that are found nearby.
pub fn plan_course(
    course: &Course,
    results: &[PathBuf],
    output_directory: &Path,
) -> Result<NextTerm> {
    let directory = course.folder().context(
        "there is no course here to carry forward. Name one with --course, or start one with \
         `breakout-kit init`",
    )?;
    let (mut term, seed) = (NextTerm::default(), Course::draw_seed());
    for id in course.list_assignment_ids() {
        if directory.join(&id).is_dir() {
            term.add_assignment(course, directory, &id, seed)?;
        }
    }
    let mut earlier = course.get_earlier_paths().clone();
    let results = match results {
        [] => find_results(course, directory),
        named => named.to_vec(),
    };
    for path in &results {
        let shown = path.display();
        let id = store::assignment_in(path).with_context(|| format!("{shown} holds no results"))?;
        earlier
            .entry(course.find_assignment_id(&id)?)
            .or_default()
            .push(path.clone());
        (term.notices).push(format!("New work will be compared with that in {shown}."));
    }
    if results.is_empty() {
        term.notices.push(format!(
            "Found no results of this course. To compare new work with last term's, list them \
             under [earlier] in {COURSE_FILE}."
        ));
    }
    let text = Course::file_text(seed) + &format_earlier_table(&earlier, output_directory)?;
    term.files.insert(COURSE_FILE.to_owned(), text.into());
    Ok(term)
}

impl NextTerm {
    fn add_assignment(
        &mut self,
        course: &Course,
        directory: &Path,
        id: &str,
        seed: u64,
    ) -> Result<()> {
        let parameters = course.read_assignment(id)?.parameters;
        self.copy_directory(directory, id)?;
        if !parameters.is_default() && parameters.can_vary() {
            let earlier = [parameters.values().clone()];
            let variant = (parameters.draw_variant(seed, &earlier))
                .with_context(|| format!("cannot draw a new variant of {id}"))?;
            let name = format!("{id}/{ASSIGNMENT_FILE}");
            let old = TypedFile::read(&directory.join(&name))?;
            (self.files).insert(name, variant.write_values(Some(old.text()))?.into());
            let description = variant.describe_variant(&earlier);
            (self.notices).push(format!(
                "{id} has a new variant:\n{}",
                description.trim_end()
            ));
        }
        let name = format!("{id}/{RUBRIC_FILE}");
        let rubric = TypedFile::read(&directory.join(&name))?;
        if let Some(text) = clear_deadline(rubric.text()).with_context(|| name.clone())? {
            self.notices.push(format!(
                "Set the new `deadline` in {name}. Until then, {id} cannot be handed out or graded."
            ));
            self.files.insert(name, text.into());
        }
        Ok(())
    }

    /// Copies `root/name`, without build output, results and hidden directories such as `.git`.
    fn copy_directory(&mut self, root: &Path, name: &str) -> Result<()> {
        let describe_error = |name: &str| format!("cannot read {}", root.join(name).display());
        for entry in fs::read_dir(root.join(name)).with_context(|| describe_error(name))? {
            let entry = entry?;
            let (path, own_name) = (entry.path(), entry.file_name());
            let own_name = own_name.to_string_lossy();
            let name = format!("{name}/{own_name}");
            if !path.is_dir() {
                let bytes = fs::read(&path).with_context(|| describe_error(&name))?;
                self.files.insert(name, bytes);
            } else if own_name == "target"
                || own_name.starts_with('.')
                || store::is_results_folder(&path)
            {
                (self.notices).push(format!("{} was not copied.", path.display()));
            } else {
                self.copy_directory(root, &name)?;
            }
        }
        Ok(())
    }
}

/// The text of `rubric` with a placeholder for its deadline, if it has one.
///
/// Last term's would make everybody late, and with none the late penalty would not apply.
fn clear_deadline(rubric: &str) -> Result<Option<String>> {
    let mut document: DocumentMut = rubric.parse()?;
    let Some(deadline) = find_item(document.as_item_mut(), "late")
        .and_then(|late| find_item(late, "deadline"))
        .and_then(Item::as_value_mut)
    else {
        return Ok(None);
    };
    *deadline = DEADLINE_PLACEHOLDER.into();
    Ok(Some(document.to_string()))
}

fn find_item<'a>(table: &'a mut Item, name: &str) -> Option<&'a mut Item> {
    let mut entries = table.as_table_like_mut()?.iter_mut();
    entries.find_map(|(key, item)| key.get().eq_ignore_ascii_case(name).then_some(item))
}

/// The results that were marked with `course`: here, in its `directory` or beside that.
fn find_results(course: &Course, directory: &Path) -> Vec<PathBuf> {
    let mut found = Vec::new();
    for parent in [".".into(), directory.to_owned(), directory.join("..")] {
        let entries = fs::read_dir(parent).into_iter().flatten().flatten();
        found.extend(entries.filter_map(|entry| entry.path().canonicalize().ok()));
    }
    found.sort();
    found.dedup();
    found.retain(|path| matches!(CourseNote::read(path), Ok(Some(it)) if it.has_same_seed(course)));
    found
}

/// The table `[earlier]`, with paths that are relative to `output_directory`.
fn format_earlier_table(earlier: &EarlierPaths, output_directory: &Path) -> Result<String> {
    let mut text = String::from(
        "\n# Results directories or downloads of earlier terms, from this directory. `grade` points\n\
         # out work that is the same as any in them. For example: breakout = [\"../../results\"]\n\
         [earlier]\n",
    );
    let base = resolve_path(output_directory)?;
    for (id, paths) in earlier {
        let mut list: Vec<String> = Vec::new();
        for path in paths {
            let path = resolve_path(path)?;
            let relative = pathdiff::diff_paths(&path, &base).unwrap_or(path);
            let relative = relative
                .to_string_lossy()
                .replace(path::MAIN_SEPARATOR, "/");
            if !list.contains(&relative) {
                list.push(relative);
            }
        }
        text += &format!("{id} = {}\n", Array::from_iter(list));
    }
    Ok(text)
}

/// The canonical form of `path`, whose last components need not exist.
fn resolve_path(path: &Path) -> Result<PathBuf> {
    let path = path::absolute(path)?;
    let existing = path.ancestors().find(|it| it.exists()).unwrap_or(&path);
    let mut resolved = existing.canonicalize()?;
    resolved.extend(path.strip_prefix(existing)?);
    Ok(resolved)
}
