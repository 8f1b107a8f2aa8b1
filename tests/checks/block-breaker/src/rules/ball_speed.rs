//! `ball-speed`: the ball moves 2 pixels a tick on each axis.

use super::start::BALL_SETS_OFF;
use super::{id, lives};
use crate::game::{SPEED, fail_at};
use crate::scenarios::flight::{Flight, measure_first_flight};
use crate::scenarios::misses::lose_every_ball;
use breakout_harness::ball_game::BALL;
use breakout_harness::{Check, Examiner, Verdict};

/// After the first serve.
pub const SERVE_SPEED: Check = Check::new(
    id::BALL_SPEED,
    "A served ball moves 2 pixels a tick on each axis",
    |examiner| {
        let cause = "`dx` and `dy` are not 2 or -2, or the ball is moved more than once in `step`.";
        require_speed(&*measure_first_flight(examiner)?, "A served ball", cause)
    },
)
.requires(&[BALL_SETS_OFF]);

/// And after each later one.
pub const AFTER_MISS: Check = Check::new(
    id::BALL_SPEED,
    "So does the next ball, after one is lost",
    check_later_serves,
)
.waived_by(&[BALL_SETS_OFF, lives::MISS_COSTS_ONE, lives::NEXT_BALL_WAITS]);

fn check_later_serves(examiner: &mut Examiner) -> Verdict {
    let cause = "Every serve must set both `dx` and `dy` afresh, from the level alone.";
    let turns = lose_every_ball(examiner)?;
    let mut flights = turns.iter().filter_map(|turn| turn.flight.as_ref());
    flights.try_for_each(|flight| require_speed(flight, "After a lost ball, the next one", cause))
}

fn require_speed(flight: &Flight, subject: &str, cause: &str) -> Verdict {
    if flight.matches(flight.speed.x, SPEED) && flight.matches(flight.speed.y, SPEED) {
        return Ok(());
    }
    let expected = format!("{subject} moves 2 pixels a tick across and 2 up.");
    Err(fail_at(&flight.snapshot, BALL, expected, flight.describe())
        .because(cause)
        .into())
}
