//! Starting a game and serving, through real input.

use super::ball_run::{BALL, BallRun, PADDLE};
use super::controls::{Controls, StartInput};
use crate::entity::Entity;
use crate::examiner::Examiner;
use crate::geometry::Vector;
use crate::snapshot::Snapshot;
use crate::verdict::{Objection, Verdict};
use breakout_framework::MouseButton;
use breakout_framework::engine::{Callback, Input, Setup};
use std::cell::RefCell;

/// A title, a serve and a pause may each take one round of the start inputs.
const ROUND_COUNT: usize = 3;

/// A ball that waits on the paddle jumps there once. It is in flight after so many moves in a row.
const FLIGHT_MOVE_COUNT: usize = 3;

/// Neither component of a placed ball's velocity is less than this share of its speed.
const MIN_COMPONENT_SHARE: f64 = 0.3;

const CLICK_SPACING: Vector = Vector::new(40.0, 20.0);

/// The first start with each choice of options and tick rate. If that failed, no other is tried,
/// because a game that never starts is the slowest to try.
#[derive(Default)]
struct FirstStarts(RefCell<Vec<(Setup, Verdict)>>);

impl<'a> BallRun<'a> {
    /// Starts a game with a fresh seed, and [serves](Self::serve).
    pub fn start(
        examiner: &'a mut Examiner,
        controls: &'static Controls,
    ) -> Result<BallRun<'a>, Objection> {
        let setup = examiner.setup();
        BallRun::start_with(examiner, controls, &setup)
    }

    /// Starts a game with a chosen seed, tick rate and options, and [serves](Self::serve).
    pub fn start_with(
        examiner: &'a mut Examiner,
        controls: &'static Controls,
        setup: &Setup,
    ) -> Result<BallRun<'a>, Objection> {
        let first_starts = examiner.study(|_| FirstStarts::default());
        let key = Setup {
            seed: 0,
            ..setup.clone()
        };
        let first = first_starts
            .0
            .borrow()
            .iter()
            .find(|(known, _)| *known == key)
            .cloned();
        if let Some((_, Err(objection))) = first {
            return Err(objection);
        }
        let mut game = BallRun::new(examiner.start_with(setup)?, controls);
        let verdict = game.serve();
        if first.is_none() {
            first_starts.0.borrow_mut().push((key, verdict.clone()));
        }
        verdict.map(|()| game)
    }

    /// Tries the start inputs until the ball is in flight, and measures its speed. A ball that is
    /// flying already gets no input.
    pub fn serve(&mut self) -> Verdict {
        let start_tick = self.now().tick();
        let mut was_listed = self.now().lists(BALL);
        if self.try_serve()? {
            return Ok(());
        }
        was_listed |= self.step_scale > 0.0;
        if !was_listed || self.now().lists(BALL) {
            self.now().require_entity(BALL)?;
        }
        Err((self.controls.explain_no_flight)(self.now())
            .since(start_tick)
            .into())
    }

    /// Like [`serve`](Self::serve), but a ball that never flies gives `false`.
    pub fn try_serve(&mut self) -> Result<bool, Objection> {
        let mut detector = FlightDetector::default();
        let quiet_tick_count = if self.step_scale > 0.0 {
            self.run.ticks_in(0.5)
        } else {
            2
        };
        if self.watch_for_flight(&mut detector, quiet_tick_count)? {
            return Ok(true);
        }
        for round in 0..ROUND_COUNT {
            // Nobody has a title screen in a game whose `step` or `init` ends in a `todo!()`.
            let is_unfinished = (self.now().log.unwritten.borrow().iter())
                .any(|error| matches!(error.callback, Callback::Init | Callback::Step));
            for &input in self.controls.start_inputs {
                let is_skipped =
                    input == StartInput::ClickGrid && (is_unfinished || round + 1 == ROUND_COUNT);
                if !is_skipped && self.try_start_input(input, &mut detector)? {
                    return Ok(true);
                }
            }
            if is_unfinished && self.step_scale == 0.0 {
                break;
            }
        }
        Ok(false)
    }

    fn try_start_input(
        &mut self,
        input: StartInput,
        detector: &mut FlightDetector,
    ) -> Result<bool, Objection> {
        let (down, up) = match input {
            StartInput::Wait(seconds) => {
                return self.watch_for_flight(detector, self.run.ticks_in(seconds));
            }
            StartInput::ClickGrid => return self.try_click_grid(detector),
            StartInput::Key(key) => (Input::KeyDown(key), Input::KeyUp(key)),
            StartInput::Click => (
                Input::MouseDown(MouseButton::Left),
                Input::MouseUp(MouseButton::Left),
            ),
        };
        self.queue_dismissal();
        self.run.input(down).skip(1).input(up).inspect()?;
        *detector = FlightDetector::default();
        self.watch_for_flight(detector, 2)
    }

    fn try_click_grid(&mut self, detector: &mut FlightDetector) -> Result<bool, Objection> {
        let window = self.now().bounds();
        let list_positions = |size: f64, spacing: f64| {
            (0..(size / spacing) as u32).map(move |index| (f64::from(index) + 0.5) * spacing)
        };
        // Most buttons are near the middle, and a paddle that follows the mouse ends up there.
        let mut columns: Vec<f64> = list_positions(window.width, CLICK_SPACING.x).collect();
        columns.sort_by(|a, b| {
            (a - window.center().x)
                .abs()
                .total_cmp(&(b - window.center().x).abs())
        });
        for x in columns {
            for y in list_positions(window.height, CLICK_SPACING.y) {
                self.run
                    .move_mouse(x, y)
                    .input(Input::MouseDown(MouseButton::Left))
                    .skip(1);
                let before = self.now().entity(BALL);
                let after = self
                    .run
                    .input(Input::MouseUp(MouseButton::Left))
                    .tick()?
                    .entity(BALL);
                let has_moved = before.map(|ball| ball.bounds.y) != after.map(|ball| ball.bounds.y);
                if has_moved && self.watch_for_flight(detector, 1)? {
                    return Ok(true);
                }
            }
        }
        self.run.move_mouse(window.center().x, window.center().y);
        Ok(false)
    }

    /// Watches for `tick_count` ticks, and for longer while the ball seems to be setting off.
    fn watch_for_flight(
        &mut self,
        detector: &mut FlightDetector,
        tick_count: usize,
    ) -> Result<bool, Objection> {
        for index in 0.. {
            if index >= tick_count && detector.move_count == 0 {
                break;
            }
            let before = self.now().entity(BALL);
            let snapshot = self.advance()?;
            self.free_rattling_ball(before)?;
            let field = (self.controls.get_field)(&snapshot);
            let after = snapshot
                .entity(BALL)
                .filter(|ball| ball.bounds.intersects(&field));
            if let (Some(step_length), Some(ball)) =
                (detector.observe(before, after, &snapshot), after)
            {
                self.adopt_flight(&ball, step_length)?;
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// A ball that starts in the paddle may turn at every tick, until a player moves the paddle.
    fn free_rattling_ball(&mut self, before: Option<Entity>) -> Verdict {
        let now = self.now();
        if let (Some(before), Some(ball), Some(paddle)) =
            (before, now.entity(BALL), now.entity(PADDLE))
            && before.velocity.y < 0.0
            && ball.velocity.y > 0.0
            && before.bounds.intersects(&paddle.bounds)
            && paddle.bounds.width > paddle.bounds.height
        {
            let center = Vector::new(ball.center().x, paddle.bounds.y - ball.bounds.height);
            self.place_ball(center, before.velocity)?;
        }
        Ok(())
    }

    fn adopt_flight(&mut self, ball: &Entity, step_length: f64) -> Verdict {
        let speed = ball.velocity.length();
        if speed == 0.0 {
            return Err(self.now().report_state_error(
                "The ball moves, but `inspect` gives it no velocity. Call `set_velocity` on the result of `add_entity`.",
            ));
        }
        let max_share = (1.0 - MIN_COMPONENT_SHARE.powi(2)).sqrt();
        let clamp = |component: f64| {
            component
                .abs()
                .clamp(MIN_COMPONENT_SHARE * speed, max_share * speed)
        };
        self.heading = Vector::new(clamp(ball.velocity.x), clamp(ball.velocity.y));
        if std::mem::replace(&mut self.step_scale, step_length / speed) == 0.0 {
            self.update_layout();
        }
        Ok(())
    }
}

/// Counts the ball's moves in a row on one course.
#[derive(Default)]
struct FlightDetector {
    move_count: usize,
    first_center: Vector,
    first_tick: u64,
    last_tick: u64,
    last_displacement: Vector,
}

impl FlightDetector {
    /// Takes in one tick. Once the ball is in flight, it returns the distance for each tick.
    fn observe(
        &mut self,
        before: Option<Entity>,
        after: Option<Entity>,
        snapshot: &Snapshot,
    ) -> Option<f64> {
        let tick = snapshot.tick();
        let Some((before, after)) = before
            .zip(after)
            .filter(|(before, after)| before.velocity.degrees_to(after.velocity) < 1.0)
        else {
            self.move_count = 0;
            return None;
        };
        let displacement = after.center() - before.center();
        // A ball that rides on the paddle moves across too, so that counts only if it is aimed flat.
        let is_aimed_flat = after.velocity.x != 0.0 && after.velocity.y.abs() < 1e-9;
        if displacement.y == 0.0 && (displacement.x == 0.0 || !is_aimed_flat) {
            // A model with a time step of its own may skip ticks.
            if tick > self.last_tick + u64::from(snapshot.tick_rate() / 50) {
                self.move_count = 0;
            }
            return None;
        }
        if self.move_count == 0 || displacement.dot(self.last_displacement) <= 0.0 {
            let is_reversal = self.move_count > 0;
            (self.first_center, self.first_tick) = (after.center(), tick);
            // A ball that shakes to and fro must not be watched for ever.
            self.move_count = usize::from(!is_reversal);
        } else {
            self.move_count += 1;
        }
        (self.last_tick, self.last_displacement) = (tick, displacement);
        (self.move_count >= FLIGHT_MOVE_COUNT).then(|| {
            (after.center() - self.first_center).length() / (tick - self.first_tick) as f64
        })
    }
}
