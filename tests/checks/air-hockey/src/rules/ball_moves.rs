//! `ball-moves`: a ball can be seen, sets off by itself, and flies straight.

use super::{field, id};
use crate::game::{Game, explain_no_flight, list_halves};
use breakout_framework::engine::{DrawCommand, Drawing};
use breakout_harness::ball_game::BALL;
use breakout_harness::drawing::paint_moved;
use breakout_harness::{Check, Examiner, Objection, Side, Vector, Verdict};

pub const SETS_OFF: Check = Check::new(
    id::BALL_MOVES,
    "A ball sets off by itself, across and up or down",
    check_sets_off,
)
.requires(&[field::BOUNDS]);

pub const KEEPS_COURSE: Check = Check::new(
    id::BALL_MOVES,
    "The ball goes straight until it meets something",
    |examiner| check_course(&mut Game::start(examiner)?),
)
.requires(&[SETS_OFF, field::BOUNDS]);

pub const VISIBLE: Check = Check::new(
    id::BALL_MOVES,
    "The ball is drawn where it is listed",
    |examiner| check_visible(&mut Game::start(examiner)?),
)
.requires(&[SETS_OFF, field::PICTURE]);

/// One good launch is enough here. A zero in some launches is the failure of `random-start`.
const LAUNCH_COUNT: usize = 16;

/// It allows for positions that are rounded to whole pixels.
const MAX_DEVIATION_DEGREES: f64 = 15.0;

/// The velocity itself is not rounded on the way, so it must keep its direction.
const MAX_TURN_DEGREES: f64 = 0.5;

/// Solid paint that sticks out all round by this share of the ball's size, and by so many pixels,
/// is no outline.
const MAX_OUTLINE_SHARE: f64 = 0.3;
const MAX_OUTLINE_WIDTH: f64 = 4.0;

fn check_sets_off(examiner: &mut Examiner) -> Verdict {
    let mut try_launch = || -> Verdict {
        let setup = examiner.setup();
        let mut game = Game::launch(examiner, &setup)?;
        let start = game.read_ball_start(None)?.ball;
        if game.wait_for_ball_change(Some(start))?.is_none() {
            return Err(explain_no_flight(game.now()).into());
        }
        let tick_count = game.ball_run.run.ticks_in(0.25);
        let path: Vec<_> = game
            .ball_run
            .run
            .watch(tick_count)?
            .iter()
            .filter_map(|it| it.entity(BALL))
            .collect();
        let has_moved = |get: fn(Vector) -> f64| {
            path.iter()
                .any(|ball| get(ball.center()) != get(path[0].center()))
        };
        if has_moved(|center| center.x) && has_moved(|center| center.y) {
            return Ok(());
        }
        let evidence = game.now().fail(
            "The ball moves both across and up or down.",
            "It keeps its `x` or its `y`.",
        );
        Err(evidence
            .because("It has a `dx` or `dy` of 0, or `step` does not add both.")
            .into())
    };
    let first = try_launch();
    let is_failed = matches!(first, Err(Objection::Failed(_)));
    if is_failed && (1..LAUNCH_COUNT).any(|_| try_launch().is_ok()) {
        Ok(())
    } else {
        first
    }
}

pub fn check_course(game: &mut Game) -> Verdict {
    game.wait_for_flight()?;
    let game = &mut game.ball_run;
    let (area, step) = (game.layout.open_area, game.step());
    let tick_count =
        ((area.width / step.x).min(area.height / step.y) / 3.0).clamp(1.0, 30.0) as usize;
    for (x, y) in [(1.0, 1.0), (-1.0, 1.0), (1.0, -1.0), (-1.0, -1.0)] {
        let velocity = game.velocity_towards(Vector::new(x, y));
        let start =
            Vector::from(area.center()) - velocity * (game.step_scale * tick_count as f64 / 2.0);
        game.run.begin_scenario();
        game.place_ball(start, velocity)?;
        let velocity = game.ball()?.velocity;
        game.run.skip(tick_count).inspect()?;
        let ball = game.ball()?;
        let displacement = ball.center() - start;
        if displacement == Vector::ZERO
            || displacement.degrees_to(velocity) > MAX_DEVIATION_DEGREES
            || ball.velocity.degrees_to(velocity) > MAX_TURN_DEGREES
        {
            let happened = format!(
                "With a velocity of ({:.1}, {:.1}) it moved by ({:.1}, {:.1}) in {tick_count} ticks.",
                velocity.x, velocity.y, displacement.x, displacement.y
            );
            let evidence = game
                .now()
                .fail("The ball goes straight until it meets something.", happened)
                .mark(ball.bounds, "ball");
            return Err(evidence
                .because(
                    "`step` must add `dx` to `x` and `dy` to `y`, and change neither in the open.",
                )
                .into());
        }
    }
    for half in list_halves(game.now()) {
        // The paddle moves during the probes, so they keep clear of its whole column.
        game.layout.open_area = half.grown(-game.ball()?.bounds.width - 2.0 * step.length());
        let verdict = if game.layout.open_area.is_empty() {
            Ok(())
        } else {
            game.check_open_area()
        };
        game.layout.open_area = area;
        verdict?;
    }
    Ok(())
}

pub fn check_visible(game: &mut Game) -> Verdict {
    // A ball may be hidden while it waits. One that never flies is the failure of `SETS_OFF`.
    game.wait_for_flight().ok();
    if game
        .ball_run
        .wait_for_appearance(|game| game.now().entity(BALL))?
        .is_none()
    {
        let evidence = game.now().fail(
            "The ball can be seen where `inspect` lists it.",
            "No ball can be seen there.",
        );
        let cause =
            "It is not painted, is painted somewhere else, or is painted before the picture.";
        return Err(evidence
            .mark(game.ball_run.ball()?.bounds, "ball")
            .because(cause)
            .into());
    }
    game.retry(|game| {
        let ball = game.ball_run.ball()?;
        let [shown, moved] = paint_moved(
            &mut game.ball_run.run,
            &ball,
            Vector::new(0.0, ball.bounds.height),
        )?;
        let limit = ball
            .bounds
            .grown((MAX_OUTLINE_SHARE * ball.bounds.height).max(MAX_OUTLINE_WIDTH));
        let is_too_big = |command: &DrawCommand| {
            matches!(command.drawing.base(), Drawing::Fill(_))
                && command.color.alpha == u8::MAX
                && Side::ALL
                    .iter()
                    .all(|side| side.of(&command.drawing.bounds()) > side.of(&limit))
                && !moved.commands().contains(command)
        };
        if !shown.commands().iter().any(is_too_big) {
            return Ok(());
        }
        let evidence = shown.fail(
            "The ball's bounds hold the whole ball.",
            "It is drawn much bigger than its bounds.",
        );
        Err(evidence
            .mark(ball.bounds, "bounds")
            .because("Its width is used as its radius, or its bounds are those of its core.")
            .into())
    })
}
