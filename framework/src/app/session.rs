//! A run that can be played, saved, and wound back and forth.
//!
//! A game cannot be copied or run backwards. But its seed and inputs decide all that it does, so
//! any earlier moment can be reached by playing a fresh game up to it.

use super::annex::Annex;
use super::history::History;
use super::reporter::Reporter;
use super::simulation::{Program, Simulation};
use super::sound_loader::SoundLoader;
use super::value_store::ValueStore;
use crate::Settings;
use crate::engine::{DrawCommand, Replay, TimedInput};
use crate::render::Scene;
use std::time::Instant;

pub(super) struct Session {
    program: Program,
    engine: Box<dyn Simulation>,
    /// The run as far as it is known, which may be beyond the engine.
    record: Replay,
    /// How many of the record's inputs the engine has had.
    delivered: usize,
    history: History,
    /// The tick to show. The engine may be ahead of it or, until it catches up, behind.
    tick: u64,
    /// The tick that was asked for, which a crash may have kept it from.
    requested_tick: u64,
    /// Whether catching up paints only the tick to show.
    skips_history: bool,
    value_store: Option<ValueStore>,
    pub sound_loader: SoundLoader,
    pub reporter: Reporter,
    pub annex: Option<Annex>,
}

impl Session {
    pub fn new(program: Program, record: Replay, value_store: Option<ValueStore>) -> Session {
        let mut engine = program(&record.setup);
        let scene = engine.capture();
        let mut reporter = Reporter::default();
        reporter.review(&scene, engine.as_mut());
        let history = History::new(scene);
        let mut session = Session {
            program,
            engine,
            record,
            delivered: 0,
            history,
            tick: 0,
            requested_tick: 0,
            skips_history: false,
            value_store,
            sound_loader: SoundLoader::default(),
            reporter,
            annex: None,
        };
        session.deliver_inputs(true);
        session
    }

    pub fn engine(&self) -> &dyn Simulation {
        self.engine.as_ref()
    }

    pub fn settings(&self) -> &Settings {
        self.engine.settings()
    }

    pub fn tick_rate(&self) -> u32 {
        (self.record.setup.tick_rate).unwrap_or(self.settings().tick_rate())
    }

    pub fn tick(&self) -> u64 {
        self.tick
    }

    pub fn scene(&self) -> &Scene {
        self.history.at(self.tick)
    }

    /// The width that the second display's preview adds to the window.
    pub fn annex_width(&self) -> u32 {
        self.annex.as_ref().map_or(0, |annex| annex.width)
    }

    /// The size and background of the whole window, with nothing drawn on it.
    pub fn backdrop(&self) -> Scene {
        let scene = self.scene();
        Scene {
            width: scene.width + self.annex_width(),
            height: scene.height,
            background: scene.background,
            ..Scene::default()
        }
    }

    /// Completes a picture of the scene with the second display, if there is one.
    pub fn with_annex(&mut self, mut picture: Vec<DrawCommand>) -> Vec<DrawCommand> {
        if let Some(annex) = &mut self.annex {
            annex.show(self.history.at(self.tick), &mut picture);
        }
        picture
    }

    /// The run up to the tick that is shown.
    pub fn replay(&self) -> Replay {
        let inputs = self.record.inputs[..self.inputs_so_far()].to_vec();
        Replay {
            setup: self.record.setup.clone(),
            inputs,
            end: self.tick,
        }
    }

    /// Passes on the sounds that the game has asked for since the last call.
    pub fn flush_sounds(&mut self, is_audible: bool) {
        self.sound_loader
            .submit(self.engine.take_sounds(), is_audible);
    }

    /// Waits until the game's saved values are on the disk.
    pub fn flush_saved_values(&mut self) -> Result<(), String> {
        self.value_store.as_mut().map_or(Ok(()), ValueStore::flush)
    }

    /// Moves to a tick, or to the crash that comes before it.
    pub fn go_to(&mut self, tick: u64) {
        self.aim_at(tick);
        self.catch_up(None);
    }

    /// Starts moving to a tick. [`catch_up`](Self::catch_up) does the work.
    pub fn aim_at(&mut self, tick: u64) {
        (self.tick, self.requested_tick) = (tick, tick);
        if tick < self.history.first_tick() {
            self.start_again();
        }
    }

    pub fn is_behind(&self) -> bool {
        self.engine.ticks() < self.tick
    }

