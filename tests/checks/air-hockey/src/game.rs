//! A run of Air Hockey, in which the ball is parked in the open between scenarios.

use breakout_framework::engine::{Action, Input, Setup};
use breakout_framework::{Key, Rectangle2D};
use breakout_harness::ball_game::{BALL, BallRun, Controls, Layout, PADDLE, StartInput};
use breakout_harness::{Entity, Evidence, Examiner, Objection, Side, Snapshot, Vector, Verdict};

pub const FIELD: &str = "field";
pub const GOAL: &str = "goal";

/// The two ends, in the order of the scores that they raise.
//= [Side::{{ my_end|title }}, Side::{{ your_end|title }}]
pub const ENDS: [Side; 2] = [Side::Left, Side::Right];
pub const SCORE_LABELS: [&str; 2] = ["My Score", "Your Score"]; //= {{ score_word }}

pub const GOALS_TO_WIN: i64 = 10; //= {{ goals_to_win }}

/// The handout's three seconds, and a margin for counting them in ticks.
pub const TIMEOUT_SECONDS: f64 = 3.25;

/// How many pixels before an edge the ball and the paddle may turn.
pub const MAX_EDGE_INSET: f64 = 40.0;

/// The time between scenarios. A real ball takes longer to come back, so a game may have a cooldown.
pub const PAUSE_SECONDS: f64 = 0.5;

/// A placed ball moves at least so many pixels a tick on each axis, however slow its start was.
const MIN_STEP: f64 = 1.5;

/// The most message boxes that are closed with no tick between.
const MAX_MESSAGE_CHAIN: usize = 4;

/// For the left and right edges, where the whole ball is outside after its width.
pub static END_CONTROLS: Controls = Controls {
    get_field,
    to_window: |_, area| Some(area),
    pixel_size: 1.0,
    unit_name: "pixels",
    start_inputs: &[StartInput::Wait(TIMEOUT_SECONDS)],
    steer: |_, _, _| {},
    get_wall_tolerance: |ball| ball.bounds.width - 1.0,
    explain_no_flight,
};

/// For the top and the bottom.
pub static CONTROLS: Controls = Controls {
    get_wall_tolerance: |ball| ball.bounds.height - 1.0,
    ..END_CONTROLS
};

/// Acts on a started game, and judges the result.
pub type Scenario = fn(&mut Game) -> Verdict;

/// My score and yours.
pub type Scores = [i64; 2];

pub struct Game<'a> {
    pub ball_run: BallRun<'a>,
    /// A snapshot of each message box that has been closed.
    pub messages: Vec<Snapshot>,
    is_speed_measured: bool,
}

