//! `paddle-bounce`: a hit by the paddle reverses the ball's `dx`.

use super::{ball_moves, id, paddle};
use crate::game::Game;
use breakout_harness::ball_game::{BallRun, PADDLE};
use breakout_harness::{Check, Entity, Objection, Side, Vector, Verdict};

pub const FACES_TURN: Check = Check::new(
    id::PADDLE_BOUNCE,
    "A hit on either face of the paddle reverses the ball's dx",
    |examiner| check_faces(&mut Game::start(examiner)?),
)
.requires(&[ball_moves::KEEPS_COURSE, paddle::TRAVELS]);

pub const MISS_PASSES: Check = Check::new(
    id::PADDLE_BOUNCE,
    "A ball that misses the paddle flies on",
    |examiner| check_misses(&mut Game::start(examiner)?),
)
.requires(&[ball_moves::KEEPS_COURSE, paddle::TRAVELS]);

/// Pixels a tick along the face, so that the ball stays level with it.
const FACE_DRIFT: f64 = 1.0;

/// How far from the face's middle the ball is aimed, as a share of the way to its end.
const OFFSET_SHARE: f64 = 0.6;

/// A miss is this many pixels clear of the paddle, for so many ticks.
const MISS_GAP: f64 = 15.0;
const MISS_TICK_COUNT: usize = 4;

/// How long the paddle may take to leave room for a miss.
const ROOM_TIMEOUT_SECONDS: f64 = 10.0;

pub fn check_faces(game: &mut Game) -> Verdict {
    for face in [Side::Left, Side::Right] {
        for (offset, sign) in [
            (0.0, 1.0),
            (0.0, -1.0),
            (-OFFSET_SHARE, -1.0),
            (OFFSET_SHARE, 1.0),
        ] {
            game.wait_for_flight()?;
            game.ball_run.run.begin_scenario().set_claims_panics(true);
            check_hit(&mut game.ball_run, face, offset, sign)?;
            game.ball_run.run.set_claims_panics(false);
        }
    }
    Ok(())
}

/// Keeps the ball level with the moving paddle until it turns, and then lets it leave.
fn check_hit(game: &mut BallRun, face: Side, offset: f64, sign: f64) -> Verdict {
    let paddle_step = measure_paddle_step(game)?;
    let (mut x, velocity) = aim_at_face(game, face, sign)?;
    let (step, mut has_turned) = (game.step().x, false);
    let width = game.ball()?.bounds.width + game.paddle()?.bounds.width;
    let mut happened = "The ball is stuck in the paddle.".to_owned();
    let mut cause = "`dx` is reversed on every tick that the two overlap. Reverse it only if the ball is coming.";
    for _ in 0..game.count_flight_ticks(width + 4.0 * step, step)? + game.run.ticks_in(1.0) {
        let paddle = game.paddle()?;
        if !has_turned {
            let range =
                (paddle.bounds.height / 2.0 - 2.0 * paddle_step.abs() - 3.0 * FACE_DRIFT).max(0.0);
            game.place_ball(
                Vector::new(x, paddle.center().y + paddle_step / 2.0 + offset * range),
                velocity,
            )?;
        }
        game.advance()?;
        let ball = game.ball()?;
        let is_leaving = ball.velocity.dot(face.outward()) > 0.0;
        (x, has_turned) = (ball.center().x, has_turned || is_leaving);
        let distance = (ball.center() - paddle.center()).dot(face.outward());
        if is_leaving && distance > width / 2.0 + step {
            return Ok(());
        } else if distance < -width / 2.0 - step {
            happened = format!(
                "The ball met the paddle's {face} face, and went on to the {}.",
                face.opposite()
            );
            cause = "The hit is not tested for, works for one face only, or reverses `dy`.";
            break;
        }
    }
    let evidence = game.now().fail(
        "A hit on either face of the paddle reverses the ball's dx.",
        happened,
    );
    Err(evidence
        .mark(game.paddle()?.bounds, "paddle")
        .mark(game.ball()?.bounds, "ball")
        .because(cause)
        .into())
}

pub fn check_misses(game: &mut Game) -> Verdict {
    for (face, side) in [
        (Side::Left, Side::Top),
        (Side::Right, Side::Top),
        (Side::Left, Side::Bottom),
        (Side::Right, Side::Bottom),
    ] {
        let size = game.wait_for_flight()?.bounds.height;
        let game = &mut game.ball_run;
        let gap = MISS_GAP
            + size / 2.0
            + MISS_TICK_COUNT as f64 * (measure_paddle_step(game)?.abs() + FACE_DRIFT);
        let limit = side.of(&game.layout.reach) - gap - size;
        let has_room = |paddle: Entity| side.of(&paddle.bounds) < limit;
        // A paddle that never leaves room on this side cannot be missed there.
        if !game.park_until(ROOM_TIMEOUT_SECONDS, |game| {
            game.now().entity(PADDLE).is_some_and(has_room)
        })? {
            continue;
        }
        let (x, velocity) = aim_at_face(game, face, -side.outward().y)?;
        game.run.begin_scenario();
        game.place_ball(
            Vector::new(x, (limit + gap + size / 2.0) * side.outward().y),
            velocity,
        )?;
        for _ in 0..MISS_TICK_COUNT {
            game.advance()?;
            let (ball, paddle) = (game.ball()?, game.paddle()?);
            if ball.velocity.x * velocity.x < 0.0
                && !ball.bounds.grown(MISS_GAP).intersects(&paddle.bounds)
            {
                let evidence = game.now().fail(
                    "A ball that misses the paddle flies on.",
                    "It turned back, far above or below the paddle.",
                );
                let cause = "The test looks at `x` alone. `intersects` looks at both.";
                return Err(evidence
                    .mark(paddle.bounds, "paddle")
                    .mark(ball.bounds, "ball")
                    .because(cause)
                    .into());
            }
        }
    }
    Ok(())
}

fn measure_paddle_step(game: &mut BallRun) -> Result<f64, Objection> {
    let before = game.paddle()?;
    game.park(1)?;
    Ok(game.paddle()?.bounds.y - before.bounds.y)
}

/// The x of the ball's middle and its velocity, with which the second tick ends just inside `face`.
fn aim_at_face(game: &BallRun, face: Side, sign: f64) -> Result<(f64, Vector), Objection> {
    let (ball, paddle, step) = (game.ball()?, game.paddle()?, game.step().x);
    let depth = game.choose_contact_depth(&ball, &paddle).min(0.4 * step);
    let x =
        (face.of(&paddle.bounds) + ball.bounds.width / 2.0 + 2.0 * step - depth) * face.outward().x;
    Ok((
        x,
        Vector::new(
            -face.outward().x * game.heading.x,
            sign * FACE_DRIFT / game.step_scale,
        ),
    ))
}
