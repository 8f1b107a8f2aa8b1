//! Play, pause, step and rewind: what the keys and the passing time do to a session.

use super::clock::Clock;
use super::hands::Hands;
use super::live_panel::LiveStatus;
use super::tool::Tool;
use crate::Key;
use crate::app::arguments::Arguments;
use crate::app::files;
use crate::app::live_event::LiveEvent;
use crate::app::recorder::{Ending, Recorder};
use crate::app::reporter::say;
use crate::app::session::{Session, SuspendedRun};
use crate::engine::Input;
use std::path::PathBuf;
use std::time::{Duration, Instant};

const SLOWDOWN: u32 = 4;

/// How many of a replay's last seconds are played after a jump to its end.
const LAST_SECONDS: u64 = 5;

/// The longest that ticks may keep the window from its events.
const TIME_SLICE: Duration = Duration::from_millis(25);

/// New code gets this long to reach the old tick before the window shows it winding.
const RELOAD_TIME_SLICE: Duration = Duration::from_millis(500);

const TOAST_TIME: Duration = Duration::from_secs(6);

/// A few words that go away by themselves.
pub(super) struct Toast {
    pub text: String,
    pub is_warning: bool,
    until: Instant,
}

pub(super) struct Player {
    pub session: Session,
    pub hands: Hands,
    pub is_paused: bool,
    /// The inputs come from a replay, not from the hands.
    pub is_watching: bool,
    pub is_slow: bool,
    pub is_inspecting: bool,
    pub shows_help: bool,
    is_muted: bool,
    pub toast: Option<Toast>,
    pub live_status: Option<LiveStatus>,
    /// The player's own run, while a failure is shown.
    own_run: Option<SuspendedRun>,
    recorder: Recorder,
    /// Nothing while no tick is to come, so that a paused or finished game never wakes.
    clock: Option<Clock>,
    /// The game has missed some of what the hands did.
    is_out_of_touch: bool,
    last_tick: Option<u64>,
    recorded_tick: Option<u64>,
}

impl Player {
    pub fn new(mut session: Session, recorder: Recorder, arguments: &Arguments) -> Player {
        session.aim_at(arguments.first_tick(session.tick_rate()));
        Player {
            session,
            hands: Hands::default(),
            is_paused: false,
            is_watching: arguments.is_replay,
            is_slow: false,
            is_inspecting: false,
            shows_help: false,
            is_muted: false,
            toast: None,
            live_status: None,
            own_run: None,
            recorder,
            clock: None,
            is_out_of_touch: false,
            last_tick: arguments.ticks,
            recorded_tick: None,
        }
    }

    pub fn input(&mut self, input: Input) {
        if self.shows_help && input == Input::KeyDown(Key::Escape) {
            self.shows_help = false;
        } else if self.is_listening() && !self.is_out_of_touch {
            if !self.hands.note(&input) {
                self.tell_untold();
                self.session.input(input);
            }
        } else {
            self.hands.note(&input);
            self.is_out_of_touch = true;
        }
    }

    pub fn use_tool(&mut self, tool: Tool, with_shift: bool, now: Instant) {
        let (tick, second) = (self.session.tick(), u64::from(self.session.tick_rate()));
        let stride = if with_shift { second } else { 1 };
        self.shows_help = tool == Tool::Help && !self.shows_help;
        match tool {
            Tool::Help | Tool::FullScreen => {}
            Tool::Failure => self.toggle_failure(LAST_SECONDS * second),
            Tool::Mute => {
                self.is_muted = !self.is_muted;
                let text = if self.is_muted {
                    "Sound is off"
                } else {
                    "Sound is on"
                };
                self.show_toast(text.to_owned(), false, now);
            }
            Tool::Pause if self.is_paused => self.resume(),
            Tool::Pause => self.is_paused = true,
            Tool::Back => self.pause_at(tick.saturating_sub(stride)),
            Tool::Forward => self.step_forward(stride),
            Tool::Slow => self.is_slow = !self.is_slow,
            Tool::Inspect => self.is_inspecting = !self.is_inspecting,
            Tool::Save => self.save(now),
            Tool::Jump if with_shift => self.pause_at(0),
            Tool::Jump => self.jump_to_end(LAST_SECONDS * second),
        }
        if !self.is_audible() {
            self.session.sound_loader.stop();
        }
    }

