//! Plays each of the checks' runs on a module and on a native build, and compares the states.

use breakout_builder::Game;
use breakout_framework::engine::{Action, CallbackError, Input, Setup};
use breakout_framework::{GameState, Settings};
use breakout_harness::{GameDriver, InProcessDriver, ProbeError, RunError, View};
use std::path::Path;

/// How far the native build strayed in one run.
#[derive(Clone, Copy, Debug, Default)]
pub struct Drift {
    /// Whether a check arranged the run, which makes it a scenario and not a whole game.
    pub has_edits: bool,
    /// The largest difference in any entity's position. It is infinite if the entities differ.
    pub distance: f64,
}

pub struct TwinDriver {
    pub module: Game,
    pub native: InProcessDriver,
    pub runs: Vec<Drift>,
}

impl GameDriver for TwinDriver {
    fn start(&mut self, setup: &Setup) -> Result<Settings, RunError> {
        self.runs.push(Drift::default());
        self.native.start(setup)?;
        self.module.start(setup)
    }

    fn play(&mut self, actions: &[Action], views: &mut Vec<View>) -> Result<(), RunError> {
        let (first_index, mut native_views) = (views.len(), Vec::new());
        let native_result = self.native.play(actions, &mut native_views);
        let result = self.module.play(actions, views);
        let run = self.runs.last_mut().expect("a run has started");
        run.has_edits |= (actions.iter()).any(|it| matches!(it, Action::Input(Input::Edit(_))));
        for (view, native_view) in views[first_index..].iter().zip(&native_views) {
            run.distance = run
                .distance
                .max(measure_distance(&view.state, &native_view.state));
        }
        if result.is_ok() != native_result.is_ok() {
            run.distance = f64::INFINITY;
        }
        result
    }

    fn unwritten(&self) -> Vec<CallbackError> {
        self.module.unwritten()
    }

    fn ask(
        &mut self,
        probe: &str,
        question: &str,
        numbers: &[f64],
    ) -> Result<Vec<f64>, ProbeError> {
        self.module.ask(probe, question, numbers)
    }

    fn directory(&self) -> Option<&Path> {
        self.module.directory()
    }
}

fn measure_distance(a: &GameState, b: &GameState) -> f64 {
    if a.entities().len() != b.entities().len() {
        return f64::INFINITY;
    }
    (a.entities().iter().zip(b.entities()))
        .map(|(a, b)| a.bounds.center().distance(b.bounds.center()))
        .fold(0.0, f64::max)
}
