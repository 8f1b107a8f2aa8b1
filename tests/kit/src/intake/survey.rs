//! Telling one submission from a class of them, and a plain folder from a platform's download.

use super::download::{self, NodeRole};
use super::names::DownloadName;
use super::node::{Kind, Node, split_extension};
use super::project::is_support_manifest;
use super::{limits, roster};
use anyhow::Result;

/// Folders that are part of a project, and so never a student's name.
const PROJECT_FOLDERS: [&str; 12] = [
    "src",
    "assets",
    "tests",
    "examples",
    "benches",
    "docs",
    "doc",
    "target",
    "framework",
    "vendor",
    "images",
    "screenshots",
];

/// What an instructor keeps beside the submissions.
const PAPERWORK: [&str; 8] = [
    ".csv", ".tsv", ".xlsx", ".toml", ".lock", ".json", ".yml", ".md",
];

/// Something at the top of a class, and what its name says.
pub(super) enum Member {
    /// A whole submission, named after its student.
    Plain(Node),
    /// Part of one attempt in a platform's download.
    Named(Node, DownloadName),
    /// A folder that Gradescope lists, which may be missing, or one that it fails to.
    Listed(String, Option<Node>, roster::Listing),
}

/// The members of the downloads and folders that the instructor named.
#[derive(Default)]
pub(super) struct Survey {
    /// Each with the number of the download that it came in.
    pub members: Vec<(usize, Member)>,
    /// Files that were taken for the instructor's own.
    pub skipped: Vec<String>,
    downloads: usize,
}

impl Survey {
    pub fn of(paths: Vec<Node>, assignment: &str) -> Result<Survey> {
        let mut survey = Survey::default();
        let is_alone = paths.len() == 1;
        // A shell's `*` hands over the files of a download one by one.
        let names = download_names(&paths);
        for (node, name) in paths.into_iter().zip(names) {
            match name {
                Some(name) => survey.members.push((0, Member::Named(node, name))),
                None => survey.add_path(node, assignment, is_alone)?,
            }
        }
        Ok(survey)
    }

    fn add_path(&mut self, node: Node, assignment: &str, is_alone: bool) -> Result<()> {
        let children = node.children().unwrap_or_default();
        let holds_one_student = is_alone
            && node.is_folder()
            && !is_project(&children)
            && matches!(entrants(&children)[..], [only] if !only.is_rust() && !is_project_name(only.stem(), assignment));
        match class_within(children.clone(), 0) {
            Some(class) => self.add_class(&node, class),
            None if holds_one_student => self.add_class(&node, children),
            None => {
                self.members.push((0, Member::Plain(node)));
                Ok(())
            }
        }
    }

    fn add_class(&mut self, class: &Node, children: Vec<Node>) -> Result<()> {
        self.downloads += 1;
        let download = self.downloads;
        let mut listings = match children
            .iter()
            .find(|child| child.name == roster::FILE_NAME)
        {
            Some(file) => Some(roster::read(file)?),
            None => None,
        };
        let names = download_names(&children);
        for (node, name) in children.into_iter().zip(names) {
            let member = match (name, &mut listings) {
                (Some(name), _) => Member::Named(node, name),
                (None, Some(listings)) if node.is_folder() => {
                    let listing = listings.remove(&node.name).unwrap_or_default();
                    Member::Listed(node.name.clone(), Some(node), listing)
                }
                _ if is_paperwork(&node) => {
                    if !["index.html", roster::FILE_NAME].contains(&node.name.as_str()) {
                        self.skipped.push(format!("{}/{}", class.name, node.name));
                    }
                    continue;
                }
                _ => match download_within(&node) {
                    Some(inner) => {
                        self.add_class(&node, inner)?;
                        continue;
                    }
                    None => Member::Plain(node),
                },
            };
            self.members.push((download, member));
        }
        for (folder, listing) in listings.unwrap_or_default() {
            let member = Member::Listed(folder, None, listing);
            self.members.push((download, member));
        }
        Ok(())
    }
}

