//! `breakout-kit init`

use crate::assignments::{ASSIGNMENT_FILE, AssignmentSource, built_in};
use crate::course::{COURSE_FILE, Course, HANDOUT_FILE, RUBRIC_FILE, USUAL_FOLDER};
use crate::parameters::to_editable_markdown;
use crate::typed_file::TypedFile;
use crate::{embedded, files, handout, rubric};
use anyhow::Result;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

/// Writes a course folder: parameters, rubrics and handout texts to edit, and a private seed.
///
/// A file that is already there is kept.
#[derive(Debug, clap::Args)]
pub struct Args {
    /// The assignments that you will set [default: all]
    #[arg(value_name = "ASSIGNMENT")]
    assignments: Vec<String>,

    /// The course folder
    #[arg(long, value_name = "DIR", default_value = USUAL_FOLDER)]
    out: PathBuf,

    /// Draw each assignment's parameters from the seed, so that the public solution fails
    #[arg(long)]
    variant: bool,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let existing = match self.out.join(COURSE_FILE).is_file() {
            true => Course::open(&self.out)?,
            false => Course::default(),
        };
        let chosen = existing.choose_assignment_ids(&self.assignments)?;
        files::write_if_missing(
            &self.out.join(COURSE_FILE),
            Course::file_text(Course::draw_seed()),
        )?;
        let variant_seed = self.variant.then_some(Course::open(&self.out)?.seed());
        for id in &chosen {
            let directory = self.out.join(id);
            if built_in::list_ids().contains(&id.as_str()) {
                add_built_in_files(id, &directory)?;
            }
            set_parameters(id, &directory, variant_seed)?;
        }
        let option = match self.out.to_str() {
            Some("." | USUAL_FOLDER) => String::new(),
            _ => format!(" --course {:?}", self.out.display().to_string()),
        };
        let id = chosen.first().map_or("ASSIGNMENT", String::as_str);
        println!("\nEdit what you like, and keep {COURSE_FILE} from students. Then:");
        println!("    breakout-kit handout {id}{option} --out {id}.zip");
        Ok(ExitCode::SUCCESS)
    }
}

fn add_built_in_files(id: &str, directory: &Path) -> Result<()> {
    let defaults = AssignmentSource::read(id, None)?.parameters;
    let rubric = format!(
        "{}\n{}",
        rubric::HELP,
        built_in::read_text(id, RUBRIC_FILE)?
    );
    files::write_if_missing(&directory.join(RUBRIC_FILE), rubric)?;
    let text = to_editable_markdown(&handout::editable_text(id)?, &defaults)?;
    files::write_if_missing(&directory.join(HANDOUT_FILE), text)?;
    files::write_if_missing(
        &directory.join(ASSIGNMENT_FILE),
        defaults.write_values(None)?,
    )?;
    // With its pictures beside it, the text can be previewed in an editor.
    for (name, bytes) in embedded::under(&format!("docs/assignments/{id}")) {
        let path = directory.join(id).join(name);
        if !path.exists() {
            files::write(&path, bytes)?;
        }
    }
    Ok(())
}

/// Lists the parameters. With `variant_seed` it first draws them, unless the course has set any.
fn set_parameters(id: &str, directory: &Path, variant_seed: Option<u64>) -> Result<()> {
    let parameters = AssignmentSource::read(id, Some(directory))?.parameters;
    let path = directory.join(ASSIGNMENT_FILE);
    match variant_seed {
        Some(seed) if parameters.is_default() && parameters.can_vary() => {
            let variant = parameters.draw_variant(seed, &[])?;
            let text = variant.write_values(Some(TypedFile::read(&path)?.text()))?;
            files::write(&path, text)?;
            println!("Wrote a variant into {}:", path.display());
            print!("{}", variant.describe_variant(&[]));
            return Ok(());
        }
        Some(_) if parameters.can_vary() => {
            println!(
                "{} has values of its own, so --variant drew no variant:",
                path.display()
            );
        }
        Some(_) => println!("{id} declares no parameter with `rules`, so it has no variants."),
        None => {}
    }
    print!("{}", parameters.describe_values());
    Ok(())
}
