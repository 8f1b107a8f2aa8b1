//! A module, as the framework's window plays it.

use breakout_builder::Game;
use breakout_framework::Settings;
use breakout_framework::engine::{
    Action, BadValue, Callback, CallbackError, CallbackErrorKind, Input, InputState, Origin,
    SavedValues, Setup, Sound,
};
use breakout_framework::live::{ModuleProgram, Simulation};
use breakout_framework::render::Scene;
use breakout_guest::wire::{CallSite, Details};
use breakout_harness::{GameDriver, RunError, View};
use std::cell::RefCell;
use std::collections::HashSet;
use std::mem;

/// Starts runs of `module`, which the builder has loaded before.
pub fn create_program(module: Vec<u8>) -> ModuleProgram {
    Box::new(move |setup| Box::new(ModuleSimulation::start(&module, setup)))
}

struct ModuleSimulation {
    game: Game,
    settings: Settings,
    ignores_game_over: bool,
    ticks: u64,
    /// The frame's size at the last capture, which a crashed game cannot tell.
    size: [u32; 2],
    crash: Option<CallbackError>,
    unwritten: Vec<CallbackError>,
    ignored_panics: Vec<CallbackError>,
    details: Details,
}

impl ModuleSimulation {
    fn start(module: &[u8], setup: &Setup) -> ModuleSimulation {
        let mut game =
            (Game::load(module).expect("the builder has loaded it")).without_total_limit();
        game.set_echo(true);
        let result = game.start(setup);
        let settings = result.clone().unwrap_or_default();
        ModuleSimulation {
            game,
            size: [settings.width(), settings.height()],
            settings,
            ignores_game_over: setup.ignores_game_over,
            ticks: 0,
            crash: result.err().map(into_crash),
            unwritten: Vec::new(),
            ignored_panics: Vec::new(),
            details: Details {
                saved_values: setup.saved_values.clone(),
                ..Details::default()
            },
        }
    }

    fn play(&mut self, action: Action) -> Option<View> {
        let mut views = Vec::new();
        self.crash = self.game.play(&[action], &mut views).err().map(into_crash);
        views.pop()
    }

    fn paint_into(&mut self, scene: &mut Scene) -> Option<()> {
        let view = self.play(Action::Look)?;
        let mut details = self.game.describe().ok()?;
        let pictures = view.pictures?;
        self.size = [view.width as u32, view.height as u32];
        self.ignored_panics.extend(view.panics);
        scene.commands = pictures.window.to_vec();
        scene.display_commands = pictures.display.to_vec();
        scene.origins = details.origins.iter().map(into_origin).collect();
        let bad_values = details.invalid_numbers.iter().map(|number| BadValue {
            call: intern(&number.call),
            value: f64::from_bits(number.bits),
            origin: into_origin(&number.site),
        });
        scene.bad_values = bad_values.collect();
        scene.state = (*view.state).clone();
        scene.message = view.message;
        scene.is_over = view.is_over && !self.ignores_game_over;
        details.sounds.splice(0..0, self.take_sounds());
        self.details = details;
        Some(())
    }
}

impl Simulation for ModuleSimulation {
    fn tick(&mut self) {
        self.play(Action::Tick);
        self.ticks += 1;
    }

    fn input(&mut self, input: Input) {
        self.play(Action::Input(input));
    }

    fn capture(&mut self) -> Scene {
        let mut scene = Scene {
            tick: self.ticks,
            background: self.settings.background(),
            ..Scene::default()
        };
        self.paint_into(&mut scene);
        self.unwritten = self.game.unwritten();
        [scene.width, scene.height] = self.size;
        scene.crash.clone_from(&self.crash);
        scene
    }

    fn ticks(&self) -> u64 {
        self.ticks
    }

    fn settings(&self) -> &Settings {
        &self.settings
    }

    fn crash(&self) -> Option<&CallbackError> {
        self.crash.as_ref()
    }

    fn unwritten(&self) -> &[CallbackError] {
        &self.unwritten
    }

    fn take_ignored_panics(&mut self) -> Vec<CallbackError> {
        mem::take(&mut self.ignored_panics)
    }

    fn take_sounds(&mut self) -> Vec<Sound> {
        mem::take(&mut self.details.sounds)
    }

    fn saved_values(&self) -> &SavedValues {
        &self.details.saved_values
    }

    fn input_state(&self) -> InputState {
        self.details.input.clone()
    }
}

fn into_crash(error: RunError) -> CallbackError {
    match error {
        RunError::Crash { error, .. } => error,
        RunError::Broken(message) => CallbackError {
            kind: CallbackErrorKind::Error,
            callback: Callback::Default,
            message,
            location: None,
        },
    }
}

fn into_origin(site: &CallSite) -> Origin {
    Origin {
        what: intern(&site.what),
        file: intern(&site.file),
        line: site.line,
    }
}

/// A game has few file and type names, so each is kept for good.
fn intern(text: &str) -> &'static str {
    thread_local! {
        static TEXTS: RefCell<HashSet<&'static str>> = RefCell::default();
    }
    TEXTS.with_borrow_mut(|texts| {
        texts.get(text).copied().unwrap_or_else(|| {
            let kept = &*text.to_owned().leak();
            texts.insert(kept);
            kept
        })
    })
}
