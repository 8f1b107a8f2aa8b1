//! How a Breakout is started and steered.

use crate::parameters::{LEFT_KEY, LIFE_COUNT, RIGHT_KEY};
use breakout_framework::engine::Setup;
use breakout_framework::{Key, Rectangle2D};
use breakout_harness::ball_game::{BALL, BallRun, Controls, PADDLE, StartInput};
use breakout_harness::{
    Action, Entity, Evidence, Examiner, Objection, Run, Side, Snapshot, Verdict,
};

/// How far past an edge the ball may be before it must turn, in pixels.
const WALL_TOLERANCE: f64 = 2.0;

/// A paddle that a held key has not moved for so many ticks has stopped.
const REST_TICK_COUNT: usize = 12;
const MAX_PUSH_TICK_COUNT: usize = 3_000;

/// Breakout's units and inputs.
pub static CONTROLS: Controls = Controls {
    get_field: Snapshot::bounds,
    to_window: |_, area| Some(area),
    pixel_size: 1.0,
    unit_name: "pixels",
    start_inputs: &[
        StartInput::Key(LEFT_KEY),
        StartInput::Key(RIGHT_KEY),
        StartInput::Key(Key::Space),
        StartInput::Key(Key::Enter),
        StartInput::Click,
        StartInput::Wait(5.5),
        StartInput::ClickGrid,
    ],
    steer,
    get_wall_tolerance: |ball| WALL_TOLERANCE.min(ball.bounds.width / 4.0),
    explain_no_flight,
};

/// Starts a game, and serves.
pub fn start_game<'a>(examiner: &'a mut Examiner) -> Result<BallRun<'a>, Objection> {
    BallRun::start(examiner, &CONTROLS)
}

/// Starts a game that may lose its last life, and serves. It gets no tick once it is over, as in
/// the window, because a correct `step` may take a life at every tick that the ball is lost.
pub fn start_losable_game<'a>(examiner: &'a mut Examiner) -> Result<BallRun<'a>, Objection> {
    if LIFE_COUNT.is_none() || start_game(examiner)?.now().is_over() {
        return start_game(examiner);
    }
    let setup = Setup {
        ignores_panics: true,
        ..examiner.setup()
    };
    let mut game = BallRun::new(examiner.start_unisolated(&setup)?, &CONTROLS);
    game.serve().map(|()| game)
}

/// Starts a game, and serves if its ball can fly yet.
pub fn start_unfinished_game<'a>(examiner: &'a mut Examiner) -> Result<BallRun<'a>, Objection> {
    let setup = examiner.setup();
    start_unfinished_game_with(examiner, &setup)
}

/// Tries `check` on a game as `init` leaves it. A title screen may come before the board, so if
/// that fails, it is tried again after the serve.
pub fn check_before_or_after_serve(
    examiner: &mut Examiner,
    check: impl Fn(&mut BallRun) -> Verdict,
) -> Verdict {
    let setup = examiner.setup();
    let mut game = BallRun::new(examiner.start_with(&setup)?, &CONTROLS);
    let is_listed = game.now().lists(PADDLE) && game.now().lists(BALL);
    match is_listed.then(|| check(&mut game)) {
        Some(Ok(())) => Ok(()),
        Some(Err(objection)) if is_serve_unwritten(examiner) => Err(objection),
        _ => check(&mut start_unfinished_game_with(examiner, &setup)?),
    }
}

fn start_unfinished_game_with<'a>(
    examiner: &'a mut Examiner,
    setup: &Setup,
) -> Result<BallRun<'a>, Objection> {
    let is_serve_unwritten = is_serve_unwritten(examiner);
    let mut game = BallRun::new(examiner.start_with(setup)?, &CONTROLS);
    if !is_serve_unwritten {
        game.try_serve()?;
    }
    Ok(game)
}

/// Whether a `todo!()` keeps the ball from flying, so that trying to serve would only waste time.
fn is_serve_unwritten(examiner: &mut Examiner) -> bool {
    let verdict = examiner.once(|examiner| start_game(examiner).map(drop));
    matches!(verdict, Err(Objection::Failed(evidence)) if !evidence.unwritten.is_empty())
}

