use breakout_builder::{Build, Builder, Files, Game, Job, Support, Unconfined, files_under};
use breakout_framework::engine::Setup;
use breakout_harness::{Action, GameDriver, Probe, RunError, Suite, View};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

pub const fn suite(probes: &'static [Probe]) -> Suite {
    Suite {
        id: "breakout",
        title: "Breakout",
        game_type: "Breakout",
        rules: &[],
        steps: &[],
        challenges: &[],
        probes,
    }
}

pub fn checkout() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

pub fn cache() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("builder")
}

pub static BUILDER: LazyLock<Builder> = LazyLock::new(|| {
    let support = Support::read(
        &checkout().join("framework"),
        &checkout().join("tests/guest"),
    );
    Builder::new(&support.unwrap(), &cache()).unwrap()
});

pub fn reference() -> Files {
    files_under(&checkout().join("reference-solution/breakout"), "src").unwrap()
}

pub fn files(texts: &[(&str, &str)]) -> Files {
    (texts.iter().map(|&(name, text)| (name.into(), text.into()))).collect()
}

pub fn build_with(files: &Files, suite: &Suite, lints: &[&str]) -> Build {
    let lints: Vec<String> = lints
        .iter()
        .map(|lint| format!("--force-warn={lint}"))
        .collect();
    let job = Job {
        files,
        suite,
        lint_arguments: &lints,
    };
    BUILDER
        .build(&job, Box::new(Unconfined::new(&cache()).unwrap()))
        .unwrap()
}

pub fn game_of(files: &Files) -> Game {
    let build = build_with(files, &suite(&[]), &[]);
    build.game.unwrap_or_else(|failure| panic!("{failure}"))
}

pub const ROGUE: &str = include_str!("rogue.rs");

pub fn rogue() -> Game {
    game_of(&files(&[("src/lib.rs", ROGUE)]))
}

pub fn orders(does: &str, within: &str, after: u64) -> Setup {
    let setup = Setup::default().with_option("does", does);
    (setup.with_option("within", within)).with_option("after", &after.to_string())
}

/// So many ticks, each followed by a look.
pub fn watching(ticks: usize) -> Vec<Action> {
    (0..ticks)
        .flat_map(|_| [Action::Tick, Action::Look])
        .collect()
}

pub fn play(
    game: &mut dyn GameDriver,
    setup: &Setup,
    actions: &[Action],
) -> (Vec<View>, Result<(), RunError>) {
    let mut views = Vec::new();
    let result = game
        .start(setup)
        .and_then(|_| game.play(actions, &mut views));
    (views, result)
}
