//! A game that runs as a WebAssembly module, within limits on fuel and memory.

mod advice;
mod frame_decoder;
mod fuel;
mod halt;
mod host;
mod output;
mod runtime;

pub use frame_decoder::FrameDecoder;
pub use output::Output;

use crate::{Diagnostic, InternalError, Launcher};
use advice::{add_advice, explain_leaked_borrow};
use breakout_framework::Settings;
use breakout_framework::engine::{Action, Callback, CallbackError, CallbackErrorKind, Setup};
use breakout_guest::wire::{Details, Reply, Request, Response};
use breakout_harness::{GameDriver, Probe, ProbeError, RunError, View};
use halt::Halt;
use runtime::Runtime;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;

const NOT_FINITE: &str = "a result is NaN or infinite. Look for a division by zero";

/// A submission's game. Each run, and each question to a probe, has a new instance of its module.
pub struct Game {
    runtime: Runtime,
    decoder: FrameDecoder,
    /// Why the present run cannot go on.
    failure: Option<Failure>,
    unwritten: Vec<CallbackError>,
    /// The first panic or `todo!()` that the present run carried on after.
    first_panic: Option<CallbackError>,
    probes: &'static [Probe],
    probe_errors: BTreeMap<&'static str, ProbeBuildFailure>,
    /// The submission's directory, and the launcher that keeps it in existence.
    directory: Option<(PathBuf, Rc<dyn Launcher>)>,
}

/// Why a probe was left out of the module.
struct ProbeBuildFailure {
    errors: Vec<Diagnostic>,
    description: String,
}

#[derive(Clone)]
enum Failure {
    /// The student's.
    Callback(CallbackError),
    /// The runner's or the computer's, which must cost no mark.
    Internal(String),
}

impl Failure {
    fn into_run_error(self, actions_begun: usize) -> RunError {
        match self {
            Failure::Callback(error) => RunError::Crash {
                actions_begun,
                error,
            },
            Failure::Internal(reason) => RunError::Broken(reason),
        }
    }
}

impl Game {
    /// Loads the [`module`](crate::Build::module) of a build. It needs no compiler.
    pub fn load(module: &[u8]) -> Result<Game, InternalError> {
        let runtime = Runtime::load(module)
            .map_err(|error| InternalError(format!("cannot load the game's module: {error}")))?;
        Ok(Game {
            runtime,
            decoder: FrameDecoder::default(),
            failure: Some(Failure::Internal("played before the start".to_owned())),
            unwritten: Vec::new(),
            first_panic: None,
            probes: &[],
            probe_errors: BTreeMap::new(),
            directory: None,
        })
    }

    /// Removes the limit on the fuel of all runs together, for a game that a person plays.
    pub fn without_total_limit(mut self) -> Game {
        self.runtime.host_mut().budget.total_left = u64::MAX;
        self
    }

    /// Restores the fuel of a game that has just been loaded.
    pub fn reset_fuel(&mut self) {
        self.runtime.host_mut().budget = Default::default();
    }

    /// Names the probes that the module was built with, and the errors of those that were left out.
    pub fn with_probes(
        mut self,
        probes: &'static [Probe],
        errors_by_name: BTreeMap<&'static str, Vec<Diagnostic>>,
    ) -> Game {
        self.probes = probes;
        for (name, errors) in errors_by_name {
            let messages: Vec<&str> = errors.iter().map(|error| &*error.message).collect();
            let description = messages.join("\n");
            let failure = ProbeBuildFailure {
                errors,
                description,
            };
            self.probe_errors.insert(name, failure);
        }
        self
    }

    pub(crate) fn with_launcher(mut self, launcher: Rc<dyn Launcher>, directory: PathBuf) -> Game {
        self.directory = Some((directory, launcher));
        self
    }

    /// Replaces the text of [`ProbeError::DoesNotBuild`] for each probe that did not compile.
    pub fn describe_probe_errors(&mut self, describe: impl Fn(&Probe, &[Diagnostic]) -> String) {
        for probe in self.probes {
            if let Some(failure) = self.probe_errors.get_mut(probe.name) {
                failure.description = describe(probe, &failure.errors);
            }
        }
    }

    /// Sets whether all that the game prints is copied to standard output.
    pub fn set_echo(&mut self, echoes_output: bool) {
        self.runtime.host_mut().echoes_output = echoes_output;
    }

    /// A handle to what the game prints from now on. It can be read while the checks hold the game.
    pub fn capture_output(&mut self) -> Rc<RefCell<Output>> {
        self.runtime.host_mut().output.insert(Rc::default()).clone()
    }

    /// What a window needs of the present run besides its last look.
    pub fn describe(&mut self) -> Result<Details, RunError> {
        let request = Request::Describe { with_origins: true };
        let result = self.exchange(&request, |_, reply| match reply {
            Reply::Described(details) => Ok(details),
            _ => Err(Halt::Protocol),
        });
        result.map_err(|failure| failure.into_run_error(0))
    }

    fn reset(&mut self) {
        self.runtime.reset();
        self.decoder.begin_run();
        self.unwritten.clear();
        (self.failure, self.first_panic) = (None, None);
    }

