//! `cargo share`. It is a package of its own, so `cargo run` and `cargo test` never build it.

// The builder crate would add its whole compile time to this command.
#[path = "../../builder/src/rename.rs"]
mod rename;

use breakout_player::{Game, build_renderer, find_private_text, list_private_texts, render_page};
use breakout_student::submission;
use breakout_student::terminal::{Terminal, Tone};
use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{env, fs};

const PAGE: &str = "game.html";

const USAGE: &str = "`cargo share` writes game.html: your game as one page, which plays in a \
    browser and holds none of your source files. It takes no arguments, and uploads nothing.";

fn main() -> ExitCode {
    if let Some(argument) = env::args_os().nth(1) {
        println!("{USAGE}");
        let asks_for_help = argument == "--help" || argument == "-h";
        return ExitCode::from(if asks_for_help { 0 } else { 2 });
    }
    match write_page(Terminal::detect()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: no new {PAGE} was written: {error}");
            ExitCode::FAILURE
        }
    }
}

fn write_page(terminal: Terminal) -> Result<(), Box<dyn Error>> {
    let crate_directory = submission::find_crate_directory()?;
    let target_directory =
        env::var_os("CARGO_TARGET_DIR").map_or(crate_directory.join("target"), PathBuf::from);
    let build_directory = std::path::absolute(target_directory.join("share"))?;
    fs::create_dir_all(&build_directory)?;
    let module = build_module(&crate_directory, &build_directory.join("game.wasm"))?;
    if let Some(private) = find_private_text(&module, &list_private_texts(&crate_directory)) {
        return Err(format!("the game contains {}.", private.advice).into());
    }
    let game = Game::new(module, &submission::read(&crate_directory)?);
    let source_root = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2);
    let source_root = source_root.ok_or("the player is not in tests/player")?;
    let page = render_page(&game, &build_renderer(source_root, &build_directory)?);
    let path = crate_directory.join(PAGE);
    let temporary_path = crate_directory.join(format!(".{PAGE}"));
    fs::write(&temporary_path, &page)?;
    rename::rename(temporary_path, &path)?;
    let summary = terminal.tint(Tone::Strong, &format!("Wrote {}", path.display()));
    terminal.say(format!("{summary} ({:.1} MB)", page.len() as f64 / 1e6));
    let label = terminal.tint(Tone::Next, "Next:");
    terminal.say(format!(
        "{label} double-click it to play, or send it to a friend. To hand in, use `cargo submit`."
    ));
    Ok(())
}

/// The test program knows the game's type, and explains a build that fails.
fn build_module(crate_directory: &Path, module_path: &Path) -> Result<Vec<u8>, Box<dyn Error>> {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args(["test", "--test", "steps", "--", "--write-module"]);
    cargo.arg(module_path).current_dir(crate_directory);
    if !cargo.status()?.success() {
        return Err("the game does not build. Fix the errors above.".into());
    }
    Ok(fs::read(module_path)?)
}
