//! A game in this process.

use crate::driver::{GameDriver, Pictures, ProbeError, RunError, View};
use breakout_framework::engine::{
    Action, Callback, CallbackError, Engine, Factory, Setup, catch_panic, factory,
};
use breakout_framework::{BreakoutMvc, Settings};
use std::path::{Path, PathBuf};

/// Answers a question to the probe of some name: `(probe, question, numbers)`.
pub type Answerer = Box<dyn FnMut(&str, &str, &[f64]) -> Result<Vec<f64>, ProbeError>>;

/// A trusted game, played in the same process as the checks.
pub struct InProcessDriver {
    new_game: Factory,
    engine: Option<Engine>,
    answerer: Answerer,
    directory: Option<PathBuf>,
}

impl InProcessDriver {
    /// The game that `new_game` makes, with no probes and no directory.
    pub fn new<G: BreakoutMvc + 'static>(new_game: impl Fn() -> G + 'static) -> InProcessDriver {
        InProcessDriver {
            new_game: factory(new_game),
            engine: None,
            answerer: Box::new(|probe, _, _| {
                Err(ProbeError::Broken(format!("no probe `{probe}`")))
            }),
            directory: None,
        }
    }

    /// Adds a probe that is compiled into this program.
    pub fn with_probe(
        self,
        name: &'static str,
        answer: fn(&str, &[f64]) -> Vec<f64>,
    ) -> InProcessDriver {
        let mut others = self.answerer;
        let answerer: Answerer = Box::new(move |probe, question, numbers| {
            if probe != name {
                return others(probe, question, numbers);
            }
            catch_panic(Callback::Default, || answer(question, numbers))
                .map_err(ProbeError::CallbackError)
        });
        InProcessDriver { answerer, ..self }
    }

    /// Sends all questions elsewhere, to probes that are built apart.
    pub fn with_answerer(self, answerer: Answerer) -> InProcessDriver {
        InProcessDriver { answerer, ..self }
    }

    /// Says where the game's `src` and `assets` are.
    pub fn with_directory(self, directory: impl Into<PathBuf>) -> InProcessDriver {
        InProcessDriver {
            directory: Some(directory.into()),
            ..self
        }
    }
}

impl GameDriver for InProcessDriver {
    fn start(&mut self, setup: &Setup) -> Result<Settings, RunError> {
        let engine = self
            .engine
            .insert(Engine::new(self.new_game.clone(), setup));
        require_running(engine, 0)?;
        Ok(engine.settings().clone())
    }

    fn play(&mut self, actions: &[Action], views: &mut Vec<View>) -> Result<(), RunError> {
        let not_started = || RunError::Broken("played before the start".to_owned());
        let engine = self.engine.as_mut().ok_or_else(not_started)?;
        for (index, action) in actions.iter().enumerate() {
            let mut view = None;
            match action {
                Action::Input(input) => engine.input(input.clone()),
                Action::Tick => engine.tick(),
                Action::Inspect => view = Some(read_view(engine, None)),
                Action::Look => {
                    let pictures = paint_pictures(engine);
                    view = Some(read_view(engine, Some(pictures)));
                }
            }
            require_running(engine, index + 1)?;
            views.extend(view);
        }
        Ok(())
    }

    fn unwritten(&self) -> Vec<CallbackError> {
        self.engine
            .iter()
            .flat_map(Engine::unwritten)
            .cloned()
            .collect()
    }

    fn ask(
        &mut self,
        probe: &str,
        question: &str,
        numbers: &[f64],
    ) -> Result<Vec<f64>, ProbeError> {
        (self.answerer)(probe, question, numbers)
    }

    fn directory(&self) -> Option<&Path> {
        self.directory.as_deref()
    }
}

fn paint_pictures(engine: &mut Engine) -> Pictures {
    Pictures {
        window: engine.paint().into(),
        display: engine.paint_display().into(),
    }
}

fn read_view(engine: &mut Engine, pictures: Option<Pictures>) -> View {
    View {
        width: engine.frame().width(),
        height: engine.frame().height(),
        state: engine.inspect().clone().into(),
        pictures,
        panics: engine.take_ignored_panics(),
        is_over: engine.is_game_over(),
        message: engine.message().map(str::to_owned),
    }
}

fn require_running(engine: &Engine, actions_begun: usize) -> Result<(), RunError> {
    match engine.crash() {
        Some(error) => Err(RunError::Crash {
            actions_begun,
            error: error.clone(),
        }),
        None => Ok(()),
    }
}
