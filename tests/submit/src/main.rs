//! `cargo submit`. It is a package of its own, so it works when the student's code does not build.

// The builder crate would add its whole compile time to this command.
#[path = "../../builder/src/rename.rs"]
mod rename;

use breakout_student::readiness::Readiness;
use breakout_student::submission::{self, Files};
use breakout_student::terminal::{Terminal, Tone};
use breakout_student::text::counted;
use flate2::Compression;
use flate2::write::DeflateEncoder;
use rawzip::time::UtcDateTime;
use rawzip::{CompressionMethod, ZipArchiveWriter};
use std::error::Error;
use std::io::Write;
use std::path::Path;
use std::process::{Command, ExitCode, Stdio};
use std::time::UNIX_EPOCH;
use std::{env, fs};

const ZIP: &str = "submission.zip";

const USAGE: &str = "`cargo submit` runs the checks, shows your style mark and what is missing, \
    and writes submission.zip. It takes no arguments, and uploads nothing.";

const DOES_NOT_BUILD: &str = "It does not build: see the errors above. Code that does not compile \
    earns nothing except for the time log. If you cannot mend it, put `todo!()` back in that method.";

fn main() -> ExitCode {
    if let Some(argument) = env::args_os().nth(1) {
        println!("{USAGE}");
        return ExitCode::from(if argument == "--help" || argument == "-h" {
            0
        } else {
            2
        });
    }
    match submit(Terminal::detect()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: no new {ZIP} was written: {error}");
            ExitCode::FAILURE
        }
    }
}

fn submit(terminal: Terminal) -> Result<(), Box<dyn Error>> {
    let folder = submission::find_crate_directory()?;
    let files = submission::read(&folder)?;
    // The zip comes first, so that a student who is out of time can interrupt the checks.
    write_zip(&files, &folder)?;
    let builds = cargo_test(&folder, &["--no-run"], Stdio::inherit()) == Readiness::Finished;
    // This time cargo would only add "error: test failed", and unfinished work is no error.
    let readiness = builds.then(|| cargo_test(&folder, &["--", "--submitting"], Stdio::null()));
    let warn = |label: &str, text: &str| {
        terminal.say(terminal.tint(Tone::Bad, label) + "\n");
        terminal.field("Because", text);
        terminal.say("");
    };
    if !builds {
        warn("\nYour code earns no marks yet", DOES_NOT_BUILD);
    }
    if let Err(problem) = submission::parse_time_log(&files) {
        warn("Your time log earns no marks yet", &problem.to_string());
    }
    let wrote = format!("Wrote {}", folder.join(ZIP).display());
    let size = counted(files.len(), "file");
    terminal.say(format!("{} ({size})", terminal.tint(Tone::Strong, &wrote)));
    let next = match readiness {
        Some(Readiness::Finished) => "upload it. After any change, run `cargo submit` again.",
        Some(Readiness::Unfinished) => {
            "you can upload it now, but some work is unfinished. See above."
        }
        Some(Readiness::NoStepDone) => {
            "finish step 1. No step works yet, so your code would earn next to nothing."
        }
        Some(Readiness::NotMarked) => {
            "fix the problem above, and run `cargo submit` again. This zip would NOT BE MARKED."
        }
        Some(Readiness::NoGraderBuild) | None => {
            "fix the error above, and run `cargo submit` again. This code would earn NO MARKS."
        }
    };
    terminal.say(format!("{} {next}", terminal.tint(Tone::Next, "Next:")));
    Ok(())
}

fn cargo_test(folder: &Path, arguments: &[&str], errors: Stdio) -> Readiness {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args(["test", "--test", "steps"]).args(arguments);
    let status = cargo.current_dir(folder).stderr(errors).status();
    Readiness::from_exit_code(status.ok().and_then(|status| status.code()))
}

fn write_zip(files: &Files, folder: &Path) -> Result<(), Box<dyn Error>> {
    let now = UtcDateTime::from_unix(UNIX_EPOCH.elapsed()?.as_secs().try_into()?);
    let mut zip = ZipArchiveWriter::new(Vec::new());
    for (path, bytes) in files {
        let file = zip.new_file(path).last_modified(now);
        let (mut entry, config) = file
            .compression_method(CompressionMethod::DEFLATE)
            .start()?;
        let mut writer = config.wrap(DeflateEncoder::new(&mut entry, Compression::fast()));
        writer.write_all(bytes)?;
        let (encoder, descriptor) = writer.finish()?;
        encoder.finish()?;
        entry.finish(descriptor)?;
    }
    let draft = folder.join(format!(".{ZIP}"));
    fs::write(&draft, zip.finish()?)?;
    Ok(rename::rename(draft, folder.join(ZIP))?)
}
