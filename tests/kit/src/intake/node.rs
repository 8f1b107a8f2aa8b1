//! Files and folders, the same on disk and inside an archive. A folder is listed only on demand.

use super::archive::{Archive, Format};
use super::limits;
use crate::store::is_results_folder;
use anyhow::{Context, Result, bail, ensure};
use std::fs::{self, File, Metadata};
use std::io::{self, Read, Seek};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// What operating systems and tools leave behind.
const LITTER: [&str; 4] = ["__macosx", "thumbs.db", "desktop.ini", "node_modules"];

/// What shows that a folder called `target` is Cargo's.
const BUILD_PRODUCTS: [&str; 4] = ["debug", "release", "CACHEDIR.TAG", "doc"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Folder,
    File,
    /// A symbolic link, a device or a pipe. None is ever opened.
    Link,
}

#[derive(Clone)]
pub(super) struct Node {
    pub name: String,
    pub kind: Kind,
    pub size: u64,
    place: Place,
}

#[derive(Clone)]
enum Place {
    Disk(PathBuf),
    Packed {
        archive: Arc<Archive>,
        entries: Range<usize>,
        /// How many bytes of each entry's path lead to this folder.
        prefix: usize,
    },
}

impl Node {
    /// A path that the instructor named. Only here is a link followed.
    pub fn at(path: &Path) -> Result<Node> {
        let describe = || format!("cannot open {}", path.display());
        let metadata = fs::metadata(path).with_context(describe)?;
        let path = match path.file_name() {
            Some(_) => path.to_owned(),
            None => path.canonicalize().with_context(describe)?,
        };
        Ok(Node::on_disk(path, &metadata))
    }

    fn on_disk(path: PathBuf, metadata: &Metadata) -> Node {
        let kind = if metadata.is_dir() {
            Kind::Folder
        } else if metadata.is_file() {
            Kind::File
        } else {
            Kind::Link
        };
        Node {
            name: (path.file_name().unwrap_or_default().to_string_lossy()).into_owned(),
            kind,
            size: metadata.len(),
            place: Place::Disk(path),
        }
    }

    pub fn renamed(&self, name: &str) -> Node {
        Node {
            name: name.to_owned(),
            ..self.clone()
        }
    }

    pub fn is_on_disk(&self) -> bool {
        matches!(self.place, Place::Disk(_))
    }

    pub fn is_folder(&self) -> bool {
        self.kind == Kind::Folder
    }

    pub fn is_archive(&self) -> bool {
        self.kind == Kind::File && Format::of(&self.name).is_some()
    }

    pub fn is_rust(&self) -> bool {
        self.kind == Kind::File && split_extension(&self.name).1.eq_ignore_ascii_case(".rs")
    }

    /// A folder's name, or a file's without its extension.
    pub fn stem(&self) -> &str {
        match self.kind {
            Kind::Folder => &self.name,
            _ => split_extension(&self.name).0,
        }
    }

    /// What a folder or an archive holds, by name, without litter.
    pub fn children(&self) -> Result<Vec<Node>> {
        let mut children = match self.is_archive() {
            true => root_of(self.open_archive()?).list()?,
            false => self.list()?,
        };
        children.retain(|child| !child.is_litter());
        children.sort_by(|a, b| a.name.cmp(&b.name));
        Ok(children)
    }

    /// An archive as a folder of the same name, if it is small enough to be one student's.
    pub fn unpacked(&self) -> Result<Node> {
        let archive = self.open_archive()?;
        archive.check_size()?;
        Ok(root_of(archive).renamed(&self.name))
    }

    fn open_archive(&self) -> Result<Archive> {
        let format = Format::of(&self.name).context("it is not an archive")?;
        let file = match &self.place {
            Place::Disk(path) => File::open(path)?,
            Place::Packed { .. } => {
                let most = limits::ARCHIVE_BYTES;
                ensure!(
                    self.size <= most,
                    "it is over the limit of {} GB",
                    most >> 30
                );
                let mut copy = tempfile::tempfile()?;
                self.with_reader(|bytes| Ok(io::copy(bytes, &mut copy)?))?;
                copy.rewind()?;
                copy
            }
        };
        Archive::open(file, format)
    }

