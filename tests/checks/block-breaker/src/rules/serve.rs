//! `serve`: the ball rests on the paddle until a click serves it.

use super::start::{BALL_SETS_OFF, NOT_OVER_AT_START};
use super::{id, paddle};
use crate::game::{
    click, describe_turn, fail_at, is_on_paddle, is_same_velocity, open_game, queue_pointer,
    start_game,
};
use crate::scenarios::flight::require_waiting;
use breakout_harness::ball_game::{BALL, BallRun};
use breakout_harness::{Check, Examiner, Snapshot, Vector, Verdict};

/// How long a served ball may take to leave the paddle.
const SERVE_SECONDS: f64 = 0.5;

/// It goes along with the paddle, and then up.
pub const WAITS_FOR_CLICK: Check = Check::new(
    id::SERVE,
    "The ball rests on the paddle until a click sends it up",
    check_serve,
)
.requires(&[NOT_OVER_AT_START, paddle::STARTS_AT_CENTER]);

/// It is drawn where the model has it, waiting and flying.
pub const VISIBLE: Check = Check::new(id::SERVE, "The ball can be seen", |examiner| {
    require_visible(&mut open_game(examiner)?)?;
    require_visible(&mut start_game(examiner)?)
})
.requires(&[BALL_SETS_OFF, NOT_OVER_AT_START]);

/// Neither a click nor a move of the pointer disturbs a flying ball.
pub const IGNORES_MOUSE: Check = Check::new(
    id::SERVE,
    "The mouse does nothing to a ball in flight",
    check_mouse_in_flight,
)
.requires(&[BALL_SETS_OFF]);

fn check_serve(examiner: &mut Examiner) -> Verdict {
    let mut game = open_game(examiner)?;
    let (expected, cause) = (
        "Until a click, the ball rests on the paddle.",
        "It must stand still while the state is `Serving`, and be put back on the paddle whenever that moves.",
    );
    game.ball()?;
    if game.step_scale > 0.0 {
        return Err(fail_at(game.now(), BALL, expected, "The ball set off without waiting on the paddle for a click.")
            .because("`step` moves it while the state is `Serving`, or something other than `mouse_pressed` serves it.")
            .into());
    }
    if !is_on_paddle(game.now()) {
        let happened = "The game has just begun, and the ball is not on the paddle.";
        let cause = "`rest_on` should put the ball's bottom at the paddle's `y`, \
                     and its middle over the paddle.";
        return Err(fail_at(game.now(), BALL, expected, happened)
            .because(cause)
            .into());
    }
    require_waiting(&mut game, expected, cause)?;
    let ball = game.ball()?;
    game.run.begin_scenario();
    click(&mut game)?;
    let get_rise = |snapshot: &Snapshot| {
        snapshot
            .entity(BALL)
            .map_or(0.0, |now| ball.bounds.y - now.bounds.y)
    };
    let timeout_ticks = game.run.ticks_in(SERVE_SECONDS).max(20);
    let (happened, cause) = match game.run.wait_until(timeout_ticks, |snapshot| {
        get_rise(snapshot).abs() > ball.bounds.height / 2.0
    })? {
        Some(snapshot) if get_rise(&snapshot) > 0.0 => return Ok(()),
        Some(_) => ("The ball went down.", "Up is a negative `dy`."),
        None => (
            "There was a click, but the ball did not rise.",
            "`mouse_pressed` does not start it, or its `dy` is 0.",
        ),
    };
    Err(fail_at(
        game.now(),
        BALL,
        "A click sends the ball up from the paddle.",
        happened,
    )
    .because(cause)
    .into())
}

/// Requires the ball to be drawn.
pub fn require_visible(game: &mut BallRun) -> Verdict {
    game.ball()?;
    if game
        .wait_for_appearance(|game| game.now().entity(BALL))?
        .is_some()
    {
        return Ok(());
    }
    Err(fail_at(game.now(), BALL, "The ball can be seen, where the model has it.", "Nothing shows it.")
        .because("It is not painted, is painted somewhere else or under something, or has the background's colour.")
        .into())
}

/// Compares two copies of one flight, of which one has the input.
fn check_mouse_in_flight(examiner: &mut Examiner) -> Verdict {
    let mut game = start_game(examiner)?;
    let area = game.layout.open_area;
    for (direction, is_click) in [
        (Vector::new(1.0, 1.0), true),
        (Vector::new(-1.0, -1.0), true),
        (Vector::new(-1.0, 1.0), false),
    ] {
        game.run.begin_scenario();
        let start = game.place_ball(area.center().into(), game.velocity_towards(direction))?;
        let undisturbed = game.run.skip(3).inspect()?.require_entity(BALL)?;
        game.run.rewind(&start)?;
        let (input, handler) = if is_click {
            click(&mut game)?;
            ("At a click", "mouse_pressed")
        } else {
            queue_pointer(&mut game.run, area.x + 0.2 * area.width);
            game.run.skip(1);
            ("At a move of the mouse", "mouse_moved")
        };
        let snapshot = game.run.skip(2).inspect()?;
        let ball = game.ball()?;
        let happened = if !is_same_velocity(ball.velocity, undisturbed.velocity) {
            describe_turn(input, undisturbed.velocity, ball.velocity)
        } else if (ball.center() - undisturbed.center()).length() > 0.01 {
            format!("{input}, the ball left its path.")
        } else {
            continue;
        };
        return Err(fail_at(
            &snapshot,
            BALL,
            "The mouse does nothing to a ball in flight.",
            happened,
        )
        .because(format!(
            "`{handler}` must ask whether the state is `Serving`."
        ))
        .into());
    }
    Ok(())
}
