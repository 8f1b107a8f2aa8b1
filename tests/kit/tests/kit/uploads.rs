//! Making uploads, and reading them back.

use breakout_kit::intake::{self, Unpacked, Wanted};
use breakout_student::submission::Files;
use proptest::test_runner::{Config, RngSeed};
use std::fs;
use std::io::{Cursor, Write};
use std::path::Path;
use zip::write::SimpleFileOptions;

pub type Tree = Vec<(String, Vec<u8>)>;

pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..Config::default()
    }
}

/// A tiny crate that says whose it is.
pub fn game(owner: &str) -> Tree {
    vec![
        file("src/ball.rs", format!("// {owner}\npub struct Ball;\n")),
        file("src/lib.rs", "mod ball;\npub struct Breakout;\n"),
        file(
            "time-log.csv",
            format!("date,minutes,what was done\n2027-01-02,5,{owner}\n"),
        ),
    ]
}

pub fn template() -> Tree {
    let mut tree = game("todo");
    tree[2].1 = b"date,minutes,what was done\n".to_vec();
    tree
}

pub fn files(tree: Tree) -> Files {
    tree.into_iter().collect()
}

pub fn file(path: &str, content: impl Into<Vec<u8>>) -> (String, Vec<u8>) {
    (path.to_owned(), content.into())
}

pub fn under(prefix: &str, tree: Tree) -> Tree {
    (tree.into_iter())
        .map(|(path, bytes)| (format!("{prefix}{path}"), bytes))
        .collect()
}

/// The files without their folders.
pub fn loose(tree: Tree) -> Tree {
    (tree.into_iter())
        .map(|(path, bytes)| (path.replace("src/", ""), bytes))
        .collect()
}

pub fn zip(tree: &Tree) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in tree {
        zip.start_file(path, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

pub fn zipped(name: &str, tree: Tree) -> Tree {
    vec![file(name, zip(&tree))]
}

pub fn write(folder: &Path, tree: &Tree) {
    for (path, bytes) in tree {
        let path = folder.join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
}

/// The latest attempt of everyone in `paths`, which lie in `directory`.
pub fn read_in(directory: &Path, paths: &[&str]) -> Vec<Unpacked> {
    let students = read_attempts_in(directory, paths).into_iter();
    students.map(|mut it| it.pop().unwrap()).collect()
}

/// Every attempt of everyone in the download `tree`.
pub fn read_attempts(tree: Tree) -> Vec<Vec<Unpacked>> {
    let directory = tempfile::tempdir().unwrap();
    write(directory.path(), &zipped("class.zip", tree));
    read_attempts_in(directory.path(), &["class.zip"])
}

fn read_attempts_in(directory: &Path, paths: &[&str]) -> Vec<Vec<Unpacked>> {
    let paths: Vec<_> = paths.iter().map(|path| directory.join(path)).collect();
    let wanted = Wanted {
        game_type: "Breakout",
        template: &files(template()),
    };
    let entries = intake::discover(&paths, "breakout").unwrap().entries;
    entries
        .iter()
        .map(|entry| entry.unpack_attempts(wanted).collect())
        .collect()
}

pub fn read(tree: &Tree, paths: &[&str]) -> Vec<Unpacked> {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path(), tree);
    read_in(folder.path(), paths)
}

/// Everyone in a class, which must come out the same as a folder and as a zip.
#[track_caller]
pub fn class(tree: Tree) -> Vec<Unpacked> {
    let from_zip = read(&zipped("class.zip", tree.clone()), &["class.zip"]);
    let from_folder = read(&under("class/", tree), &["class"]);
    assert_eq!(format!("{from_zip:#?}"), format!("{from_folder:#?}"));
    from_folder
}

pub fn ids(class: &[Unpacked]) -> Vec<&str> {
    class.iter().map(|one| one.identity.id.as_str()).collect()
}

#[track_caller]
pub fn assert_is(one: &Unpacked, owner: &str) {
    assert_eq!(one.upload.problem, None);
    assert_eq!(one.files, files(game(owner)), "{:?}", one.upload);
}

#[track_caller]
pub fn assert_problem(one: &Unpacked, words: &str) {
    let problem = one.upload.problem.as_deref().unwrap_or_default();
    assert!(problem.contains(words), "{:?} lacks {words:?}", one.upload);
    assert!(one.files.is_empty());
}
