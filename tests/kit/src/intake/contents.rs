//! Every file in one attempt, with its archives opened.

use super::archive::enclosed;
use super::limits;
use super::node::{Kind, Node, split_extension};
use super::project::is_support_manifest;
use anyhow::{Context, Result, ensure};

/// Where Cargo keeps a project's other Rust code.
const NOT_THE_GAME: [&str; 4] = ["tests", "examples", "benches", "vendor"];

/// A file, and its path from the top of the upload.
pub(super) struct Found {
    pub path: String,
    pub node: Node,
}

#[derive(Default)]
pub(super) struct Contents {
    pub files: Vec<Found>,
    /// The paths of links, which are never followed.
    pub links: Vec<String>,
    /// Why each archive that could not be opened could not.
    pub refusals: Vec<String>,
    entries: usize,
    archives: usize,
}

#[derive(Clone, Copy, Default)]
struct Depth {
    folders: usize,
    archives: usize,
    is_in_project: bool,
}

impl Contents {
    pub fn of(nodes: &[Node]) -> Result<Contents> {
        let mut contents = Contents::default();
        for node in nodes {
            // The name of a lone folder or archive adds nothing to the paths in it.
            let is_lone = nodes.len() == 1 && (node.is_folder() || node.is_archive());
            let path = if is_lone { "" } else { &node.name };
            contents.add(node, path, Depth::default())?;
        }
        Ok(contents)
    }

    fn add(&mut self, node: &Node, path: &str, depth: Depth) -> Result<()> {
        self.entries += 1;
        ensure!(
            self.entries <= limits::ENTRIES,
            "The upload holds more than the limit of {} files",
            limits::ENTRIES
        );
        match node.kind {
            Kind::Link => self.links.push(path.to_owned()),
            Kind::Folder => self.add_folder(node, path, depth)?,
            // A zip in a project is an old copy, such as the one that `cargo submit` leaves.
            Kind::File if node.is_archive() && !depth.is_in_project => {
                self.add_archive(node, path, depth)?;
            }
            Kind::File => self.files.push(Found {
                // Unzipping on Linux leaves a Windows zip's backslashes in the names.
                path: enclosed(path).context("The upload cannot be read")?,
                node: node.clone(),
            }),
        }
        Ok(())
    }

    fn add_folder(&mut self, folder: &Node, path: &str, mut depth: Depth) -> Result<()> {
        depth.folders += 1;
        ensure!(
            depth.folders <= limits::FOLDER_DEPTH,
            "The upload's folders go deeper than the limit of {}",
            limits::FOLDER_DEPTH
        );
        let children = (folder.children())
            .with_context(|| format!("The folder {} cannot be read", folder.name))?;
        let is_support =
            |child: &Node| child.name == "Cargo.toml" && is_support_manifest(&child.glance());
        if children.iter().any(is_support) {
            return Ok(());
        }
        let has_code = |src: &Node| {
            src.children()
                .is_ok_and(|all| all.iter().any(Node::is_rust))
        };
        let is_project = (children.iter()).any(|child| child.name == "src" && has_code(child));
        depth.is_in_project |= is_project;
        let is_aside = |child: &&Node| is_project && NOT_THE_GAME.contains(&child.name.as_str());
        for child in children.iter().filter(|child| !is_aside(child)) {
            let inner = format!("{path}/{}", child.name);
            self.add(child, inner.trim_start_matches('/'), depth)?;
        }
        Ok(())
    }

    fn add_archive(&mut self, archive: &Node, path: &str, mut depth: Depth) -> Result<()> {
        depth.archives += 1;
        self.archives += 1;
        ensure!(
            depth.archives <= limits::ARCHIVE_DEPTH && self.archives <= limits::ARCHIVES,
            "The upload passes the limit of {} archives, or of {} inside one another",
            limits::ARCHIVES,
            limits::ARCHIVE_DEPTH
        );
        match archive.unpacked() {
            Ok(folder) => self.add_folder(&folder, path, depth),
            Err(error) => {
                (self.refusals).push(format!("{} cannot be opened: {error:#}", archive.name));
                Ok(())
            }
        }
    }

    /// The paths of the files of certain kinds.
    pub fn with_extension(&self, extensions: &[&str]) -> impl Iterator<Item = &str> {
        let paths = self.files.iter().map(|file| file.path.as_str());
        paths.filter(|path| {
            extensions.contains(&split_extension(path).1.to_ascii_lowercase().as_str())
        })
    }

    /// Why there is no Rust to be found, and what to do about it.
    pub fn explain_lack_of_code(&self) -> String {
        let is_entry = |file: &Found| {
            ["text.html", "link.html", "onlinetext.html"].contains(&file.node.name.as_str())
        };
        let unreadable = [
            ".rar", ".7z", ".gz", ".xz", ".bz2", ".tar.xz", ".tar.bz2", ".tar.zst",
        ];
        if let Some(refusal) = self.refusals.first() {
            refusal.clone()
        } else if let Some(path) = self.with_extension(&unreadable).next() {
            format!("{path} is a kind of archive that the kit does not open")
        } else if !self.links.is_empty() {
            "The upload has links where files should be, and links are never followed".to_owned()
        } else if self.files.iter().any(is_entry) {
            "This is a text entry or a link, not a file of Rust code".to_owned()
        } else if self.files.is_empty() {
            "The upload holds no files of the student's".to_owned()
        } else {
            let paths = self.files.iter().map(|file| file.path.as_str());
            format!("The upload holds no Rust code, only {}", few(paths))
        }
    }
}

/// The first few names, as part of a sentence.
pub(super) fn few<'a>(names: impl IntoIterator<Item = &'a str>) -> String {
    const SHOWN: usize = 4;
    let names: Vec<&str> = names.into_iter().collect();
    match names.split_at_checked(SHOWN) {
        Some((shown, rest @ [_, ..])) => format!("{} and {} more", shown.join(", "), rest.len()),
        _ => names.join(", "),
    }
}
