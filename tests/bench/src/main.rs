//! `cargo speed`: times the kit beside its alternatives, and prints the table in `docs/speed.md`.

mod bench;
mod line;
mod rows;
mod usage;

use anyhow::Result;
use bench::Bench;
use clap::Parser;
use clap::builder::{PossibleValue, PossibleValuesParser};
use line::HEADER;
use rows::ROWS;
use std::path::PathBuf;
use std::process::ExitCode;

/// Times the kit beside its alternatives, and prints a Markdown table.
///
/// It needs Linux with Xvfb, xdotool, Mesa and a JDK, and nothing else running.
#[derive(Parser)]
struct Arguments {
    /// The rows to measure, rather than all
    #[arg(value_name = "ROW", value_parser = row_names())]
    rows: Vec<String>,

    /// A breakout-kit program to time, rather than a release build of this checkout
    #[arg(long, value_name = "FILE")]
    kit: Option<PathBuf>,
}

fn row_names() -> PossibleValuesParser {
    PossibleValuesParser::new(
        ROWS.iter()
            .map(|row| PossibleValue::new(row.name).help(row.about)),
    )
}

fn main() -> Result<ExitCode> {
    let Arguments { rows, kit } = Arguments::parse();
    let bench = Bench::new(kit)?;
    let mut exit_code = ExitCode::SUCCESS;
    println!("{HEADER}");
    for row in ROWS
        .iter()
        .filter(|row| rows.is_empty() || rows.iter().any(|name| name == row.name))
    {
        match (row.measure)(&bench) {
            Ok(lines) => lines.iter().for_each(|line| println!("{line}")),
            Err(error) => {
                println!("| {} | not measured | | |", row.about);
                eprintln!("{}: {error:#}", row.name);
                exit_code = ExitCode::FAILURE;
            }
        }
    }
    Ok(exit_code)
}