    fn list(&self) -> Result<Vec<Node>> {
        match &self.place {
            _ if !self.is_folder() => Ok(Vec::new()),
            Place::Disk(path) => fs::read_dir(path)?
                .map(|entry| {
                    let entry = entry?;
                    Ok(Node::on_disk(entry.path(), &entry.metadata()?))
                })
                .collect(),
            Place::Packed {
                archive,
                entries,
                prefix,
            } => Ok(list_packed(archive, entries.clone(), *prefix)),
        }
    }

    fn is_litter(&self) -> bool {
        let is_build_folder = || {
            let inside = self.list().unwrap_or_default();
            (inside.iter()).any(|child| BUILD_PRODUCTS.contains(&child.name.as_str()))
        };
        let holds_results =
            matches!(&self.place, Place::Disk(path) if self.is_folder() && is_results_folder(path));
        self.name.starts_with('.')
            || (LITTER.iter()).any(|name| self.name.eq_ignore_ascii_case(name))
            || self.name == "target" && is_build_folder()
            || holds_results
    }

    pub fn with_reader<T>(&self, read: impl FnOnce(&mut dyn Read) -> Result<T>) -> Result<T> {
        match &self.place {
            _ if self.kind != Kind::File => bail!("it is not a plain file"),
            Place::Disk(path) => read(&mut File::open(path)?),
            Place::Packed {
                archive, entries, ..
            } => archive.with_reader(entries.start, read),
        }
    }

    /// A file's first bytes, up to `most`.
    pub fn read(&self, most: u64) -> Result<Vec<u8>> {
        let mut bytes = Vec::with_capacity(self.size.min(most) as usize);
        self.with_reader(|reader| Ok(reader.take(most).read_to_end(&mut bytes)?))
            .with_context(|| format!("{} cannot be read", self.name))?;
        Ok(bytes)
    }

    /// The start of a small text file, or nothing if it cannot be read.
    pub fn glance(&self) -> String {
        String::from_utf8_lossy(&self.read(256 << 10).unwrap_or_default()).into_owned()
    }
}

fn root_of(archive: Archive) -> Node {
    Node {
        name: String::new(),
        kind: Kind::Folder,
        size: 0,
        place: Place::Packed {
            entries: 0..archive.entries.len(),
            archive: Arc::new(archive),
            prefix: 0,
        },
    }
}

fn list_packed(archive: &Arc<Archive>, mut rest: Range<usize>, prefix: usize) -> Vec<Node> {
    let mut children = Vec::new();
    while !rest.is_empty() {
        let first = &archive.entries[rest.start];
        let (name, kind, count) = match first.path[prefix..].split_once('/') {
            Some((name, _)) => {
                let folder = &first.path[..=prefix + name.len()];
                let later = &archive.entries[rest.clone()];
                let count = later.partition_point(|entry| entry.path.starts_with(folder));
                (name, Kind::Folder, count)
            }
            None if first.is_link => (&first.path[prefix..], Kind::Link, 1),
            None => (&first.path[prefix..], Kind::File, 1),
        };
        // The entry for the folder itself has no name left.
        if !name.is_empty() {
            children.push(Node {
                name: name.to_owned(),
                kind,
                size: first.size,
                place: Place::Packed {
                    archive: archive.clone(),
                    entries: rest.start..rest.start + count,
                    prefix: prefix + name.len() + 1,
                },
            });
        }
        rest.start += count;
    }
    children
}

/// The stem and the extension with its dot. `.tar.gz` counts as one.
pub(super) fn split_extension(name: &str) -> (&str, &str) {
    let Some(dot) = name.rfind('.').filter(|&dot| dot > 0) else {
        return (name, "");
    };
    let is_tar = name[..dot].to_ascii_lowercase().ends_with(".tar");
    name.split_at(if is_tar && dot > 4 { dot - 4 } else { dot })
}
