//! Finding the student's own crate among all else that they sent.

use super::contents::{Contents, Found, few};
use super::names::without_copy_suffix;
use super::tidy::{self, LIB};
use super::{Wanted, limits, remarks};
use crate::assessment::Upload;
use crate::assignments::{built_in, names};
use crate::embedded;
use anyhow::{Result, bail, ensure};
use breakout_student::submission::{self, Files, MOST_BYTES, MOST_FILES, TIME_LOG};
use std::collections::{BTreeMap, HashSet};
use std::sync::LazyLock;

/// Whether a `Cargo.toml` is that of a crate that handouts carry.
pub(super) fn is_support_manifest(text: &str) -> bool {
    static NAMES: LazyLock<HashSet<&str>> = LazyLock::new(|| {
        let files = embedded::under("framework").chain(embedded::under("tests"));
        let manifests = files.filter(|(path, _)| path.ends_with("Cargo.toml"));
        manifests
            .filter_map(|(_, bytes)| package_name(str::from_utf8(bytes).ok()?))
            .collect()
    });
    // A student may hit on the name `breakout-student`, but a game depends on the framework and
    // has no description.
    let is_a_game = text.contains("\nbreakout-framework") && !text.contains("\ndescription");
    package_name(text).is_some_and(|name| NAMES.contains(name)) && !is_a_game
}

fn package_name(manifest: &str) -> Option<&str> {
    let value = manifest
        .lines()
        .find_map(|line| line.strip_prefix("name = "))?;
    Some(value.trim().trim_matches('"'))
}

/// Rust files that belong together.
pub(super) struct Project<'a> {
    /// The folder that holds them. It ends in a slash, unless it is the top.
    code_folder: &'a str,
    /// The folder above if that one is `src`, and otherwise the same.
    pub folder: &'a str,
    pub code: Files,
    pub notes: Vec<String>,
}

impl Project<'_> {
    pub fn is_loose(&self) -> bool {
        self.folder == self.code_folder
    }

    pub fn place(&self) -> &str {
        Some(self.code_folder)
            .filter(|folder| !folder.is_empty())
            .unwrap_or("the top folder")
    }

    pub fn is_untouched(&self, template: &Files) -> bool {
        (self.code.iter()).all(|(path, bytes)| template.get(path) == Some(bytes))
    }
}

/// The submission in an upload. What was guessed or left out is recorded in `upload`.
pub(super) fn choose(contents: &Contents, wanted: Wanted, upload: &mut Upload) -> Result<Files> {
    let mut budget = Budget::default();
    let projects = read_projects(contents, wanted, &mut budget)?;
    ensure!(!projects.is_empty(), contents.explain_lack_of_code());
    let chosen = pick(&projects, wanted)?;
    refuse_other_homework(&chosen.code, wanted)?;
    let mut files = chosen.code.clone();
    if !files.contains_key(LIB) {
        ensure!(
            chosen.is_loose() && files.keys().any(|path| path != tidy::MAIN),
            "There is no src/lib.rs, which must export `{}`. The upload has only {}",
            wanted.game_type,
            few(files.keys().map(String::as_str))
        );
        upload.doubts.push(tidy::supply_lib(&mut files, wanted));
    }
    add_time_log_and_assets(
        contents,
        &projects,
        chosen,
        &mut files,
        &mut budget,
        &mut upload.notes,
    )?;
    remarks::on_the_rest(contents, &projects, chosen, &files, wanted, upload);
    Ok(files)
}

/// The code of each project in an upload.
pub(super) fn all_code(contents: &Contents, wanted: Wanted) -> Result<Vec<Files>> {
    let projects = read_projects(contents, wanted, &mut Budget::default())?;
    Ok(projects.into_iter().map(|project| project.code).collect())
}

/// Another assignment's game is a mix-up, by the student or the instructor, and not worth a zero.
fn refuse_other_homework(code: &Files, wanted: Wanted) -> Result<()> {
    if tidy::defines_game(code, wanted) {
        return Ok(());
    }
    for id in built_in::list_ids() {
        let game_type = &names::to_type_name(id);
        ensure!(
            !tidy::defines_game(
                code,
                Wanted {
                    game_type,
                    ..wanted
                }
            ),
            "This is the {} assignment: it has a `{game_type}`, and no `{}`",
            names::to_title(id),
            wanted.game_type
        );
    }
    Ok(())
}

/// Counts what is read, and refuses before reading too much.
#[derive(Default)]
struct Budget {
    files: usize,
    bytes: u64,
}

impl Budget {
    fn read(&mut self, file: &Found) -> Result<Vec<u8>> {
        self.files += 1;
        self.bytes = self.bytes.saturating_add(file.node.size);
        ensure!(
            self.files <= MOST_FILES && self.bytes <= MOST_BYTES,
            "With {}, the code and assets pass the limit of {MOST_FILES} files and {} MB",
            file.path,
            MOST_BYTES >> 20
        );
        file.node.read(file.node.size)
    }
}

