//! `shooting`: the mouse aims, charges and plays a shot.

use super::basics::{SHOT_GOES_ON, SHOT_STARTS};
use super::id;
use crate::game::{Game, HOLD_SECONDS, PRESS, RELEASE};
use crate::layout::{CUE_START, Layout};
use crate::motion::{GENTLE_SPEED, Motion};
use crate::power::{RANGE_START, measure_hold, measure_power_curve};
use crate::scenes::HIT_RED;
use crate::state::SnookerState;
use crate::table::{Ball, at, rotate};
use breakout_harness::{Check, Examiner, Vector, Verdict};

pub const FOLLOWS_POINTER: Check = Check::new(
    id::SHOOTING,
    "A shot goes towards the pointer",
    check_direction,
)
.requires(&[SHOT_STARTS]);
pub const FOLLOWS_HOLD: Check = Check::new(
    id::SHOOTING,
    "A longer hold gives a faster shot",
    check_power,
)
.requires(&[SHOT_STARTS]);
pub const IGNORES_MOUSE: Check = Check::new(
    id::SHOOTING,
    "A rolling ball ignores the mouse",
    |examiner| check_mouse_is_ignored(examiner, at(GENTLE_SPEED, 0.0)),
)
.requires(&[SHOT_STARTS]);
pub const WAITS_FOR_EVERY_BALL: Check = Check::new(
    id::SHOOTING,
    "No shot is played while a red rolls",
    |examiner| check_mouse_is_ignored(examiner, Vector::ZERO),
)
.waived_by(&[SHOT_GOES_ON]);
pub const NEXT_SHOT: Check = Check::new(id::SHOOTING, "The next shot starts afresh", |examiner| {
    // A game that stalls on a miss has a fault in its fouls, if it goes on after a fair shot.
    check_next_shot(examiner, false)
        .or_else(|objection| check_next_shot(examiner, true).or(Err(objection)))
})
.requires(&[SHOT_STARTS]);

/// The share by which a measured speed may be off, from a tick of charge or of friction.
const SPEED_TOLERANCE: f64 = 0.08;

/// The speed of the hardest shot in mm/s, if the handout fixes it.
const HARDEST_SHOT: Option<u32> = None; //= {{ hardest_shot|option }}

pub fn check_direction(examiner: &mut Examiner) -> Verdict {
    let (first_degrees, start) = (examiner.random().between(10.0, 35.0), at(1784.0, -100.0));
    let axes = examiner.effort(&[][..], &[0.0, 90.0, 180.0, 270.0]);
    for degrees in [0.0, 110.0, 190.0, 290.0]
        .map(|turn| first_degrees + turn)
        .iter()
        .chain(axes)
    {
        let offset = rotate(at(400.0, 0.0), *degrees);
        let mut game = Game::load(examiner, &Layout::with_cue_at(start))?;
        let strike = game.require_shot(start + offset, HOLD_SECONDS)?;
        let error = strike
            .after
            .require_ball(Ball::Cue, start)?
            .velocity
            .degrees_to(offset);
        let (expected, happened, cause) = match strike.delay_seconds {
            None => (
                "The cue ball stays where it is until the button comes up.",
                "The button is still down, but the cue ball is rolling.".to_owned(),
                "The shot is played in `mouse_pressed`, not in `mouse_released`.",
            ),
            Some(seconds) if seconds > 0.56 => (
                "The cue ball sets off within half a second of the button coming up.",
                format!("It took {seconds:.1} seconds."),
                "The cue's animation is too long.",
            ),
            _ if error > 1.5 => (
                "The cue ball sets off straight towards the pointer.",
                format!("It set off {error:.0} degrees away from that line."),
                "The direction is `(pointer - cue_ball).unit()`, with both places in millimetres.",
            ),
            _ => continue,
        };
        return Err(strike
            .after
            .fail_at(start + offset, expected, happened)
            .because(cause)
            .into());
    }
    Ok(())
}

