//! Playing one run of a game.

use crate::driver::{GameDriver, RunError, View};
use crate::entity::Entity;
use crate::geometry::Vector;
use crate::run_log::{RunLog, Session};
use crate::snapshot::{RunPosition, Snapshot, TimedPanic};
use crate::verdict::Objection;
use breakout_framework::engine::{
    Action, Callback, CallbackError, Input, Replay, Setup, TimedInput,
};
use breakout_framework::{Key, MouseButton, Point2D, Settings};
use std::cell::RefCell;
use std::rc::Rc;

const KEEPS_RUNNING: &str = "The game keeps running.";

/// How far from an edit's position an entity may land, as a share of its size, and how far from its
/// velocity, as a share of that. It allows for a model that rounds.
const EDIT_TOLERANCE: f64 = 0.1;

/// One run of a game, from `init` on.
///
/// Inputs and skipped ticks are only queued. They are sent, in one batch, by the methods that
/// return snapshots, so a check is fastest when it plans several ticks ahead.
pub struct Run<'a> {
    driver: &'a mut dyn GameDriver,
    queue: Vec<Action>,
    position: RunPosition,
    now: Snapshot,
    scenario_tick: u64,
    scenario_panic: Option<Rc<TimedPanic>>,
    init_panic: Option<Rc<TimedPanic>>,
    claims_panics: bool,
    /// The panics at ticks before the claim. What the check then does is not their cause.
    earlier_panics: Vec<CallbackError>,
}

impl<'a> Run<'a> {
    /// Starts a fresh game with exactly this setup, and takes the first look. A check uses
    /// [`Examiner::start`](crate::Examiner::start).
    pub fn start(driver: &'a mut dyn GameDriver, setup: &Setup) -> Result<Run<'a>, Objection> {
        let session = Session::new(driver.create_host());
        Run::start_in_session(driver, setup, session)
    }

    pub(crate) fn start_in_session(
        driver: &'a mut dyn GameDriver,
        setup: &Setup,
        session: Rc<Session>,
    ) -> Result<Run<'a>, Objection> {
        let (now, error) = start_game(driver, setup, session);
        let mut run = Run {
            driver,
            queue: Vec::new(),
            position: RunPosition::default(),
            now,
            scenario_tick: 0,
            scenario_panic: None,
            init_panic: None,
            claims_panics: false,
            earlier_panics: Vec::new(),
        };
        error.map_or(Ok(()), |error| Err(run.explain_error(error)))?;
        run.look()?;
        Ok(run)
    }

    /// Goes back to an earlier snapshot of this run, by playing a fresh game up to it.
    pub fn rewind(&mut self, to: &Snapshot) -> Result<Snapshot, Objection> {
        let replay = to.replay();
        let (blank, error) = start_game(self.driver, &replay.setup, to.log.session.clone());
        (self.now, self.position) = (blank, RunPosition::default());
        (self.scenario_panic, self.init_panic) = (None, None);
        self.queue.clear();
        error.map_or(Ok(()), |error| Err(self.explain_error(error)))?;
        let claims_panics = std::mem::take(&mut self.claims_panics);
        let result = self.queue_replay(&replay, |_| false).inspect();
        self.claims_panics = claims_panics;
        (self.scenario_tick, self.scenario_panic) = (to.scenario_tick, to.panic.clone());
        result.and_then(|_| self.look())
    }

    /// The latest snapshot.
    pub fn now(&self) -> &Snapshot {
        &self.now
    }

    /// The game's settings.
    pub fn settings(&self) -> &Settings {
        self.now.settings()
    }

    /// The number of ticks in `seconds`, rounded up.
    pub fn ticks_in(&self, seconds: f64) -> usize {
        (seconds * f64::from(self.now.tick_rate())).ceil() as usize
    }

    /// Says that the arranging is done, and what follows is the situation under test. A failure's
    /// recording covers it, and only a panic from here on is shown as the failure's cause.
    pub fn begin_scenario(&mut self) -> &mut Self {
        let queued_ticks = self.queue.iter().filter(|action| **action == Action::Tick);
        self.scenario_tick = self.position.tick + queued_ticks.count() as u64;
        self.scenario_panic = None;
        self
    }

    /// While `claims_panics`, a new panic costs this check's rule, even if the check passes. A panic
    /// that no check claims costs the first rule that met it.
    pub fn set_claims_panics(&mut self, claims_panics: bool) -> &mut Self {
        self.claims_panics = claims_panics;
        self
    }

    /// Queues any action.
    pub fn queue(&mut self, action: Action) -> &mut Self {
        self.queue.push(action);
        self
    }

    /// Queues any input.
    pub fn input(&mut self, input: Input) -> &mut Self {
        self.queue(Action::Input(input))
    }

    /// Queues a key going down, or repeating.
    pub fn press(&mut self, key: Key) -> &mut Self {
        self.input(Input::KeyDown(key))
    }

