//! `cargo pages [DIRECTORY]` writes each reference solution as a playable page, by default into
//! `docs/play`, which git ignores.

use breakout_builder::{Builder, Job, Support, Unconfined};
use breakout_player::{Game, build_renderer, render_page};
use breakout_student::submission;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2);
    let root = root.ok_or("the player is not in tests/player")?;
    let output_directory = (env::args_os().nth(1)).map_or(root.join("docs/play"), PathBuf::from);
    let cache = root.join("target/pages");
    let support = Support::read(&root.join("framework"), &root.join("tests/guest"))?;
    let builder = Builder::new(&support, &cache)?;
    let renderer = build_renderer(root, &cache)?;
    fs::create_dir_all(&output_directory)?;
    for suite in [
        &breakout_checks::SUITE,
        &block_breaker_checks::SUITE,
        &air_hockey_checks::SUITE,
        &lighthouse_checks::SUITE,
        &snooker_checks::SUITE,
    ] {
        let files = &submission::read(&root.join("reference-solution").join(suite.id))?;
        let job = Job {
            files,
            suite,
            lint_arguments: &[],
        };
        let build = builder.build(&job, Box::new(Unconfined::new(&cache)?))?;
        build.game.map_err(|failure| failure.to_string())?;
        let page = render_page(&Game::new(build.module, files), &renderer);
        let path = output_directory.join(format!("{}.html", suite.id));
        fs::write(&path, &page)?;
        println!("{} ({:.2} MB)", path.display(), page.len() as f64 / 1e6);
    }
    Ok(())
}
