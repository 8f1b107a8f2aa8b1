//! `ball-on`: red, then a colour, then the colours in order.

use super::id;
use super::rulings::{Finding, check_rulings};
use super::scoring::POTS_SCORE;
use super::turns::POTS_KEEP_TURN;
use crate::referee::Play;
use crate::scenes::{FIRST_SHOTS, FOULS, VISITS};
use crate::table::{Ball, BallOn};
use breakout_harness::{Check, Objection};

pub const PREREQUISITES: &[Check] = &[POTS_SCORE, POTS_KEEP_TURN];

pub const AFTER_FAIR_SHOTS: Check =
    Check::new(id::BALL_ON, "The right ball is on next", |examiner| {
        check_rulings(examiner, &[FIRST_SHOTS, VISITS], judge_ball_on)
    })
    .requires(PREREQUISITES);
pub const AFTER_FOULS: Check = Check::new(
    id::BALL_ON,
    "The right ball is on after a foul",
    |examiner| check_rulings(examiner, &[FIRST_SHOTS, FOULS], judge_ball_on),
)
.requires(PREREQUISITES);

pub fn judge_ball_on(play: &Play) -> Result<Finding, Objection> {
    let (expected, actual) = (play.get_next_ball_on(), play.after.ball_on);
    // A game may work out the ball on from the turn, or from the balls that are left.
    let is_spoilt = play.after.striker != play.get_next_striker()
        || (!play.has_expected_balls() && actual != play.before.ball_on);
    if !play.is_regular() || actual == expected || is_spoilt {
        return Finding::holds_if(
            play.is_regular() && actual == expected && expected != play.before.ball_on,
        );
    }
    let cause = match (expected, play.potted.contains(&Ball::Red)) {
        (BallOn::AnyColour, _) => "Every fair red earns a colour, and so does the last one.",
        (BallOn::Only(Ball::Yellow), true) => "A red that drops in a foul must be counted off too.",
        _ => "Compare `next_ball_on` with the handout's table of what is on next.",
    };
    Err(play.fail(
        format!("Next, {expected} is on."),
        format!("The game says that {actual} is on."),
        cause,
    ))
}
