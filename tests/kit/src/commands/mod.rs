//! The command line. Each command has a file, with its arguments and a `run` method.

mod autograde;
mod compile;
mod confinement;
mod container;
mod copy;
mod feedback;
mod grade;
mod gradebook;
mod gradescope;
mod handout;
mod init;
mod new;
mod next_term;
mod play;
mod remove;
mod report;
mod review;
mod sample;
mod verify;

use anyhow::Result;
use clap::{Parser, Subcommand};
use std::process::ExitCode;

/// Hands out, marks and returns game homework.
#[derive(Debug, Parser)]
#[command(name = "breakout-kit", version)]
pub struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Debug, Subcommand)]
enum Command {
    Sample(sample::Args),
    Init(init::Args),
    Copy(copy::Args),
    New(new::Args),
    Play(play::Args),
    Handout(handout::Args),
    Verify(verify::Args),
    Grade(grade::Args),
    Review(review::Args),
    Report(report::Args),
    Remove(remove::Args),
    Gradebook(gradebook::Args),
    Feedback(feedback::Args),
    NextTerm(next_term::Args),
    Gradescope(gradescope::Args),
    Autograde(autograde::Args),
    Compile(compile::Args),
    Container(container::Args),
    Confinement(confinement::Args),
}

impl Cli {
    /// Runs the chosen command.
    pub fn run(self) -> Result<ExitCode> {
        match self.command {
            Command::Sample(args) => args.run(),
            Command::Init(args) => args.run(),
            Command::Copy(args) => args.run(),
            Command::New(args) => args.run(),
            Command::Play(args) => args.run(),
            Command::Handout(args) => args.run(),
            Command::Verify(args) => args.run(),
            Command::Grade(args) => args.run(),
            Command::Review(args) => args.run(),
            Command::Report(args) => args.run(),
            Command::Remove(args) => args.run(),
            Command::Gradebook(args) => args.run(),
            Command::Feedback(args) => args.run(),
            Command::NextTerm(args) => args.run(),
            Command::Gradescope(args) => args.run(),
            Command::Autograde(args) => args.run(),
            Command::Compile(args) => args.run(),
            Command::Container(args) => args.run(),
            Command::Confinement(args) => args.run(),
        }
    }
}
