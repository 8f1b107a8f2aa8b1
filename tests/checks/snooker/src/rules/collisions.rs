//! `collisions`: any two balls collide as equal masses.

use super::basics::ROLLING;
use super::id;
use crate::game::Game;
use crate::motion::{Event, GENTLE_SPEED, Motion};
use crate::state::SnookerState;
use crate::table::Ball::{self, *};
use crate::table::{DIAMETER, at, normalize, rotate};
use breakout_harness::{Check, Examiner, Vector, Verdict};

pub const BALLS_COLLIDE: Check = Check::new(
    id::COLLISIONS,
    "Balls collide, and set each other off",
    |examiner| {
        let collisions = [
            Collision::new(Cue, Red, 35.0),
            Collision::new(Red, Blue, -35.0),
            Collision::new(Cue, Red, 0.0).with_drift(900.0),
            Collision::new(Cue, Pink, -25.0).with_drift(900.0),
        ];
        check_collisions(examiner, &collisions)
    },
)
.requires(ROLLING);

const FORMULA: &str = "Compare `collide` with step 9. Both balls change by the same amount, in opposite directions, along the unit normal.";

/// The highest `STOP_SPEED`, and a tick's friction.
const MAX_STOP_SPEED: f64 = 55.0;

#[derive(Clone, Copy)]
pub struct Collision {
    first: Ball,
    second: Ball,
    /// The angle between the approach and the line of centres at contact.
    cut_degrees: f64,
    /// The first ball's speed relative to the second.
    pub speed: f64,
    /// A velocity that both balls share, in the frame of the approach.
    pub drift: Vector,
}

impl Collision {
    pub const fn new(first: Ball, second: Ball, cut_degrees: f64) -> Collision {
        Collision {
            first,
            second,
            cut_degrees,
            speed: GENTLE_SPEED,
            drift: Vector::ZERO,
        }
    }

    /// Both balls also roll sideways at `speed`.
    pub const fn with_drift(self, speed: f64) -> Collision {
        Collision {
            drift: at(0.0, speed),
            ..self
        }
    }
}

pub fn check_collisions(examiner: &mut Examiner, collisions: &[Collision]) -> Verdict {
    let mut random = examiner.random();
    for collision in collisions {
        let mut game = Game::load_rolling(examiner)?;
        check_collision(&mut game, collision, random.between(0.0, 360.0))?;
    }
    Ok(())
}

fn check_collision(game: &mut Game, collision: &Collision, degrees: f64) -> Verdict {
    let Collision {
        first,
        second,
        cut_degrees,
        speed,
        drift,
    } = *collision;
    let (center, direction, drift) = (
        at(2700.0, -150.0),
        rotate(at(1.0, 0.0), degrees),
        rotate(drift, degrees),
    );
    let normal = rotate(direction, cut_degrees);
    let start = [
        Motion::new(
            first,
            center - normal * DIAMETER - direction * 45.0,
            direction * speed + drift,
        ),
        Motion::new(second, center, drift),
    ];
    let roll = game.roll(start, 100.0 * start[0].velocity.length() / speed)?;
    let ([a, b], [mut new_a, mut new_b]) = (roll.before, roll.after);
    // A ball that the collision leaves below `STOP_SPEED` has already been stopped.
    let momentum = a.velocity + b.velocity;
    for (stopped, other) in [(&mut new_a, roll.after[1]), (&mut new_b, roll.after[0])] {
        if stopped.velocity == Vector::ZERO && (momentum - other.velocity).length() < MAX_STOP_SPEED
        {
            stopped.velocity = momentum - other.velocity;
        }
    }
    let impulse = new_b.velocity - b.velocity;
    let tick_travel = 1.25 * speed * roll.seconds + 1.0;
    let gap = (b.position - a.position).length() - DIAMETER;
    // Without slices, the contact is noticed up to a tick late, when the line of centres has turned.
    let late_normal = normal * DIAMETER - direction * tick_travel.min(14.0);
    let angle_error = impulse.degrees_to(normal) - late_normal.degrees_to(normal);
    let momentum_error = (new_a.velocity + new_b.velocity - momentum).length() / speed;
    let axis = normalize(impulse);
    let restitution = (new_b.velocity - new_a.velocity).dot(axis) / (direction * speed).dot(axis);
    let (expected, happened, cause) = if roll.event != Event::Turned
        || impulse.length() < 0.05 * speed
    {
        (
            "A ball that is hit rolls away.",
            format!("When {first} ran into {second}, that was not knocked on."),
            "`advance` does not try this pair, or the changed bodies are not written back.",
        )
    } else if gap.abs() > tick_travel {
        (
            "Two balls collide as they touch.",
            format!("Their centres were {:.0} mm apart.", gap + DIAMETER),
            "Balls touch when their centres are `BALL_DIAMETER` apart.",
        )
    } else if momentum_error > 0.06 {
        (
            "The two balls' velocities add up to the same after a collision.",
            format!(
                "The sum changed by {:.0}% of the speed.",
                100.0 * momentum_error
            ),
            FORMULA,
        )
    } else if angle_error > 4.0 {
        (
            "A ball that is hit is pushed along the line between the two centres.",
            format!(
                "It was pushed {:.0} degrees away from that line.",
                impulse.degrees_to(normal)
            ),
            "Only the speed along the normal is traded, and balls touch at `BALL_DIAMETER`.",
        )
    } else if !(0.76..=1.04).contains(&restitution) {
        (
            "Two balls part at 80% to 100% of the speed at which they closed.",
            format!("They parted at {:.0}%.", 100.0 * restitution),
            "The change is `closing * (1.0 + BALL_RESTITUTION) / 2.0`, made once, and only while the balls are closing.",
        )
    } else {
        return Ok(());
    };
    Err(roll
        .snapshot
        .fail_at(new_b.position, expected, happened)
        .because(cause)
        .into())
}
