//! `friction`: a ball rolls straight, slows by exponential decay, and stops.

use super::basics::ROLLING;
use super::id;
use crate::game::Game;
use crate::motion::Motion;
use crate::state::SnookerState;
use crate::table::{Ball, at, rotate};
use breakout_harness::{Check, Examiner, Objection, Vector, Verdict};

pub const BALLS_SLOW: Check =
    Check::new(id::FRICTION, "A ball slows by decay", check_decay).requires(ROLLING);
pub const BALLS_STOP: Check =
    Check::new(id::FRICTION, "A slow ball stops", check_stop).requires(ROLLING);

/// `FRICTION`, if the handout fixes it.
const REQUIRED_FRICTION: Option<f64> = None; //= {{ friction|option }}

const DECAY_CAUSE: &str = "Multiply the whole velocity by `(-FRICTION * seconds).exp()`.";
const STARTS: [Vector; 2] = [at(1000.0, -600.0), at(1000.0, -100.0)];

/// Rolls the cue ball and `other` side by side for half a second, and returns the `FRICTION` of each.
pub fn measure_friction(
    game: &mut Game,
    other: Ball,
    velocity: Vector,
) -> Result<[f64; 2], Objection> {
    let motions = [
        Motion::new(Ball::Cue, STARTS[0], velocity),
        Motion::new(other, STARTS[1], velocity),
    ];
    game.place(&motions)?;
    let start = game.now().clone();
    let snapshot = game.wait(0.5)?;
    let seconds = (snapshot.tick() - start.tick()) as f64 / f64::from(snapshot.tick_rate());
    let measure = |motion: Motion| -> Result<f64, Objection> {
        let index = start.require_ball(motion.ball, motion.position)?.index;
        let entity = snapshot
            .entities(motion.ball.name())
            .find(|it| it.index == index);
        let speed = entity.map_or(0.0, |it| it.velocity.length());
        Ok((velocity.length() / speed.max(1e-3)).ln() / seconds)
    };
    Ok([measure(motions[0])?, measure(motions[1])?])
}

/// The percentage of its speed that a ball keeps in a second.
pub fn to_kept_percent(friction: f64) -> f64 {
    100.0 * (-friction).exp()
}

pub fn check_decay(examiner: &mut Examiner) -> Verdict {
    let (other, degrees) = (
        examiner.effort(Ball::Red, Ball::Pink),
        examiner.random().between(8.0, 16.0),
    );
    let mut game = Game::load_rolling(examiner)?;
    let allowed = REQUIRED_FRICTION.map_or(0.28..=1.27, |it| 0.93 * it..=1.07 * it);
    let mut measured = Vec::new();
    for speed in [3600.0, 1200.0, 400.0] {
        let velocity = rotate(at(speed, 0.0), degrees);
        for (ball, friction) in [Ball::Cue, other]
            .into_iter()
            .zip(measure_friction(&mut game, other, velocity)?)
        {
            let (kept, first) = (
                to_kept_percent(friction),
                *measured.first().unwrap_or(&friction),
            );
            let entity = game.now().require_ball(ball, STARTS[1])?;
            let (expected, happened, cause) = if friction < 0.01 {
                (
                    "A rolling ball slows down and stops.",
                    format!("Here {ball} rolls on without slowing."),
                    "`physics::advance` does not call `slow_down`, or that changes nothing.",
                )
            } else if !allowed.contains(&friction) && measured.is_empty() {
                (
                    //= {{ '30% to 75' if friction == 'any' else (100 / 2.71828 ** friction)|round|int }}%
                    "In a second a ball keeps 30% to 75% of its speed.",
                    format!("It keeps {kept:.0}% of its speed."),
                    //= {{ 'from 0.3 to 1.2' if friction == 'any' else friction }}
                    "`FRICTION` is not from 0.3 to 1.2, or each slice of a tick takes off a whole tick's worth.",
                )
            } else if (friction - first).abs() > 0.12 * first {
                let happened = format!(
                    "The cue ball keeps {:.0}% a second from 3600 mm/s, but {ball} keeps {kept:.0}% from {speed}.",
                    to_kept_percent(first)
                );
                (
                    "Every ball keeps the same share of its speed each second.",
                    happened,
                    DECAY_CAUSE,
                )
            } else if entity.velocity.degrees_to(velocity) > 1.0 {
                (
                    "A ball rolls in a straight line.",
                    format!(
                        "It turned by {:.0} degrees.",
                        entity.velocity.degrees_to(velocity)
                    ),
                    DECAY_CAUSE,
                )
            } else {
                measured.push(friction);
                continue;
            };
            return Err(game
                .now()
                .fail_at(entity.center(), expected, happened)
                .because(cause)
                .into());
        }
    }
    Ok(())
}

/// The hidden check rolls a colour the other way, beside a faster cue ball.
pub fn check_stop(examiner: &mut Examiner) -> Verdict {
    let (ball, degrees) = examiner.effort((Ball::Cue, 20.0), (Ball::Green, 250.0));
    let (start, velocity) = (at(2700.0, 200.0), rotate(at(150.0, 0.0), degrees));
    let mut game = Game::load_rolling(examiner)?;
    game.place(&[
        Motion::new(Ball::Cue, STARTS[0], at(400.0, 0.0)),
        Motion::new(ball, start, velocity),
    ])?;
    let mut last = game.now().require_ball(ball, start)?;
    // The weakest friction takes 15 seconds to reach the lowest `STOP_SPEED`.
    for _ in 0..170 {
        let snapshots = game.run.watch(game.run.ticks_in(0.1))?;
        let previous = last;
        for snapshot in &snapshots {
            let entity = snapshot.require_ball(ball, start)?;
            if entity.velocity.degrees_to(velocity) > 2.0 {
                let evidence = snapshot.fail_at(
                    entity.center(),
                    "A ball rolls in a straight line.",
                    "It turned as it slowed down.",
                );
                return Err(evidence
                    .because(
                        "`x` and `y` are slowed or stopped apart. Use the velocity's `length()`.",
                    )
                    .into());
            } else if entity.velocity != Vector::ZERO {
                last = entity;
            }
        }
        let speed = last.velocity.length();
        if last.center() == previous.center() {
            let happened = format!("It stopped dead from about {speed:.0} mm/s.");
            let evidence = game.now().fail_at(
                last.center(),
                "A ball stops only when it is down to 50 mm/s or less.",
                happened,
            );
            return if speed <= 54.0 {
                Ok(())
            } else {
                Err(evidence.because("`STOP_SPEED` is not from 2 to 50.").into())
            };
        } else if speed < 1.5 {
            break;
        }
    }
    let evidence = game.now().fail_at(
        last.center(),
        "A rolling ball slows down and stops.",
        "It never quite stops.",
    );
    Err(evidence
        .because("Decay alone never reaches zero. Stop the ball below `STOP_SPEED`.")
        .into())
}