    pub fn handle_live_event(&mut self, event: LiveEvent) {
        let status = self.live_status.get_or_insert_default();
        match event {
            LiveEvent::BuildFailed(error) => status.build_error = Some(error),
            LiveEvent::Checked(progress) => {
                (status.progress, status.is_checking) = (Some(progress), false);
            }
            LiveEvent::Reloaded(program) => {
                (status.build_error, status.is_checking) = (None, true);
                (self.toast, self.is_out_of_touch) = (None, true);
                self.session.reload(program);
                (self.session).catch_up(Some(Instant::now() + RELOAD_TIME_SLICE));
                self.session.flush_sounds(false);
            }
        }
    }

    pub fn shows_failure(&self) -> bool {
        self.own_run.is_some()
    }

    /// Does all that is due.
    pub fn advance(&mut self, now: Instant) -> Result<(), String> {
        let busy_until = Instant::now() + TIME_SLICE;
        let is_audible = self.is_audible();
        self.session.catch_up(Some(busy_until));
        self.session.flush_sounds(is_audible);
        if self.is_listening() {
            self.get_in_touch();
            self.tell_untold();
        }
        loop {
            self.session.flush_sounds(self.is_audible());
            self.record()?;
            self.set_clock(now);
            let has_time = Instant::now() < busy_until;
            if !(has_time
                && self
                    .clock
                    .as_mut()
                    .is_some_and(|clock| clock.take_tick(now)))
            {
                break;
            }
            self.session.go_to(self.session.tick() + 1);
        }
        self.toast.take_if(|toast| now >= toast.until);
        if let Some(warning) = self.session.reporter.fresh_warning.take() {
            self.show_toast(warning, true, now);
        }
        Ok(())
    }

    /// When there will next be something to do, unless the player does something first.
    pub fn next_wake(&self, now: Instant) -> Option<Instant> {
        let has_work = self.session.is_behind() || self.session.reporter.fresh_warning.is_some();
        let times = [
            has_work.then_some(now),
            self.clock.as_ref().map(|clock| clock.deadline),
            self.toast.as_ref().map(|toast| toast.until),
            (self.session.annex.as_ref()).and_then(|annex| annex.next_status),
        ];
        times.into_iter().flatten().min()
    }

    /// Whether `--ticks` has run out, or never will.
    pub fn is_finished(&self) -> bool {
        let scene = self.session.scene();
        self.last_tick
            .is_some_and(|last| scene.tick >= last || scene.crash.is_some())
    }

    pub fn finish(&mut self) -> Result<Ending, String> {
        if let Some(own_run) = self.own_run.take() {
            self.session.swap_run(own_run);
        }
        self.session.catch_up(None);
        self.recorder.finish(&mut self.session)
    }

    pub fn is_at_end(&self) -> bool {
        self.session.tick() >= self.session.end() || self.session.scene().crash.is_some()
    }

    fn is_listening(&self) -> bool {
        !(self.is_stopped() || self.is_watching)
    }

    fn is_audible(&self) -> bool {
        !(self.is_muted || self.is_stopped())
    }

    fn is_stopped(&self) -> bool {
        let has_error = (self.live_status.as_ref()).is_some_and(|it| it.build_error.is_some());
        self.is_paused || self.shows_help || has_error || self.session.is_behind()
    }

