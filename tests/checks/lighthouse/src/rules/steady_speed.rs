//! `steady-speed`: the ball covers the same distance in a second at any tick rate.

use super::{id, serve};
use crate::game::{TICK_RATE, click_until, open_level, sample_states, start_game};
use crate::level::Level;
use breakout_framework::Rectangle2D;
use breakout_framework::engine::Setup;
use breakout_harness::ball_game::BALL;
use breakout_harness::{Check, Examiner, Objection, Snapshot, Vector, Verdict};

const EXPECTED: &str = "The ball's speed is the same at any tick rate.";

/// A model that moves in fixed slices of time is off by up to one slice in a flight.
const TOLERANCE: f64 = 0.1;

/// Where a timed ball touches nothing.
const OPEN_AREA: Rectangle2D = Rectangle2D::new(1.0, 4.5, 12.0, 8.0);

/// The speed of a served ball in windows a second, if the handout fixes it.
const REQUIRED_SPEED: Option<u32> = None; //= {{ serve_speed|option }}

pub const SAME_AT_ANY_RATE: Check = define_check!(
    id::STEADY_SPEED,
    "The ball is as fast at any tick rate",
    |examiner| check_rates(examiner, &[30, 120, 20])
)
.requires(&[serve::BALL_FLIES]);

/// The limits belong to `serve`, but a wrong use of time breaks them too.
pub const SERVE_SPEED: Check = define_check!(
    id::SERVE,
    //= {{ 'from 2 to 40 rows' if serve_speed == 'any' else serve_speed ~ ' windows' }}
    "The serve is from 2 to 40 rows a second",
    check_serve_speed
)
.waived_by(&[SAME_AT_ANY_RATE]);

/// One timed flight.
struct Timing {
    /// The distance in a second, on each axis, for each unit of the listed velocity.
    gain: Vector,
    /// The length of the listed velocity at the serve.
    serve_speed: f64,
    end: Snapshot,
}

/// Requires the speed at each of `tick_rates` to be that at [`TICK_RATE`].
pub fn check_rates(examiner: &mut Examiner, tick_rates: &[u32]) -> Verdict {
    let setup = examiner.setup();
    let expected = time_flight(examiner, &setup, TICK_RATE)?;
    for &tick_rate in tick_rates {
        let actual = time_flight(examiner, &setup, tick_rate)?;
        let is_equal = |scale: f64| {
            let pairs = [
                (actual.gain.x, expected.gain.x),
                (actual.gain.y, expected.gain.y),
            ];
            pairs.iter().all(|(actual, expected)| {
                (actual * scale - expected).abs() <= TOLERANCE * expected.abs()
            })
        };
        // A serve may be random, or may already allow for the tick rate.
        if !is_equal(1.0) && !is_equal(actual.serve_speed / expected.serve_speed) {
            let describe = |gain: Vector| {
                format!(
                    "{:.1} windows a second up and {:.1} across",
                    gain.y * 0.8 * expected.serve_speed,
                    gain.x * 0.6 * expected.serve_speed
                )
            };
            let happened = format!(
                "At {TICK_RATE} ticks a second it flies {}. At {tick_rate} it flies {}.",
                describe(expected.gain),
                describe(actual.gain)
            );
            let cause = "Multiply both parts of the velocity by the time that has passed, once, and take that time from `frame.seconds_per_tick()` without rounding it.";
            return Err(actual.end.fail(EXPECTED, happened).because(cause).into());
        }
    }
    Ok(())
}

fn time_flight(
    examiner: &mut Examiner,
    setup: &Setup,
    tick_rate: u32,
) -> Result<Timing, Objection> {
    let setup = Setup {
        tick_rate: Some(tick_rate),
        ..setup.clone()
    };
    let mut game = open_level(examiner, &setup, &[Level::create_sparse()])?;
    let start_y = game.ball()?.bounds.y;
    game.run.tick()?;
    if !click_until(&mut game.run, |now| {
        now.entity(BALL)
            .is_some_and(|ball| ball.bounds.y != start_y)
    })? {
        let evidence = game.now().fail(
            EXPECTED,
            format!("At {tick_rate} ticks a second it does not move."),
        );
        return Err(evidence
            .because("The time or the distance of one tick is rounded down to 0.")
            .into());
    }
    let serve_speed = game.ball()?.velocity.length();
    let (start, velocity) = (
        Vector::new(2.5, 11.5),
        Vector::new(0.6, -0.8) * serve_speed.min(8.0),
    );
    game.run.begin_scenario();
    let start_tick = game.place_ball(start, velocity)?.tick();
    let samples = sample_states(&mut game.run, 0.9)?;
    let is_free = |pair: &&[Snapshot; 2]| match pair
        .each_ref()
        .map(|sample| sample.entity(BALL).map(|ball| ball.center()))
    {
        [Some(before), Some(after)] => after.y < before.y && OPEN_AREA.contains(after.x, after.y),
        _ => false,
    };
    let end = samples[samples.array_windows().take_while(is_free).count().max(1)].clone();
    let seconds = (end.tick() - start_tick) as f64 / f64::from(tick_rate);
    let distance = end.require_entity(BALL)?.center() - start;
    let gain = Vector::new(distance.x / velocity.x, distance.y / velocity.y) * (1.0 / seconds);
    Ok(Timing {
        gain,
        serve_speed,
        end,
    })
}

fn check_serve_speed(examiner: &mut Examiner) -> Verdict {
    let mut game = start_game(examiner, &[Level::create_sparse()])?;
    let (start, mut travel) = (game.now().tick(), Vector::ZERO);
    let listed_speed = game.ball()?.velocity.length();
    while game.now().tick() < start + u64::from(TICK_RATE / 2)
        && game.ball()?.bounds.y > OPEN_AREA.y + 1.0
    {
        let before = game.ball()?.center();
        game.advance()?;
        let step = game.ball()?.center() - before;
        travel = travel + Vector::new(step.x.abs(), step.y.abs());
    }
    let velocity = travel * (f64::from(TICK_RATE) / (game.now().tick() - start).max(1) as f64);
    // So short a flight is timed less exactly.
    let margin = 1.0 + 2.5 * TOLERANCE;
    if let Some(speed) = REQUIRED_SPEED.map(f64::from) {
        let actual = match (listed_speed / speed - 1.0).abs() > 0.05 {
            true => listed_speed,
            false if game.now().tick() == start => return Ok(()),
            false if (speed / margin..speed * margin).contains(&velocity.length()) => return Ok(()),
            false => velocity.length(),
        };
        let evidence = game.now().fail(
            format!("A served ball flies {speed} windows a second."),
            format!("It flies {actual:.1} windows a second."),
        );
        let cause = "The speed is `dx.hypot(dy)`, not `dy` alone. Multiply it by an angle's sine and cosine.";
        return Err(evidence.because(cause).into());
    }
    if game.now().tick() == start
        || velocity.length() >= 2.0 / margin && velocity.y <= 40.0 * margin
    {
        return Ok(());
    }
    let evidence = game.now().fail(
        "The serve is from 2 to 40 rows a second.",
        format!("The ball rises {:.1} rows a second.", velocity.y),
    );
    Err(evidence.because("The velocity is in windows a second, not in windows a tick or in pixels. About 10 plays well.").into())
}
