//! `serve`: the ball waits until a click sends it upwards, and is seen in flight.

use super::{board, id};
use crate::game::{
    CLICK_SENDS_THE_BALL, open_level, queue_click, serve, start_game, study_startup,
};
use crate::grid::find_grid;
use crate::level::{FIELD, Level};
use crate::visibility::check_ball_drawing;
use breakout_harness::ball_game::BALL;

use breakout_harness::{Check, Examiner, Snapshot, Vector, Verdict};

pub const BALL_WAITS: Check = define_check!(
    id::SERVE,
    "The ball waits while nobody clicks",
    |examiner| study_startup(examiner)?.wait_verdict.clone()
)
.waived_by(&[board::LEVEL_IS_LOADED]);

pub const BALL_FLIES: Check =
    define_check!(id::SERVE, "Clicks set the ball in flight", check_flight)
        .requires(&[board::LEVEL_IS_LOADED]);

pub const CLICK_SERVES: Check =
    define_check!(id::SERVE, "One click sends the ball up", check_click)
        .waived_by(&[board::LEVEL_IS_LOADED])
        .requires(&[BALL_WAITS]);

pub const IGNORES_LATER_CLICKS: Check = define_check!(
    id::SERVE,
    "A click does nothing to a ball in flight",
    check_later_clicks
)
.requires(&[BALL_FLIES]);

pub const BALL_IS_DRAWN: Check = define_check!(
    id::SERVE,
    "The window shows the ball where the model has it",
    |examiner| {
        let grid = find_grid(examiner)?;
        check_ball_drawing(&mut start_game(examiner, &[Level::create_sparse()])?, grid)
    }
)
.waived_by(&[board::BLOCKS_ARE_DRAWN])
.requires(&[BALL_FLIES]);

fn check_flight(examiner: &mut Examiner) -> Verdict {
    let game = start_game(examiner, &[Level::create_sparse()])?;
    let ball = game.ball()?.bounds;
    if ball.width > 2.01 || ball.height > 1.01 {
        let happened = format!(
            "It is {:.1} windows wide and {:.1} high.",
            ball.width, ball.height
        );
        let evidence = game.now().fail(
            "The ball is at most as big as a cell, which is 2 x 1 windows.",
            happened,
        );
        return Err(evidence
            .because("The model measures in windows, not in pixels.")
            .mark(ball, "ball")
            .into());
    }
    Ok(())
}

fn check_click(examiner: &mut Examiner) -> Verdict {
    let setup = examiner.setup();
    let mut game = open_level(examiner, &setup, &[Level::create_sparse()])?;
    let start = game.ball()?;
    if start.bounds.y < 4.0 || !start.bounds.intersects(&FIELD) {
        let happened = format!(
            "It waits at ({:.1}, {:.1}).",
            start.bounds.x, start.bounds.y
        );
        let evidence = game
            .now()
            .fail("The ball waits below the blocks.", happened);
        return Err(evidence
            .because("`GameLogic::new` does not give it a position, in windows, near the paddle.")
            .mark(start.bounds, "ball")
            .into());
    }
    let measure_rise = |now: &Snapshot| {
        now.entity(BALL)
            .map_or(0.0, |ball| start.bounds.y - ball.bounds.y)
    };
    let timeout = game.run.ticks_in(2.0);
    let end = queue_click(&mut game.run)
        .wait_until(timeout, |now| !(-2.0..=1.0).contains(&measure_rise(now)))?;
    if end.is_some_and(|end| measure_rise(&end) > 0.0) {
        return Ok(());
    }
    // This has the better explanation for a ball that no click moves.
    let evidence = game.now().fail(
        CLICK_SENDS_THE_BALL,
        "After one click, the ball has not gone up by a row.",
    );
    serve(&mut game)?;
    Err(evidence.because("The velocity is tiny or points down, or `serve` needs more than one click. Up is a negative `dy`.").into())
}

/// Compares two copies of a run, of which one has a click.
fn check_later_clicks(examiner: &mut Examiner) -> Verdict {
    let mut game = start_game(examiner, &[Level::create_sparse()])?;
    for direction in [
        Vector::new(-1.0, -1.0),
        Vector::new(1.0, 1.0),
        Vector::new(-1.0, 1.0),
    ] {
        game.run.begin_scenario();
        let start = game.place_ball(Vector::new(8.0, 8.0), game.velocity_towards(direction))?;
        let expected = game.run.skip(10).inspect()?.require_entity(BALL)?;
        game.run.rewind(&start)?;
        queue_click(&mut game.run).skip(8).inspect()?;
        let actual = game.ball()?;
        if (actual.center() - expected.center()).length() > 0.05 {
            let happened =
                "After a second click, the ball is not where it would have been without it.";
            let evidence = game
                .now()
                .fail("A click does nothing to a ball in flight.", happened);
            return Err(evidence
                .because("`serve` does not test whether the ball is waiting.")
                .mark(actual.bounds, "ball")
                .mark(expected.bounds, "expected")
                .into());
        }
    }
    Ok(())
}
