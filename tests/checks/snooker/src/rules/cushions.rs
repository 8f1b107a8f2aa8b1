//! `cushions`: balls bounce off the cushions and the jaws.

use super::basics::ROLLING;
use super::id;
use super::pockets::NONE_DROPS_EARLY;
use crate::game::Game;
use crate::motion::{Event, GENTLE_SPEED, Motion};
use crate::state::SnookerState;
use crate::table::{Ball, RADIUS, Surface, list_cushions, list_jaws, rotate};
use breakout_harness::{Check, Examiner, Verdict};

pub const BALLS_REBOUND: Check = Check::new(
    id::CUSHIONS,
    "A ball bounces off each cushion",
    |examiner| check_cushions(examiner, Ball::Cue, GENTLE_SPEED, 500.0),
)
.requires(ROLLING);
pub const JAWS_ARE_SOLID: Check = Check::new(
    id::CUSHIONS,
    "The jaws of the pockets are solid",
    check_jaws,
)
.requires(ROLLING)
.waived_by(&[NONE_DROPS_EARLY]);

const FORMULA: &str = "Take `normal * (velocity.dot(normal) * (1.0 + CUSHION_RESTITUTION))` from the \
    velocity, once, and only if the ball is moving into the cushion.";

/// The error of a measured share of a speed.
const TOLERANCE: f64 = 0.04;

/// Sends `ball` at every cushion, at these speeds into it and along it.
pub fn check_cushions(
    examiner: &mut Examiner,
    ball: Ball,
    speed_into: f64,
    speed_along: f64,
) -> Verdict {
    let mut game = Game::load_rolling(examiner)?;
    for Surface { point, normal } in list_cushions() {
        let tangent = rotate(normal, 90.0);
        let velocity = tangent * speed_along - normal * speed_into;
        game.run.begin_scenario();
        let start = Motion::new(ball, point + normal * (RADIUS + 60.0), velocity);
        let roll = game.roll([start], 110.0 * velocity.length() / speed_into)?;
        let ([before], [after]) = (roll.before, roll.after);
        // The gap between the ball's edge and the cushion, at the start of the tick in which it turned.
        let gap = (before.position - point).dot(normal) - RADIUS;
        let tick_travel = 1.25 * speed_into * roll.seconds + 1.0;
        let out = after.velocity.dot(normal) / speed_into;
        let along = after.velocity.dot(tangent);
        let along_share = if speed_along == 0.0 {
            1.0 + along / speed_into
        } else {
            along / speed_along
        };
        let (happened, cause) = if roll.event != Event::Turned {
            (
                "It went through the cushion.".to_owned(),
                "`advance` does not call `bounce` for this cushion, or the normal points the wrong way.",
            )
        } else if gap < -tick_travel {
            (
                format!("It sank {:.0} mm into the cushion.", -gap),
                "A ball touches when its centre is `BALL_RADIUS` away.",
            )
        } else if gap > tick_travel {
            (
                format!("It turned back about {gap:.0} mm short of the cushion."),
                "It touches at `BALL_RADIUS`, not at `BALL_DIAMETER`.",
            )
        } else if !(0.5 - TOLERANCE..=1.0 + TOLERANCE).contains(&out)
            || !(out - TOLERANCE..=1.0 + TOLERANCE).contains(&along_share)
        {
            let [out, along] = [out, along_share].map(|share| 100.0 * share);
            (
                format!(
                    "It came out with {out:.0}% of its speed into the cushion, and {along:.0}% along it."
                ),
                FORMULA,
            )
        } else {
            continue;
        };
        let expected = format!(
            "When {ball} meets a cushion, it bounces as light does off a mirror, with 50% to 100% of its speed."
        );
        return Err(roll
            .snapshot
            .fail_at(after.position, expected, happened)
            .because(cause)
            .into());
    }
    Ok(())
}

fn check_jaws(examiner: &mut Examiner) -> Verdict {
    let mut game = Game::load_rolling(examiner)?;
    for Surface { point, normal } in list_jaws() {
        game.run.begin_scenario();
        let start = Motion::new(
            Ball::Red,
            point + normal * (RADIUS + 15.0),
            normal * -GENTLE_SPEED,
        );
        let roll = game.roll([start], 35.0)?;
        let [after] = roll.after;
        let happened = match roll.event {
            Event::Turned
                if after.velocity.length() == 0.0 || after.velocity.degrees_to(normal) < 30.0 =>
            {
                continue;
            }
            Event::Turned => "It rolled squarely into the jaw, and did not come straight back.",
            _ => "It rolled into the jaw as if that were not there.",
        };
        let evidence = roll.snapshot.fail_at(
            after.position,
            "A ball bounces off the jaws of a pocket.",
            happened,
        );
        return Err(evidence
            .because("Use every piece that `table.cushions_near` gives: the jaws are among them.")
            .into());
    }
    Ok(())
}
