//! The recipes of `docs/going-further.md`, pasted into Breakout's reference solution.

use breakout_builder::{Game, Job};
use breakout_framework::Key;
use breakout_framework::engine::{Action, Input, Setup};
use breakout_harness::GameDriver;
use breakout_kit::assess::Assessor;
use breakout_kit::confine::{BuildEnvironment, Trust};
use breakout_kit::course::Course;
use breakout_kit::results::Marks;
use std::fs;
use std::process::Command;

const PAGE: &str = include_str!("../../../../docs/going-further.md");
const GAME: &str = "src/breakout.rs";

/// Pastes `piece` where its first line says.
fn paste_piece(source: &mut String, piece: &str) {
    let (instruction, code) = piece.split_once('\n').unwrap();
    let find_after = |start: usize, text: &str| start + source[start..].find(text).unwrap();
    let index = match instruction.split('`').nth(1) {
        None => find_after(find_after(0, "pub struct Breakout"), "\n}") + 1,
        Some(method) => {
            let signature = find_after(0, &format!("fn {method}("));
            match instruction.starts_with("// At the start") {
                true => find_after(signature, "{\n") + 2,
                false => find_after(signature, "\n    }") + 1,
            }
        }
    };
    source.insert_str(index, code);
}

/// Adds the imports that the page names, and formats the file.
fn finish_source(source: &str) -> Vec<u8> {
    let names = ["Point2D", "TextAlign"]
        .into_iter()
        .filter(|name| source.contains(name));
    let import = "use breakout_framework::{";
    let imports = names.fold(import.to_owned(), |line, name| format!("{line}{name}, "));
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, source.replacen(import, &imports, 1)).unwrap();
    let status = Command::new("rustfmt")
        .arg("--edition=2024")
        .arg(file.path())
        .status();
    assert!(status.unwrap().success());
    fs::read(file).unwrap()
}

/// All that a player would see, hear and keep in a short game.
fn record_game(module: &[u8]) -> String {
    let (mut game, mut views) = (Game::load(module).unwrap(), Vec::new());
    game.start(&Setup::default()).unwrap();
    let mut actions = vec![Action::Look, Action::Input(Input::KeyDown(Key::Left))];
    actions.extend((0..600).flat_map(|_| [Action::Tick, Action::Look]));
    game.play(&actions, &mut views).unwrap();
    let details = game.describe().unwrap();
    format!("{views:?} {:?} {:?}", details.sounds, details.saved_values)
}

#[test]
fn each_recipe_changes_the_game_and_keeps_full_marks() {
    let course = Course::default();
    let assignment = course.load_assignment("breakout").unwrap();
    let rubric = course.rubric(assignment).unwrap();
    let environment = BuildEnvironment::open(Trust::Trusted).unwrap();
    let assessor = Assessor::new(assignment, 1, &environment);
    let mut files = assignment.reference();
    let mut source = String::from_utf8(files[GAME].clone()).unwrap();
    let mut recordings = Vec::new();
    for section in PAGE.split("\n## ") {
        for piece in section.split("```rust\n").skip(1) {
            paste_piece(&mut source, piece.split_once("```").unwrap().0);
        }
        files.insert(GAME.to_owned(), finish_source(&source));
        let (title, findings) = (section.lines().next().unwrap(), assessor.assess(&files));
        assert_eq!(findings.build_failure, None, "{title}");
        let marks = Marks::of(&rubric, &findings);
        assert_eq!(marks.score, marks.max_score, "{title}: {marks:#?}");

        let job = Job {
            files: &files,
            suite: assignment.suite,
            lint_arguments: &[],
        };
        let recording = record_game(&environment.build(&job).unwrap().module);
        assert!(!recordings.contains(&recording), "{title} changes nothing");
        recordings.push(recording);
    }
    assert_eq!(recordings.len(), 7);
}
