//! A recorded run and a position in it. An earlier tick is reached by playing a new run up to it.

use crate::run::Run;
use breakout_framework::engine::{Action, Input, MOST_TICKS, Replay, TimedInput};
use std::time::Instant;

/// While seeking, the game paints only during this many ticks before the target.
const PAINTED_TICK_COUNT: u64 = 8;

pub struct Session {
    pub run: Run,
    /// It may go on beyond `target_tick`.
    pub record: Replay,
    /// The tick to show.
    pub target_tick: u64,
    /// How many of the record's inputs the run has had.
    delivered_count: usize,
    painted_tick_count: u64,
}

impl Session {
    pub fn new(record: Replay) -> Session {
        Session {
            run: Run::start(&record.setup),
            record,
            target_tick: 0,
            delivered_count: 0,
            painted_tick_count: PAINTED_TICK_COUNT,
        }
    }

    /// Sets the target, within the record. [`catch_up`](Self::catch_up) does the work.
    pub fn seek(&mut self, tick: u64) {
        self.target_tick = tick.min(self.record.end);
        self.painted_tick_count = PAINTED_TICK_COUNT;
        if self.target_tick < self.run.scene.tick {
            self.restart_run();
        }
    }

    /// Discards the record after the target, and releases the keys and buttons that it held.
    pub fn take_over(&mut self) {
        self.record = self.get_replay();
        self.extend(vec![Input::FocusLost], 0);
    }

    /// Appends `inputs` and then `tick_count` ticks to the record, and targets its new end.
    pub fn extend(&mut self, inputs: Vec<Input>, tick_count: u64) {
        let tick = self.record.end;
        let inputs = inputs.into_iter().map(|input| TimedInput { tick, input });
        self.record.inputs.extend(inputs);
        self.record.end = MOST_TICKS.min(tick + tick_count);
        self.target_tick = self.record.end;
    }

    /// The record up to the target.
    pub fn get_replay(&self) -> Replay {
        let inputs = self.record.inputs.iter();
        let inputs = inputs.take_while(|timed| timed.tick <= self.target_tick);
        Replay {
            setup: self.record.setup.clone(),
            inputs: inputs.cloned().collect(),
            end: self.target_tick,
        }
    }

    /// Plays towards the target until `deadline`, and returns whether it has arrived.
    pub fn catch_up(&mut self, deadline: Instant) -> bool {
        while let Some(action) = self.take_next_action() {
            let was_stale = self.run.is_stale;
            self.run.act(action);
            if self.run.scene.tick + self.painted_tick_count >= self.target_tick {
                self.run.act(Action::Look);
            }
            // A crash is shown over the picture before it, which was skipped.
            if was_stale && self.run.scene.crash.is_some() {
                self.target_tick = self.run.scene.tick;
                self.painted_tick_count *= 2;
                self.restart_run();
            }
            if Instant::now() >= deadline {
                return false;
            }
        }
        if self.run.is_stale {
            self.run.act(Action::Look);
        }
        if self.run.scene.crash.is_some() {
            self.target_tick = self.run.scene.tick;
            self.record.end = self.target_tick;
        }
        true
    }

    fn take_next_action(&mut self) -> Option<Action> {
        let tick = self.run.scene.tick;
        match self.record.inputs.get(self.delivered_count) {
            _ if self.run.scene.crash.is_some() => None,
            Some(timed) if timed.tick <= tick => {
                self.delivered_count += 1;
                Some(Action::Input(timed.input.clone()))
            }
            _ => (tick < self.target_tick).then_some(Action::Tick),
        }
    }

    fn restart_run(&mut self) {
        self.run = Run::start(&self.record.setup);
        self.delivered_count = 0;
    }
}