    /// Plays towards the tick to show, until the deadline at most.
    pub fn catch_up(&mut self, deadline: Option<Instant>) {
        while self.is_behind() {
            if self.engine.crash().is_some() {
                self.stop_at_crash();
                continue;
            }
            self.engine.tick();
            self.record.end = self.record.end.max(self.engine.ticks());
            // Pictures that the history would forget again are not worth painting.
            let capacity = if self.skips_history {
                1
            } else {
                self.history.capacity()
            };
            let is_near = self.tick - self.engine.ticks() < capacity as u64;
            if is_near {
                self.capture();
            }
            self.deliver_inputs(is_near);
            if deadline.is_some_and(|deadline| Instant::now() >= deadline) {
                return;
            }
        }
        self.skips_history = false;
    }

    fn stop_at_crash(&mut self) {
        self.skips_history = false;
        self.tick = self.engine.ticks();
        self.record.end = self.tick;
        let was_skipped = self.scene().crash.is_none() || self.history.first_tick() == self.tick;
        if was_skipped && self.tick > 0 {
            self.start_again();
        }
    }

    fn start_again(&mut self) {
        self.engine = (self.program)(&self.record.setup);
        self.delivered = 0;
        self.capture();
        self.deliver_inputs(true);
    }

    fn deliver_inputs(&mut self, should_paint: bool) {
        let now = self.engine.ticks();
        while let Some(TimedInput { tick, input }) = self.record.inputs.get(self.delivered)
            && *tick <= now
        {
            self.engine.input(input.clone());
            self.delivered += 1;
            if should_paint {
                self.capture();
            }
        }
        // Winding back saves old values again, which must not replace the newer ones.
        let is_at_end = now == self.record.end && self.delivered == self.record.inputs.len();
        if is_at_end && let Some(store) = &mut self.value_store {
            store.update(self.engine.saved_values());
        }
    }

    fn capture(&mut self) {
        let scene = self.engine.capture();
        self.reporter.review(&scene, self.engine.as_mut());
        if self.history.at(u64::MAX).is_over && !scene.is_over {
            // A new game starts its own music.
            self.sound_loader.stop();
        }
        self.history.add(scene);
    }

    fn inputs_so_far(&self) -> usize {
        self.record
            .inputs
            .partition_point(|timed| timed.tick <= self.tick)
    }
}

/// A run that is put aside while another is shown.
#[cfg(feature = "window")]
pub(super) struct SuspendedRun {
    record: Replay,
    tick: u64,
    value_store: Option<ValueStore>,
}

#[cfg(feature = "window")]
impl SuspendedRun {
    /// A replay, to be shown from `tick` on.
    pub fn from_replay(record: Replay, tick: u64) -> SuspendedRun {
        SuspendedRun {
            record,
            tick,
            value_store: None,
        }
    }
}

/// What only a player at a window does.
#[cfg(feature = "window")]
impl Session {
    /// The last tick that is known.
    pub fn end(&self) -> u64 {
        self.record.end
    }

    pub fn seed(&self) -> u64 {
        self.record.setup.seed
    }

    /// Plays the same inputs with new code, towards the same tick.
    pub fn reload(&mut self, program: Program) {
        self.program = program;
        self.reporter = Reporter::default();
        self.replay_to(self.requested_tick);
    }

    /// Shows another run, and returns the one that was shown.
    pub fn swap_run(&mut self, run: SuspendedRun) -> SuspendedRun {
        let previous = SuspendedRun {
            record: std::mem::replace(&mut self.record, run.record),
            tick: self.requested_tick,
            value_store: std::mem::replace(&mut self.value_store, run.value_store),
        };
        self.replay_to(run.tick);
        previous
    }

    fn replay_to(&mut self, tick: u64) {
        // An earlier crash cut the end short, but kept the inputs.
        let last_input_tick = self.record.inputs.last().map_or(0, |timed| timed.tick);
        self.record.end = self.record.end.max(last_input_tick).max(tick);
        (self.tick, self.requested_tick, self.skips_history) = (tick, tick, true);
        self.start_again();
    }

    /// Forgets what came after the tick that is shown, so that play can go on from there.
    pub fn take_over(&mut self) {
        self.record.inputs.truncate(self.inputs_so_far());
        (self.record.end, self.requested_tick) = (self.tick, self.tick);
        if self.engine.ticks() > self.tick {
            self.start_again();
        }
    }

    /// Hands the game an input and records it. The engine must be at the end of the record.
    pub fn input(&mut self, input: crate::engine::Input) {
        if self.engine.crash().is_none() {
            self.record.inputs.push(TimedInput {
                tick: self.tick,
                input,
            });
            self.deliver_inputs(true);
        }
    }
}