/// The members of the class that these children are, or that their one folder or archive holds.
fn class_within(children: Vec<Node>, depth: usize) -> Option<Vec<Node>> {
    let entrants = entrants(&children);
    if is_project(&children) {
        // Somebody may have unpacked one student's work in the middle of the class.
        let is_work = |node: &&&Node| node.is_archive() || holds_own_rust(node, 0);
        return (entrants.iter().filter(is_work).count() >= 2).then_some(children);
    }
    match entrants[..] {
        _ if is_download(&children) => Some(children),
        [only] if depth < limits::ARCHIVE_DEPTH => class_within(only.children().ok()?, depth + 1),
        [] | [_] => None,
        _ => Some(children),
    }
}

/// The content of a platform's download that lies among others, one for each section, say.
fn download_within(node: &Node) -> Option<Vec<Node>> {
    // Looking into an archive inside an archive means copying it out.
    let is_cheap = node.is_folder() || node.is_on_disk() && node.name.ends_with(".zip");
    let mut children = is_cheap.then(|| node.children().ok())??;
    if matches!(&children[..], [only] if only.is_folder() && only.name.ends_with("_export")) {
        children = children[0].children().ok()?;
    }
    (!is_project(&children) && is_download(&children)).then_some(children)
}

fn is_download(children: &[Node]) -> bool {
    children.iter().any(|child| child.name == roster::FILE_NAME)
        || download_names(children).iter().any(Option::is_some)
}

fn download_names(nodes: &[Node]) -> Vec<Option<DownloadName>> {
    download::parse_names(nodes, |node| match node {
        _ if node.is_rust() => NodeRole::SourceFile,
        _ if is_entrant(node) => NodeRole::Project,
        _ if is_paperwork(node) => NodeRole::Paperwork,
        _ => NodeRole::Other,
    })
}

fn is_project(children: &[Node]) -> bool {
    children.iter().any(|child| {
        let name = child.name.to_ascii_lowercase();
        ["src", "lib.rs", "main.rs"].contains(&name.as_str()) || name.starts_with("src\\")
    })
}

/// The children that could each be a student's whole submission.
fn entrants(children: &[Node]) -> Vec<&Node> {
    let is_support = |node: &Node| node.is_folder() && is_support_folder(node, 0);
    (children.iter())
        .filter(|child| is_entrant(child) && !is_support(child))
        .collect()
}

fn is_entrant(node: &Node) -> bool {
    let extension = split_extension(&node.name).1.to_ascii_lowercase();
    match node.kind {
        Kind::Folder => !PROJECT_FOLDERS.contains(&node.name.to_ascii_lowercase().as_str()),
        Kind::File if node.is_rust() => node.glance().contains("BreakoutMvc for"),
        Kind::File => node.is_archive() || [".rar", ".7z"].contains(&extension.as_str()),
        Kind::Link => false,
    }
}

/// Whether a folder is one of the crates that a handout carries, or holds nothing else.
fn is_support_folder(folder: &Node, depth: usize) -> bool {
    let children = folder.children().unwrap_or_default();
    if let Some(manifest) = children.iter().find(|child| child.name == "Cargo.toml") {
        return is_support_manifest(&manifest.glance());
    }
    let mut folders = children.iter().filter(|child| child.is_folder()).peekable();
    depth < 3
        && folders.peek().is_some()
        && folders.all(|inner| is_support_folder(inner, depth + 1))
}

fn holds_own_rust(folder: &Node, depth: usize) -> bool {
    let children = folder.children().unwrap_or_default();
    let mut inner = children.iter().filter(|child| child.is_folder());
    !is_support_folder(folder, 0)
        && (is_project(&children)
            || depth < 3 && inner.any(|inner| holds_own_rust(inner, depth + 1)))
}

/// Whether a folder is named after the homework, not after a person.
fn is_project_name(name: &str, assignment: &str) -> bool {
    let letters = |text: &str| {
        text.to_lowercase()
            .replace(|c: char| !c.is_alphabetic(), "")
    };
    let rest = letters(name).replace(&letters(assignment), "");
    let words = [
        "hw",
        "homework",
        "assignment",
        "project",
        "submission",
        "handout",
        "main",
        "master",
    ];
    rest.is_empty() && !letters(name).is_empty() || words.contains(&rest.as_str())
}

fn is_paperwork(node: &Node) -> bool {
    let name = node.name.to_ascii_lowercase();
    let is_readme = name.starts_with("readme") || name == "index.html";
    node.kind == Kind::File && (is_readme || PAPERWORK.contains(&split_extension(&name).1))
}
