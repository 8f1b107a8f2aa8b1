//! Loading a position, and playing with the mouse.

use crate::layout::{CUE_START, Layout};
use crate::state::{SnookerState, TABLE};
use crate::table::{Ball, KINDS, at};
use breakout_framework::engine::{Input, Setup};
use breakout_framework::{Key, MouseButton};
use breakout_harness::{Examiner, Objection, Run, Snapshot, Vector};

pub const PRESS: Input = Input::MouseDown(MouseButton::Left);
pub const RELEASE: Input = Input::MouseUp(MouseButton::Left);

/// A hold that plays a shot with any power curve that the handout allows.
pub const HOLD_SECONDS: f64 = 0.8;

/// The handout's two seconds from the end of a shot to the next, and a few ticks for its states.
pub const JUDGING_SECONDS: f64 = 2.1;

/// Longer than the handout allows, so that a slow strike costs only `shooting`.
const STRIKE_TIMEOUT_SECONDS: f64 = 1.5;

/// In mm/s. A shot at this speed does not stop within a tick.
const MIN_LAUNCH_SPEED: f64 = 400.0;

/// The most message boxes to close in a row.
const MAX_MESSAGE_COUNT: usize = 8;

/// What a game needs before its first shot.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StartInput {
    None,
    Key(Key),
    Click,
    /// The game wrongly starts in hand, which costs only `position`.
    PlaceCueBall,
}

/// A part of playing a scene.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stage {
    Loading,
    Shooting,
    /// The cue ball was in hand, though it had not been potted.
    Placing,
    Hitting,
    Potting,
}

/// One run of a game of snooker.
pub struct Game<'a> {
    pub run: Run<'a>,
    /// What a scene last tried to do, and so what failed if it stopped.
    pub stage: Stage,
}

/// A shot that was played.
pub struct Strike {
    /// The moment before the button went down.
    pub before: Snapshot,
    /// The first moment at which the cue ball had a velocity.
    pub after: Snapshot,
    /// The seconds from the release to that moment, or `None` if the button was still down.
    pub delay_seconds: Option<f64>,
}

/// The first input after which the game plays a shot, if there is one.
pub fn find_start_input(examiner: &mut Examiner) -> Result<Option<StartInput>, Objection> {
    use StartInput::{Click, PlaceCueBall};
    let found = examiner.once(|examiner| {
        let (setup, layout) = (examiner.setup(), Layout::with_cue_at(CUE_START));
        let setup = setup.with_option("position", &layout.to_string());
        let keys = [Key::Space, Key::Enter].map(StartInput::Key);
        for input in [StartInput::None, keys[0], keys[1], Click, PlaceCueBall] {
            let mut game = Game::start(examiner, &setup, input)?;
            if game
                .shoot(CUE_START + at(300.0, 0.0), HOLD_SECONDS)?
                .is_some()
            {
                return Ok(Some(input));
            }
        }
        Ok(None)
    })?;
    Ok(*found)
}

