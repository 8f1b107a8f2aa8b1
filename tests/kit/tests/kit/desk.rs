//! An instructor's folder, in which the real command is run.

use crate::uploads::{Tree, file, write};
use breakout_kit::assignments::{Assignment, built_in};
use breakout_kit::course::Course;
use serde_json::Value;
use std::fs;
use std::path::PathBuf;
use std::process::Command;
use tempfile::TempDir;

pub const GRADE: [&str; 6] = ["grade", "breakout", "class", "--out", "out", "--trust-code"];

/// An instructor's folder.
pub struct Desk(TempDir);

impl Desk {
    pub fn with(tree: Tree) -> Desk {
        let desk = Desk(tempfile::tempdir().unwrap());
        desk.put(tree);
        desk
    }

    pub fn put(&self, tree: Tree) {
        write(self.0.path(), &tree);
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_breakout-kit"));
        command.args(arguments).current_dir(self.0.path());
        command
    }

    /// All that the command says, once it has ended as expected.
    #[track_caller]
    pub fn run(&self, arguments: &[&str], succeeds: bool) -> String {
        capture_output(self.command(arguments), succeeds)
    }

    #[track_caller]
    pub fn assert_plays(&self, games: usize) {
        let said = self.run(&GRADE, true);
        assert!(said.contains(&format!("with {games} new game")), "{said}");
    }

    #[track_caller]
    pub fn assert_refuses(&self, arguments: &[&str], words: &str) {
        let said = self.run(arguments, false);
        assert!(said.contains(words), "{said}");
    }

    pub fn rows(&self) -> Vec<Value> {
        let grades: Value =
            serde_json::from_slice(&fs::read(self.path("out/grades.json")).unwrap()).unwrap();
        grades["submissions"].as_array().unwrap().clone()
    }

    /// The values of the field `name` in every row.
    pub fn get_column(&self, name: &str) -> Value {
        self.rows().iter().map(|row| row[name].clone()).collect()
    }

    /// The text of every concern, in the order of the rows.
    pub fn list_concerns(&self) -> Vec<String> {
        let rows = self.rows();
        let concerns = rows
            .iter()
            .flat_map(|row| row["review"].as_array().unwrap());
        concerns
            .map(|it| it["text"].as_str().unwrap().to_owned())
            .collect()
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// Replaces the first `old` in the file `name`.
    #[track_caller]
    pub fn edit(&self, name: &str, old: &str, new: &str) {
        let text = self.read(name);
        assert!(text.contains(old), "{name} lacks {old:?}");
        self.put(vec![file(name, text.replacen(old, new, 1))]);
    }

    /// Runs the command as on a computer that has no compiler, and so no sandbox.
    #[track_caller]
    pub fn run_without_compiler(&self, arguments: &[&str], succeeds: bool) -> String {
        let mut command = self.command(arguments);
        command.env("RUSTC", self.path("missing-rustc"));
        capture_output(command, succeeds)
    }

    pub fn scores(&self) -> Vec<f64> {
        self.rows()
            .iter()
            .map(|row| row["score"].as_f64().unwrap())
            .collect()
    }
}

#[track_caller]
fn capture_output(mut command: Command, succeeds: bool) -> String {
    let output = command.output().unwrap();
    let text = String::from_utf8([output.stderr, output.stdout].concat()).unwrap();
    assert_eq!(output.status.success(), succeeds, "{text}");
    text
}

#[track_caller]
pub fn assert_contains(text: &str, expected: &str) {
    assert!(text.contains(expected), "{expected:?} is not in:\n{text}");
}

/// A built-in assignment, as no course has changed it.
pub fn load_assignment(id: &str) -> &'static Assignment {
    Course::default().load_assignment(id).unwrap()
}

pub fn load_assignments() -> impl Iterator<Item = &'static Assignment> {
    built_in::list_ids().into_iter().map(load_assignment)
}

pub fn reference() -> Tree {
    load_assignment("breakout")
        .reference()
        .into_iter()
        .collect()
}

/// The quickest kind of submission to grade.
pub fn not_rust(text: &str) -> Tree {
    vec![file("src/lib.rs", text)]
}