    /// Sends `request`, and passes its reply to `accept`. A failure ends the run.
    fn exchange<T>(
        &mut self,
        request: &Request,
        accept: impl FnOnce(&mut FrameDecoder, Reply) -> Result<T, Halt>,
    ) -> Result<T, Failure> {
        if let Some(failure) = &self.failure {
            return Err(failure.clone());
        }
        let response = self.runtime.exchange(request);
        (response.map_err(|halt| self.explain_halt(halt)))
            .and_then(|response| self.read_errors(response))
            .and_then(|reply| {
                accept(&mut self.decoder, reply).map_err(|halt| self.explain_halt(halt))
            })
            .inspect_err(|failure| self.failure = Some(failure.clone()))
    }

    /// Records the `todo!()`s of a response, explains its panics, and returns its reply.
    fn read_errors(&mut self, response: Response) -> Result<Reply, Failure> {
        let Response {
            unwritten,
            mut reply,
        } = response;
        for error in unwritten {
            self.first_panic.get_or_insert_with(|| error.clone());
            self.unwritten.push(error);
        }
        if self.unwritten.len() > Callback::ALL.len() {
            return Err(self.explain_halt(Halt::Protocol));
        }
        let panics = match &mut reply {
            Reply::Seen(delta) => &mut delta.panics[..],
            Reply::Crashed(error) => std::slice::from_mut(error),
            _ => &mut [],
        };
        for error in panics {
            add_advice(error, &self.runtime.host().run);
            let first = self.first_panic.get_or_insert_with(|| error.clone());
            if let Some(reason) = explain_leaked_borrow(error, first) {
                return Err(Failure::Internal(reason));
            }
        }
        match reply {
            Reply::Crashed(error) => Err(Failure::Callback(error)),
            reply => Ok(reply),
        }
    }

    fn explain_halt(&mut self, halt: Halt) -> Failure {
        let host = self.runtime.host_mut();
        let callback = match halt {
            Halt::SystemMemory => return Failure::Internal(halt.to_string()),
            Halt::Drawing if host.run.callback != Some(Callback::PaintDisplay) => Callback::Paint,
            _ => host.run.callback.unwrap_or(Callback::Default),
        };
        host.budget.record_halt(callback, &halt);
        Failure::Callback(build_error(callback, halt.to_string()))
    }
}

impl GameDriver for Game {
    fn start(&mut self, setup: &Setup) -> Result<Settings, RunError> {
        self.reset();
        let result = self.exchange(&Request::Start(setup.clone()), |_, reply| match reply {
            Reply::Started(settings) => Ok(settings),
            _ => Err(Halt::Protocol),
        });
        result.map_err(|failure| failure.into_run_error(0))
    }

    fn play(&mut self, actions: &[Action], views: &mut Vec<View>) -> Result<(), RunError> {
        for (index, action) in actions.iter().enumerate() {
            self.runtime.host_mut().budget.begin_action();
            let is_look = *action == Action::Look;
            let accept = |decoder: &mut FrameDecoder, reply| match reply {
                Reply::Done if !action.has_reply() => Ok(None),
                Reply::Seen(delta) if action.has_reply() && delta.drawing.is_some() == is_look => {
                    Ok(Some(decoder.decode(delta)?))
                }
                _ => Err(Halt::Protocol),
            };
            let result = self.exchange(&Request::Act(action.clone()), accept);
            views.extend(result.map_err(|failure| failure.into_run_error(index + 1))?);
        }
        Ok(())
    }

    fn unwritten(&self) -> Vec<CallbackError> {
        self.unwritten.clone()
    }

    fn ask(
        &mut self,
        probe: &str,
        question: &str,
        numbers: &[f64],
    ) -> Result<Vec<f64>, ProbeError> {
        if let Some(failure) = self.probe_errors.get(probe) {
            return Err(ProbeError::DoesNotBuild(failure.description.clone()));
        }
        if self.probes.iter().all(|known| known.name != probe) {
            return Err(ProbeError::Broken(format!("no probe `{probe}`")));
        }
        self.reset();
        let request = Request::Ask {
            probe: probe.to_owned(),
            question: question.to_owned(),
            numbers: numbers.iter().copied().map(f64::to_bits).collect(),
        };
        let result = self.exchange(&request, |_, reply| match reply {
            Reply::Answered(numbers) => Ok(numbers),
            _ => Err(Halt::Protocol),
        });
        self.failure = Some(Failure::Internal("played before the start".to_owned()));
        Err(ProbeError::CallbackError(match result {
            Ok(Some(numbers)) => return Ok(numbers),
            Ok(None) => build_error(Callback::Default, NOT_FINITE.to_owned()),
            Err(Failure::Callback(error)) => error,
            Err(Failure::Internal(reason)) => return Err(ProbeError::Broken(reason)),
        }))
    }

    fn directory(&self) -> Option<&Path> {
        self.directory.as_ref().map(|(path, _)| path.as_path())
    }
}

fn build_error(callback: Callback, message: String) -> CallbackError {
    CallbackError {
        kind: CallbackErrorKind::Killed,
        callback,
        message,
        location: None,
    }
}
