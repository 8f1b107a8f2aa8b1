//! A game as the checks reach it, wherever it runs.

use crate::host::Host;
use breakout_framework::engine::{Action, CallbackError, DrawCommand, Setup};
use breakout_framework::{GameState, Settings};
use std::path::Path;
use std::rc::Rc;

/// A game under test. Actions go in batches, because a round trip to another process costs as
/// much as ten ticks.
pub trait GameDriver {
    /// Abandons any run and starts a fresh one, up to the end of `init`. This works again after
    /// any interruption.
    fn start(&mut self, setup: &Setup) -> Result<Settings, RunError>;

    /// Performs the actions in order, and adds a view for each that has a reply. The views from
    /// before an interruption are added too.
    fn play(&mut self, actions: &[Action], views: &mut Vec<View>) -> Result<(), RunError>;

    /// The first `todo!()` that each callback has reached in this run.
    fn unwritten(&self) -> Vec<CallbackError>;

    /// Puts a question to a [`Probe`](crate::Probe). The present run may be lost.
    fn ask(&mut self, probe: &str, question: &str, numbers: &[f64])
    -> Result<Vec<f64>, ProbeError>;

    /// The directory that holds the game's `src` and `assets`, if there is one.
    fn directory(&self) -> Option<&Path>;

    /// What paints this game's pictures.
    fn create_host(&self) -> Box<dyn Host> {
        cfg_select! {
            feature = "host" => Box::new(crate::local_host::LocalHost::new(self.directory())),
            _ => panic!("without the feature `host`, a driver must implement `create_host`"),
        }
    }
}

/// All that a game reports of one moment.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct View {
    /// The frame's width.
    pub width: f64,
    /// The frame's height.
    pub height: f64,
    /// What `inspect` listed.
    pub state: Rc<GameState>,
    /// What it painted, for an [`Action::Look`].
    pub pictures: Option<Pictures>,
    /// The panics since the view before, after which the game went on.
    pub panics: Vec<CallbackError>,
    /// What `is_game_over` said.
    pub is_over: bool,
    /// The text of the open message box.
    pub message: Option<String>,
}

/// What a game painted at one moment.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pictures {
    /// What `paint` drew.
    pub window: Rc<[DrawCommand]>,
    /// What `paint_display` drew. It is empty unless the settings ask for a display.
    pub display: Rc<[DrawCommand]>,
}

/// Why a run cannot go on.
#[derive(Clone, Debug, PartialEq)]
pub enum RunError {
    /// The game crashed or was stopped, which is the student's doing.
    Crash {
        /// How many of the batch's actions had been begun. It is 0 during `start`.
        actions_begun: usize,
        /// What happened.
        error: CallbackError,
    },
    /// The grader itself failed, which must not cost the student anything.
    Broken(String),
}

/// Why a probe gave no answer.
#[derive(Clone, Debug, PartialEq)]
pub enum ProbeError {
    /// It does not compile against the student's types. These are the compiler's words.
    DoesNotBuild(String),
    /// The student's code reached `todo!()`, panicked or was stopped. The callback means nothing.
    CallbackError(CallbackError),
    /// The grader itself failed, or has no such probe.
    Broken(String),
}