    fn toggle_failure(&mut self, last_ticks: u64) {
        let find_replay = || {
            let progress = self.live_status.as_ref()?.progress.as_ref()?;
            progress.next_step.as_ref()?.replay.clone()
        };
        if let Some(own_run) = self.own_run.take() {
            self.session.swap_run(own_run);
            (self.is_watching, self.is_paused) = (false, true);
        } else if let Some(replay) = find_replay() {
            let first_tick = replay.end.saturating_sub(last_ticks);
            let failure = SuspendedRun::from_replay(replay, first_tick);
            self.own_run = Some(self.session.swap_run(failure));
            (self.is_watching, self.is_paused) = (true, false);
        }
    }

    fn set_clock(&mut self, now: Instant) {
        let is_unattended = self.last_tick.is_some();
        if self.is_watching && self.is_at_end() && !is_unattended {
            self.is_paused = true;
        }
        let is_stopped = self.is_stopped() || self.is_finished();
        // A replay's inputs are due on certain ticks, so its ticks pass even under a message box.
        let is_idle = self.session.scene().is_held() && !self.is_watching && !is_unattended;
        let slowdown = if self.is_slow { SLOWDOWN } else { 1 };
        let period = Duration::from_secs(slowdown.into()) / self.session.tick_rate();
        if is_stopped || is_idle {
            self.clock = None;
        } else if self
            .clock
            .as_ref()
            .is_none_or(|clock| clock.period != period)
        {
            self.clock = Some(Clock::new(period, now));
        }
    }

    fn record(&mut self) -> Result<(), String> {
        let tick = Some(self.session.tick());
        if self.session.is_behind() || tick == self.recorded_tick {
            return Ok(());
        }
        self.recorded_tick = tick;
        self.recorder.add_tick(&mut self.session)
    }

    fn tell_untold(&mut self) {
        let inputs = self.hands.take_untold(&self.session);
        inputs
            .into_iter()
            .for_each(|input| self.session.input(input));
    }

    fn get_in_touch(&mut self) {
        if std::mem::take(&mut self.is_out_of_touch) {
            let inputs = self.hands.differences(&self.session);
            inputs
                .into_iter()
                .for_each(|input| self.session.input(input));
        }
    }

    fn pause_at(&mut self, tick: u64) {
        self.is_paused = true;
        self.is_out_of_touch = true;
        self.session.aim_at(tick);
    }

    /// A replay goes on to its end. Past that, and in a live game, the player takes over.
    fn resume(&mut self) {
        self.is_paused = false;
        if !self.is_watching || self.is_at_end() {
            self.is_watching = false;
            self.is_out_of_touch = true;
            self.session.take_over();
        }
    }

    fn step_forward(&mut self, stride: u64) {
        let tick = self.session.tick() + stride;
        if !self.is_at_end() {
            self.pause_at(tick.min(self.session.end()));
        } else if !self.is_watching && !self.session.is_behind() {
            self.get_in_touch();
            self.pause_at(tick);
        }
    }

    fn jump_to_end(&mut self, last_ticks: u64) {
        let run_up = self.session.end().saturating_sub(last_ticks);
        if self.is_watching && self.session.tick() < run_up {
            self.session.aim_at(run_up);
            self.is_paused = false;
        } else {
            self.pause_at(self.session.end());
        }
    }

    fn save(&mut self, now: Instant) {
        let mut names = (1..).map(|number| PathBuf::from(format!("replay-{number}.txt")));
        let path = names.find(|path| !path.exists()).unwrap_or_default();
        let saved = files::write(&path, self.session.replay().to_string().as_bytes());
        let is_warning = saved.is_err();
        let name = path.display();
        let text = saved
            .err()
            .unwrap_or(format!("Saved. To watch it: cargo run -- --replay {name}"));
        say(&text);
        self.show_toast(text, is_warning, now);
    }

    fn show_toast(&mut self, text: String, is_warning: bool, now: Instant) {
        self.toast = Some(Toast {
            text,
            is_warning,
            until: now + TOAST_TIME,
        });
    }
}

#[cfg(test)]
mod tests;
