//! How a Block Breaker is started, steered and served.

use breakout_framework::engine::{Input, Replay, TimedInput};
use breakout_framework::{Key, MouseButton};
use breakout_harness::ball_game::{BALL, BallRun, Controls, PADDLE, StartInput};
use breakout_harness::{Evidence, Examiner, Objection, Run, Snapshot, Vector};

/// The name of the score in the state.
pub const SCORE: &str = "score";
/// The name of the number of lives.
pub const LIVES: &str = "lives";
/// The name of the level's number.
pub const LEVEL: &str = "level";

/// Pixels a tick on each axis, on level 1.
pub const SPEED: f64 = 2.0;

/// The handout's pause of three seconds, and a margin for a game that counts it in ticks.
pub const PAUSE_SECONDS: f64 = 3.25;

/// The handout's second for a glide, a fade or a slide, with the same margin.
pub const ANIMATION_SECONDS: f64 = 1.25;

/// The most pixels between a waiting ball and the paddle.
const MAX_REST_GAP: f64 = 10.0;

/// Block Breaker's units and inputs.
pub static CONTROLS: Controls = Controls {
    get_field: Snapshot::bounds,
    to_window: |_, area| Some(area),
    pixel_size: 1.0,
    unit_name: "pixels",
    start_inputs: &[
        StartInput::Click,
        StartInput::Wait(0.3),
        StartInput::Click,
        StartInput::Wait(PAUSE_SECONDS),
        StartInput::Click,
        StartInput::Key(Key::Space),
        StartInput::Key(Key::Enter),
        StartInput::Click,
        StartInput::ClickGrid,
    ],
    steer: |run, _, x| queue_pointer(run, x),
    // The ball must turn while some of it is in sight.
    get_wall_tolerance: |ball| (ball.bounds.width - 3.0).max(ball.bounds.width / 2.0),
    explain_no_flight,
};

/// Starts a game, and serves.
pub fn start_game<'a>(examiner: &'a mut Examiner) -> Result<BallRun<'a>, Objection> {
    BallRun::start(examiner, &CONTROLS)
}

/// Starts a game with `--name value`, and serves.
pub fn start_with_option<'a>(
    examiner: &'a mut Examiner,
    name: &str,
    value: &str,
) -> Result<BallRun<'a>, Objection> {
    let setup = examiner.setup().with_option(name, value);
    BallRun::start_with(examiner, &CONTROLS, &setup)
}

/// Starts a game and gets past any title screen. It serves only if there is no other way past.
pub fn open_game<'a>(examiner: &'a mut Examiner) -> Result<BallRun<'a>, Objection> {
    let opening =
        examiner.once(|examiner| Ok(cut_before_serve(start_game(examiner)?.now().replay())));
    let mut game = BallRun::new(examiner.start()?, &CONTROLS);
    match opening.as_deref() {
        Ok(Some(replay)) => drop(game.run.queue_replay(replay, |_| false).inspect()?),
        // A ball that sets off with no click must be known to fly, so that it can be parked.
        Ok(None) => drop(game.try_serve()?),
        // The ball never flies, but the rest of the game may be behind a title all the same.
        Err(_) => drop(
            game.run
                .tap(Key::Space)
                .skip(1)
                .tap(Key::Enter)
                .skip(1)
                .click()
                .inspect()?,
        ),
    }
    if !game.advance()?.lists(PADDLE) {
        game.try_serve()?;
    }
    game.update_layout();
    Ok(game)
}

/// The part of `replay` before the click that served, if a click did.
fn cut_before_serve(mut replay: Replay) -> Option<Replay> {
    let is_press =
        |timed: &TimedInput| matches!(timed.input, Input::MouseDown(_) | Input::KeyDown(_));
    let click_index = (replay.inputs.iter().rposition(is_press))
        .filter(|&index| matches!(replay.inputs[index].input, Input::MouseDown(_)))?;
    replay.end = replay.inputs[click_index].tick;
    replay.inputs.truncate(click_index);
    Some(replay)
}

/// Queues a move of the pointer to `x`. It stays well above the paddle, in case the game draws it.
pub fn queue_pointer(run: &mut Run, x: f64) {
    let window = run.now().bounds();
    run.move_mouse(
        x.clamp(0.0, window.width - 1.0),
        (0.6 * window.height).round(),
    );
}

/// Clicks with the left button, which is held for one tick.
pub fn click(game: &mut BallRun) -> Result<Snapshot, Objection> {
    game.queue_dismissal();
    let run = game.run.input(Input::MouseDown(MouseButton::Left)).skip(1);
    run.input(Input::MouseUp(MouseButton::Left)).inspect()
}

/// Lets `seconds` pass. A ball that has been served is held in the open meanwhile.
pub fn wait_parked(game: &mut BallRun, seconds: f64) -> Result<Snapshot, Objection> {
    game.queue_dismissal();
    for _ in 0..game.run.ticks_in(seconds) {
        game.queue_parked_tick();
    }
    game.run.inspect()
}

/// Whether the ball lies on the paddle's top.
pub fn is_on_paddle(snapshot: &Snapshot) -> bool {
    (snapshot.entity(BALL).zip(snapshot.entity(PADDLE))).is_some_and(|(ball, paddle)| {
        let gap = paddle.bounds.y - ball.bounds.bottom();
        (ball.center().x - paddle.center().x).abs() <= paddle.bounds.width / 2.0 + 0.01
            && (-ball.bounds.height / 2.0..=MAX_REST_GAP).contains(&gap)
    })
}

/// Whether two speeds are the same, but for rounding.
pub fn is_same_speed(a: f64, b: f64) -> bool {
    (a - b).abs() < 0.011
}

/// Whether two velocities are the same, but for rounding.
pub fn is_same_velocity(a: Vector, b: Vector) -> bool {
    is_same_speed(a.x, b.x) && is_same_speed(a.y, b.y)
}

/// `number` with two decimals at most, for a message.
pub fn round_number(number: f64) -> f64 {
    (number * 100.0).round() / 100.0 + 0.0
}

/// A sentence that says how the velocity changed at `location`.
pub fn describe_turn(location: &str, before: Vector, after: Vector) -> String {
    let [old_dx, old_dy, dx, dy] = [before.x, before.y, after.x, after.y].map(round_number);
    format!("{location}, (dx, dy) went from ({old_dx}, {old_dy}) to ({dx}, {dy}).")
}

/// Evidence from `snapshot`, with a ring round its entity of `kind`.
pub fn fail_at(
    snapshot: &Snapshot,
    kind: &'static str,
    expected: impl Into<String>,
    happened: impl Into<String>,
) -> Evidence {
    let evidence = snapshot.fail(expected, happened);
    match snapshot.entity(kind) {
        Some(entity) => evidence.mark(entity.bounds, kind),
        None => evidence,
    }
}

fn explain_no_flight(snapshot: &Snapshot) -> Evidence {
    let happened =
        "The ball never set off, even after Space, Enter and clicks all over the window.";
    fail_at(snapshot, BALL, "A click sends the ball up from the paddle.", happened).because(
        "If you have a title screen or a menu, it waits for some other input: show it only if `frame.allows_extras()`. \
         Otherwise `mouse_pressed` does not start the ball, or `step` does not move it.",
    )
}