impl<'a> Game<'a> {
    fn start(
        examiner: &'a mut Examiner,
        setup: &Setup,
        input: StartInput,
    ) -> Result<Game<'a>, Objection> {
        let mut game = Game {
            run: examiner.start_with(setup)?,
            stage: Stage::Loading,
        };
        game.close_messages()?;
        let center = game.now().bounds().center();
        match input {
            StartInput::None => {}
            StartInput::Key(key) => _ = game.run.press(key).skip(1).release(key),
            StartInput::Click => {
                _ = game
                    .run
                    .move_mouse(center.x, center.y)
                    .input(PRESS)
                    .skip(1)
                    .input(RELEASE)
            }
            StartInput::PlaceCueBall => {
                _ = game
                    .aim(at(600.0, -120.0))
                    .input(PRESS)
                    .skip(1)
                    .input(RELEASE)
            }
        }
        if input != StartInput::None {
            game.wait(JUDGING_SECONDS)?;
        }
        game.now().require_entity(TABLE)?;
        Ok(game)
    }

    /// Starts from `layout`, or from the opening, and leaves the balls where the game puts them.
    pub fn open(
        examiner: &'a mut Examiner,
        setup: Setup,
        layout: Option<&Layout>,
    ) -> Result<Game<'a>, Objection> {
        let has_cue_ball = layout.is_some_and(|layout| layout.count(Ball::Cue) > 0);
        let input = find_start_input(examiner)?
            .filter(|&input| has_cue_ball || input != StartInput::PlaceCueBall);
        let setup = match layout {
            Some(layout) => setup.with_option("position", &layout.to_string()),
            None => setup,
        };
        Game::start(examiner, &setup, input.unwrap_or(StartInput::None))
    }

    /// Starts from `layout`. Balls that the game misplaces are moved, so that only `position` fails.
    pub fn load_with(
        examiner: &'a mut Examiner,
        setup: Setup,
        layout: &Layout,
    ) -> Result<Game<'a>, Objection> {
        let mut game = Game::open(examiner, setup, Some(layout))?;
        game.arrange(layout)?;
        Ok(game)
    }

    pub fn load(examiner: &'a mut Examiner, layout: &Layout) -> Result<Game<'a>, Objection> {
        let setup = examiner.setup();
        Game::load_with(examiner, setup, layout)
    }

    /// Loads the plain layout and plays a shot, so that edits can set balls rolling.
    pub fn load_rolling(examiner: &'a mut Examiner) -> Result<Game<'a>, Objection> {
        let mut game = Game::load(examiner, &Layout::with_cue_at(CUE_START))?;
        game.launch(HOLD_SECONDS)?;
        Ok(game)
    }

    pub fn now(&self) -> &Snapshot {
        self.run.now()
    }

    /// Moves every ball that is on the table to its position in `layout`.
    pub fn arrange(&mut self, layout: &Layout) -> Result<(), Objection> {
        let snapshot = self.now().clone();
        for ball in KINDS
            .into_iter()
            .filter(|&ball| ball != Ball::Cue || layout.count(ball) > 0)
        {
            for (index, entity) in snapshot.entities(ball.name()).enumerate() {
                let position = layout.get_position(ball, index);
                if (entity.center() - position).length() > 0.01 {
                    self.run.place(&entity, position, Vector::ZERO)?;
                }
            }
        }
        Ok(())
    }

    /// Queues a move of the pointer to `target`, and a tick.
    pub fn aim(&mut self, target: Vector) -> &mut Run<'a> {
        let pixel = self.now().to_window(target);
        self.run.move_mouse(pixel.x, pixel.y).skip(1)
    }

    /// Closes any message boxes, and returns whether there was one.
    pub fn close_messages(&mut self) -> Result<bool, Objection> {
        let had_message = self.now().message().is_some();
        for _ in 0..MAX_MESSAGE_COUNT {
            if self.now().message().is_some() {
                self.run.tap(Key::Enter).inspect()?;
            }
        }
        Ok(had_message)
    }

    pub fn tick(&mut self) -> Result<Snapshot, Objection> {
        let snapshot = self.run.tick()?;
        self.close_messages()?;
        Ok(snapshot)
    }

    /// Lets `seconds` pass. A message box stops the game, so the time starts again after one.
    pub fn wait(&mut self, seconds: f64) -> Result<Snapshot, Objection> {
        let tick_count = (seconds * f64::from(self.now().tick_rate())).round() as usize;
        for _ in 0..MAX_MESSAGE_COUNT {
            self.run.skip(tick_count).inspect()?;
            if !self.close_messages()? {
                break;
            }
        }
        Ok(self.now().clone())
    }

    /// Points at `target`, holds the button and lets go. Returns `None` if no shot follows.
    pub fn shoot(
        &mut self,
        target: Vector,
        hold_seconds: f64,
    ) -> Result<Option<Strike>, Objection> {
        let before = self.aim(target).inspect()?;
        self.close_messages()?;
        let is_rolling = |snapshot: &Snapshot| {
            snapshot
                .entity(Ball::Cue.name())
                .is_some_and(|cue| cue.velocity != Vector::ZERO)
        };
        self.run.input(PRESS);
        if hold_seconds > 0.0 && !is_rolling(&self.tick()?) {
            self.wait(hold_seconds - 1.0 / f64::from(before.tick_rate()))?;
        }
        let was_early = is_rolling(self.now());
        let mut after = self.run.input(RELEASE).inspect()?;
        self.close_messages()?;
        let release_tick = after.tick();
        for _ in 0..self.run.ticks_in(STRIKE_TIMEOUT_SECONDS) {
            if is_rolling(&after) {
                let seconds = (after.tick() - release_tick) as f64 / f64::from(after.tick_rate());
                let delay_seconds = (!was_early).then_some(seconds);
                return Ok(Some(Strike {
                    before,
                    after,
                    delay_seconds,
                }));
            }
            after = self.tick()?;
        }
        Ok(None)
    }

    /// Like [`shoot`](Self::shoot), where no shot is a failure.
    pub fn require_shot(&mut self, target: Vector, hold_seconds: f64) -> Result<Strike, Objection> {
        let strike = self.shoot(target, hold_seconds)?;
        strike.ok_or_else(|| self.explain_no_shot())
    }

    /// Plays a shot from `CUE_START` towards the top cushion.
    pub fn launch(&mut self, hold_seconds: f64) -> Result<Strike, Objection> {
        let strike = self.require_shot(CUE_START + at(300.0, 0.0), hold_seconds)?;
        // A game may set the velocity at once, and hold the ball still while its cue comes forward.
        for _ in 0..self.run.ticks_in(STRIKE_TIMEOUT_SECONDS) {
            let cue = self.now().require_ball(Ball::Cue, CUE_START)?;
            if (cue.center() - CUE_START).length() > 0.01 {
                break;
            } else if cue.velocity.length() < MIN_LAUNCH_SPEED {
                self.run
                    .queue_edit(&cue, cue.center(), at(MIN_LAUNCH_SPEED, 0.0));
            }
            self.tick()?;
        }
        Ok(strike)
    }

    /// Clicks in the D, and returns whether that put the cue ball down there.
    pub fn try_placing(&mut self) -> Result<bool, Objection> {
        let position = at(600.0, -120.0);
        self.aim(position).input(PRESS).skip(1).input(RELEASE);
        let cue = self.wait(0.5)?.entity(Ball::Cue.name());
        Ok(cue.is_some_and(|cue| {
            cue.velocity == Vector::ZERO && (cue.center() - position).length() < 10.0
        }))
    }

    pub fn explain_no_shot(&self) -> Objection {
        let evidence = self.now().fail(
            "Holding the left button and letting go plays a shot.",
            "The button was held and let go, but the cue ball did not roll.",
        );
        let cause = "`mouse_released` gives it no velocity, `step` does not call `physics::advance`, \
            or the state stays at `PlacingCueBall`. If you have added a title screen, that is the \
            likely cause: show it only `if frame.allows_extras()`.";
        evidence.because(cause).into()
    }

    /// Stops every ball, and waits until the shot has been judged.
    pub fn finish_shot(&mut self) -> Result<Snapshot, Objection> {
        // The first speed is below any `STOP_SPEED`, so the game's own friction ends the shot.
        for speed in [1.0, 0.0] {
            for (_, ball) in self.now().list_balls() {
                if ball.velocity != Vector::ZERO {
                    self.run.queue_edit(&ball, ball.center(), at(speed, 0.0));
                }
            }
            self.tick()?;
        }
        self.wait(JUDGING_SECONDS)
    }
}