/// The key that moves the paddle towards `side`.
pub fn get_key(side: Side) -> Key {
    if side == Side::Left {
        LEFT_KEY
    } else {
        RIGHT_KEY
    }
}

/// The name of that key, as in "the left arrow".
pub fn describe_key(side: Side) -> String {
    match get_key(side) {
        Key::Char(letter) => format!("{} key", letter.to_ascii_uppercase()),
        _ => format!("{side} arrow"),
    }
}

/// The paddle while one key is held.
pub struct Push {
    /// The side that the key points to.
    pub side: Side,
    /// The game before the key went down, and after each repeat and each tick.
    pub snapshots: Vec<Snapshot>,
    /// The paddle in each of those.
    pub paddles: Vec<Rectangle2D>,
}

impl Push {
    /// Each move of the paddle, as a distance towards `side`.
    pub fn list_moves(&self, side: Side) -> impl Iterator<Item = f64> {
        let moves = self
            .paddles
            .array_windows()
            .map(move |[from, to]| (to.center().x - from.center().x) * side.outward().x);
        moves.filter(|distance| distance.abs() > 1e-9)
    }

    /// Whether the paddle mostly went towards `side`. It may coast the other way first.
    pub fn goes_towards(&self, side: Side) -> bool {
        let vote: f64 = self.list_moves(side).map(f64::signum).sum();
        vote > 0.0 || self.list_moves(side).sum::<f64>() > self.paddles[0].width && vote == 0.0
    }
}

/// Holds the key for `side`, with the ball parked, until the paddle stops, leaves the window
/// or jumps across it.
pub fn push_paddle(game: &mut BallRun, side: Side) -> Result<Push, Objection> {
    let (key, window) = (get_key(side), game.now().bounds());
    game.run.begin_scenario();
    let mut push = Push {
        side,
        snapshots: vec![game.run.inspect()?],
        paddles: vec![game.paddle()?.bounds],
    };
    for _ in 0..MAX_PUSH_TICK_COUNT / REST_TICK_COUNT {
        game.queue_dismissal();
        for _ in 0..REST_TICK_COUNT {
            game.run.press(key).queue(Action::Inspect);
            game.queue_parked_tick().queue(Action::Inspect);
        }
        let first_index = push.paddles.len() - 1;
        for snapshot in game.run.send()? {
            push.paddles.push(snapshot.require_entity(PADDLE)?.bounds);
            push.snapshots.push(snapshot);
        }
        let batch = &push.paddles[first_index..];
        let has_turned_back = batch
            .array_windows()
            .any(|[from, to]| (to.x - from.x) * side.outward().x < 0.0)
            && first_index > 0;
        let is_outside =
            !batch[batch.len() - 1].intersects(&window) && batch[0].intersects(&window);
        if batch.iter().all(|paddle| paddle.x == batch[0].x)
            || is_outside
            || has_turned_back && push.goes_towards(side)
        {
            break;
        }
    }
    game.run.release(key);
    Ok(push)
}

fn steer(run: &mut Run, paddle: &Entity, x: f64) {
    let offset = x - paddle.center().x;
    for side in [Side::Left, Side::Right] {
        match offset * side.outward().x > paddle.bounds.width / 4.0 {
            true => run.press(get_key(side)),
            false => run.release(get_key(side)),
        };
    }
}

fn explain_no_flight(snapshot: &Snapshot) -> Evidence {
    let ball = snapshot.entity(BALL);
    let (happened, cause) = match ball {
        Some(ball) if !ball.bounds.intersects(&snapshot.bounds()) => (
            "The ball is outside the window.",
            "It starts outside, or its step length is far too great. `set_direction` takes the degrees first.",
        ),
        _ => (
            //= {{ key_names }} keys
            "The ball never set off, even after the arrow keys, Space, Enter and clicks all over the window.",
            "If you have a title screen or a menu, it waits for some other input: show it only if `frame.allows_extras()`. \
             Otherwise `step` does not move the ball, or its step length is 0.",
        ),
    };
    let evidence = snapshot
        .fail("The ball moves by itself, at an angle.", happened)
        .because(cause);
    ball.into_iter().fold(evidence, |evidence, ball| {
        evidence.mark(ball.bounds, "ball")
    })
}
