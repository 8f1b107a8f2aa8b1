//! A run of a game as the window reaches it, whether it is in this process or in a module.

use crate::Settings;
use crate::engine::{CallbackError, Engine, Input, InputState, SavedValues, Setup, Sound};
use crate::render::Scene;

/// Starts runs of one game.
pub type Program = Box<dyn Fn(&Setup) -> Box<dyn Simulation>>;

/// What the window needs of an [`Engine`]. Its methods mean the same as the engine's.
pub trait Simulation {
    /// Lets one tick pass.
    fn tick(&mut self);

    /// Hands the game an input.
    fn input(&mut self, input: Input);

    /// Asks the game for its pictures and state.
    fn capture(&mut self) -> Scene;

    /// How many ticks have passed.
    fn ticks(&self) -> u64;

    /// The game's settings.
    fn settings(&self) -> &Settings;

    /// What stopped the game for good.
    fn crash(&self) -> Option<&CallbackError>;

    /// The first `todo!()` that each callback has reached.
    fn unwritten(&self) -> &[CallbackError];

    /// The panics that did not stop the game, since the last call.
    fn take_ignored_panics(&mut self) -> Vec<CallbackError>;

    /// The sounds since the last call, up to the last capture at least.
    fn take_sounds(&mut self) -> Vec<Sound>;

    /// The game's saved values, no older than the last capture.
    fn saved_values(&self) -> &SavedValues;

    /// What the game takes to be held, no older than the last capture.
    fn input_state(&self) -> InputState;
}

impl Simulation for Engine {
    fn tick(&mut self) {
        self.tick();
    }

    fn input(&mut self, input: Input) {
        self.input(input);
    }

    fn capture(&mut self) -> Scene {
        Scene::capture(self)
    }

    fn ticks(&self) -> u64 {
        self.ticks()
    }

    fn settings(&self) -> &Settings {
        self.settings()
    }

    fn crash(&self) -> Option<&CallbackError> {
        self.crash()
    }

    fn unwritten(&self) -> &[CallbackError] {
        self.unwritten()
    }

    fn take_ignored_panics(&mut self) -> Vec<CallbackError> {
        self.take_ignored_panics()
    }

    fn take_sounds(&mut self) -> Vec<Sound> {
        self.take_sounds()
    }

    fn saved_values(&self) -> &SavedValues {
        self.saved_values()
    }

    fn input_state(&self) -> InputState {
        self.input_state()
    }
}
