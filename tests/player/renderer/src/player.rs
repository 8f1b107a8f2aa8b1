//! What the page's `load` and `update` requests do.

use crate::screen::Screen;
use crate::session::Session;
use crate::speaker::Speaker;
use breakout_framework::engine::{Input, Replay, Setup};
use breakout_framework::render::{Assets, ToDo};
use jzon::{JsonValue, object};
use std::path::Path;
use std::time::{Duration, Instant};

/// A seek responds after this long, so that the page can tell it from a hang, or change it.
const TIME_SLICE: Duration = Duration::from_millis(50);

pub struct Player {
    pub session: Session,
    screen: Screen,
    speaker: Speaker,
    /// Whether the run is on its way to a tick that was sought, and so silent.
    is_seeking: bool,
}

impl Player {
    pub fn load(request: &JsonValue, assets: Assets) -> Result<Player, String> {
        let record = match request["replay"].as_str() {
            Some(text) => (text.parse()).map_err(|error| format!("Invalid replay, {error}"))?,
            None => {
                let mut setup = Setup::seeded(request["seed"].as_u64().unwrap_or_default());
                // Another program may have written to the browser's storage.
                let saved_values = request["savedValues"].as_str().unwrap_or_default();
                setup.saved_values = saved_values.parse().unwrap_or_default();
                Replay {
                    setup,
                    ..Replay::default()
                }
            }
        };
        let session = Session::new(record);
        let screen = Screen::new(&session.run.settings, assets.clone());
        Ok(Player {
            session,
            screen,
            speaker: Speaker::new(assets),
            is_seeking: false,
        })
    }

    pub fn update(&mut self, request: &JsonValue) -> Result<JsonValue, String> {
        let session = &mut self.session;
        let is_watching = request["isWatching"] == true;
        let tick_count = request["tickCount"].as_u64().unwrap_or_default();
        let inputs = request["inputs"].members().filter_map(JsonValue::as_str);
        let inputs: Vec<Input> = inputs.map(str::parse).collect::<Result<_, _>>()?;
        if let Some(tick) = request["seekTick"].as_u64() {
            session.seek(tick);
            self.is_seeking = tick > 0;
        }
        if request["takesOver"] == true {
            session.take_over();
        }
        if is_watching && tick_count > 0 {
            session.seek(session.target_tick + tick_count);
        } else if tick_count > 0 || !inputs.is_empty() {
            session.extend(inputs, tick_count);
        }
        let has_arrived = session.catch_up(Instant::now() + TIME_SLICE);
        for sound in session.run.sounds.drain(..).filter(|_| !self.is_seeking) {
            self.speaker.play(sound);
        }
        self.is_seeking &= !has_arrived;
        let run = &session.run;
        // A game that is too slow for its tick rate is still drawn.
        if !run.is_stale || run.scene.crash.is_some() {
            // As in the window, a replay shows no to-do panel.
            let reached = if is_watching {
                &[]
            } else {
                &*run.unimplemented
            };
            let to_dos = ToDo::list(reached, Path::new(""));
            let get_side = |key: &str| request[key].as_f64().unwrap_or_default().max(1.0);
            (self.screen).draw(run, &to_dos, get_side("maxWidth"), get_side("maxHeight"));
        }
        Ok(self.describe_frame(has_arrived))
    }

    fn describe_frame(&self, has_arrived: bool) -> JsonValue {
        let Session { run, record, .. } = &self.session;
        let canvas = &self.screen.canvas;
        let warning = (run.ignored_panic.as_ref().map(ToString::to_string))
            .or_else(|| canvas.image_errors().first().map(ToString::to_string))
            .or_else(|| self.speaker.error.clone());
        object! {
            title: run.settings.title(),
            tick: self.session.target_tick,
            endTick: record.end,
            tickRate: record.setup.tick_rate.unwrap_or(run.settings.tick_rate()),
            isBehind: !has_arrived,
            isHeld: run.is_held(),
            isOver: run.scene.is_over,
            crash: run.scene.crash.as_ref().map(|crash| crash.message.as_str()),
            warning: warning,
            savedValues: run.saved_values.to_string(),
            width: canvas.width(),
            height: canvas.height(),
            scale: self.screen.scale,
        }
    }
}
