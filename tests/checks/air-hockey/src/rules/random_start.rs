//! `random-start`: hundreds of starts, each valid, and not all alike.

use super::resize::{self, MIN_SIZE, resize_for_ball};
use super::{ball_moves, field, id};
use crate::ball_start::BallStart;
use crate::game::{Game, get_field};
use breakout_harness::ball_game::PADDLE;
use breakout_harness::{Check, Examiner, Objection, Side, Vector, Verdict};

pub const AT_LAUNCH: Check = Check::new(
    id::RANDOM_START,
    "Each launch gives the ball a valid random position and velocity",
    check_launches,
)
.requires(&[field::BOUNDS, ball_moves::SETS_OFF]);

pub const ON_RESIZE: Check = Check::new(
    id::RANDOM_START,
    "Each resize gives the ball a valid random position and velocity",
    check_resizes,
)
.waived_by(&[resize::RESTARTS, resize::STEPS_HOLD]);

/// How many starts are compared, and the share of them that may agree. Were there only two
/// choices, 54 of 60 would agree once in ten thousand million games.
const COMPARED_COUNT: usize = 60;
const MAX_ALIKE_SHARE: f64 = 0.9;

/// So that a failure's replay is short.
const RESIZES_PER_RUN: u32 = 50;

/// Pixels that a position may be out, by rounding.
const ROUNDING: f64 = 1.0;

/// The most that the paddle is taken to move in one tick.
const MAX_PADDLE_STEP: f64 = 12.0;

/// A smaller speed is zero, but for the rounding of a sine.
const MIN_SPEED: f64 = 1e-9;

fn check_launches(examiner: &mut Examiner) -> Verdict {
    let mut starts = Vec::new();
    for _ in 0..examiner.effort(200, 500) {
        let setup = examiner.setup();
        let mut game = Game::launch(examiner, &setup)?;
        let start = game.read_ball_start(None)?;
        starts.push(check_start(&mut game, start)?);
    }
    check_variety(&starts, "launches")
}

/// In the smallest window, where the paddle is hardest to miss.
fn check_resizes(examiner: &mut Examiner) -> Verdict {
    let mut starts = Vec::new();
    for _ in 0..examiner.effort(10, 24) {
        let mut game = Game::start(examiner)?;
        for index in 0..RESIZES_PER_RUN {
            game.ball_run.run.begin_scenario();
            // The width changes by much, so that a ball that avoids the paddle's old position fails.
            let start = resize_for_ball(
                &mut game,
                (MIN_SIZE.0 + 100 * (index % 2), MIN_SIZE.1 + index % 2),
            )?;
            if start.is_previous {
                return Err(game
                    .now()
                    .fail("A resize starts a new ball.", "The old ball flies on.")
                    .into());
            }
            starts.push(check_start(&mut game, start)?);
        }
    }
    // Only starts in one size of window can be compared.
    check_variety(
        &starts.into_iter().step_by(2).collect::<Vec<_>>(),
        "resizes",
    )
}

/// Requires a valid position and velocity. Returns `start` with the velocity that it sets off at.
pub fn check_start(game: &mut Game, mut start: BallStart) -> Result<BallStart, Objection> {
    let (snapshot, ball) = (&start.snapshot, start.ball.bounds);
    let tolerance = ROUNDING
        + if start.is_late {
            start.ball.velocity.length()
        } else {
            0.0
        };
    let field = get_field(snapshot);
    if let Some(side) = Side::ALL
        .iter()
        .find(|side| side.of(&ball) > side.of(&field) + tolerance)
    {
        let evidence = snapshot.fail(
            "A new ball is wholly inside the field.",
            format!("This one sticks out at the {side}."),
        );
        let cause = "Its `y` can be from the field's top to the field's bottom less the ball's size, and likewise its `x`.";
        return Err(evidence.mark(ball, "ball").because(cause).into());
    }
    if let Some(paddle) = snapshot.entity(PADDLE) {
        // Round shapes can be clear of each other though their bounds overlap, so both count as round.
        let (offset, bounds) = (start.ball.center() - paddle.center(), paddle.bounds);
        let travel = if start.is_late { MAX_PADDLE_STEP } else { 0.0 };
        let half_length = ((bounds.height - bounds.width) / 2.0 - travel).max(0.0);
        let distance = offset.x.hypot((offset.y.abs() - half_length).max(0.0));
        if distance + tolerance
            < (bounds.width.min(bounds.height) + ball.width.min(ball.height)) / 2.0
        {
            let evidence = snapshot.fail(
                "A new ball is clear of the paddle.",
                "This one starts on it.",
            );
            let cause = "Pick again while the two intersect, and do so after the paddle is in its new place.";
            return Err(evidence
                .mark(ball, "ball")
                .mark(bounds, "paddle")
                .because(cause)
                .into());
        }
    }
    start.ball.velocity = game.wait_for_velocity(&start.ball)?;
    let Vector { x, y } = start.ball.velocity;
    if let Some((name, _)) = [("dx", x), ("dy", y)]
        .iter()
        .find(|(_, speed)| speed.abs() < MIN_SPEED)
    {
        let evidence = game.now().fail(
            "A new ball's dx and dy are never zero.",
            format!("This ball's {name} is zero."),
        );
        return Err(evidence
            .mark(ball, "ball")
            .because("Pick a speed that is above zero, and then toss a coin for its sign.")
            .into());
    }
    Ok(start)
}

pub fn check_variety(starts: &[BallStart], occasions: &str) -> Verdict {
    /// Each measure is scaled so that values less than 1 apart are the same.
    type Measure = fn(&BallStart) -> Vector;
    let measures: [(&str, Measure); 5] = [
        ("x", |start| Vector::new(start.ball.center().x / 2.0, 0.0)),
        ("y", |start| Vector::new(0.0, start.ball.center().y / 2.0)),
        // A ball that is made in `step` may have moved once.
        ("x", |start| {
            Vector::new((start.ball.center() - start.ball.velocity).x / 2.0, 0.0)
        }),
        ("y", |start| {
            Vector::new(0.0, (start.ball.center() - start.ball.velocity).y / 2.0)
        }),
        ("velocity", |start| start.ball.velocity * 20.0),
    ];
    let starts = &starts[..starts.len().min(COMPARED_COUNT)];
    for (name, measure) in measures {
        for start in starts {
            let alike_count = starts
                .iter()
                .filter(|other| (measure(other) - measure(start)).length() < 1.0)
                .count();
            if alike_count as f64 >= MAX_ALIKE_SHARE * starts.len() as f64 {
                let happened = format!(
                    "It was the same in {alike_count} of {} {occasions}.",
                    starts.len()
                );
                let evidence = start
                    .snapshot
                    .fail(format!("A new ball's {name} is random."), happened)
                    .mark(start.ball.bounds, "ball");
                return Err(evidence
                    .because("Take it from `frame.random_between`, each time that a ball is made.")
                    .into());
            }
        }
    }
    Ok(())
}
