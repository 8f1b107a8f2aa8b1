//! `time-based`: shots are the same at any tick rate.

use super::basics::ROLLING;
use super::friction::{BALLS_SLOW, measure_friction, to_kept_percent};
use super::id;
use crate::game::{Game, HOLD_SECONDS};
use crate::layout::{CUE_START, Layout};
use crate::motion::Motion;
use crate::power::{measure_hold, measure_power_curve};
use crate::state::SnookerState;
use crate::table::{Ball, at};
use breakout_harness::{Check, Examiner, Objection, Verdict};

pub const CHARGE_AND_SPEED: Check = Check::new(
    id::TIME_BASED,
    "Charging and speed go by seconds",
    check_charge_and_speed,
)
.requires(ROLLING);
pub const FRICTION: Check =
    Check::new(id::TIME_BASED, "Friction goes by seconds", check_friction).waived_by(&[BALLS_SLOW]);

const EXPECTED: &str = "A shot is the same at any number of ticks a second.";

fn list_tick_rates(examiner: &Examiner) -> [u32; 2] {
    examiner.effort([60, 120], [30, 240])
}

fn load_rolling_at<'a>(examiner: &'a mut Examiner, tick_rate: u32) -> Result<Game<'a>, Objection> {
    let mut setup = examiner.setup();
    setup.tick_rate = Some(tick_rate);
    let mut game = Game::load_with(examiner, setup, &Layout::with_cue_at(CUE_START))?;
    game.launch(HOLD_SECONDS)?;
    Ok(game)
}

pub fn check_charge_and_speed(examiner: &mut Examiner) -> Verdict {
    let hold_seconds = 0.6 * measure_power_curve(examiner)?.full_hold_seconds;
    // Slightly shorter and longer holds bound the speed, whatever the shape of the power curve.
    let low = measure_hold(examiner, 0.85 * hold_seconds, None)?.speed;
    let high = measure_hold(examiner, 1.15 * hold_seconds, None)?.speed;
    for tick_rate in list_tick_rates(examiner) {
        let sample = measure_hold(examiner, hold_seconds, Some(tick_rate))?;
        if !(0.93 * low.min(high)..=1.07 * low.max(high)).contains(&sample.speed) {
            let happened = format!(
                "The same hold gives about {:.0} mm/s at the game's own rate, but {:.0} at {tick_rate}.",
                low.midpoint(high),
                sample.speed
            );
            let cause = "The power's growth is not multiplied by `frame.seconds_per_tick()`.";
            return Err(sample
                .snapshot
                .fail(EXPECTED, happened)
                .because(cause)
                .into());
        }
        let mut game = load_rolling_at(examiner, tick_rate)?;
        let motion = Motion::new(Ball::Cue, CUE_START, at(1000.0, 0.0));
        let snapshots = game.pin(&[motion], 0.5)?;
        let (mut speed, mut slowed_speed) = (0.0, 0.0);
        for snapshot in &snapshots {
            let cue = snapshot.require_ball(Ball::Cue, CUE_START)?;
            speed +=
                (cue.center() - CUE_START).length() * f64::from(tick_rate) / snapshots.len() as f64;
            slowed_speed += cue.velocity.length() / snapshots.len() as f64;
        }
        if !(0.9 * slowed_speed..=1100.0).contains(&speed) {
            let happened = format!(
                "At {tick_rate} ticks a second, a ball with a velocity of 1000 mm/s covers {speed:.0} mm a second."
            );
            let cause = "`physics::advance` is not given `frame.seconds_per_tick()`, or does not share it out among its slices.";
            return Err(game
                .now()
                .fail_at(CUE_START, EXPECTED, happened)
                .because(cause)
                .into());
        }
    }
    Ok(())
}

pub fn check_friction(examiner: &mut Examiner) -> Verdict {
    let ([slow_rate, fast_rate], velocity) = (list_tick_rates(examiner), at(1200.0, 0.0));
    let [slow, _] = measure_friction(
        &mut load_rolling_at(examiner, slow_rate)?,
        Ball::Red,
        velocity,
    )?;
    let mut game = load_rolling_at(examiner, fast_rate)?;
    let [fast, _] = measure_friction(&mut game, Ball::Red, velocity)?;
    if (fast - slow).abs() <= 0.15 * slow.abs() + 0.01 {
        return Ok(());
    }
    let [slow, fast] = [slow, fast].map(to_kept_percent);
    let happened = format!(
        "In a second a ball keeps {slow:.0}% of its speed at {slow_rate}, but {fast:.0}% at {fast_rate}."
    );
    Err(game
        .now()
        .fail(EXPECTED, happened)
        .because("`slow_down` does not use its `seconds`, or is given a constant.")
        .into())
}
