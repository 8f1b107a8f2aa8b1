//! `cargo corpus`: prints how well the checks do.

use anyhow::{Result, ensure};
use breakout_corpus::{CORPORA, Corpus, Sample, Table, Trial};
use breakout_harness::Status;
use clap::Parser;
use std::collections::{BTreeMap, BTreeSet};

/// Puts correct and faulty games to the checks, and prints how many they judge rightly.
#[derive(Parser)]
struct Arguments {
    /// One assignment, rather than all.
    assignment: Option<String>,
    /// Which sample of games. Tune on one number, and report on another.
    #[arg(long, default_value_t = 1)]
    sample: u64,
    /// How many correct games.
    #[arg(long, default_value_t = 200)]
    correct: usize,
    /// How many games for each kind of fault.
    #[arg(long, default_value_t = 5)]
    each_fault: usize,
    /// Only the faults whose name contains this.
    #[arg(long)]
    fault: Option<String>,
    /// Explain the one game with this seed, which has the first matching --fault if that is given.
    #[arg(long)]
    seed: Option<u64>,
    /// List the rules that each kind of fault blocks.
    #[arg(long)]
    show_blocked: bool,
    /// Grade the written games, in place of a sample. Names choose among them.
    #[arg(long, num_args = 0.., value_name = "NAME")]
    written: Option<Vec<String>>,
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    let known: Vec<&str> = CORPORA.iter().map(|corpus| corpus.suite.id).collect();
    let chosen = arguments
        .assignment
        .as_deref()
        .map_or(known.clone(), |id| vec![id]);
    ensure!(
        known.contains(&chosen[0]),
        "There is no such assignment. Choose from: {}",
        known.join(", ")
    );
    let mut corpora = CORPORA
        .iter()
        .filter(|corpus| chosen.contains(&corpus.suite.id));
    corpora.try_for_each(|corpus| measure(corpus, &arguments))
}

fn measure(corpus: &Corpus, arguments: &Arguments) -> Result<()> {
    let Arguments {
        sample: number,
        correct,
        each_fault,
        ..
    } = *arguments;
    let only = arguments.fault.as_deref();
    if let Some(names) = &arguments.written {
        return print_written(corpus, names, number);
    }
    if let Some(seed) = arguments.seed {
        let faults = (corpus.faults)();
        let fault = only.and_then(|name| faults.iter().position(|fault| fault.name.contains(name)));
        println!("{}", corpus.try_one(seed, fault).explanation());
        return Ok(());
    }
    let trials = corpus.try_sample(
        Sample {
            number,
            correct,
            each_fault,
        },
        only.unwrap_or(""),
    );
    for trial in trials.iter().filter(|trial| !trial.is_ideal()) {
        eprintln!("{}", trial.explanation());
    }
    if arguments.show_blocked {
        print_blocked(&trials);
    }
    let title = corpus.suite.title;
    println!("{}", Table { title, trials });
    Ok(())
}

fn print_blocked(trials: &[Trial]) {
    let mut blocked = BTreeMap::<&str, BTreeSet<&str>>::new();
    for trial in trials.iter().filter(|trial| trial.blocks_another_rule()) {
        let name = trial.fault.as_ref().map_or("correct", |fault| &fault.name);
        (blocked.entry(name).or_default()).extend(trial.rules_that_are(Status::Blocked));
    }
    blocked
        .iter()
        .for_each(|(name, rules)| println!("{name} blocks {rules:?}"));
}

fn print_written(corpus: &Corpus, names: &[String], seed: u64) -> Result<()> {
    let is_chosen = |name: &str| names.is_empty() || names.iter().any(|part| name.contains(part));
    let games = corpus.grade_written_games(is_chosen, seed)?;
    for game in games
        .iter()
        .filter(|game| !names.is_empty() || !game.is_as_expected())
    {
        println!("{game}");
    }
    let count = games.iter().filter(|game| game.is_as_expected()).count();
    println!(
        "{}: {count} of {} written games get their expected result
",
        corpus.suite.title,
        games.len()
    );
    Ok(())
}
