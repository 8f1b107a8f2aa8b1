//! A moment of a run, which remembers how it came about.

use crate::driver::{Pictures, View};
use crate::entity::{Entity, has_invalid_number};
use crate::evidence::{Evidence, FailureSnapshot};
use crate::host::Viewport;
use crate::run_log::{MISSING_STATE, RunLog};
use crate::verdict::Objection;
use breakout_framework::engine::{Callback, CallbackError, DrawCommand, Replay, StateEntity};
use breakout_framework::{Color, GameState, Rectangle2D, Settings};
use std::rc::Rc;

const NAN_CAUSE: &str =
    "A position or a speed has become NaN or infinite. Look for a division by zero.";

/// What a game reported at one moment. It is cheap to clone, and can be turned into evidence at any
/// later time.
#[derive(Clone)]
pub struct Snapshot {
    pub(crate) view: Rc<View>,
    pub(crate) position: RunPosition,
    /// The tick at which the present scenario began.
    pub(crate) scenario_tick: u64,
    /// The first panic of the present scenario, or else one in `init`.
    pub(crate) panic: Option<Rc<TimedPanic>>,
    pub(crate) log: Rc<RunLog>,
}

/// How far a run has come.
#[derive(Clone, Copy, Default)]
pub(crate) struct RunPosition {
    pub tick: u64,
    pub input_count: usize,
}

pub(crate) struct TimedPanic {
    pub error: CallbackError,
    pub position: RunPosition,
}

impl Snapshot {
    /// How many ticks had passed.
    pub fn tick(&self) -> u64 {
        self.position.tick
    }

    /// Ticks a second.
    pub fn tick_rate(&self) -> u32 {
        (self.log.setup.tick_rate).unwrap_or(self.log.settings.tick_rate())
    }

    /// The window.
    pub fn bounds(&self) -> Rectangle2D {
        Rectangle2D::new(0.0, 0.0, self.view.width, self.view.height)
    }

    /// The game's settings.
    pub fn settings(&self) -> &Settings {
        &self.log.settings
    }

    /// The colour behind everything.
    pub fn background(&self) -> Color {
        self.log.settings.background()
    }

    /// What `is_game_over` said.
    pub fn is_over(&self) -> bool {
        self.view.is_over
    }

    /// The text of the open message box.
    pub fn message(&self) -> Option<&str> {
        self.view.message.as_deref()
    }

    /// The entities of one kind, apart from those with no area or with NaN in them.
    pub fn entities(&self, kind: &'static str) -> impl Iterator<Item = Entity> {
        (self.list_kind(kind).enumerate())
            .filter_map(move |(index, listed)| Entity::from_state(kind, index, listed))
    }

    /// The first of [`entities`](Self::entities).
    pub fn entity(&self, kind: &'static str) -> Option<Entity> {
        self.entities(kind).next()
    }

    /// Whether `inspect` lists this kind at all, with an area or without.
    pub fn lists(&self, kind: &str) -> bool {
        self.list_kind(kind).next().is_some()
    }

    /// The entity of a kind that every game has at this point.
    ///
    /// # Errors
    /// A failure if it has no size, and [`omission`](Self::report_omission) if it is not listed.
    pub fn require_entity(&self, kind: &'static str) -> Result<Entity, Objection> {
        self.entity(kind).ok_or_else(|| {
            if !self.lists(kind) {
                return self.report_omission(&format!("an entity of the kind \"{kind}\""));
            }
            let evidence = |happened| self.fail(format!("The game has a {kind}."), happened);
            match self.list_kind(kind).any(has_invalid_number) {
                true => evidence(format!("The {kind} is nowhere.")).because(NAN_CAUSE),
                false => evidence(format!("The {kind} has no size.")).because(format!(
                    "The {kind} is never made, is not stored in the game's field, or has a width or height of 0."
                )),
            }
            .into()
        })
    }

    /// A named value, if it is listed and finite.
    pub fn value(&self, name: &str) -> Option<f64> {
        self.state().value(name).filter(|value| value.is_finite())
    }

    /// A named value that every game has at this point.
    pub fn require_value(&self, name: &str) -> Result<f64, Objection> {
        self.value(name)
            .ok_or_else(|| match self.state().value(name) {
                Some(value) => (self.fail(
                    format!("The {name} is a number."),
                    format!("It is {value}."),
                ))
                .into(),
                None => self.report_omission(&format!("the value \"{name}\"")),
            })
    }

