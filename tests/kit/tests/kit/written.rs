//! The model-written games in `tests/submissions/written`, as submissions.

use breakout_kit::assignments::Assignment;
use breakout_student::submission::{self, Files};
use std::fs;
use std::path::{Path, PathBuf};

pub struct WrittenGame {
    pub name: String,
    /// The game that it is derived from.
    pub base: Option<String>,
    pub is_correct: bool,
    pub files: Files,
}

fn get_directory(assignment: &Assignment) -> PathBuf {
    let written = Path::new(env!("CARGO_MANIFEST_DIR")).join("../submissions/written");
    written.join(assignment.suite.id)
}

pub fn load_game(assignment: &Assignment, name: &str) -> WrittenGame {
    let directory = get_directory(assignment).join(name);
    let label = fs::read_to_string(directory.join("label.toml")).unwrap();
    let label: toml::Table = toml::from_str(&label).unwrap();
    let base = label.get("base").map(|it| it.as_str().unwrap().to_owned());
    let mut files = match base.as_deref() {
        None => assignment.template(),
        Some("reference") => assignment.reference(),
        Some(base) => load_game(assignment, base).files,
    };
    files.extend(submission::read(&directory).unwrap());
    let name = name.to_owned();
    WrittenGame {
        name,
        base,
        is_correct: !label.contains_key("fails"),
        files,
    }
}

pub fn load_games(assignment: &Assignment) -> Vec<WrittenGame> {
    let entries = fs::read_dir(get_directory(assignment)).unwrap();
    let names = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let mut games: Vec<_> = names.map(|name| load_game(assignment, &name)).collect();
    games.sort_by(|a, b| a.name.cmp(&b.name));
    games
}