    /// Queues a key coming up.
    pub fn release(&mut self, key: Key) -> &mut Self {
        self.input(Input::KeyUp(key))
    }

    /// Queues a press and a release with no tick between.
    pub fn tap(&mut self, key: Key) -> &mut Self {
        self.press(key).release(key)
    }

    /// Queues a move of the pointer.
    pub fn move_mouse(&mut self, x: f64, y: f64) -> &mut Self {
        self.input(Input::MouseMove(Point2D::new(x, y)))
    }

    /// Queues a press and a release of the left button with no tick between.
    pub fn click(&mut self) -> &mut Self {
        self.input(Input::MouseDown(MouseButton::Left))
            .input(Input::MouseUp(MouseButton::Left))
    }

    /// Queues an edit that is not read back. Use it to repeat what [`place`](Self::place) has done.
    pub fn queue_edit(&mut self, entity: &Entity, center: Vector, velocity: Vector) -> &mut Self {
        self.input(Input::Edit(entity.to_edit(center, velocity)))
    }

    /// Queues ticks after which nothing is read, which are several times cheaper.
    pub fn skip(&mut self, tick_count: usize) -> &mut Self {
        self.queue
            .extend(std::iter::repeat_n(Action::Tick, tick_count));
        self
    }

    /// Queues ticks, and reads the state after each.
    pub fn queue_watch(&mut self, tick_count: usize) -> &mut Self {
        self.queue
            .extend((0..tick_count).flat_map(|_| [Action::Tick, Action::Inspect]));
        self
    }

    /// Queues all that a replay does, with a look at each tick that `should_look` accepts.
    pub fn queue_replay(
        &mut self,
        replay: &Replay,
        should_look: impl Fn(u64) -> bool,
    ) -> &mut Self {
        let mut inputs = replay.inputs.iter().peekable();
        for tick in 0..=replay.end {
            while let Some(timed) = inputs.next_if(|timed| timed.tick == tick) {
                self.input(timed.input.clone());
            }
            if should_look(tick) {
                self.queue(Action::Look);
            }
            self.skip(usize::from(tick < replay.end));
        }
        self
    }

    /// Sends the queue, and reads the state.
    pub fn inspect(&mut self) -> Result<Snapshot, Objection> {
        self.queue(Action::Inspect).send()?;
        Ok(self.now.clone())
    }

    /// Sends the queue, reads the state, and has the game paint.
    pub fn look(&mut self) -> Result<Snapshot, Objection> {
        self.queue(Action::Look).send()?;
        Ok(self.now.clone())
    }

    /// Sends the queue, lets a tick pass, and reads the state.
    pub fn tick(&mut self) -> Result<Snapshot, Objection> {
        self.skip(1).inspect()
    }

    /// Sends the queue, then reads the state after each of `tick_count` ticks.
    pub fn watch(&mut self, tick_count: usize) -> Result<Vec<Snapshot>, Objection> {
        self.queue_watch(tick_count).send()
    }

    /// Lets ticks pass until `is_done`, which may be at once. It gives `None` after `timeout_ticks`.
    pub fn wait_until(
        &mut self,
        timeout_ticks: usize,
        mut is_done: impl FnMut(&Snapshot) -> bool,
    ) -> Result<Option<Snapshot>, Objection> {
        let mut snapshot = self.inspect()?;
        for _ in 0..timeout_ticks {
            if is_done(&snapshot) {
                return Ok(Some(snapshot));
            }
            snapshot = self.tick()?;
        }
        Ok(is_done(&snapshot).then_some(snapshot))
    }

    /// Puts the middle of `entity` at `center`, with `velocity`, and reads the state back.
    ///
    /// # Errors
    /// The check is undecided if `apply_edit` does not carry that out.
    pub fn place(
        &mut self,
        entity: &Entity,
        center: Vector,
        velocity: Vector,
    ) -> Result<Snapshot, Objection> {
        let snapshot = self.queue_edit(entity, center, velocity).inspect()?;
        require_placed(&snapshot, entity, center, velocity)?;
        Ok(snapshot)
    }

    /// Sends the queue, and returns a snapshot for each reply to it. A crash is an objection.
    pub fn send(&mut self) -> Result<Vec<Snapshot>, Objection> {
        let mut snapshots = Vec::new();
        self.send_into(&mut snapshots)?;
        Ok(snapshots)
    }

