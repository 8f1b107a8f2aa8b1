//! `penalties`: a foul costs the highest value in it, and no less than the minimum.

use super::fouls::{FOULS_ARE_CALLED, judge_call};
use super::id;
use super::rulings::{Finding, check_rulings};
use super::scoring::POTS_SCORE;
use crate::referee::Play;
use crate::scene::Scene;
use crate::scenes::FOULS;
use breakout_harness::{Check, Examiner, Objection, Verdict};

pub const PREREQUISITES: &[Check] = &[FOULS_ARE_CALLED, POTS_SCORE];

pub const FOULS_COST_THEIR_VALUE: Check = Check::new(
    id::PENALTIES,
    "Each foul costs what it should",
    |examiner| check_penalties(examiner, &[FOULS]),
)
.requires(PREREQUISITES);

/// A game that overlooks some foul is tried only on shots with one contact and one foul in them.
pub fn check_penalties(examiner: &mut Examiner, scenes: &[&[Scene]]) -> Verdict {
    let sees_every_foul = check_rulings(examiner, scenes, judge_call).is_ok();
    check_rulings(examiner, scenes, |play| {
        match sees_every_foul || play.is_single_foul() {
            true => judge_penalty(play),
            false => Ok(Finding::Untested),
        }
    })
}

fn judge_penalty(play: &Play) -> Result<Finding, Objection> {
    let (penalty, [_, given]) = (play.get_penalty(), play.get_gains());
    if !play.is_foul() || !play.is_called_correctly() {
        return Ok(Finding::Untested);
    } else if penalty.contains(&given) {
        return Ok(Finding::Holds);
    }
    let expected = match penalty.into_inner() {
        (minimum, maximum) if minimum == maximum => format!("That foul costs {minimum}."),
        (minimum, maximum) => format!("That foul costs from {minimum} to {maximum}."),
    };
    //= {{ min_penalty }}
    let cause = "Start from 4, and take the `max` with the ball on, a wrong ball hit first and each wrong \
        ball potted. Do not add them, and do not stop at the first foul.";
    Err(play.fail(expected, format!("The opponent got {given}."), cause))
}