fn check_power(examiner: &mut Examiner) -> Verdict {
    let curve = measure_power_curve(examiner)?;
    let (samples, hardest) = (&curve.samples, &curve.hardest);
    let (low, high) = (1.0 - SPEED_TOLERANCE, 1.0 + SPEED_TOLERANCE);
    let near = measure_hold(examiner, HOLD_SECONDS, None)?;
    let far = Game::load(examiner, &Layout::with_cue_at(RANGE_START))?
        .measure_shot(HOLD_SECONDS, 1500.0)?;
    if far.speed > high * near.speed || far.speed < low * near.speed {
        let happened = format!(
            "The same hold gave {:.0} mm/s with the pointer near, and {:.0} with it far away.",
            near.speed, far.speed
        );
        let evidence = far.snapshot.fail(
            "A shot's speed depends only on how long the button was held.",
            happened,
        );
        return Err(evidence.because("The direction is not made a `unit()` vector, or the power grows before the button is down.").into());
    }
    for hold_seconds in [4.5, 6.0] {
        let late = measure_hold(examiner, hold_seconds, None)?;
        if late.speed > high * hardest.speed {
            let happened = format!(
                "A hold of {hold_seconds} seconds gave {:.0} mm/s, and three seconds gave {:.0}.",
                late.speed, hardest.speed
            );
            let evidence = late.snapshot.fail(
                "The power is full within three seconds, and grows no more.",
                happened,
            );
            return Err(evidence
                .because("The power is not kept to 1, as by `.min(1.0)`, or grows too slowly.")
                .into());
        }
    }
    let [min, max] = HARDEST_SHOT.map_or([4000.0, 10_000.0], |speed| [speed.into(); 2]);
    if samples[0].speed > 500.0 * high || !(min * low..=max * high).contains(&hardest.speed) {
        let happened = format!(
            "A tap gave {:.0} mm/s, and the best hold of up to three seconds gave {:.0} mm/s.",
            samples[0].speed, hardest.speed
        );
        let evidence = hardest.snapshot.fail(
            //= {{ '4,000 to 10,000' if hardest_shot == 'any' else hardest_shot }}
            "A tap gives a shot of up to 500 mm/s, and a full charge 4,000 to 10,000 mm/s.",
            happened,
        );
        return Err(evidence.because("The power does not grow from 0 to 1 in `step`, or the shot's speed does not use it.").into());
    }
    // No game is fully charged before one second, which is the fifth sample.
    for (index, [shorter, longer]) in samples[..5].array_windows().enumerate() {
        if longer.speed < low * shorter.speed
            || (index == 3 && shorter.speed >= 0.995 * hardest.speed)
        {
            let happened = format!(
                "A hold of {} seconds gave {:.0} mm/s, and one of {} gave {:.0}.",
                shorter.hold_seconds, shorter.speed, longer.hold_seconds, longer.speed
            );
            let evidence = longer
                .snapshot
                .fail("The power grows for at least a second.", happened);
            return Err(evidence.because("Each tick adds `frame.seconds_per_tick() / SECONDS_TO_FULL_POWER` to the power.").into());
        }
    }
    Ok(())
}

/// Plays a whole shot at right angles, while a red rolls and the cue ball has `velocity`.
fn check_mouse_is_ignored(examiner: &mut Examiner, velocity: Vector) -> Verdict {
    let mut game = Game::load_rolling(examiner)?;
    let motions = [
        Motion::new(Ball::Cue, CUE_START, velocity),
        Motion::control(Ball::Red),
    ];
    game.pin(&motions, 0.1)?;
    game.aim(CUE_START + at(0.0, 300.0));
    for input in [PRESS, RELEASE] {
        game.place(&motions)?;
        let mut snapshots = vec![game.run.input(input).tick()?];
        snapshots.extend(game.pin(&motions, HOLD_SECONDS)?);
        for snapshot in snapshots {
            let cue = snapshot.require_ball(Ball::Cue, CUE_START)?;
            if cue.velocity.y.abs() > 10.0 || (cue.center().y - CUE_START.y).abs() > 1.0 {
                let expected = "While any ball is moving, a click does nothing to the balls.";
                let evidence = snapshot.fail_at(
                    cue.center(),
                    expected,
                    "A click moved the cue ball while a red was rolling.",
                );
                return Err(evidence
                    .because("The mouse methods do not look at the state first.")
                    .into());
            }
        }
    }
    Ok(())
}

fn check_next_shot(examiner: &mut Examiner, hits_red: bool) -> Verdict {
    let expected_speed = measure_hold(examiner, HOLD_SECONDS, None)?.speed;
    let mut game = Game::load(examiner, &Layout::with_cue_at(CUE_START))?;
    if hits_red {
        game.play_shot(&HIT_RED)?;
    } else {
        game.launch(HOLD_SECONDS)?;
        game.finish_shot()?;
    }
    game.arrange(&Layout::with_cue_at(RANGE_START))?;
    let second = game.measure_shot(HOLD_SECONDS, 300.0)?;
    let expected = "Once the balls have stopped, the next shot is played just like the first.";
    let evidence = if second.speed == 0.0 {
        (second.snapshot.fail(
            expected,
            "Two seconds after the balls stopped, the next shot did not move the cue ball.",
        ))
        .because("The state does not get from `BallsMoving` back to `Aiming`.")
    } else if (second.speed - expected_speed).abs() > 0.04 * expected_speed {
        let happened = format!(
            "The same hold gave {expected_speed:.0} mm/s the first time, and then {:.0}.",
            second.speed
        );
        second
            .snapshot
            .fail(expected, happened)
            .because("The power is not set back to 0 for each shot.")
    } else {
        return Ok(());
    };
    Err(evidence.since(0).into())
}
