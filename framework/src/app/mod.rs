//! The rest of `main`: the command line that every game takes, and a run with or without a window.

mod annex;
mod arguments;
mod files;
mod headless;
mod history;
pub(crate) mod live_event;
mod recorder;
mod reporter;
mod session;
pub(crate) mod simulation;
mod sound_loader;
mod value_store;
mod watchdog;
#[cfg(feature = "window")]
mod window;

use crate::Settings;
use crate::display::DisplaySink;
use crate::engine::{Callback, Engine, Factory, Setup, catch_panic};
use annex::Annex;
use arguments::{Arguments, Request};
use live_event::LiveStarter;
use recorder::{Ending, Recorder};
use session::Session;
use simulation::Program;
use std::process;
use value_store::ValueStore;

/// The exit code when the game panicked, or the run could not be shown or saved.
const FAILED: i32 = 1;

/// The exit code when the command line, or a file that it names, is at fault.
const BAD_REQUEST: i32 = 2;

pub(crate) fn launch(new_game: Factory) {
    launch_with(new_game, None);
}

pub(crate) fn launch_with(new_game: Factory, sink: Option<Box<dyn DisplaySink>>) {
    let read_settings =
        || catch_panic(Callback::Settings, || new_game().settings()).unwrap_or_default();
    let arguments = read_arguments(&read_settings, sink.as_deref());
    watchdog::start(FAILED);
    play(create_program(new_game), sink, &arguments, None);
}

/// Like [`BreakoutFrame::run`](crate::BreakoutFrame::run), with the same command line, for a game
/// in a module. The window follows the events from `live_starter`.
pub fn run_live(program: Program, sink: Option<Box<dyn DisplaySink>>, live_starter: LiveStarter) {
    let read_settings = || program(&Setup::default()).settings().clone();
    let arguments = read_arguments(&read_settings, sink.as_deref());
    play(program, sink, &arguments, Some(live_starter));
}

fn create_program(new_game: Factory) -> Program {
    Box::new(move |setup| Box::new(Engine::new(new_game.clone(), setup)))
}

fn read_arguments(
    read_settings: &dyn Fn() -> Settings,
    sink: Option<&dyn DisplaySink>,
) -> Arguments {
    match arguments::parse(read_settings, sink.map(|sink| sink.switch())) {
        Ok(Request::Play(arguments)) => *arguments,
        Ok(Request::Help(text)) => {
            reporter::print(&text);
            process::exit(0)
        }
        Err(error) => exit(&error, BAD_REQUEST),
    }
}

fn play(
    program: Program,
    sink: Option<Box<dyn DisplaySink>>,
    arguments: &Arguments,
    live_starter: Option<LiveStarter>,
) {
    let recorder = Recorder::new(arguments).unwrap_or_else(|error| exit(&error, BAD_REQUEST));
    let mut record = arguments.replay.clone();
    // A replay brings the values that it started with, and leaves the player's own alone.
    let value_store = (!arguments.is_replay)
        .then(|| ValueStore::open().unwrap_or_else(|error| exit(&error, BAD_REQUEST)));
    if let Some(store) = &value_store {
        record.setup.saved_values = store.values().clone();
    }
    let mut session = Session::new(program, record, value_store);
    if let Some(sink) = sink {
        session.annex = Annex::open(sink, session.settings(), arguments.is_switched_on)
            .unwrap_or_else(|error| exit(&error, BAD_REQUEST));
    }
    let outcome = match arguments.is_headless {
        true => headless::play(session, recorder, arguments),
        false => window::play(session, recorder, arguments, live_starter),
    };
    match outcome {
        Ok(Ending::Fine) => {}
        Ok(Ending::Failed) => process::exit(FAILED),
        Err(error) => exit(&error, FAILED),
    }
}

#[cfg(not(feature = "window"))]
mod window {
    use super::{Arguments, Ending, LiveStarter, Recorder, Session};

    pub fn play(
        _: Session,
        _: Recorder,
        _: &Arguments,
        _: Option<LiveStarter>,
    ) -> Result<Ending, String> {
        Err(
            "this build has no window. Turn on the framework's `window` feature, or add --headless"
                .into(),
        )
    }
}

fn exit(error: &str, code: i32) -> ! {
    reporter::say(&format!("error: {error}"));
    process::exit(code)
}