    /// Like [`send`](Self::send), but `snapshots` also gets those from before a crash.
    pub fn send_into(&mut self, snapshots: &mut Vec<Snapshot>) -> Result<(), Objection> {
        let mut actions = std::mem::take(&mut self.queue);
        let mut views = Vec::new();
        let result = self.driver.play(&actions, &mut views);
        self.now.log.unwritten.replace(self.driver.unwritten());
        if let Err(RunError::Crash { actions_begun, .. }) = &result {
            actions.truncate(*actions_begun);
        }
        let mut views = views.into_iter();
        for action in actions {
            match action {
                Action::Input(input) => {
                    let tick = self.position.tick;
                    (self.now.log.inputs.borrow_mut()).push(TimedInput { tick, input });
                    self.position.input_count += 1;
                }
                Action::Tick => self.position.tick += 1,
                Action::Inspect | Action::Look => {
                    snapshots.extend(views.next().map(|view| self.accept_view(view)))
                }
            }
        }
        result.map_err(|error| self.explain_error(error))
    }

    fn accept_view(&mut self, mut view: View) -> Snapshot {
        for error in std::mem::take(&mut view.panics) {
            self.note_panic(error);
        }
        self.now = Snapshot {
            view: Rc::new(view),
            position: self.position,
            scenario_tick: self.scenario_tick,
            panic: self.scenario_panic.clone().or(self.init_panic.clone()),
            log: self.now.log.clone(),
        };
        self.now.clone()
    }

    fn note_panic(&mut self, error: CallbackError) {
        let session = &self.now.log.session;
        if error.callback.is_state_method() {
            // A model that `init` did not finish may well be unfit to list.
            if self.init_panic.is_none() && !self.now.is_incomplete() {
                session.report_undecided(format!("{error}."));
            }
            return;
        }
        let is_earlier = (self.earlier_panics.iter()).any(|earlier| earlier.has_origin_of(&error));
        let is_periodic = matches!(
            error.callback,
            Callback::Step | Callback::Paint | Callback::PaintDisplay | Callback::IsGameOver
        );
        if is_periodic && !is_earlier && !self.claims_panics {
            self.earlier_panics.push(error.clone());
        }
        let position = self.position;
        let make_evidence = || self.now.explain_crash(KEEPS_RUNNING, &error, position);
        session.record_panic(&error, self.claims_panics && !is_earlier, make_evidence);
        let slot = match error.callback {
            Callback::Init => &mut self.init_panic,
            _ => &mut self.scenario_panic,
        };
        slot.get_or_insert_with(|| Rc::new(TimedPanic { error, position }));
    }

    fn explain_error(&self, error: RunError) -> Objection {
        match error {
            RunError::Broken(reason) => Objection::Broken(reason),
            RunError::Crash { error, .. } if error.callback.is_state_method() => {
                self.now.report_state_error(format!("{error}."))
            }
            RunError::Crash { error, .. } => {
                let evidence = self.now.explain_crash(KEEPS_RUNNING, &error, self.position);
                if self.claims_panics {
                    (self.now.log.session).record_panic(&error, true, || evidence.clone());
                }
                evidence.into()
            }
        }
    }
}

/// Returns a blank snapshot of the new run, and what kept it from starting.
fn start_game(
    driver: &mut dyn GameDriver,
    setup: &Setup,
    session: Rc<Session>,
) -> (Snapshot, Option<RunError>) {
    let started = driver.start(setup);
    let settings = started.clone().unwrap_or_default();
    let view = View {
        width: settings.width().into(),
        height: settings.height().into(),
        ..View::default()
    };
    let log = RunLog {
        session,
        setup: setup.clone(),
        settings,
        inputs: RefCell::default(),
        unwritten: RefCell::default(),
    };
    let snapshot = Snapshot {
        view: Rc::new(view),
        position: RunPosition::default(),
        scenario_tick: 0,
        panic: None,
        log: Rc::new(log),
    };
    (snapshot, started.err())
}

/// Checks that `snapshot`, which follows an edit, has `entity` where the edit put it.
pub(crate) fn require_placed(
    snapshot: &Snapshot,
    entity: &Entity,
    center: Vector,
    velocity: Vector,
) -> Result<(), Objection> {
    let Entity {
        kind,
        index,
        bounds,
        ..
    } = *entity;
    let placed = snapshot.entities(kind).find(|other| other.index == index);
    let tolerance = EDIT_TOLERANCE * bounds.width.min(bounds.height);
    let property = match placed {
        Some(placed) if (placed.center() - center).length() <= tolerance => {
            if !entity.has_velocity
                || (placed.velocity - velocity).length()
                    <= EDIT_TOLERANCE * velocity.length() + 1e-9
            {
                return Ok(());
            }
            "velocity to (`edit.dx`, `edit.dy`)"
        }
        _ => "top left corner to (`edit.x`, `edit.y`)",
    };
    let reason = format!(
        "`apply_edit` does not set the {kind}'s {property}, or `inspect` does not list the result."
    );
    Err(
        match snapshot
            .log
            .unwritten
            .borrow()
            .iter()
            .any(|error| error.callback.is_state_method())
        {
            true => snapshot
                .fail(format!("The {kind} can be moved."), reason)
                .into(),
            false => snapshot.report_state_error(reason),
        },
    )
}
