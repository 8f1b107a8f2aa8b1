//! Measures whether a game behaves alike on another system, and outside its module.

mod twin;

use anyhow::{Context, Result, anyhow, bail};
use breakout_builder::{Build, Builder, Files, Game, Job, Support, Unconfined, files_under};
use breakout_harness::{Check, InProcessDriver, Suite, judge};
use std::path::{Path, PathBuf};
use std::{env, fs};
use twin::{Drift, TwinDriver};

const USAGE: &str = "\
compile ID MODULE DIRECTORY...  compile the directories' src, each over the one before
judge ID MODULE                 print every check's verdict on a module
drift SEED_COUNT                compare the references' modules with their native builds";

/// A difference that can be seen, in the game's own units.
const VISIBLE_DISTANCE: f64 = 0.5;

struct Assignment {
    suite: &'static Suite,
    hidden: &'static [Check],
    create_native: fn() -> InProcessDriver,
}

macro_rules! assignment {
    ($checks:ident, $game:ty) => {
        Assignment {
            suite: &$checks::SUITE,
            hidden: $checks::hidden::CHECKS,
            create_native: || InProcessDriver::new(<$game>::default),
        }
    };
}

static ASSIGNMENTS: [Assignment; 5] = [
    assignment!(breakout_checks, breakout::Breakout),
    assignment!(block_breaker_checks, block_breaker::BlockBreaker),
    assignment!(air_hockey_checks, air_hockey::AirHockey),
    assignment!(lighthouse_checks, lighthouse::Lighthouse),
    assignment!(snooker_checks, snooker::Snooker),
];

fn main() -> Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let find = |id: &str| (ASSIGNMENTS.iter().find(|it| it.suite.id == id)).context(USAGE);
    match &arguments[..] {
        [command, id, module, directories @ ..] if command == "compile" => {
            let directories: Vec<PathBuf> = directories.iter().map(PathBuf::from).collect();
            let build = compile(find(id)?.suite, &directories)?;
            build.game.map_err(|failure| anyhow!("{failure}"))?;
            fs::write(module, build.module)?;
        }
        [command, id, module] if command == "judge" => {
            print_verdicts(find(id)?, &fs::read(module)?)?
        }
        [command, seed_count] if command == "drift" => {
            for assignment in &ASSIGNMENTS {
                print_drift(
                    assignment.suite.id,
                    &measure_drift(assignment, seed_count.parse()?)?,
                );
            }
        }
        _ => bail!(USAGE),
    }
    Ok(())
}

fn get_root_directory() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

fn compile(suite: &Suite, directories: &[PathBuf]) -> Result<Build> {
    let mut files = Files::new();
    for directory in directories {
        for name in ["src", "assets"]
            .into_iter()
            .filter(|name| directory.join(name).is_dir())
        {
            files.append(&mut files_under(directory, name)?);
        }
    }
    let root = get_root_directory();
    let cache = root.join("target/written-games");
    let support = Support::read(&root.join("framework"), &root.join("tests/guest"))?;
    let job = Job {
        files: &files,
        suite,
        lint_arguments: &[],
    };
    Ok(Builder::new(&support, &cache)?.build(&job, Box::new(Unconfined::new(&cache)?))?)
}

fn print_verdicts(assignment: &Assignment, module: &[u8]) -> Result<()> {
    let mut game = Game::load(module)?.with_probes(assignment.suite.probes, Default::default());
    for rule in judge(&mut game, assignment.suite, assignment.hidden, 1).rules {
        for outcome in &rule.checks {
            let verdict = (outcome.verdict.as_ref())
                .map_or_else(ToString::to_string, |()| "passed".to_owned());
            println!(
                "{} {:?}, {}: {verdict}",
                rule.rule.id,
                rule.status(),
                outcome.check.title
            );
        }
    }
    Ok(())
}

fn measure_drift(assignment: &Assignment, seed_count: u64) -> Result<Vec<Drift>> {
    let directory = get_root_directory()
        .join("reference-solution")
        .join(assignment.suite.id);
    let game = compile(assignment.suite, &[directory])?.game;
    let mut driver = TwinDriver {
        module: game
            .map_err(|failure| anyhow!("{failure}"))?
            .without_total_limit(),
        native: (assignment.create_native)(),
        runs: Vec::new(),
    };
    for seed in 0..seed_count {
        judge(&mut driver, assignment.suite, assignment.hidden, seed);
    }
    Ok(driver.runs)
}

fn print_drift(id: &str, runs: &[Drift]) {
    for (kind, has_edits) in [("with edits", true), ("without", false)] {
        let distances = runs
            .iter()
            .filter(|run| run.has_edits == has_edits)
            .map(|run| run.distance);
        let count_above = |limit: f64| {
            distances
                .clone()
                .filter(|distance| *distance > limit)
                .count()
        };
        println!(
            "{id}, runs {kind}: {} in all, {} differ, {} visibly",
            distances.clone().count(),
            count_above(0.0),
            count_above(VISIBLE_DISTANCE)
        );
    }
}

#[test]
fn a_scenario_plays_alike_in_the_module_and_in_a_native_build() {
    for assignment in &ASSIGNMENTS {
        let mut runs = measure_drift(assignment, 1).unwrap();
        runs.retain(|run| run.has_edits);
        let distance = runs
            .iter()
            .map(|run| run.distance)
            .reduce(f64::max)
            .unwrap();
        assert!(
            distance < VISIBLE_DISTANCE,
            "{}: {distance}",
            assignment.suite.id
        );
    }
}
