//! `breakout-kit new`

use crate::assignments::{built_in, names};
use crate::course::{CourseArgs, RUBRIC_FILE};
use crate::typed_file::plain_spelling;
use crate::{embedded, files, rubric};
use anyhow::{Result, ensure};
use breakout_student::submission::Files;
use std::process::ExitCode;

const STARTER_DIRECTORY: &str = "tests/kit/scaffolds/starter";
const STARTER_ID: &str = "my-game";

/// Writes a small, complete assignment of your own into the course, for you to change.
#[derive(Debug, clap::Args)]
pub struct Args {
    /// Its name on the command line, such as pong or space-race
    id: String,

    #[command(flatten)]
    course: CourseArgs,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let id = &plain_spelling(&self.id);
        names::check_id(id)?;
        ensure!(
            !built_in::list_ids().contains(&&**id),
            "`{id}` is built in. Choose another id, or change that one with `breakout-kit copy {id}`"
        );
        let directory = self.course.create_if_missing()?.join(id);
        ensure!(
            !directory.exists(),
            "{} is already there. Choose another id",
            directory.display()
        );
        let mut starter = Files::new();
        for (path, bytes) in embedded::under(STARTER_DIRECTORY) {
            let mut text = names::replace_names(str::from_utf8(bytes)?, STARTER_ID, id);
            if path == RUBRIC_FILE {
                text = format!("{}\n{text}", rubric::HELP);
            }
            starter.insert(path.to_owned(), text.into());
        }
        files::write_directory(&directory, &starter)?;
        for path in starter.keys() {
            println!("Wrote {}", directory.join(path).display());
        }
        let option = self.course.format_option();
        println!("\nPlay the solution, and judge it after each change:");
        println!("    breakout-kit play {id}{option}");
        println!("    breakout-kit verify {id}{option} --quick");
        Ok(ExitCode::SUCCESS)
    }
}