    /// The objection to a state that lacks `item`. It is a failure if `init` or `inspect` stopped
    /// early. Otherwise `inspect` is out of date, which a human must settle.
    pub fn report_omission(&self, item: &str) -> Objection {
        if self.is_incomplete() {
            return (self.fail(
                format!("`inspect` lists {item}."),
                "It does not get that far.",
            ))
            .into();
        }
        self.report_state_error(format!(
            "`inspect` does not list {item}. The handout says what it must list."
        ))
    }

    /// The objection to a game whose `inspect` or `apply_edit` is wrong. The check is undecided,
    /// even if it discards this. `reason` names the method.
    pub fn report_state_error(&self, reason: impl Into<String>) -> Objection {
        let reason = match self.state().is_unreported() {
            true => MISSING_STATE.to_owned(),
            false => reason.into(),
        };
        self.log.session.report_undecided(reason)
    }

    /// What `paint` drew.
    ///
    /// # Panics
    /// Unless the snapshot is the first of its run, or comes from [`Run::look`](crate::Run::look).
    pub fn commands(&self) -> &[DrawCommand] {
        &self.pictures().window
    }

    /// What `paint_display` drew.
    ///
    /// # Panics
    /// As [`commands`](Self::commands) does.
    pub fn display(&self) -> &[DrawCommand] {
        &self.pictures().display
    }

    /// Why the picture `file_name` in the game's `assets` cannot be drawn, if it cannot.
    pub fn find_image_error(&self, file_name: &str) -> Option<String> {
        (self.log.session.host.borrow_mut()).find_image_error(file_name)
    }

    pub(crate) fn get_viewport(&self, scale: f64) -> Viewport {
        Viewport {
            width: self.view.width as u32,
            height: self.view.height as u32,
            scale,
            background: self.background(),
        }
    }

    /// The replay that ends at this moment.
    pub fn replay(&self) -> Replay {
        self.build_replay(self.position)
    }

    /// Evidence that a rule is broken at this moment. Both texts are whole sentences. If the game
    /// has panicked in the present scenario, the evidence shows that in place of `happened`.
    pub fn fail(&self, expected: impl Into<String>, happened: impl Into<String>) -> Evidence {
        match &self.panic {
            Some(panic) => self.explain_crash(expected, &panic.error, panic.position),
            None => self.build_evidence(expected.into(), happened.into(), self.replay()),
        }
    }

    pub(crate) fn explain_crash(
        &self,
        expected: impl Into<String>,
        error: &CallbackError,
        position: RunPosition,
    ) -> Evidence {
        let mut replay = self.build_replay(position);
        // So that the window stops at a panic, and shows it.
        replay.setup.ignores_panics &= error.location.is_none();
        let evidence = self.build_evidence(expected.into(), String::new(), replay);
        Evidence::of_crash(evidence, error.clone())
    }

    /// Whether a `todo!()` or a panic has cut short the making or the listing of the model.
    pub(crate) fn is_incomplete(&self) -> bool {
        let is_early = |error: &CallbackError| {
            error.callback == Callback::Init || error.callback.is_state_method()
        };
        self.log.unwritten.borrow().iter().any(is_early)
            || self
                .panic
                .as_ref()
                .is_some_and(|panic| is_early(&panic.error))
    }

    fn build_replay(&self, position: RunPosition) -> Replay {
        Replay {
            setup: self.log.setup.clone(),
            inputs: self.log.inputs.borrow()[..position.input_count].to_vec(),
            end: position.tick,
        }
    }

    fn build_evidence(&self, expected: String, happened: String, replay: Replay) -> Evidence {
        let mut evidence = Evidence::new(expected, happened);
        evidence.unwritten = self.log.unwritten.borrow().clone();
        evidence.snapshot = Some(FailureSnapshot {
            start_tick: self.scenario_tick.min(replay.end),
            replay,
            window: self.bounds(),
            background: self.background(),
            commands: Vec::new(),
            annotations: Vec::new(),
            shows_display: false,
        });
        evidence
    }

    fn state(&self) -> &GameState {
        if self.view.state.is_unreported() {
            self.log.session.is_state_missing.set(true);
        }
        &self.view.state
    }

    fn list_kind(&self, kind: &str) -> impl Iterator<Item = &StateEntity> {
        (self.state().entities().iter()).filter(move |listed| *listed.kind == *kind)
    }

    #[track_caller]
    fn pictures(&self) -> &Pictures {
        (self.view.pictures.as_ref()).expect("only a snapshot from `Run::look` has pictures")
    }
}