impl<'a> Game<'a> {
    /// Starts a game with a fresh seed, ready for a scenario.
    pub fn start(examiner: &'a mut Examiner) -> Result<Game<'a>, Objection> {
        let setup = examiner.setup();
        let mut game = Game::launch(examiner, &setup)?;
        game.prepare().map(|()| game)
    }

    /// Starts a game, and lets no tick pass.
    pub fn launch(examiner: &'a mut Examiner, setup: &Setup) -> Result<Game<'a>, Objection> {
        let mut game = Game {
            ball_run: BallRun::new(examiner.start_with(setup)?, &CONTROLS),
            messages: Vec::new(),
            is_speed_measured: false,
        };
        game.close_messages().map(|()| game)
    }

    pub fn now(&self) -> &Snapshot {
        self.ball_run.now()
    }

    /// Takes the speed and the layout from a game that has just started or restarted.
    pub fn prepare(&mut self) -> Verdict {
        for _ in 0..self.ball_run.run.ticks_in(2.0 * TIMEOUT_SECONDS) {
            let previous = self.now().entity(BALL);
            self.tick()?;
            // A ball on its way into a goal may be in a state of its own, which an edit would corrupt.
            let inner_area = get_inner_area(self.now());
            let is_ready = |ball: Entity| {
                let is_leaving = |end: &Side| {
                    end.of(&ball.bounds) > end.of(&inner_area)
                        && ball.velocity.dot(end.outward()) > 0.0
                };
                ball.velocity != Vector::ZERO
                    && (previous == Some(ball) || !ENDS.iter().any(is_leaving))
            };
            if self.now().entity(BALL).is_some_and(is_ready) {
                break;
            }
        }
        let (field, reach) = (
            self.now().require_entity(FIELD)?.bounds,
            get_inner_area(self.now()),
        );
        let [left, right] = list_halves(self.now());
        let open_area = if left.width >= right.width {
            left
        } else {
            right
        };
        self.ball_run.layout = Layout {
            field,
            play_area: reach,
            reach,
            open_area,
        };
        if let Some(Entity { velocity, .. }) = self.now().entity(BALL) {
            self.ball_run.heading = Vector::new(
                velocity.x.abs().max(MIN_STEP),
                velocity.y.abs().max(MIN_STEP),
            );
            (self.ball_run.step_scale, self.is_speed_measured) = (1.0, false);
        }
        Ok(())
    }

    /// Lets a tick pass, and closes the message boxes that it opens.
    pub fn tick(&mut self) -> Verdict {
        self.ball_run.run.tick()?;
        self.close_messages()
    }

    /// Closes the open message box, and each that this opens.
    pub fn close_messages(&mut self) -> Verdict {
        for _ in 0..MAX_MESSAGE_CHAIN {
            if self.now().message().is_none() {
                break;
            }
            self.close_message()?;
        }
        Ok(())
    }

    pub fn close_message(&mut self) -> Verdict {
        self.messages.push(self.now().clone());
        self.ball_run.run.tap(Key::Escape).inspect().map(drop)
    }

    /// Whether the open message box says what an earlier one in the middle of a game did.
    pub fn is_routine_message(&self) -> bool {
        let words = list_words(self.now());
        self.messages
            .iter()
            .any(|earlier| list_words(earlier) == words)
    }

    /// Resizes the window. A message box that this opens stays open.
    pub fn resize(&mut self, (width, height): (u32, u32)) -> Result<Snapshot, Objection> {
        self.ball_run
            .run
            .input(Input::Resize { width, height })
            .inspect()
    }

    /// Queues `seconds` of ticks with the ball parked.
    pub fn queue_parked(&mut self, seconds: f64) {
        for _ in 0..self.ball_run.run.ticks_in(seconds) {
            self.ball_run.queue_parked_tick();
        }
    }

    /// Lets `seconds` pass with the ball parked, and then closes any message box.
    pub fn park(&mut self, seconds: f64) -> Verdict {
        self.queue_parked(seconds);
        self.ball_run.run.inspect()?;
        self.close_messages()
    }

    /// Parks the ball until the game moves it, and returns it. It may rest in a goal, and then wait.
    pub fn wait_for_flight(&mut self) -> Result<Entity, Objection> {
        self.wait_for_flight_within(2.0 * TIMEOUT_SECONDS)
    }

    pub fn wait_for_flight_within(&mut self, timeout_seconds: f64) -> Result<Entity, Objection> {
        let start_tick = self.now().tick();
        for _ in 0..(timeout_seconds / PAUSE_SECONDS).ceil() as usize {
            self.queue_parked(PAUSE_SECONDS);
            let snapshots = self.ball_run.run.queue(Action::Inspect).watch(2)?;
            self.close_messages()?;
            let balls: Vec<Entity> = snapshots.iter().filter_map(|it| it.entity(BALL)).collect();
            let [first, second, third] = balls[..] else {
                continue;
            };
            if first.center() == second.center() || second.center() == third.center() {
                continue;
            }
            if !third.has_velocity {
                return Err(self.now().report_state_error(
                    "The ball moves, but `inspect` gives it no velocity. Call `set_velocity` on the result of `add_entity`.",
                ));
            }
            if !std::mem::replace(&mut self.is_speed_measured, true) {
                let Vector { x, y } = self.ball_run.heading;
                let scale = (third.center() - second.center()).length() / x.hypot(y);
                self.ball_run.heading =
                    Vector::new(x.max(MIN_STEP / scale), y.max(MIN_STEP / scale));
                self.ball_run.step_scale = scale;
            }
            return Ok(third);
        }
        self.ball_run.ball()?;
        Err(explain_no_flight(self.now()).since(start_tick).into())
    }

    /// Repeats `scenario` for three seconds until it passes, since a drawing may flash or fade in.
    pub fn retry(&mut self, scenario: Scenario) -> Verdict {
        let mut verdict = scenario(self);
        // The pauses differ, so that they cannot fall in with a blink.
        for seconds in [0.35, 0.6, 0.9, 1.4] {
            if let Err(Objection::Failed(_)) = verdict {
                verdict = self.park(seconds).and_then(|()| scenario(self));
            }
        }
        verdict
    }
}

/// The listed field, or else the window.
pub fn get_field(snapshot: &Snapshot) -> Rectangle2D {
    snapshot
        .entity(FIELD)
        .map_or(snapshot.bounds(), |field| field.bounds)
}

/// The part of the field in which no edge or goal may turn the ball.
pub fn get_inner_area(snapshot: &Snapshot) -> Rectangle2D {
    let field = get_field(snapshot);
    let inset =
        (snapshot.entities(GOAL)).fold(MAX_EDGE_INSET, |inset, goal| inset.max(goal.bounds.width));
    let inset = inset.min(field.width / 4.0);
    Rectangle2D {
        x: field.x + inset,
        width: field.width - 2.0 * inset,
        ..field.grown(-MAX_EDGE_INSET)
    }
}

/// The inner area to the left of the paddle, and to its right.
pub fn list_halves(snapshot: &Snapshot) -> [Rectangle2D; 2] {
    let area = get_inner_area(snapshot);
    let paddle = snapshot
        .entity(PADDLE)
        .map(|paddle| paddle.bounds)
        .filter(|it| area.x < it.x && it.right() < area.right());
    let (left, right) = paddle.map_or((area.center().x, area.center().x), |it| (it.x, it.right()));
    [
        Rectangle2D {
            width: left - area.x,
            ..area
        },
        Rectangle2D {
            x: right,
            width: area.right() - right,
            ..area
        },
    ]
}

/// The left goal and the right one.
pub fn get_goals(snapshot: &Snapshot) -> Result<[Rectangle2D; 2], Objection> {
    snapshot.require_entity(GOAL)?;
    let mut goals: Vec<_> = snapshot.entities(GOAL).map(|goal| goal.bounds).collect();
    goals.sort_by(|a, b| a.x.total_cmp(&b.x));
    if ENDS[0] == Side::Right {
        goals.reverse();
    }
    goals.try_into().map_err(|goals: Vec<_>| {
        snapshot
            .fail(
                "There is a goal at each end.",
                format!("The number of goals is {}.", goals.len()),
            )
            .into()
    })
}

pub fn get_scores(snapshot: &Snapshot) -> Result<Scores, Objection> {
    Ok([
        snapshot.require_value("my_score")? as i64,
        snapshot.require_value("your_score")? as i64,
    ])
}

pub fn explain_no_flight(snapshot: &Snapshot) -> Evidence {
    let evidence = snapshot.fail(
        "A ball sets off by itself within three seconds, with no key or click.",
        "The ball stands still.",
    );
    evidence.because(
        "It is not moved in `step`, or it waits too long. If it waits for a title screen or a key, put that behind `if frame.allows_extras()`.",
    )
}

/// The words of the open message box, in lower case and without its numbers.
pub fn list_words(snapshot: &Snapshot) -> Vec<String> {
    let words = snapshot
        .message()
        .unwrap_or_default()
        .split(|letter: char| !letter.is_alphabetic());
    words
        .filter(|word| !word.is_empty())
        .map(str::to_lowercase)
        .collect()
}