fn read_projects<'a>(
    contents: &'a Contents,
    wanted: Wanted,
    budget: &mut Budget,
) -> Result<Vec<Project<'a>>> {
    let rust: Vec<&Found> = (contents.files.iter())
        .filter(|file| tidy::rust_path(&file.path).is_some())
        .collect();
    let lib_folders: Vec<&str> = (rust.iter().map(|file| split_folder(&file.path)))
        .filter(|(_, name)| without_copy_suffix(name).eq_ignore_ascii_case("lib.rs"))
        .map(|(folder, _)| folder)
        .take(limits::PROJECTS)
        .collect();
    let rust_folders: HashSet<&str> = rust.iter().map(|file| split_folder(&file.path).0).collect();
    let mut groups: BTreeMap<(&str, &str), Files> = BTreeMap::new();
    for file in rust {
        let (folder, code_folder) = folders_of(&file.path, &lib_folders, &rust_folders);
        let inner = tidy::rust_path(&file.path[code_folder.len()..]).unwrap_or_default();
        if let Some(path) = tidy::portable(&format!("src/{inner}")) {
            let text = tidy::plain_text(&budget.read(file)?);
            groups
                .entry((folder, code_folder))
                .or_default()
                .insert(path, text);
        }
        ensure!(
            groups.len() <= limits::PROJECTS,
            "The upload has Rust files in more than the limit of {} places",
            limits::PROJECTS
        );
    }
    let project = |((folder, code_folder), mut code)| {
        let notes = tidy::match_module_names(&mut code, wanted.template);
        Project {
            code_folder,
            folder,
            code,
            notes,
        }
    };
    Ok(groups.into_iter().map(project).collect())
}

fn split_folder(path: &str) -> (&str, &str) {
    path.split_at(path.rfind('/').map_or(0, |slash| slash + 1))
}

/// The project folder and the code folder of a Rust file.
fn folders_of<'a>(
    path: &'a str,
    lib_folders: &[&'a str],
    rust_folders: &HashSet<&str>,
) -> (&'a str, &'a str) {
    if let Some(at) = format!("/{path}").to_ascii_lowercase().rfind("/src/")
        && rust_folders.contains(&path[..at + "src/".len()])
    {
        return (&path[..at], &path[..at + "src/".len()]);
    }
    let above = lib_folders
        .iter()
        .filter(|folder| path.starts_with(**folder));
    let nearest = above.max_by_key(|folder| folder.len()).copied();
    let folder = nearest.unwrap_or(split_folder(path).0);
    (folder, folder)
}

/// Narrows the choice by each sign of the real work in turn, and refuses to toss a coin.
fn pick<'a>(projects: &'a [Project<'a>], wanted: Wanted) -> Result<&'a Project<'a>> {
    let mut left: Vec<&Project> = projects.iter().collect();
    let signs: [&dyn Fn(&Project) -> bool; 3] = [
        &|project| tidy::defines_game(&project.code, wanted),
        &|project| !project.is_untouched(wanted.template),
        &|project| project.code.contains_key(LIB),
    ];
    for sign in signs {
        if left.len() > 1 && left.iter().any(|project| sign(project)) {
            left.retain(|project| sign(project));
        }
    }
    left.sort_by_key(|project| (project.folder.len(), project.is_loose()));
    let first = left[0];
    let is_backup = |other: &Project| {
        let is_inside =
            other.folder.len() > first.folder.len() && other.folder.starts_with(first.folder);
        other.code == first.code || is_inside && !first.is_loose()
    };
    if !left.iter().all(|other| is_backup(other)) {
        bail!(
            "The upload holds {} different games, in {}",
            left.len(),
            few(left.iter().map(|project| project.place()))
        );
    }
    Ok(first)
}

fn add_time_log_and_assets(
    contents: &Contents,
    projects: &[Project],
    chosen: &Project,
    files: &mut Files,
    budget: &mut Budget,
    notes: &mut Vec<String>,
) -> Result<()> {
    let code: String = (chosen
        .code
        .values()
        .map(|bytes| String::from_utf8_lossy(bytes)))
    .collect();
    let is_anothers = |folder| {
        let is_rival = |other: &Project| other.folder == folder && other.code != chosen.code;
        folder != chosen.folder && projects.iter().any(is_rival)
    };
    let mut time_logs = Files::new();
    for file in contents
        .files
        .iter()
        .filter(|file| tidy::rust_path(&file.path).is_none())
    {
        let (folder, name) = split_folder(&file.path);
        // A time log is often sent beside the zip, so it is taken from anywhere.
        if submission::name_of(name).is_some() && !is_anothers(folder) {
            time_logs.insert(file.path.clone(), budget.read(file)?);
        }
        let inner = file.path.strip_prefix(chosen.folder).unwrap_or_default();
        let path = if inner.starts_with("assets/") {
            inner.to_owned()
        } else if chosen.is_loose() && inner == name && code.contains(&format!("{name}\"")) {
            format!("assets/{name}")
        } else {
            continue;
        };
        if let Some(path) = tidy::portable(&path) {
            files.insert(path, budget.read(file)?);
        }
    }
    if let Some((path, bytes)) = submission::select_time_log(time_logs, chosen.folder) {
        if path.strip_prefix(chosen.folder) != Some(TIME_LOG) {
            notes.push(format!("{path} was taken as the time log."));
        }
        files.insert(TIME_LOG.to_owned(), bytes);
    }
    Ok(())
}
