//! The self-contained crate that a student is given.
//!
//! ```text
//! src/  assets/  time-log.csv    the student's own
//! handout.html                   the assignment and the manuals, as one page
//! support/                       the framework and the public checks, laid out as in the checkout
//! ```

mod highlight;
mod links;
mod lock;
mod manifest;
mod marks;
mod page;
mod pictures;
mod support;
mod tree;

pub use marks::{editable_text, with_table};
pub use pictures::draw_pictures;

use crate::assignments::Assignment;
use crate::course::Course;
use crate::{files, zipping};
use anyhow::{Result, ensure};
use breakout_student::submission::Files;
use std::fs::File;
use std::io;

use std::path::Path;
use tree::Tree;

/// The page's name in a handout.
pub const PAGE: &str = "handout.html";

const SUPPORT: &str = "support";

/// The crates of `cargo submit` and `cargo share`. They are members of the student's workspace, so
/// its lock file covers them, but only those commands build them.
const COMMAND_CRATES: [&str; 3] = [
    "tests/submit",
    "tests/player",
    breakout_player::RENDERER_DIRECTORY,
];

const CARGO_CONFIG: &str = "[alias]\nlive = \"test --test live\"\n\
    submit = \"run --package breakout-submit --\"\n\
    share = \"run --package breakout-player --\"\n";
const GIT_IGNORE: &str = "/target/\n/*.zip\n/game.html\n/saved-values.*\n";

/// A student's crate, not yet written anywhere.
#[derive(Debug)]
pub struct Handout {
    id: &'static str,
    /// All that is in it.
    pub files: Files,
    /// A sentence for each link in the course's own text that leads nowhere.
    pub broken_links: Vec<String>,
}

impl Handout {
    /// The handout for an assignment, with the course's text and marks.
    pub fn new(assignment: &Assignment, course: &Course) -> Result<Handout> {
        let (page, broken_links) = page::page(assignment, course)?;
        let mut files = Handout::build_crate(assignment)?;
        files.insert(PAGE.into(), sealed(&page).into());
        Ok(Handout {
            id: assignment.suite.id,
            files,
            broken_links,
        })
    }

    /// The files of a handout, apart from its page.
    pub fn build_crate(assignment: &Assignment) -> Result<Files> {
        let template = format!("student-template/{}", assignment.suite.id);
        let tree = Tree::new(assignment);
        let mut files = support::files(&tree, &template)?;
        let own_files = assignment.source.list_layer("template");
        files.extend(own_files.map(|(path, bytes)| (path.into(), bytes.into())));
        let readme = include_str!("readme.md").replace("TITLE", assignment.suite.title);
        let mut manifest = manifest::of_student(&tree, &template)?;
        files.insert("Cargo.toml".into(), manifest.to_string().into());
        let lock = lock::for_crate(&files)?;
        manifest::add_profiles(&mut manifest, &lock::packages(&lock, &files)?)?;
        for (path, text) in [
            (".cargo/config.toml", CARGO_CONFIG.into()),
            ("Cargo.lock", lock),
            ("Cargo.toml", manifest.to_string()),
        ] {
            files.insert(path.into(), text.into());
        }
        for (path, text) in [(".gitignore", GIT_IGNORE), ("README.md", &readme)] {
            files.entry(path.into()).or_insert(text.into());
        }
        Ok(files)
    }

    /// Writes a zip if `out` ends in `.zip`, and otherwise a folder. Nobody's work is overwritten.
    pub fn write(&self, out: &Path) -> Result<()> {
        let is_zip = zipping::is_zip(out);
        ensure!(
            if is_zip {
                !out.exists() || self.is_untouched_in(out)
            } else {
                files::is_vacant(out)
            },
            "{} is already there, and may hold someone's work. Choose another --out, or remove it first",
            out.display()
        );
        if !is_zip {
            return files::write_all(out, &self.files);
        }
        let mut entries = Vec::from_iter(&self.files);
        entries.sort_by_key(|(path, _)| (!path.starts_with("src/"), path.starts_with(SUPPORT)));
        let enclosed = |(path, bytes)| Ok((format!("{}/{path}", self.id), bytes));
        zipping::write(out, entries.into_iter().map(enclosed))
    }

    /// Whether a zip is this handout, but for the course's text and marks on its page.
    fn is_untouched_in(&self, zip: &Path) -> bool {
        let compare = || -> Result<bool> {
            let mut zip = zip::ZipArchive::new(File::open(zip)?)?;
            let mut is_same = zip.len() == self.files.len();
            for (path, bytes) in &self.files {
                let entry = zip.by_name(&format!("{}/{path}", self.id))?;
                is_same &= if path == PAGE {
                    is_sealed(&io::read_to_string(entry)?)
                } else {
                    entry.crc32() == checksum(bytes)
                };
            }
            Ok(is_same)
        };
        compare().unwrap_or(false)
    }
}

/// A page with its own checksum as the last line, which tells the kit's page from an edited one.
fn sealed(page: &str) -> String {
    format!("{page}<!-- {:08x} -->\n", checksum(page.as_bytes()))
}

fn is_sealed(text: &str) -> bool {
    (text.rsplit_once("<!-- ")).is_some_and(|(page, _)| sealed(page) == text)
}

fn checksum(bytes: &[u8]) -> u32 {
    let mut sum = flate2::Crc::new();
    sum.update(bytes);
    sum.sum()
}
