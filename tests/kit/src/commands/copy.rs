//! `breakout-kit copy`

use crate::assignments::{LAYERS, built_in};
use crate::course::{Course, CourseArgs, RUBRIC_FILE};
use crate::typed_file::nearest;
use crate::{files, rubric};
use anyhow::{Context, Result};
use std::process::ExitCode;

/// Copies built-in files into the course, where they replace the kit's own and can be edited.
///
/// Copy only what you change: a newer kit brings its fixes to the rest. A file that is already there
/// is kept.
#[derive(Debug, clap::Args)]
pub struct Args {
    /// The assignment, such as breakout
    assignment: String,

    /// Such as template/src/ball.rs [default: list the files]
    #[arg(value_name = "FILE")]
    paths: Vec<String>,

    #[command(flatten)]
    course: CourseArgs,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let id = Course::default().find_assignment_id(&self.assignment)?;
        let mut built_in = built_in::list_files(&id);
        built_in.retain(|path, _| {
            LAYERS.iter().any(|it| path.starts_with(it)) && path != "checks/Cargo.toml"
        });
        if self.paths.is_empty() {
            built_in.keys().for_each(|path| println!("{path}"));
            return Ok(ExitCode::SUCCESS);
        }
        let mut copies = Vec::new();
        for typed in &self.paths {
            let path = typed.replace('\\', "/");
            let (path, bytes) = built_in.get_key_value(&path).with_context(|| {
                let known = || built_in.keys().map(String::as_str);
                let guess = (known().find(|known| known.ends_with(&path)))
                    .or_else(|| nearest(&path, known()))
                    .map(|guess| format!(" Did you mean {guess}?"));
                format!(
                    "{id} has no file {typed:?}.{} `breakout-kit copy {id}` lists them",
                    guess.unwrap_or_default()
                )
            })?;
            copies.push((path.as_str(), *bytes));
        }
        let directory = self.course.create_if_missing()?.join(&id);
        let rubric_text = built_in::read_text(&id, RUBRIC_FILE)?;
        let rubric_text = format!("{}\n{rubric_text}", rubric::HELP);
        if !directory.exists() {
            copies.insert(0, (RUBRIC_FILE, rubric_text.as_bytes()));
        }
        for (path, bytes) in copies {
            files::write_if_missing(&directory.join(path), bytes)?;
        }
        Ok(ExitCode::SUCCESS)
    }
}
