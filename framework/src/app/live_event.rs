//! What `cargo live` tells its window.

use super::simulation::Simulation;
use crate::engine::{Replay, Setup};
use std::sync::mpsc::Receiver;

/// Starts the threads that compile and check. It is called only once there is a display.
pub type LiveStarter = Box<dyn FnOnce() -> Receiver<LiveEvent>>;

/// A [`Program`](super::simulation::Program) that another thread has made.
pub type ModuleProgram = Box<dyn Fn(&Setup) -> Box<dyn Simulation> + Send>;

/// A message from the threads that compile and check the game.
pub enum LiveEvent {
    /// The code was compiled. This starts runs of the new module.
    Reloaded(ModuleProgram),
    /// The code does not compile.
    BuildFailed(BuildError),
    /// The public checks have finished with the latest code.
    Checked(StepProgress),
}

/// The first of the compiler's errors.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct BuildError {
    /// Its file and line, if it has any.
    pub location: String,
    /// The compiler's words.
    pub message: String,
}

/// How far the handout's steps are done.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct StepProgress {
    /// Whether each step passes.
    pub is_step_done: Vec<bool>,
    /// The first step that does not.
    pub next_step: Option<NextStep>,
}

/// The step to work on.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct NextStep {
    /// Its number, from 1. A crash that belongs to no step has none.
    pub number: Option<usize>,
    /// Its number and title, or what else is to be fixed.
    pub heading: String,
    /// What is missing or wrong.
    pub hint: String,
    /// A run that ends in its failure.
    pub replay: Option<Replay>,
}
